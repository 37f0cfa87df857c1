//! RobinX solutions, which know teams and slots only by number.

use std::collections::HashMap;

use crate::builder::{Format, Team};
use crate::format::xml::Element;
use crate::model::{Numbering, book};
use crate::{Game, InputError, League, Schedule, words};

/// Above any id that a league can have, and small enough for any arithmetic.
const MAX_ID: usize = 9999;

#[derive(Clone, Debug)]
pub struct Solution {
    /// Each with its slot in place of a round, and with its line.
    games: Vec<(Game, usize)>,
    /// The infeasibility and the objective that the file claims.
    stated: Option<(i64, i64)>,
}

impl Solution {
    pub fn parse(xml: &str) -> Result<Self, InputError> {
        let root = Element::parse(xml)?;
        if !root.is("Solution") {
            return Err(root.error("is the root element, where a RobinX solution has `Solution`"));
        }
        super::refuse_others(&root, &["MetaData", "Games"])?;
        let mut games = Vec::new();
        for element in root.child("Games")?.all("ScheduledMatch")? {
            let id = |key| element.number(key, MAX_ID);
            let game = Game { round: id("slot")?, home: id("home")?, away: id("away")? };
            if game.home == game.away {
                return Err(element.error(&format!("has team {} play itself", game.home)));
            }
            games.push((game, element.line));
        }
        if games.is_empty() {
            return Err(root.error("has no games"));
        }
        let value = root.find("MetaData")?.map(|data| data.find("ObjectiveValue")).transpose()?.flatten();
        let figure = |key| value?.optional(key)?.text.parse().ok();
        Ok(Self { games, stated: figure("infeasibility").zip(figure("objective")) })
    }

    fn teams(&self) -> usize {
        self.games.iter().map(|(game, _)| game.home.max(game.away) + 1).max().unwrap_or(0)
    }

    /// The round robins that its games suggest, with no rules.
    pub fn league(&self) -> Result<League, InputError> {
        let teams = (0..self.teams()).map(|id| Team::new(format!("Team {id}")));
        let pairs = self.teams() * (self.teams() - 1) / 2;
        let legs = self.games.len().div_ceil(pairs);
        let slots = self.games.iter().map(|(game, _)| game.round + 1).max().unwrap_or(0);
        let rounds = slots.max(legs * (self.teams().next_multiple_of(2) - 1));
        let format = Format::default().legs(legs).rounds(rounds).phased(false);
        Ok(League { rules: Vec::new(), ..League::builder().teams(teams).format(format).build()? })
    }

    pub fn schedule<'a>(&self, league: &'a League) -> Result<Schedule<'a>, InputError> {
        let (teams, expected) = (self.teams(), league.teams.len());
        if teams != expected && self.games.len().is_multiple_of(teams * (teams - 1) / 2) {
            return Err(InputError::new(format!(
                "this solution is for another instance: it has {teams} teams, not {expected}"
            )));
        }
        let numbering = Numbering::of(league);
        let mut hosted: HashMap<(usize, usize), usize> = HashMap::new();
        let mut placed = Vec::new();
        for &(Game { round: slot, home, away }, line) in &self.games {
            for (noun, id, count) in [("team", home.max(away), expected), ("slot", slot, numbering.count())] {
                if id >= count {
                    let message = format!("`{id}` is not a {noun} of this instance, which has 0 to {}", count - 1);
                    return Err(InputError::at(Some(line), message));
                }
            }
            let game =
                numbering.game(home, away, slot).filter(|&(game, _)| league.has_game(game)).ok_or_else(|| {
                    InputError::at(
                        Some(line),
                        format!("{} cannot host that game in slot {slot}", league.teams[home].name),
                    )
                })?;
            // The official validator leaves out a game that is not among those still to be played.
            let [own, other] = [(home, away), (away, home)].map(|pair| hosted.get(&pair).copied().unwrap_or(0));
            let meetings = league.meetings(home, away).most;
            let most =
                league.pairing(home, away).map_or(meetings.div_ceil(2), |it| it.hosting(usize::from(home > away)).most);
            if own < most && own + other < meetings {
                *hosted.entry((home, away)).or_default() += 1;
                placed.push(game);
            }
        }
        let (games, bookings): (Vec<Game>, _) = placed.into_iter().unzip();
        let bookings = book(league, &games, bookings);
        Ok(Schedule::from_entries(league, games.into_iter().zip(bookings).collect()))
    }

    pub fn notices(&self, schedule: &Schedule<'_>) -> Vec<String> {
        let audit = crate::check(schedule);
        let found = (audit.infeasibility as i64, audit.signed_cost);
        let has_rules = !schedule.league.rules.is_empty();
        let claim = self.stated.filter(|&stated| stated != found && has_rules).map(|(infeasibility, objective)| {
            format!(
                "the file claims infeasibility {infeasibility} and objective {objective}, \
                 so it may be for another instance"
            )
        });
        let surplus = self.games.len() - schedule.games.len();
        let repeats = (surplus > 0)
            .then(|| format!("left out: {} beyond the games that a pair has", words::counted(surplus, "repeat")));
        claim.into_iter().chain(repeats).collect()
    }
}
