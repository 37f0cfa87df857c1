//! Phase 1: learning a hidden map at a low penalty.
//!
//! An [`Agent`] is a knowledge-based agent, like that of the wumpus world (Russell and Norvig). It records its
//! percepts, keeps probabilities for the unknown cells, proves what it can with a SAT solver, and leaves the choice of
//! action to one of the [`Explorer`]s. [`explore`] plays it against the referee, and checks what it claims.

mod agent;
mod belief;
mod cost_map;
mod critic;
mod density;
mod encoding;
mod exploration;
mod explorer;
mod finding;
mod frontier;
mod greedy;
mod hindsight;
mod knowledge;
mod landmarks;
mod lookahead;
mod memory;
mod network;
mod objectives;
mod options;
mod policy;
mod ppo;
mod rollout;
mod routes;
mod train;
mod trial_log;
mod tune;
mod views;
mod weights;

pub use agent::Agent;
pub use exploration::{Ending, Exploration, explore};
pub use explorer::Explorer;
pub use finding::{Basis, Finding};
pub use options::Options;
pub use policy::Policy;
pub use train::{Trained, Trainer};
pub use trial_log::TrialLog;
pub use tune::{Tuned, Tuner, TuningProgress};
pub use weights::Weights;
