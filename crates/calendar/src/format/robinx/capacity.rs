//! The capacity constraints, CA1 to CA4.

use super::attributes::{Read, Reader};
use crate::model::{Constraint, Selection, When};
use crate::words::counted;

impl Reader<'_> {
    pub fn venues(&self) -> Read {
        let teams = self.teams("")?;
        let slots = self.slots()?;
        let side = self.side("mode")?;
        let bounds = self.bounds()?;
        let games = bounds.of(&side.qualify("game"));
        let sentence = format!("{} must have {games} in {}", self.league.each_of(&teams), self.during(&slots));
        Ok((sentence, Constraint::TeamGames { teams, opponents: None, side, when: When::periods(&slots), bounds }))
    }

    pub fn opponents(&self) -> Read {
        let teams = self.teams("1")?;
        let opponents = self.teams("2")?;
        let slots = self.slots()?;
        let side = self.side("mode1")?;
        let bounds = self.bounds()?;
        if self.choice("mode2", &["GLOBAL", "EVERY"])? == "EVERY" {
            let games = bounds.of(&side.qualify("game"));
            let whom = self.league.each_of(&opponents).replacen("Each", "each", 1);
            let sentence =
                format!("{} must have {games} against {whom} in {}", self.league.each_of(&teams), self.during(&slots));
            return Ok((
                sentence,
                Constraint::PairGames { teams, opponents, side, when: When::periods(&slots), bounds },
            ));
        }
        let games = self.games_against(bounds, side, &opponents);
        let sentence = format!("{} must have {games} in {}", self.league.each_of(&teams), self.during(&slots));
        Ok((
            sentence,
            Constraint::TeamGames { teams, opponents: Some(opponents), side, when: When::periods(&slots), bounds },
        ))
    }

    pub fn window(&self) -> Read {
        let is_by_games = self.choice("mode2", &["SLOTS", "GAMES"])? == "GAMES";
        let teams = self.teams("1")?;
        let opponents = self.teams("2")?;
        let side = self.side("mode1")?;
        let bounds = self.bounds()?;
        let length = self.element.number("intp", self.league.rounds())?;
        if length == 0 {
            return Err(self.element.error("needs an `intp` of at least 1"));
        }
        let games = self.games_against(bounds, side, &opponents);
        let window = counted(length, if is_by_games { "game" } else { "round" });
        let sentence = format!("{} must have {games} in any {window} running", self.league.each_of(&teams));
        let opponents = Some(opponents);
        Ok(match is_by_games {
            true => (sentence, Constraint::GameWindow { teams, opponents, side, length, bounds }),
            false => (sentence, Constraint::Window { teams, opponents, side, length, bounds }),
        })
    }

    pub fn between_groups(&self) -> Read {
        let teams = self.teams("1")?;
        let opponents = self.teams("2")?;
        let slots = self.slots()?;
        let side = self.side("mode1")?;
        let bounds = self.bounds()?;
        let is_total = self.choice("mode2", &["GLOBAL", "EVERY"])? == "GLOBAL";
        let during = match slots.count() {
            count if is_total || count <= 1 => self.during(&slots),
            count if count == self.league.rounds() => "each round".to_owned(),
            _ => format!("each of {}", self.during(&slots)),
        };
        let sentence = match teams == opponents && !self.is_everyone(&teams) {
            true => {
                format!("{} must have {} among them in {during}", self.league.team_names(&teams), bounds.of("game"))
            }
            false => format!("{} {} in {during}", self.together(&teams), self.games_against(bounds, side, &opponents)),
        };
        let games = Selection::Between { teams, opponents: Some(opponents), side };
        let when = When::periods(&slots);
        Ok((
            sentence,
            if is_total {
                Constraint::Total { games, when, bounds }
            } else {
                Constraint::EachRound { games, when, bounds }
            },
        ))
    }
}
