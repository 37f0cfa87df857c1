//! The limits on the work that a league's slots and rules make.

use std::collections::HashSet;

use crate::asp::Vocabulary;
use crate::lower::measure;
use crate::model::Constraint;
use crate::value::{invalid, too_large};
use crate::{InputError, League};

/// The most counts that the organiser's rules may bound.
const MAX_COUNTS: usize = 100_000;
/// The most pairs of a team and a slot of its calendar. The search keeps a list for each.
const MAX_TEAM_SLOTS: usize = 5_000_000;
/// The most entries in those lists, which take about 30 bytes each.
const MAX_ENTRIES: usize = 15_000_000;
/// Rules in ASP are tried on every host, guest and round.
const MAX_ASP_GAMES: usize = 1_000_000;

/// Adds up what the rules ask of the search.
pub(crate) struct Workload {
    counts: usize,
    entries: usize,
    /// The most slots that a calendar has in a round, with those on spare dates.
    slots_a_round: usize,
}

impl Workload {
    pub fn new(league: &League) -> Result<Self, InputError> {
        let mut team_slots = 0;
        let mut slots_a_round = 1;
        for calendar in &league.calendars {
            let fullest = calendar.rounds.iter().enumerate().max_by_key(|(_, round)| round.days.len());
            let round = fullest.map_or(0, |(round, _)| round);
            let slots: HashSet<_> = calendar.teams.iter().flat_map(|host| league.slots(host, round)).collect();
            slots_a_round = slots_a_round.max(slots.len());
            team_slots += calendar.teams.count() * calendar.rounds.len() * slots.len();
            if team_slots > MAX_TEAM_SLOTS {
                let message =
                    format!("the teams, times the dates and times open to each, are more than {MAX_TEAM_SLOTS}");
                return Err(too_large(None, message));
            }
        }
        Ok(Self { counts: 0, entries: 0, slots_a_round })
    }

    pub fn add(&mut self, league: &League, constraint: &Constraint, line: Option<usize>) -> Result<(), InputError> {
        let (counts, team_rounds) = measure(league, constraint);
        self.counts += counts;
        self.entries += team_rounds * self.slots_a_round;
        if self.counts > MAX_COUNTS {
            return Err(too_large(
                line,
                format!("with this rule, the league's rules bound more than {MAX_COUNTS} counts"),
            ));
        }
        if self.entries > MAX_ENTRIES {
            let message = format!("with this rule, the league's rules cover more than {MAX_ENTRIES} slots of teams");
            return Err(too_large(line, message));
        }
        Ok(())
    }
}

/// What the rules in the file `name` can speak of.
pub fn asp_vocabulary(name: &str, league: &League) -> Result<Vocabulary, InputError> {
    if league.calendars.iter().any(|calendar| calendar.is_by_date) {
        return Err(invalid(
            None,
            format!("the rules in {name} go by rounds, and a season with `weekdays` goes by date"),
        ));
    }
    if league.teams.len().pow(2) * league.rounds() > MAX_ASP_GAMES {
        let message = format!("with rules in ASP, the teams squared times the rounds may be {MAX_ASP_GAMES} at most");
        return Err(too_large(None, message));
    }
    Ok(Vocabulary { teams: league.teams().map(str::to_owned).collect(), rounds: league.rounds() })
}
