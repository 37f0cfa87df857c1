//! One division of a larger league, with the others standing still.

use std::time::Duration;

use super::anneal::{Aim, Length, Run, Watcher};
use super::constraint::{Constraint, Rule};
use super::round_robin::RoundRobin;
use super::set::Set;
use crate::model::{Bounds, Game, RuleId, Side};
use crate::solve::construct::Pattern;
use crate::solve::shape::Shape;

/// A round robin of this shape in which no team has a venue that `barred` lists for it, annealed from `start`.
/// `None` if none is found, or the shape is not a compact one.
pub fn solve_division(
    shape: Shape,
    barred: &[Pattern],
    start: &[Game],
    attempts: u64,
    seed: u64,
    goes_on: &dyn Fn() -> bool,
) -> Option<Vec<Game>> {
    ((3..=RoundRobin::MAX_TEAMS).contains(&shape.teams) && shape.legs <= 2).then_some(())?;
    let teams = Set::first(shape.teams);
    let mut constraints = Vec::new();
    constraints
        .extend((shape.longest_run < usize::MAX).then_some(Constraint::Run { teams, longest: shape.longest_run }));
    constraints.extend((shape.least_gap > 0).then_some(Constraint::Separation { teams, least: shape.least_gap }));
    constraints
        .extend(shape.mirrored.map(|is_wanted| if is_wanted { Constraint::Mirrored } else { Constraint::Unmirrored }));
    if shape.legs == 1 {
        let range = Bounds::share(shape.teams - 1, 2);
        constraints.push(Constraint::Venues { teams, rounds: Set::first(shape.leg_length()), side: Side::Home, range });
    }
    for (team, pattern) in barred.iter().enumerate() {
        for (side, rounds) in [(Side::Home, pattern.home), (Side::Away, pattern.away)] {
            let rounds = (0..shape.legs * shape.leg_length()).filter(|round| rounds >> round & 1 == 1);
            constraints.extend(rounds.map(|round| Constraint::Venues {
                teams: Set::only(team),
                rounds: Set::only(round),
                side,
                range: Bounds::at_most(0),
            }));
        }
    }
    let league = RoundRobin {
        name: String::new(),
        teams: vec![String::new(); shape.teams],
        shape,
        legs: shape.legs,
        phased: shape.phased,
        rules: vec![Rule { id: RuleId::default(), weight: None, constraints }],
        break_weight: 0,
        own_rules: None,
        published: Vec::new(),
    };
    let run = Run { seed, ..Run::new(&league, Aim::Pinned, start, (1.0, 1.0), Length::Attempts(attempts)) };
    run.go(&mut Stopper(goes_on)).map(|found| found.games)
}

struct Stopper<'a>(&'a dyn Fn() -> bool);

impl Watcher for Stopper<'_> {
    fn goes_on(&self) -> bool {
        self.0()
    }

    /// A run of so many attempts needs no clock.
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn hear(&mut self, _: &[Game], _: bool) {}
}
