//! Pictures of a map, or of what Hitman knows of it, as text or SVG.
//!
//! ```
//! use hitman::check::Route;
//! use hitman::render::{Picture, Style};
//!
//! let map: hitman::Map = "size 3 1\nstart 0 0 E\n. P T".parse()?;
//! let route = Route::new(map.start());
//! assert!(Picture::of_map(&map, &route).text(Style::Plain).starts_with("@> P  T"));
//! # Ok::<(), hitman::InputError>(())
//! ```

mod animation;
mod picture;
mod svg;
mod terminal;

pub use animation::Animation;
pub use common::Style;
pub use picture::Picture;
pub use terminal::Screen;
