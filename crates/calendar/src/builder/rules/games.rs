//! The rules about when particular teams meet.

use super::reader::{Parts, Reader};
use crate::InputError;
use crate::builder::scope::{self, Occasion};
use crate::model::{Bounds, Constraint, Selection, Set};
use crate::words::place_key;

/// Games as host and guest.
type Games = Vec<(usize, usize)>;

impl Reader<'_> {
    /// The game that it names, one way round or both, and the verb of a sentence about it.
    fn meeting(&self) -> Result<(Games, &'static str), InputError> {
        let side = |key, name: &Option<String>| {
            name.as_ref().map(|name| self.league.find_team(&self.rule.origin.value(key, name)))
        };
        let teams = self.named.as_ref().map(|teams| teams.iter().collect::<Vec<_>>());
        let (games, verb) = match (
            side("home", &self.rule.home).transpose()?,
            side("away", &self.rule.away).transpose()?,
            teams.as_deref(),
        ) {
            (Some(home), Some(away), None) if home != away => (vec![(home, away)], "host"),
            (None, None, Some(&[a, b])) => (vec![(a, b), (b, a)], "meet"),
            _ => return Err(self.needs("two different teams: `home` and `away`, or else `teams`")),
        };
        let (a, b) = games[0];
        if self.league.max_meetings(a, b) == 0 {
            return Err(self.error(format!(
                "{} and {} are in different divisions, and never meet",
                self.name(a),
                self.name(b)
            )));
        }
        Ok((games, verb))
    }

    pub(super) fn fixed_game(&self) -> Parts {
        let (mut games, verb) = self.meeting()?;
        let teams = Set::from_iter([games[0].0]);
        self.occasions(&teams)?;
        let when = self.times.when(&teams)?;
        // A date settles the host too, if only one of the two plays at home on that day.
        games.retain(|&(home, _)| self.times.can_host(home, &when));
        let Some(&(home, away)) = games.first() else {
            return Err(self.error("this game is fixed on a day when its host does not play at home"));
        };
        let sentence =
            format!("{} must {verb} {} {}", self.name(home), self.name(away), self.league.during(&when, "or"));
        Ok(vec![(sentence, Constraint::Total { games: Selection::listed(games), when, bounds: Bounds::at_least(1) })])
    }

    pub(super) fn forbidden_game(&self) -> Parts {
        let (games, verb) = self.meeting()?;
        let (a, b) = games[0];
        self.forbid(&games, &format!("{} cannot {verb} {}", self.name(a), self.name(b)))
    }

    /// None of `games` on each occasion. `opening` begins the sentences.
    fn forbid(&self, games: &[(usize, usize)], opening: &str) -> Parts {
        let mut parts = Vec::new();
        for (hosts, occasions) in self.banned(&games.iter().map(|&(home, _)| home).collect())? {
            let games = Selection::listed(games.iter().copied().filter(|&(home, _)| hosts.contains(home)));
            parts.extend(occasions.into_iter().map(|Occasion { when, phrase }| {
                (
                    format!("{opening} {phrase}"),
                    Constraint::Total { games: games.clone(), when, bounds: Bounds::at_most(0) },
                )
            }));
        }
        Ok(parts)
    }

    /// None of `games` in the rounds named, or at most so many in each.
    fn limit_games(&self, games: Games, singular: &str, plural: &str) -> Parts {
        let most = self.count("most", self.rule.most)?.unwrap_or(0);
        if most == 0 && !self.times.is_stated() {
            return Err(self.needs("`rounds` or `dates` without such games, or `most` of them a round"));
        }
        if most == 0 {
            return self.forbid(&games, &format!("There are no {plural}"));
        }
        let when = self.times.when(&games.iter().map(|&(home, _)| home).collect())?;
        let during =
            if self.times.is_stated() { format!(" {}", self.league.during(&when, "and")) } else { String::new() };
        let sentence = format!("A round has at most {most} {}{during}", if most == 1 { singular } else { plural });
        Ok(vec![(
            sentence,
            Constraint::EachRound { games: Selection::listed(games), when, bounds: Bounds::at_most(most) },
        )])
    }

    fn games_among(&self, teams: &Set, is_wanted: impl Fn(usize, usize) -> bool) -> Games {
        let pairs = self.league.pairs(teams).filter(|&(a, b)| is_wanted(a, b) && self.league.max_meetings(a, b) > 0);
        pairs.flat_map(|(a, b)| [(a, b), (b, a)]).collect()
    }

    pub(super) fn derbies(&self) -> Parts {
        let teams = &self.league.teams;
        let cities: Vec<_> = teams.iter().map(|team| team.city.as_deref().map(place_key)).collect();
        let games = self.games_among(&self.league.everyone(), |a, b| {
            (cities[a].is_some() && cities[a] == cities[b])
                || (teams[a].ground.is_some() && teams[a].ground == teams[b].ground)
        });
        if games.is_empty() {
            return Err(self.error("there are no derbies, since no two teams that meet share a city or a ground"));
        }
        self.limit_games(games, "derby", "derbies")
    }

    pub(super) fn top_games(&self) -> Parts {
        let teams = self.named()?;
        let against = scope::listed(&self.rule.origin, "against", &self.rule.against, self.league)?;
        let opponents = against.as_ref().unwrap_or(&teams);
        let games = self.games_among(&teams.union(opponents).collect(), |a, b| {
            (teams.contains(a) && opponents.contains(b)) || (teams.contains(b) && opponents.contains(a))
        });
        if games.is_empty() {
            return Err(self.needs("two teams or more that meet"));
        }
        let names = self.league.team_names(&teams);
        let which = match &against {
            Some(against) => format!("of {names} against {}", self.league.team_names(against)),
            None => format!("among {names}"),
        };
        self.limit_games(games, &format!("game {which}"), &format!("games {which}"))
    }
}
