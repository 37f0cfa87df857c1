//! A schedule as people read it: by division, and then by round.

use super::ids::DivisionId;
use super::schedule::Schedule;
use crate::words;

/// The games of one round of one division.
pub struct RoundView {
    /// "Round 3"; "Week 3" in a season by date; or the time, in a tournament of one day.
    pub title: String,
    /// Their places in the schedule. A game between divisions is listed under its host's.
    pub games: Vec<usize>,
    /// The teams that have a bye.
    pub resting: Vec<usize>,
}

impl Schedule<'_> {
    /// For each division, its rounds that have games.
    pub(crate) fn by_division(&self) -> Vec<Vec<RoundView>> {
        let league = self.league;
        let mut views: Vec<Vec<RoundView>> = league.divisions.iter().map(|_| Vec::new()).collect();
        let places: Vec<usize> = (0..self.games.len()).collect();
        let division_of = |at: usize| -> DivisionId { league.teams[self.games[at].home].division };
        for in_round in places.chunk_by(|&a, &b| self.games[a].round == self.games[b].round) {
            let playing: super::Set =
                in_round.iter().flat_map(|&at| [self.games[at].home, self.games[at].away]).collect();
            for games in in_round.chunk_by(|&a, &b| division_of(a) == division_of(b)) {
                let round = self.games[games[0]].round;
                let division = &league.divisions[division_of(games[0])];
                let calendar = &league.calendars[division.calendar];
                let (title, has_byes) = match calendar.rounds[round].kick_off {
                    Some(time) => (words::clock(time), false),
                    None if calendar.is_by_date => (format!("Week {}", round + 1), false),
                    None => (format!("Round {}", round + 1), true),
                };
                let resting = division.teams.difference(&playing).filter(|_| has_byes).collect();
                views[division_of(games[0]).0].push(RoundView { title, games: games.to_vec(), resting });
            }
        }
        views
    }
}
