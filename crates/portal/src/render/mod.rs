//! Pictures of boards and of plans, as text or SVG.
//!
//! ```
//! use portal::render::{self, Style};
//! use portal::{Plan, Rules, check};
//!
//! let replay = check::replay(&portal::EXAMPLE.parse()?, Rules::default(), &"SESEN".parse::<Plan>()?);
//! assert!(render::strip(&replay, Style::Plain, 120).contains("5 north: won"));
//! assert!(render::svg(&replay).starts_with("<svg"));
//! # Ok::<(), portal::InputError>(())
//! ```

mod caption;
mod svg;
mod terminal;

pub use self::svg::svg;
pub use caption::caption;
pub use common::Style;
pub use terminal::{board, monster_position, strip};
