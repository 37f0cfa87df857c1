//! The constraints on particular games and on rematches: BA1, GA1, GA2, FA6, SE1 and SE2.

use std::collections::BTreeSet;

use super::attributes::{Read, Reader};
use crate::InputError;
use crate::model::{Bounds, Constraint, Occasion, Selection, Set, When};
use crate::words::{self, counted};

/// Above what any season's games can cost.
const MAX_SPENDING: usize = 1_000_000_000;

impl Reader<'_> {
    pub fn unplayed(&self) -> Read {
        let league = self.league;
        let total = league.teams.iter().map(|team| team.all_games()).sum::<usize>() / 2;
        let games = Selection::hosted_by(league.everyone());
        let all =
            Constraint::Total { games, when: When::periods(&league.all_periods()), bounds: Bounds::exactly(total) };
        Ok((format!("All {} must be played", counted(total, "game")), all))
    }

    pub fn games(&self) -> Read {
        let games = BTreeSet::from_iter(self.pairs("meetings", &self.resources.teams, "a meeting of two teams")?);
        let slots = self.slots()?;
        let bounds = self.bounds()?;
        let name = |team: usize| &self.league.teams[team].name;
        let listed = words::list(games.iter().map(|&(home, away)| format!("{} v {}", name(home), name(away))), "and");
        let sentence = match (games.len(), bounds) {
            (1, Bounds { most: 0, .. }) => format!("{listed} must not be played in {}", self.during(&slots)),
            (1, Bounds { least: 1, .. }) => {
                format!("{listed} must be played in {}", self.league.period_names(&slots, "or"))
            }
            _ => format!("Of {listed}, {} must be in {}", bounds.of("game"), self.during(&slots)),
        };
        Ok((sentence, Constraint::Total { games: Selection::listed(games), when: When::periods(&slots), bounds }))
    }

    /// `suffixes` are those of the teams and their opponents.
    fn occasion(&self, suffixes: [&str; 2], mode: &str, periods: Set) -> Result<(String, Occasion), InputError> {
        let teams = self.teams(suffixes[0])?;
        let opponents = self.teams(suffixes[1])?;
        let side = self.side(mode)?;
        let who = if teams.count() == 1 { "" } else { "one of " };
        let games = self.games_against(Bounds::at_least(1), side, &opponents);
        let phrase = format!("{who}{} has {games} in {}", self.league.team_names(&teams), self.during(&periods));
        Ok((phrase, Occasion { games: Selection::Between { teams, opponents: Some(opponents), side }, periods }))
    }

    pub fn conditional(&self) -> Read {
        let slots = &self.resources.slots;
        let later = slots.listed(self.element, "2")?;
        if later != slots.named(self.element, "2")? {
            self.ignored.borrow_mut().push("slotGroups2");
        }
        let (cause, premise) = self.occasion(["1", "2"], "mode1", slots.named(self.element, "1")?)?;
        let (effect, consequence) = self.occasion(["3", "4"], "mode3", later)?;
        let is_wanted = self.choice("mode2", &["EQ", "NEQ"])? == "EQ";
        let sentence = format!("If {cause}, it must {}be that {effect}", if is_wanted { "" } else { "not " });
        Ok((sentence, Constraint::Conditional { premise, consequence, is_wanted }))
    }

    pub fn spending(&self) -> Read {
        let periods = self.slots()?;
        let most = self.element.number("intp", MAX_SPENDING)?;
        let sentence = format!("The games of {} must cost at most {most}", self.during(&periods));
        Ok((sentence, Constraint::Spending { prices: self.prices.clone(), periods, most }))
    }

    pub fn separation(&self) -> Read {
        self.assume("mode", "SLOTS", &["GAMES"]).and(self.assume("mode1", "SLOTS", &["GAMES"]))?;
        let has_maximum = self.element.optional("max").is_some_and(|value| !value.text.is_empty());
        if has_maximum && self.count("max")? + 2 < self.league.rounds() {
            self.ignored.borrow_mut().push("max");
        }
        let teams = self.teams("")?;
        let least = self.least("min")?;
        let sentence =
            format!("{} must have at least {} between their meetings", self.any_two(&teams), counted(least, "round"));
        Ok((sentence, Constraint::Separation { teams, least }))
    }

    pub fn repeats(&self) -> Read {
        let teams = self.teams("")?;
        let rounds = self.pairs("slotPairs", &self.resources.slots, "a pair of two slots")?;
        let pairs: Vec<String> = rounds.iter().map(|(first, second)| format!("{}/{}", first + 1, second + 1)).collect();
        let pairs = words::names(pairs.iter().map(String::as_str));
        let sentence = format!("{} must meet in both or neither of the rounds {pairs}", self.any_two(&teams));
        Ok((sentence, Constraint::Repeats { teams, rounds, swaps_hosts: false }))
    }
}
