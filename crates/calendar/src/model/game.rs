//! A game by its round and its teams, and the sides on which a team plays.

/// A game by numbers, all from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game {
    /// Its round.
    pub round: usize,
    /// The host's place in [`League::teams`](crate::League::teams).
    pub home: usize,
    /// The guest's.
    pub away: usize,
}

impl Game {
    /// Its host, guest and round, as ASP has them.
    pub(crate) fn numbers(&self) -> [usize; 3] {
        [self.home, self.away, self.round]
    }
}

/// Which of a team's games count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Home,
    Away,
    Either,
}

impl Side {
    pub fn includes(self, at_home: bool) -> bool {
        self == Self::Either || (self == Self::Home) == at_home
    }

    /// "home game", for the noun "game".
    pub fn qualify(self, noun: &str) -> String {
        match self {
            Self::Home => format!("home {noun}"),
            Self::Away => format!("away {noun}"),
            Self::Either => noun.to_owned(),
        }
    }
}
