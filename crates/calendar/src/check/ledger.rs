//! A schedule as each team sees it.

use jiff::civil::Date;

use crate::model::{Bounds, Fixture, Game, League, Schedule, Source, Span, When};

/// One game of one team.
#[derive(Clone, Copy)]
pub struct Visit {
    /// The game's place in the schedule.
    pub game: usize,
    pub round: usize,
    pub period: usize,
    pub date: Option<Date>,
    pub span: Span,
    pub opponent: usize,
    pub at_home: bool,
    /// Whether it waits for a date.
    pub is_waiting: bool,
}

impl Visit {
    /// A game that waits for a date meets a demand for its time, but breaks no ban.
    pub fn counts(&self, when: &When, bounds: Bounds) -> bool {
        when.covers(self.period, self.date) && !(self.is_waiting && bounds.least == 0)
    }
}

/// Collects the breaches of one constraint: by how much each misses, and what happened, in words.
#[derive(Default)]
pub struct Breaches(pub Vec<(usize, String)>);

impl Breaches {
    pub fn add(&mut self, deviation: usize, detail: impl FnOnce() -> String) {
        if deviation > 0 {
            self.0.push((deviation, detail()));
        }
    }
}

pub struct Ledger<'a> {
    pub league: &'a League,
    pub schedule: &'a Schedule<'a>,
    /// For each team, its games by round; or by time, in a season by date.
    visits: Vec<Vec<Visit>>,
}

impl<'a> Ledger<'a> {
    /// `league` is that of `schedule`, perhaps amended.
    pub fn new(league: &'a League, schedule: &'a Schedule<'a>) -> Self {
        let mut visits = vec![Vec::new(); league.teams.len()];
        for (game, (Game { round, home, away }, booking)) in schedule.entries().enumerate() {
            let date = booking.date;
            let is_waiting = booking.record.is_waiting();
            let period = league.calendar_of(home).period(round, date);
            let visit = Visit {
                game,
                round,
                period,
                date,
                span: schedule.span(game),
                opponent: away,
                at_home: true,
                is_waiting,
            };
            visits[home].push(visit);
            visits[away].push(Visit { opponent: home, at_home: false, ..visit });
        }
        let mut ledger = Self { league, schedule, visits: Vec::new() };
        for (team, season) in visits.iter_mut().enumerate() {
            season.sort_by_key(|visit| ledger.turn(team, visit));
        }
        ledger.visits = visits;
        ledger
    }

    /// What orders the games of `team`.
    pub fn turn(&self, team: usize, visit: &Visit) -> i32 {
        if self.league.calendar_of(team).is_by_date { visit.span.start } else { visit.round as i32 }
    }

    pub fn of(&self, team: usize) -> &[Visit] {
        &self.visits[team]
    }

    /// The games of `team` in the order in which they take place.
    pub fn by_time(&self, team: usize) -> Vec<Visit> {
        let mut visits = self.of(team).to_vec();
        visits.retain(|visit| !visit.is_waiting);
        visits.sort_by_key(|visit| visit.span);
        visits
    }

    /// The games of `a` against `b`.
    pub fn meetings(&self, a: usize, b: usize) -> impl Iterator<Item = &Visit> + Clone {
        self.of(a).iter().filter(move |visit| visit.opponent == b)
    }

    /// The rounds between each two consecutive meetings of a pair.
    pub fn gaps(&self, a: usize, b: usize) -> impl Iterator<Item = usize> {
        let rounds = self.meetings(a, b).map(|visit| visit.round);
        rounds.clone().zip(rounds.skip(1)).map(|(first, second)| first.abs_diff(second).saturating_sub(1))
    }

    /// The later game of each break of `team`.
    pub fn breaks(&self, team: usize) -> impl Iterator<Item = Visit> {
        self.of(team).windows(2).filter(|pair| pair[0].at_home == pair[1].at_home).map(|pair| pair[1])
    }

    /// The games of `team`, in runs at one venue.
    pub fn runs(&self, team: usize) -> impl Iterator<Item = &[Visit]> {
        self.of(team).chunk_by(|a, b| a.at_home == b.at_home)
    }

    pub fn name(&self, team: usize) -> &str {
        &self.league.teams[team].name
    }

    /// "Ash hosts Birch in round 3".
    pub fn describe(&self, game: usize) -> String {
        let Fixture { round, home, away, date, .. } = self.schedule.fixture(game);
        let agreed = date.filter(|_| self.schedule.bookings[game].record.source != Source::League);
        format!("{home} hosts {away} in round {round}{}", agreed.map_or(String::new(), |date| format!(", on {date}")))
    }

    /// "Ash v Birch (2027-09-04 15:00)", or with its round if it has no date.
    pub fn title(&self, game: usize) -> String {
        let fixture = self.schedule.fixture(game);
        let when = if fixture.date.is_some() { fixture.when() } else { format!("round {}", fixture.round) };
        format!("{} ({when})", fixture.title())
    }
}
