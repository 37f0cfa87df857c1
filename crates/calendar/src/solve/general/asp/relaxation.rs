//! Smaller problems that are impossible only if the whole is.

use search_core::local::Random;

use crate::model::Entry;
use crate::solve::general::start;
use crate::solve::general::tables::{Part, Tables};
use crate::solve::general::timetable::Timetable;

/// With more choices than this, a ground program takes hundreds of megabytes.
pub const MAX_CHOICES: usize = 60_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relaxation {
    /// Who is at home and who is away in each slot, without opponents. Most conflicts show here.
    Venues,
    /// The games of one calendar.
    Calendar(usize),
    /// The whole problem.
    None,
}

impl Relaxation {
    pub fn calendars(self, tables: &Tables<'_>) -> std::ops::Range<usize> {
        if let Self::Calendar(only) = self { only..only + 1 } else { 0..tables.calendar_teams.len() }
    }

    /// The atoms that its program chooses among.
    pub fn choices(self, tables: &Tables<'_>) -> usize {
        let problem = tables.problem;
        let of_team = |team: usize, rivals: usize| match self {
            Self::Venues => 2 * problem.slots_of(team).len(),
            Self::Calendar(_) | Self::None => rivals * problem.slots.offered(team).len(),
        };
        let calendars = tables.calendar_teams[self.calendars(tables)].iter();
        calendars.flat_map(|teams| teams.iter().map(|&team| of_team(team, teams.len() - 1))).sum()
    }
}

/// Those that are small enough to ground and worth a try, the whole problem last. `nearest` shows which calendars
/// are in trouble.
pub fn in_order(tables: &Tables<'_>, nearest: &[Entry]) -> Vec<Relaxation> {
    let mut faults = vec![0; tables.calendar_teams.len()];
    let games = start::complete(tables, nearest, &mut Random::new(0)).filter(|_| faults.len() > 1);
    for violated in games.map(|games| Timetable::new(tables, games).violated.members).unwrap_or_default() {
        let team = match tables.part(violated) {
            Part::Counter(counter) => tables.members[counter].first().map(|member| member.team.into()),
            Part::Pair(pair) => Some(tables.pairs[pair].teams[0]),
            Part::Team(team) => Some(team),
            Part::Group(group) => tables.groups[group].teams.first().copied(),
        };
        team.into_iter().for_each(|team| faults[tables.calendar_of(team)] += 1);
    }
    let mut troubled: Vec<usize> = (0..faults.len()).filter(|&calendar| faults[calendar] > 0).collect();
    troubled.sort_by_key(|&calendar| -faults[calendar]);
    let all = [Relaxation::Venues]
        .into_iter()
        .chain(troubled.into_iter().map(Relaxation::Calendar))
        .chain([Relaxation::None]);
    all.filter(|relaxation| relaxation.choices(tables) <= MAX_CHOICES).collect()
}
