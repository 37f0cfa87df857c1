//! The `portal` library.

mod agreement;
mod boards;
mod formats;
mod reference;
mod support;
mod traps;
