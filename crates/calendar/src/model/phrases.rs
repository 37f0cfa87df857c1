//! A league's teams and periods in sentences.

use super::calendar::Period;
use super::constraint::When;
use super::ids::{DivisionId, Set};
use super::league::League;
use crate::words;

impl League {
    /// "A, B and C".
    pub(crate) fn team_names(&self, teams: &Set) -> String {
        words::names(teams.iter().map(|team| self.teams[team].name.as_str()))
    }

    /// The subject of a sentence about each of `teams`, in the singular.
    pub(crate) fn each_of(&self, teams: &Set) -> String {
        match teams.count() {
            0 => "No team".to_owned(),
            1 => self.team_names(teams),
            count if count == self.teams.len() => "Each team".to_owned(),
            _ => match self.divisions.iter().find(|division| division.teams == *teams) {
                Some(division) => format!("Each team of {}", division.name),
                None => format!("Each of {}", self.team_names(teams)),
            },
        }
    }

    /// `sentence`, which begins with a small letter, as said of one division.
    pub(crate) fn in_division(&self, division: DivisionId, sentence: &str) -> String {
        match self.divisions.len() {
            1 => words::capitalised(sentence),
            _ => format!("In {}, {sentence}", self.divisions[division].name),
        }
    }

    /// Whether each period but the spare ones is the round of its number in every division.
    fn are_periods_rounds(&self) -> bool {
        let mut rounds = self.calendars.iter().flat_map(|calendar| calendar.rounds.iter().enumerate());
        rounds.all(|(number, round)| round.period == number)
    }

    /// "rounds 1 to 3", "the week of 2027-09-06", "the season".
    pub(crate) fn period_names(&self, periods: &Set, conjunction: &str) -> String {
        if periods.count() == self.periods.len() {
            return "the season".to_owned();
        }
        if self.are_periods_rounds() && periods.iter().all(|period| period < self.rounds()) {
            return words::rounds(periods, conjunction);
        }
        let name = |period: usize| match self.periods[period] {
            Period::Numbered(round) => format!("round {}", round + 1),
            Period::Week(monday) => format!("the week of {monday}"),
            Period::Midweek(date) | Period::Spare(date) => format!("the games of {date}"),
            Period::KickOff(date, time) => format!("the games of {date} {}", words::clock(time)),
        };
        words::list(periods.iter().map(name), conjunction)
    }

    /// "in round 3", "on 2027-09-04 and from 2027-12-20 to 2028-01-02".
    pub(crate) fn during(&self, when: &When, conjunction: &str) -> String {
        let has_periods = when.dates.is_empty() || !when.periods.is_empty();
        let periods = has_periods.then(|| format!("in {}", self.period_names(&when.periods, conjunction)));
        let dates = when.dates.iter().map(|dates| words::during(*dates.start(), *dates.end()));
        words::list(periods.into_iter().chain(dates), conjunction)
    }
}
