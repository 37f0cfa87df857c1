//! The built-in rules with their priorities, and the two players that are made of them.
//!
//! Deductions about colours come first, then those about places, then the costly look-ahead, and last the guesses.

use super::engine::{Rule, System};
use super::fact::Conclusion;
use super::memory::Memory;
use super::{colours, guesses, places};

/// Two rows are the fewest that let the novice see the effect of exchanging a colour.
const NOVICE_ROWS_REMEMBERED: usize = 2;

/// What a built-in rule concludes from.
enum Body {
    /// The working memory alone.
    Plain(fn(&Memory<'_>) -> Option<Conclusion>),
    /// Also the system, to test assumptions with or for its seed.
    WithSystem(fn(&Memory<'_>, &System) -> Option<Conclusion>),
}

struct BuiltIn {
    name: &'static str,
    priority: i32,
    body: Body,
}

const NOVICE_RULES: [BuiltIn; 10] = [
    BuiltIn { name: "all-or-none", priority: 100, body: Body::Plain(colours::all_or_none) },
    BuiltIn { name: "exchange", priority: 95, body: Body::Plain(colours::exchange) },
    BuiltIn { name: "together", priority: 90, body: Body::Plain(colours::together) },
    BuiltIn { name: "count-pegs", priority: 75, body: Body::Plain(colours::count_pegs) },
    BuiltIn { name: "none-right", priority: 60, body: Body::Plain(places::none_right) },
    BuiltIn { name: "last-place", priority: 45, body: Body::Plain(places::last_place) },
    BuiltIn { name: "last-colour", priority: 40, body: Body::Plain(places::last_colour) },
    BuiltIn { name: "certain", priority: 10, body: Body::Plain(guesses::certain) },
    BuiltIn { name: "opening", priority: 9, body: Body::Plain(guesses::opening) },
    BuiltIn { name: "hunch", priority: 5, body: Body::WithSystem(guesses::hunch) },
];

/// The rules that the expert has besides the novice's.
const EXPERT_RULES: [BuiltIn; 6] = [
    BuiltIn { name: "count-hits", priority: 85, body: Body::Plain(colours::count_hits) },
    BuiltIn { name: "left-out", priority: 80, body: Body::Plain(colours::left_out) },
    BuiltIn { name: "count-right", priority: 55, body: Body::Plain(places::count_right) },
    BuiltIn { name: "count-misplaced", priority: 50, body: Body::Plain(places::count_misplaced) },
    BuiltIn { name: "what-if", priority: 20, body: Body::WithSystem(guesses::what_if) },
    BuiltIn { name: "hypothesis", priority: 8, body: Body::WithSystem(guesses::hypothesis) },
];

impl Rule for BuiltIn {
    fn name(&self) -> &str {
        self.name
    }

    fn priority(&self) -> i32 {
        self.priority
    }

    fn fire(&self, memory: &Memory<'_>, system: &System) -> Option<Conclusion> {
        match self.body {
            Body::Plain(fire) => fire(memory),
            Body::WithSystem(fire) => fire(memory, system),
        }
    }
}

impl System {
    /// A casual player. It remembers two rows, draws only the plainest conclusions from them, and
    /// otherwise follows its hunches.
    pub fn novice() -> Self {
        Self::remembering(NOVICE_ROWS_REMEMBERED).with_all(NOVICE_RULES)
    }

    /// A player who takes notes. It deduces colours, then places, and looks one assumption ahead.
    pub fn expert() -> Self {
        Self::remembering(usize::MAX).with_all(NOVICE_RULES).with_all(EXPERT_RULES)
    }

    fn with_all(mut self, rules: impl IntoIterator<Item = BuiltIn>) -> Self {
        for rule in rules {
            self = self.with(rule);
        }
        self
    }
}
