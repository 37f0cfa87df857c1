//! What the site's four WebAssembly modules share. Each runs in a web worker, and only translates between its library
//! and plain data, whose TypeScript types are generated from the Rust ones.

use std::marker::PhantomData;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsError, JsValue};

/// A value for the page, or an exception with a message for the user.
pub type Reply<T> = Result<Ts<T>, JsError>;

/// Converts `value` for the page.
///
/// # Errors
/// Only if it cannot be serialised.
pub fn reply<T: Tsify + Serialize>(value: T) -> Reply<T> {
    Ok(value.into_ts()?)
}

/// A function of the page that is told how a job is going.
pub struct Listener<T>(js_sys::Function, PhantomData<fn(T)>);

impl<T: Tsify + Serialize> Listener<T> {
    /// Wraps `function`, which takes a `T`.
    pub fn new(function: js_sys::Function) -> Self {
        Self(function, PhantomData)
    }

    /// Calls it. A page that fails to listen does not stop the job.
    pub fn tell(&self, news: T) {
        if let Ok(news) = news.into_js() {
            _ = self.0.call1(&JsValue::NULL, &news.into());
        }
    }
}
