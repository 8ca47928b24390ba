//! What the game asks of the web page around it. `web/src/host.ts` answers.

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;

    #[wasm_bindgen(js_namespace = console)]
    pub fn log(line: &str);

    /// One of the site's own files. Nothing while it is on its way, and no bytes if it cannot be had.
    #[wasm_bindgen(js_namespace = host, js_name = fetchFile)]
    pub fn fetch_file(url: &str) -> Option<Vec<u8>>;

    /// Keeps a file past a reload, or with no bytes forgets it. The time is in seconds since 1970.
    #[wasm_bindgen(js_namespace = host, js_name = keepFile)]
    pub fn keep_file(path: &str, bytes: Option<Vec<u8>>, written: f64);

    #[wasm_bindgen(js_namespace = host, js_name = tell)]
    fn tell_json(news: &str);

    /// Passes a request to the worker that mixes the sound.
    #[wasm_bindgen(js_namespace = host, js_name = askMixer)]
    pub fn ask_mixer(request: Vec<u8>);

    /// From inside a worker: how far its errand has got, from 0 to 1.
    #[wasm_bindgen(js_namespace = host, js_name = reportProgress)]
    pub fn report_progress(fraction: f32);

    #[wasm_bindgen(js_namespace = host)]
    pub fn crashed(message: &str);

    /// A Web Worker with a copy of the game. It runs errands in the order that they are sent.
    pub type Helper;

    #[wasm_bindgen(js_namespace = host, js_name = hireHelper)]
    pub fn hire_helper() -> Helper;

    #[wasm_bindgen(method)]
    pub fn send(this: &Helper, name: &str, errand: Vec<u8>);

    /// The oldest result that has come back. It fails, with the reason, once the worker has.
    #[wasm_bindgen(method, catch)]
    pub fn take(this: &Helper) -> Result<Option<Vec<u8>>, JsValue>;

    #[wasm_bindgen(method, getter)]
    pub fn progress(this: &Helper) -> f32;

    #[wasm_bindgen(method)]
    pub fn dismiss(this: &Helper);
}

/// Gives the page something to show. `web/src/messages.ts` has the same shapes.
pub fn tell(news: &impl Serialize) {
    tell_json(&serde_json::to_string(news).expect("news is plain data"));
}
