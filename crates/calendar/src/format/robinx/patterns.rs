//! The constraints on home-away patterns: BR1, BR2, FA1 and FA2.

use super::attributes::{Read, Reader};
use crate::InputError;
use crate::model::{Bounds, Constraint};
use crate::words::counted;

impl Reader<'_> {
    /// `intp`, as the attribute `mode` compares with it.
    fn compared(&self, mode: &str) -> Result<Bounds, InputError> {
        let is_exact = self.choice(mode, &["LEQ", "EQ"])? == "EQ";
        if is_exact { self.least("intp").map(Bounds::exactly) } else { self.count("intp").map(Bounds::at_most) }
    }

    pub fn breaks(&self) -> Read {
        let teams = self.teams("")?;
        let periods = self.slots()?;
        let side = self.side("mode2")?;
        let bounds = self.compared("mode1")?;
        let breaks = bounds.of(&side.qualify("break"));
        let sentence = format!("{} must have {breaks} in {}", self.league.each_of(&teams), self.during(&periods));
        Ok((sentence, Constraint::Breaks { teams, periods, side, bounds }))
    }

    pub fn total_breaks(&self) -> Read {
        self.assume("homeMode", "HA", &["H", "A"]).and(self.assume("mode1", "REGULAR", &["GENERALIZED"]))?;
        let teams = self.teams("")?;
        let periods = self.slots()?;
        let bounds = self.compared("mode2")?;
        let sentence = format!("{} {} in {}", self.together(&teams), bounds.of("break"), self.during(&periods));
        Ok((sentence, Constraint::TotalBreaks { teams, periods, bounds }))
    }

    pub fn streak(&self) -> Read {
        let teams = self.teams("")?;
        let periods = self.slots()?;
        let most = self.count("intp")?;
        let sentence = format!(
            "{} must have {} in a row up to {}, with its first game counted as one",
            self.league.each_of(&teams),
            Bounds::at_most(most).of("break"),
            self.league.period_names(&periods, "or").replace("the season", "any round")
        );
        Ok((sentence, Constraint::Streak { teams, periods, most }))
    }

    pub fn balance(&self) -> Read {
        let teams = self.teams("")?;
        let periods = self.slots()?;
        let side = self.side("mode")?;
        let most = self.count("intp")?;
        let games = counted(most, &side.qualify("game"));
        let sentence =
            format!("{} must differ by at most {games} so far in {}", self.any_two(&teams), self.during(&periods));
        Ok((sentence, Constraint::Balance { teams, periods, side, most, spans_divisions: true }))
    }
}
