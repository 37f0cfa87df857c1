//! What the Searchlight binaries share, so that all of them behave alike.
//!
//! This crate is published only because they depend on it. It is not an interface for other
//! programs, and may change in any release.

mod allocator;
pub mod arguments;
pub mod canvas;
mod command;
pub mod comparison;
pub mod file;
pub mod input;
mod interrupt;
pub mod keys;
pub mod output;
mod paths;
pub mod progress;
mod status;
pub mod text;

pub use common::display;

pub use command::run;
pub use interrupt::{Watchdog, cancel_on_ctrl_c, give_up};
pub use status::Status;
