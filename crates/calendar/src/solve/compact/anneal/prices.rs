//! What the annealer charges for a deviation: for a wish a fixed price, and for a hard rule one that it adjusts.

use crate::solve::compact::constraint::Rule;
use crate::solve::compact::round_robin::RoundRobin;

/// The most that a point of the league's cost is split into.
const FINEST: f64 = 64.0;

#[derive(Clone, Copy, Default)]
pub struct Price {
    pub amount: i16,
    pub is_hard: bool,
}

impl Price {
    pub const HARD: Self = Self { amount: 1, is_hard: true };

    #[inline(always)]
    pub fn times(self, deviation: i32) -> i32 {
        i32::from(self.amount).wrapping_mul(deviation)
    }
}

/// The kinds of hard price, which are adjusted at different rates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A game that is missing, or is there too often.
    Meeting,
    /// A bound on the breaks of many teams together.
    Total,
    Rule,
    /// A team with too many home games, or too few.
    Share,
}

/// Is shown each price, with the deviation that it is now paid for.
pub trait Visitor: FnMut(Kind, &mut Price, i32) {}

impl<F: FnMut(Kind, &mut Price, i32)> Visitor for F {}

/// The annealer's units in a point of cost.
#[derive(Clone, Copy)]
pub struct Scale(pub f64);

impl Scale {
    /// The most that a wish costs, which leaves room in 16 bits for hard rules to cost much more.
    pub const DEAREST: f64 = 320.0;

    /// It is whole, and so exact, unless a wish costs over 320.
    pub fn of(league: &RoundRobin) -> Self {
        let dearest = league.rules.iter().filter_map(|rule| rule.weight).fold(league.break_weight.max(1), u32::max);
        let scale = (Self::DEAREST / f64::from(dearest)).min(FINEST);
        Self(if scale < 1.0 { scale } else { scale.floor() })
    }

    pub fn wish(self, weight: u32) -> Price {
        Price { amount: (f64::from(weight) * self.0).ceil() as i16, is_hard: false }
    }

    pub fn price(self, rule: &Rule) -> Price {
        rule.weight.map_or(Price::HARD, |weight| self.wish(weight))
    }
}
