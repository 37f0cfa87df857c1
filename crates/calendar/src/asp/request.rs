//! What is asked of clingo, and what it answers.

/// An atom that is assumed, or read from a model. Numbers are from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(not(feature = "asp"), expect(dead_code, reason = "only clingo makes a model"))]
pub enum Atom {
    Game {
        round: usize,
        home: usize,
        away: usize,
    },
    Meet {
        pair: (usize, usize),
        round: usize,
    },
    Home {
        team: usize,
        round: usize,
    },
    /// A game of the general program.
    Play {
        home: usize,
        away: usize,
        slot: usize,
    },
    /// Its host, whoever the guest is.
    Hosts {
        team: usize,
        slot: usize,
    },
    Duty {
        host: usize,
        slot: usize,
        team: usize,
    },
    Waived(usize),
    Ordered,
}

/// An atom, and whether it holds.
pub type Assumption = (Atom, bool);

#[derive(Default)]
#[cfg_attr(not(feature = "asp"), expect(dead_code, reason = "only clingo reads a request"))]
pub struct Request<'a> {
    pub conflicts: u64,
    /// The highest cost allowed, by level; empty for any.
    pub bound: Vec<i64>,
    pub assumptions: &'a [Assumption],
    pub wants_core: bool,
}

pub enum Ending {
    /// There is no further model. If there was none at all, these assumptions are why.
    #[cfg_attr(not(feature = "asp"), expect(dead_code, reason = "only clingo exhausts a search"))]
    Exhausted(Vec<Atom>),
    Unfinished,
}
