//! Random constraints, for the tests that hold an engine against the checker.

use jiff::civil::time;
use search_core::local::Random;

use crate::League;
use crate::model::{Bounds, Constraint, Selection, Set, Side, When};

/// A constraint on rounds and venues; or, if `with_times`, of any kind.
pub fn any_constraint(league: &League, with_times: bool, random: &mut Random) -> Constraint {
    let mut subset = |count: usize| -> Set {
        let in_four = [1, 2, 4][random.below(3)];
        (0..count).filter(|_| random.below(4) < in_four).collect()
    };
    let teams = subset(league.teams.len());
    let others = subset(league.teams.len());
    let periods = subset(league.periods.len());
    let days: Vec<_> = league.calendars[0].rounds.iter().flat_map(|round| round.days.clone()).collect();
    let dates = subset(days.len()).iter().map(|day| days[day]..=days[day]).collect::<Vec<_>>();
    let is_by_date = with_times && random.below(3) == 0;
    let when = if is_by_date { When::dates(dates) } else { When::periods(&periods) };
    let side = [Side::Home, Side::Away, Side::Either][random.below(3)];
    let most = random.below(4);
    let bounds = Bounds { least: random.below(2).min(most), most };
    let opponents = (random.below(2) == 0).then_some(others);
    match random.below(if with_times { 15 } else { 10 }) {
        0 => Constraint::TeamGames { teams, opponents, side, when, bounds },
        1 => Constraint::Window { teams, opponents, side, length: 1 + random.below(3), bounds },
        2 => Constraint::Window { teams, opponents: None, side, length: 3, bounds: Bounds::at_most(2) },
        3 => Constraint::Run { teams, longest: 1 + most },
        4 => Constraint::Total { games: Selection::Between { teams, opponents, side }, when, bounds },
        5 => Constraint::Breaks { teams, periods, side, most },
        6 => Constraint::TotalBreaks { teams, periods, most },
        7 => Constraint::Balance { teams, periods, most },
        8 => Constraint::Separation { teams, least: 2 * most },
        9 => {
            let bounds = if is_by_date { Bounds::at_most(most) } else { bounds };
            Constraint::EachRound { games: Selection::Between { teams, opponents, side }, when, bounds }
        }
        10 => Constraint::NeverTogether { teams },
        11 => Constraint::KickOff { teams, times: time(9 + most as i8, 0, 0, 0)..=time(13, 0, 0, 0), when },
        12 => Constraint::RestDays { teams, least: 1 + 3 * most },
        13 => Constraint::GamesADay { teams, bounds: Bounds { least: 1 + bounds.least, most: 1 + most } },
        _ => Constraint::MinutesBetween { teams, bounds: Bounds { least: 30 * bounds.least, most: 40 * most } },
    }
}
