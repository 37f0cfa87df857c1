//! Matches between any two players, in which each opening is played with both colours.
//!
//! ```
//! use reversi::arena::{Match, even_openings};
//! use reversi::{Engine, Limits, Options};
//!
//! let mut strong = Engine::new(Options::default().level(5));
//! let mut weak = Engine::new(Options::default().level(1));
//! let players = [("strong", &mut strong as _), ("weak", &mut weak as _)];
//! let played = Match::default().play(players, even_openings(2, 0), &Limits::none(), |_| {});
//! assert_eq!(played.games.len(), 4);
//! assert!(played.score().mean > 0.5);
//! ```

mod external;
mod matches;
mod monte_carlo;
mod openings;
mod player;
mod spec;

pub use external::{Dialect, Outsider};
pub use matches::Match;
pub use monte_carlo::{Effort, MonteCarlo};
pub(crate) use openings::random_openings;
pub use openings::{even_openings, openings_of_shard, spread_openings};
pub use player::{Mirror, Player, PlayerError};
pub use spec::PlayerSpec;
