//! The league tables.

use std::fmt;

use common::display;
use serde::Serialize;

use crate::{Fixture, Schedule, Standing, Standings, standings};

/// The table and the cross-table of each division, and then the cup ties and play-offs.
#[derive(Serialize)]
pub struct StandingsReport {
    tables: Vec<Standings>,
    events: Vec<Fixture>,
}

impl StandingsReport {
    /// From the scores in `schedule`.
    pub fn new(schedule: &Schedule<'_>) -> Self {
        Self { tables: standings(schedule), events: schedule.events() }
    }
}

fn table(rows: &[Standing]) -> String {
    let line = |row: &Standing| {
        let counts = [row.played, row.won, row.drawn, row.lost].map(|count| count.to_string());
        let amounts = [row.scored, row.conceded, row.difference, row.points].map(|amount| amount.to_string());
        let deducted = if row.deducted == 0.into() { String::new() } else { format!("({} deducted)", row.deducted) };
        [row.position.to_string(), row.team.clone()].into_iter().chain(counts).chain(amounts).chain([deducted])
    };
    display::table(
        &[">", "Team", ">P", ">W", ">D", ">L", ">For", ">Against", ">Diff", ">Points", ""],
        rows.iter().map(line),
    )
}

fn cross_table(Standings { rows, results, .. }: &Standings) -> String {
    let numbers: Vec<String> = (1..=rows.len()).map(|number| format!(">{number}")).collect();
    let header: Vec<&str> = [">", "Home \\ away"].into_iter().chain(numbers.iter().map(String::as_str)).collect();
    let line = |(host, hosted): (usize, &Vec<Vec<String>>)| {
        let cell = |(guest, scores): (usize, &Vec<String>)| match scores.is_empty() {
            _ if guest == host => "x".to_owned(),
            true => ".".to_owned(),
            false => scores.join(" "),
        };
        [(host + 1).to_string(), rows[host].team.clone()]
            .into_iter()
            .chain(hosted.iter().enumerate().map(cell))
            .collect::<Vec<_>>()
    };
    display::table(&header, results.iter().enumerate().map(line))
}

impl fmt::Display for StandingsReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        for standings in &self.tables {
            let name = standings.division.as_ref().map_or(String::new(), |name| format!("{name}\n"));
            parts.push(format!("{name}{}", table(&standings.rows)));
            parts.extend(standings.rows.iter().any(|row| row.played > 0).then(|| cross_table(standings)));
        }
        let event = |game: &Fixture| {
            [game.event.clone(), Some(game.when()), Some(game.title()), game.score().or(game.status.clone())]
                .map(Option::unwrap_or_default)
        };
        parts.extend(
            (!self.events.is_empty())
                .then(|| display::table(&["Event", "When", "Game", "Score"], self.events.iter().map(event))),
        );
        out.write_str(&parts.join("\n\n"))
    }
}
