//! League tables, and the play-offs that follow from them.

mod placeholders;
mod ranking;

use std::collections::HashMap;

use serde::Serialize;

use crate::Schedule;
use crate::model::Division;
pub use placeholders::fill_in;
pub use ranking::Standing;
use ranking::{Outcome, Outcomes};

/// The table of one division.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// Its name, in a league that has divisions.
    pub division: Option<String>,
    /// From the top.
    pub rows: Vec<Standing>,
    /// The cross-table: for each host and then each guest, both in the order of `rows`, their scores such as `2-1`.
    pub results: Vec<Vec<Vec<String>>>,
    /// Whether all its games have been decided.
    pub is_final: bool,
}

/// The table of each division, from the scores in `schedule` and its league's points and tie-breaks. Events and
/// cancelled games do not count.
///
/// ```
/// let listing = calendar::Listing::from_csv("home,away,score\nAsh,Birch,2-0\nBirch,Cedar,1-1\nCedar,Ash,")?;
/// let league = listing.league()?;
/// let table = &calendar::standings(&listing.schedule(&league)?)[0];
/// assert_eq!((table.rows[0].team.as_str(), table.rows[0].points), ("Ash", 3.into()));
/// # Ok::<(), calendar::InputError>(())
/// ```
pub fn standings(schedule: &Schedule<'_>) -> Vec<Standings> {
    let league = schedule.league;
    let mut outcomes = Outcomes::new();
    let mut decided = vec![0; league.teams.len()];
    for (game, booking) in schedule.entries() {
        let Some(score) = booking.record.result() else { continue };
        let names = schedule.names_in(game, booking);
        for (side, team) in [game.home, game.away].into_iter().enumerate() {
            let outcome = Outcome {
                opponent: names[1 - side],
                at_home: side == 0,
                scored: score[side],
                conceded: score[1 - side],
            };
            outcomes.entry(names[side]).or_default().push(outcome);
            decided[team] += 1;
        }
    }
    let amended = crate::amend::league(schedule, &[]);
    let table = |division: &Division| {
        let teams = division.teams.iter().map(|team| &league.teams[team]);
        let lines = teams.flat_map(|team| {
            let formers = team.formers.iter().filter(|former| outcomes.contains_key(former.name.as_str()));
            formers.map(|former| (&former.name, former.deducted)).chain([(&team.name, team.deducted)])
        });
        let rows = ranking::rank(lines, &outcomes, &league.scoring);
        Standings {
            division: Some(division.name.clone()).filter(|name| !name.is_empty()),
            results: rows.iter().map(|host| hosted_by(&host.team, &rows, &outcomes)).collect(),
            rows,
            is_final: division.teams.iter().all(|team| decided[team] >= amended.teams[team].all_games()),
        }
    };
    league.divisions.iter().map(table).collect()
}

fn hosted_by(host: &str, guests: &[Standing], outcomes: &Outcomes<'_>) -> Vec<Vec<String>> {
    let mut scores: HashMap<&str, Vec<String>> = HashMap::new();
    for game in outcomes.get(host).into_iter().flatten().filter(|game| game.at_home) {
        scores.entry(game.opponent).or_default().push(format!("{}-{}", game.scored, game.conceded));
    }
    guests.iter().map(|guest| scores.remove(guest.team.as_str()).unwrap_or_default()).collect()
}
