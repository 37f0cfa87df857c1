//! The rules of both phases, as the course's referee (version 1.0.0) applies them.
//!
//! ```
//! use hitman::Action;
//! use hitman::referee::Referee;
//!
//! let mut referee = Referee::new(hitman::EXAMPLE.parse()?);
//! referee.start_phase1()?;
//! let status = referee.act(Action::Move)?;
//! assert_eq!((status.pose.cell.y, status.penalties), (1, 1));
//! assert!(referee.get_map().is_none()); // not before phase 1 has ended
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod protocol;
mod status;

pub use game::Referee;
pub use status::{Kit, Refusal, Score, Status};
