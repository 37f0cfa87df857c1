//! The rules about the order of a team's games: runs, breaks, balance and rematches.

use super::reader::{Parts, Reader};
use crate::InputError;
use crate::model::{Bounds, Constraint, Set, Side};
use crate::words::counted;

impl Reader<'_> {
    pub(super) fn longest_run(&self) -> Parts {
        let longest = self.positive("most", self.rule.most, 100)?;
        let sentence = format!("{} plays at most {} running at home, or away", self.each(), counted(longest, "game"));
        Ok(vec![(sentence, Constraint::Run { teams: self.named_or_all(), longest })])
    }

    /// Its teams, and the subject of a sentence about any two of them.
    fn any_two(&self) -> Result<(Set, String), InputError> {
        let teams = self.named_or_all();
        let who = match self.named.as_ref().map(Set::count) {
            None => "Any two teams".to_owned(),
            Some(2) => self.league.team_names(&teams),
            Some(3..) => format!("Any two of {}", self.league.team_names(&teams)),
            Some(_) => return Err(self.needs("two `teams` or more, or none for all")),
        };
        Ok((teams, who))
    }

    pub(super) fn least_gap(&self) -> Parts {
        let least = self.positive("least", self.rule.least, 100)?;
        let (teams, who) = self.any_two()?;
        if self.league.pairs(&teams).all(|(a, b)| self.league.max_meetings(a, b) < 2) {
            return Err(self.needs("two legs, since teams meet only once in one"));
        }
        let sentence = format!("{who} have at least {} between their meetings", counted(least, "round"));
        Ok(vec![(sentence, Constraint::Separation { teams, least })])
    }

    pub(super) fn breaks(&self) -> Parts {
        let most = self.most()?;
        let part = |(teams, _)| {
            let periods = self.times.periods(&teams)?;
            let during = self.league.period_names(&periods, "and");
            let sentence =
                format!("{} has {} in {during}", self.league.each_of(&teams), Bounds::at_most(most).of("break"));
            Ok((sentence, Constraint::Breaks { teams, periods, side: Side::Either, bounds: Bounds::at_most(most) }))
        };
        self.times.groups(&self.named_or_all())?.into_iter().map(part).collect()
    }

    pub(super) fn total_breaks(&self) -> Parts {
        let most = self.most()?;
        let teams = self.named_or_all();
        let periods = self.times.periods(&teams)?;
        let who = self.named.as_ref().map_or("The teams".to_owned(), |teams| self.league.team_names(teams));
        let during = self.league.period_names(&periods, "and");
        let sentence = format!("{who} together have {} in {during}", Bounds::at_most(most).of("break"));
        Ok(vec![(sentence, Constraint::TotalBreaks { teams, periods, bounds: Bounds::at_most(most) })])
    }

    pub(super) fn balance(&self) -> Parts {
        let (teams, who) = self.any_two()?;
        let most = self.most()?;
        if self.league.divisions.iter().all(|division| division.teams.intersection(&teams).count() < 2) {
            return Err(self.needs("two teams of one division"));
        }
        let sentence = format!("{who} never differ by more than {} so far", counted(most, "home game"));
        let periods = self.league.all_periods();
        Ok(vec![(sentence, Constraint::Balance { teams, periods, side: Side::Home, most, spans_divisions: false })])
    }
}
