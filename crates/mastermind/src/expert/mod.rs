//! An expert system: a production system with a working memory of facts, prioritised rules, and forward chaining.
//!
//! Each turn, the working memory begins with the rows that the player remembers. Of the rules that can conclude
//! something new, the one of highest priority fires. This recognise-act cycle repeats until a rule makes a guess.
//!
//! ```
//! use mastermind::expert::{Conclusion, Fact, Memory, Rule, System};
//!
//! /// Knowledge of your own: this opponent never uses purple.
//! struct NoPurple;
//!
//! impl Rule for NoPurple {
//!     fn name(&self) -> &str {
//!         "no-purple"
//!     }
//!     fn priority(&self) -> i32 {
//!         200
//!     }
//!     fn fire(&self, memory: &Memory<'_>, _: &System) -> Option<Conclusion> {
//!         memory.deduce([Fact::AtMost(7, 0)], || "this opponent dislikes purple".to_owned())
//!     }
//! }
//!
//! let system = System::expert().without("what-if")?.with(NoPurple);
//! let reasoning = system.reason(mastermind::Rules::COURSE, &[]);
//! assert_eq!(reasoning.firings[0].text, "this opponent dislikes purple, so purple is out");
//! # Ok::<(), mastermind::InputError>(())
//! ```

mod colours;
mod engine;
mod fact;
mod guesses;
mod knowledge_base;
mod memory;
mod places;

pub use engine::{Firing, Reasoning, Rule, System};
pub use fact::{Conclusion, Fact};
pub use memory::Memory;
