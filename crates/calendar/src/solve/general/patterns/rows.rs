//! What a home-away pattern must satisfy by itself, and beside another of its division.

use crate::solve::construct::{Pattern, Rounds};
use crate::solve::shape::Shape;

pub fn bits(mut rounds: Rounds) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (rounds != 0).then(|| rounds.trailing_zeros() as usize);
        rounds &= rounds.wrapping_sub(1);
        lowest
    })
}

fn first(count: usize) -> Rounds {
    (1 << count) - 1
}

pub struct Row {
    pub breaks: u32,
    /// The games beyond the longest run.
    pub overlong: Rounds,
    /// How far the home games are from half of each two legs.
    pub imbalance: u32,
}

impl Row {
    pub fn of(Pattern { home, away }: Pattern, shape: Shape) -> Self {
        let length = shape.leg_length();
        let byes = !(home | away) & first(shape.legs * length);
        // The addition carries a game's successor across the byes that follow it.
        let next = |rounds: Rounds| (rounds << 1).wrapping_add(byes) & !byes;
        let extend = |[at_home, elsewhere]: [Rounds; 2]| [next(at_home) & home, next(elsewhere) & away];
        let mut runs = extend([home, away]);
        let breaks = (runs[0] | runs[1]).count_ones();
        for _ in (1..shape.longest_run).take(shape.legs * length) {
            runs = extend(runs);
        }
        let in_two_legs =
            |leg: usize| (home >> (leg * length) & first(2 * length)).count_ones().abs_diff(shape.teams as u32 - 1);
        Self {
            breaks,
            overlong: runs[0] | runs[1],
            imbalance: (0..shape.legs / 2).map(|twins| in_two_legs(2 * twins)).sum(),
        }
    }
}

/// In how many twos of legs two teams could not meet at each ground in turn.
pub fn rival_faults(one: Pattern, other: Pattern, shape: Shape) -> u32 {
    let length = shape.leg_length();
    let in_leg = |leg: usize| {
        [one.home & other.away, one.away & other.home].map(|rounds| rounds >> (leg * length) & first(length))
    };
    let lacks_rounds = |leg: usize| {
        let early = in_leg(leg);
        if leg + 1 == shape.legs {
            return early == [0, 0];
        }
        let late = in_leg(leg + 1);
        let fits = |host: usize| {
            early[host] != 0
                && late[1 - host] != 0
                && length + late[1 - host].ilog2() as usize - early[host].trailing_zeros() as usize > shape.least_gap
        };
        !fits(0) && !fits(1)
    };
    (0..shape.legs).step_by(2).filter(|&leg| lacks_rounds(leg)).count() as u32
}

/// Opponents are easier to find for teams that could meet in many rounds. This grows as two teams have fewer than nearly
/// half the rounds of a leg.
pub fn likeness(one: Pattern, other: Pattern, shape: Shape) -> u32 {
    let length = shape.leg_length();
    let opposed = one.home & other.away | one.away & other.home;
    let wanted = length as u32 * 9 / 20;
    (0..shape.legs)
        .map(|leg| wanted.saturating_sub((opposed >> (leg * length) & first(length)).count_ones()).pow(2))
        .sum()
}
