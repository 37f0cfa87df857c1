//! Game search, through its public interface.

mod alpha_beta;
mod connect_four;
mod general;
mod quiescence;
mod repetition;
#[path = "../../examples/connect_four/rules.rs"]
mod rules;
#[path = "../../examples/connect_four/solver.rs"]
mod solver;
mod textbook;
