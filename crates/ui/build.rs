//! Compiles the `.slint` files.

fn main() -> Result<(), slint_build::CompileError> {
    // Tests count components by their type, which needs the debug information. A release is smaller without it.
    let debug = std::env::var("PROFILE").is_ok_and(|profile| profile == "debug");
    let config = slint_build::CompilerConfiguration::new().with_style("fluent".into()).with_debug_info(debug);
    slint_build::compile_with_config("ui/window.slint", config)
}
