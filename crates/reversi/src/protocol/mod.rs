//! The engine's side of the protocols that GUIs speak. A bad line gets an error message, and never ends the
//! conversation.
//!
//! ```
//! use reversi::protocol::{Gtp, Protocol};
//! use reversi::{Engine, Limits, Options};
//!
//! let mut gtp = Gtp::new(Engine::new(Options::default()), None);
//! let mut reply = String::new();
//! gtp.handle("name", &Limits::none(), &mut |line| reply += line);
//! assert_eq!(reply, "= Searchlight\n");
//! ```

mod clock;
mod gtp;
mod interface;
mod nboard;

pub use gtp::Gtp;
pub use interface::Protocol;
pub use nboard::Nboard;
