//! Normal, hard and strict mode.

/// What earlier colours demand of a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Any word of the guess list may be guessed.
    #[default]
    Normal,
    /// The real game's hard mode: greens stay in place, and coloured letters are used again.
    Hard,
    /// The guess must itself fit all the colours so far.
    Strict,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Normal, Self::Hard, Self::Strict];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Strict => "strict",
        }
    }
}
