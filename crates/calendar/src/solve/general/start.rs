//! Makes any games into a season that the annealer can start from, in which each team has its number of games.

use std::collections::HashSet;

use search_core::local::Random;

use super::season::Match;
use super::tables::Tables;
use crate::lower::SlotId;
use crate::model::{Entry, Game};
use crate::order::OrderByKey;

/// Keeps those of `entries` that fit, and adds what is missing. `None` if some game can have no slot at all.
pub fn complete(tables: &Tables<'_>, entries: &[Entry], random: &mut Random) -> Option<Vec<Match>> {
    let league = tables.problem.league;
    let mut draft = Draft {
        tables,
        games: Vec::new(),
        lacking: league.teams.iter().map(|team| [team.games, team.cross_games]).collect(),
        met: vec![0; tables.pairs.len()],
        busy: HashSet::new(),
    };
    for (game, booking) in entries {
        let Game { round, home, away } = *game;
        let is_free = league.calendar_of(home).is_by_date || (draft.is_free(home, round) && draft.is_free(away, round));
        if tables.calendar_of(home) == tables.calendar_of(away) && draft.merit(home, away) > 0 && is_free {
            draft.add(home, away, round, tables.problem.slots.find(*game, booking))?;
        }
    }
    for (teams, calendar) in tables.calendar_teams.iter().zip(&league.calendars) {
        let mut rounds: Vec<usize> = (0..calendar.rounds.len()).collect();
        random.shuffle(&mut rounds);
        let is_full = calendar.rounds.len() == calendar.min_rounds;
        rounds.into_iter().try_for_each(|round| draft.fill_round(teams, round, is_full, random))?;
        draft.fill_anywhere(teams, calendar.rounds.len(), random)?;
    }
    Some(draft.games)
}

struct Draft<'a> {
    tables: &'a Tables<'a>,
    games: Vec<Match>,
    /// For each team, the games that it still needs in its division, and against others.
    lacking: Vec<[usize; 2]>,
    met: Vec<usize>,
    /// Teams and rounds.
    busy: HashSet<(usize, usize)>,
}

impl Draft<'_> {
    fn is_free(&self, team: usize, round: usize) -> bool {
        !self.busy.contains(&(team, round))
    }

    fn need(&self, team: usize) -> usize {
        self.lacking[team].iter().sum()
    }

    fn kind(&self, a: usize, b: usize) -> usize {
        let teams = &self.tables.problem.league.teams;
        usize::from(teams[a].division != teams[b].division)
    }

    /// 2 if the two must meet again, 1 if they may, and 0 if they should not.
    fn merit(&self, a: usize, b: usize) -> usize {
        let pair = self.tables.pair(a, b);
        let meetings = self.tables.pairs[pair].meetings;
        let is_wanted =
            [a, b].iter().all(|&team| self.lacking[team][self.kind(a, b)] > 0) && self.met[pair] < meetings.most;
        usize::from(is_wanted) + usize::from(is_wanted && self.met[pair] < meetings.least)
    }

    /// In `slot`, or else in the nearest that either team can host in.
    fn add(&mut self, home: usize, away: usize, round: usize, slot: Option<SlotId>) -> Option<()> {
        let slots = &self.tables.problem.slots;
        let hosted =
            |home: usize, away: usize| slots.offered(home).iter().map(move |&slot| Match::new(home, away, slot));
        let nearest =
            || hosted(home, away).chain(hosted(away, home)).min_by_key(|game| slots[game.slot].round.abs_diff(round));
        let game = slot.map(|slot| Match::new(home, away, slot)).or_else(nearest)?;
        for team in [home, away] {
            let kind = self.kind(home, away);
            let kind = if self.lacking[team][kind] > 0 { kind } else { 1 - kind };
            self.lacking[team][kind] -= 1;
            self.busy.insert((team, slots[game.slot].round));
        }
        self.met[self.tables.pair(home, away)] += 1;
        self.games.push(game);
        Some(())
    }

    /// Pairs off the teams that are free in `round`. Where rounds are full, wrong opponents are better than none.
    fn fill_round(&mut self, teams: &[usize], round: usize, is_full: bool, random: &mut Random) -> Option<()> {
        let mut free: Vec<usize> =
            teams.iter().copied().filter(|&team| self.need(team) > 0 && self.is_free(team, round)).collect();
        random.shuffle(&mut free);
        free.order_by_key(|&team| self.need(team));
        while let Some(team) = free.pop() {
            let best = (0..free.len()).max_by_key(|&at| self.merit(team, free[at]));
            if let Some(at) = best.filter(|&at| is_full || self.merit(team, free[at]) > 0) {
                let mut pair = [team, free.remove(at)];
                random.shuffle(&mut pair);
                self.add(pair[0], pair[1], round, None)?;
            }
        }
        Some(())
    }

    fn fill_anywhere(&mut self, teams: &[usize], rounds: usize, random: &mut Random) -> Option<()> {
        while let Some(team) =
            teams.iter().copied().filter(|&team| self.need(team) > 0).max_by_key(|&team| self.need(team))
        {
            let others = teams.iter().copied().filter(|&other| other != team && self.need(other) > 0);
            if let Some(other) = others.max_by_key(|&other| (self.merit(team, other), self.need(other))) {
                let first = random.below(rounds);
                let clashes = |&round: &usize| [team, other].iter().filter(|&&team| !self.is_free(team, round)).count();
                self.add(team, other, (first..rounds).chain(0..first).min_by_key(clashes)?, None)?;
                continue;
            }
            // The one team that is left takes both sides of a game between others.
            let is_others = |game: &Match| teams.contains(&game.home()) && game.home() != team && game.away() != team;
            let at = self.games.iter().rposition(is_others)?;
            let game = self.games.swap_remove(at);
            let kind = self.kind(game.home(), game.away());
            self.met[self.tables.pair(game.home(), game.away())] -= 1;
            for (other, _) in game.sides() {
                self.lacking[other][kind] += 1;
                self.busy.remove(&(other, self.tables.problem.slots[game.slot].round));
            }
        }
        Some(())
    }
}
