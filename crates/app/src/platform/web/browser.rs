//! The functions of `browser.js`, which says what each does.

use std::io;

use wasm_bindgen::convert::FromWasmAbi;
use wasm_bindgen::prelude::*;

use super::tell;
use crate::App;
use crate::platform::Chosen;

// The web build points this name at `browser.js`.
#[wasm_bindgen(raw_module = "browser")]
extern "C" {
    pub type Picked;
    #[wasm_bindgen(method, getter)]
    fn name(file: &Picked) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(file: &Picked) -> Option<Vec<u8>>;

    pub fn reveal();
    pub fn crash(cause: &str);
    #[wasm_bindgen(js_name = canvasSize)]
    pub fn canvas_size() -> Vec<f32>;
    #[wasm_bindgen(js_name = pixelRatio)]
    pub fn pixel_ratio() -> f32;
    #[wasm_bindgen(js_name = isDark)]
    pub fn is_dark() -> bool;
    #[wasm_bindgen(js_name = secondsAheadOfUtc)]
    pub fn seconds_ahead_of_utc() -> i32;
    pub fn seed() -> u64;
    pub fn choose(accept: &str, many: bool, limit: usize, then: JsValue);
    pub fn save(name: &str, bytes: &[u8]);
    pub fn copy(text: &str, ask: &str, refused: JsValue);
    pub fn paste(ask: &str, then: JsValue);
    pub fn link(fragment: &str) -> String;
    #[wasm_bindgen(js_name = fetchNextFont)]
    pub fn fetch_next_font(then: JsValue);
    #[wasm_bindgen(js_name = onHidden)]
    pub fn on_hidden(listener: JsValue);
    #[wasm_bindgen(js_name = onBlur)]
    pub fn on_blur(listener: JsValue);
    #[wasm_bindgen(js_name = onFullscreen)]
    pub fn on_fullscreen(listener: JsValue);
    #[wasm_bindgen(js_name = onLink)]
    pub fn on_link(listener: JsValue);
    #[wasm_bindgen(js_name = onDrop)]
    pub fn on_drop(limit: usize, listener: JsValue);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn millis() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn unix_millis() -> f64;
    #[wasm_bindgen(js_name = setTimeout)]
    pub fn soon(act: JsValue);
}

/// A JavaScript function that changes the app.
pub fn listener<T: FromWasmAbi + 'static>(change: impl Fn(&mut App, T) + Copy + 'static) -> JsValue {
    Closure::<dyn Fn(T)>::new(move |value| tell(move |app| change(app, value))).into_js_value()
}

impl From<Picked> for Chosen {
    /// The page has cut the file to its limit already.
    fn from(file: Picked) -> Self {
        let name = file.name();
        Self { name, read: Box::new(move |_| file.bytes().ok_or(io::ErrorKind::NotFound.into())) }
    }
}
