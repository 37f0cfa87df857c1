//! Learning [`Weights`](crate::eval::Weights) by reinforcement learning from self-play, starting from the rules alone.
//!
//! The pattern network plays the games, since it is the strongest evaluation. Each position gets a TD(λ) target
//! (Sutton, 1988) and enters a replay buffer, from which every evaluation learns by stochastic gradient descent.
//! At the end, the error model of Multi-ProbCut is fitted to the new weights.
//!
//! A [`Trainer`] plays its own games as it learns, on one machine. To use several machines, let each run a shard
//! of a [`SelfPlay`], and give all their [`Games`] to [`Trainer::replaying`].
//!
//! ```
//! use reversi::Limits;
//! use reversi::learn::Trainer;
//!
//! let trainer = Trainer::new(20, 1).seed(7);
//! let weights = trainer.run(&Limits::none(), |lesson| println!("mean error: {:.1} discs", lesson.error));
//! assert_eq!(trainer.done_in(&weights), Some(20));
//! ```

mod fingerprint;
mod gradient;
mod journal;
mod learner;
mod probcut_fit;
mod sample;
mod selfplay;
mod trainer;
mod work;

pub use journal::{Games, Parcel, SelfPlay};
pub use learner::Lesson;
pub use trainer::Trainer;
