//! The browser's `localStorage`: one key a document.

use std::io::{self, ErrorKind};

use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage, js_sys};

use super::packing::{pack, unpack};
use super::{Backend, fingerprint};

/// Other pages of the same site share the storage.
const PREFIX: &str = "llk/";

pub struct Browser;

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn with_storage<T>(action: impl FnOnce(Storage) -> Result<T, JsValue>) -> io::Result<T> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    action(storage.ok_or(ErrorKind::PermissionDenied)?).map_err(|thrown| {
        let full = thrown.dyn_ref::<DomException>().is_some_and(|error| error.name() == "QuotaExceededError");
        if full { ErrorKind::StorageFull } else { ErrorKind::PermissionDenied }.into()
    })
}

fn item(name: &str) -> io::Result<Option<String>> {
    with_storage(|storage| storage.get_item(&key(name)))
}

impl Backend for Browser {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // Text that does not unpack is judged as it stands, like any other file.
        Ok(item(name)?.map(|text| unpack(&text).unwrap_or_else(|| text.into_bytes())))
    }

    fn write(&self, name: &str, bytes: &[u8], _durable: bool) -> io::Result<()> {
        with_storage(|storage| storage.set_item(&key(name), &pack(bytes)))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        with_storage(|storage| storage.remove_item(&key(name)))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let text = item(from)?.ok_or(ErrorKind::NotFound)?;
        with_storage(|storage| storage.set_item(&key(to), &text))?;
        self.remove(from)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let keys = with_storage(|storage| Ok(js_sys::Object::keys(&storage)))?;
        let names = keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()));
        Ok(names.filter(|name| name.starts_with(folder)).collect())
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        item(name).ok()?.map(fingerprint)
    }
}
