//! Compiles the `.slint` files.

fn main() -> Result<(), slint_build::CompileError> {
    // Tests find elements by their accessible names, which needs the debug information. The web saves its bytes.
    let debug = std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family != "wasm");
    let config = slint_build::CompilerConfiguration::new().with_style("fluent".into()).with_debug_info(debug);
    slint_build::compile_with_config("ui/window.slint", config)
}
