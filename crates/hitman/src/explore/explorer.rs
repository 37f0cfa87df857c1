//! The exploration strategies.

/// How to choose the next action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Explorer {
    /// Searches ten actions ahead, and decides the last cells by Monte Carlo rollouts on sampled maps.
    #[default]
    Lookahead,
    /// The assignment's frontier-based exploration: a weighted heuristic picks among the nearest new views.
    Frontier,
    /// Acts only while that is expected to raise the course's score, and guesses the rest.
    Score,
}

impl Explorer {
    /// Every explorer.
    pub const ALL: &[Self] = &[Self::Lookahead, Self::Frontier, Self::Score];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["lookahead", "frontier", "score"][self as usize]
    }
}
