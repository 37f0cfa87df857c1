//! RobinX solutions, which know teams and slots only by number.

use std::collections::HashSet;

use crate::builder::{Format, Team};
use crate::format::xml::Element;
use crate::{Game, InputError, League, Schedule, words};

/// Above any id that a league can have, and small enough for any arithmetic.
const MAX_ID: usize = 9999;

#[derive(Clone, Debug)]
pub struct Solution {
    /// Each with its line.
    games: Vec<(Game, usize)>,
    /// The games that were listed again. The official validator leaves those out.
    repeats: usize,
    /// The infeasibility and the objective that the file claims.
    stated: Option<(u64, u64)>,
}

impl Solution {
    pub fn parse(xml: &str) -> Result<Self, InputError> {
        let root = Element::parse(xml)?;
        if !root.is("Solution") {
            return Err(root.error("is the root element, where a RobinX solution has `Solution`"));
        }
        super::refuse_others(&root, &["MetaData", "Games"])?;
        let (listed, mut seen, mut games) = (root.child("Games")?.all("ScheduledMatch")?, HashSet::new(), Vec::new());
        for element in listed {
            let id = |key| element.number(key, MAX_ID);
            let game = Game { round: id("slot")?, home: id("home")?, away: id("away")? };
            if game.home == game.away {
                return Err(element.error(&format!("has team {} play itself", game.home)));
            }
            games.extend(seen.insert((game.home, game.away)).then_some((game, element.line)));
        }
        if games.is_empty() {
            return Err(root.error("has no games"));
        }
        let value = root.find("MetaData")?.map(|data| data.find("ObjectiveValue")).transpose()?.flatten();
        let figure = |key| value?.optional(key)?.text.parse().ok();
        Ok(Self {
            repeats: listed.len() - games.len(),
            games,
            stated: figure("infeasibility").zip(figure("objective")),
        })
    }

    fn teams(&self) -> usize {
        self.games.iter().map(|(game, _)| game.home.max(game.away) + 1).max().unwrap_or(0)
    }

    /// A double round robin of its teams, with no rules.
    pub fn league(&self) -> Result<League, InputError> {
        let teams = (0..self.teams()).map(|id| Team::new(format!("Team {id}")));
        let league = League::builder().teams(teams).format(Format::default().phased(false)).build()?;
        Ok(League { rules: Vec::new(), ..league })
    }

    pub fn schedule<'a>(&self, league: &'a League) -> Result<Schedule<'a>, InputError> {
        let (teams, expected) = (self.teams(), league.teams.len());
        if teams != expected && self.games.len() == teams * (teams - 1) {
            return Err(InputError::new(format!(
                "this solution is for another instance: it has {teams} teams, not {expected}"
            )));
        }
        for &(game, line) in &self.games {
            let known = [game.home, game.away].into_iter().filter(|&team| team < expected);
            let rounds = known.map(|team| league.calendar_of(team).rounds.len()).min().unwrap_or(1);
            for (noun, id, count) in [("team", game.home.max(game.away), expected), ("slot", game.round, rounds)] {
                if id >= count {
                    let message = format!("`{id}` is not a {noun} of this instance, which has 0 to {}", count - 1);
                    return Err(InputError::at(Some(line), message));
                }
            }
        }
        Ok(Schedule::booked(league, self.games.iter().map(|&(game, _)| game).collect()))
    }

    pub fn notices(&self, schedule: &Schedule<'_>) -> Vec<String> {
        let audit = crate::check(schedule);
        let (found, has_rules) = ((audit.infeasibility, audit.cost), !schedule.league.rules.is_empty());
        let claim = self.stated.filter(|&stated| stated != found && has_rules).map(|(infeasibility, objective)| {
            format!(
                "the file claims infeasibility {infeasibility} and objective {objective}, \
                 so it may be for another instance"
            )
        });
        let repeats = (self.repeats > 0)
            .then(|| format!("left out: {} of a game that was listed already", words::counted(self.repeats, "repeat")));
        claim.into_iter().chain(repeats).collect()
    }
}
