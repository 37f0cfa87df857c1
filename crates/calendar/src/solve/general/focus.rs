//! Moves aimed at one violated part, as in min-conflicts (Minton and others, 1992) and focused Metropolis search.

use super::deviations::Deviations;
use super::moves::Mover;
use super::season::{GameId, Match, Visit};
use super::tables::{Member, Part};
use crate::lower::{Penalty, Tier};

/// The members of a counter that are looked at for one that is being counted.
const MAX_PROBES: usize = 64;
/// The rounds that are compared as places for a missing meeting.
const MENDING_SAMPLES: usize = 3;

/// What to do about a part.
pub enum Target {
    /// Make any move of this game.
    Game(GameId),
    /// The change is made up already.
    Changed,
}

impl Mover<'_, '_> {
    pub fn aim_at(&mut self, part: Part, deviations: &[Deviations]) -> Option<Target> {
        let season = self.season;
        let tables = season.tables;
        match part {
            Part::Counter(at) => {
                let members = &tables.members[at];
                if matches!(tables.counters[at].penalty, Penalty::Beyond(bounds) if (season.tallies[at].count as usize) < bounds.least)
                {
                    let member = self.pick(members)?;
                    return self.force(member).map(|()| Target::Changed);
                }
                let first = self.random.below(members.len().max(1));
                let is_counted = |member: &Member| {
                    let visit = season.at_turn(member.team.into(), tables.problem.slots[member.slot].turn)?;
                    let opponent = season.game(visit.game).opponent(member.team.into());
                    (visit.slot == member.slot
                        && visit.at_home == member.at_home
                        && tables.admits(member.opponents, opponent))
                    .then_some(visit.game)
                };
                members[first..].iter().chain(&members[..first]).take(MAX_PROBES).find_map(is_counted).map(Target::Game)
            }
            Part::Pair(pair) => {
                match self.missing(pair).filter(|_| season.meetings[pair].is_empty() || self.random.below(4) > 0) {
                    Some((home, away, rounds)) => self.mend(home, away, rounds, deviations).map(|()| Target::Changed),
                    None => self.pick(&season.meetings[pair]).map(|visit| Target::Game(visit.game)),
                }
            }
            Part::Team(team) => {
                // Of two games, one next to a game at the same venue or turn is likelier to be at fault.
                let agenda = &season.agendas[team];
                let is_suspect = |at: usize| {
                    let alike = |other: Option<&Visit>| {
                        other.is_some_and(|other| other.at_home == agenda[at].at_home || other.turn == agenda[at].turn)
                    };
                    usize::from(alike(agenda.get(at.wrapping_sub(1)))) + usize::from(alike(agenda.get(at + 1)))
                };
                let draws: [usize; 3] = std::array::from_fn(|_| self.random.below(agenda.len()));
                draws.into_iter().max_by_key(|&at| is_suspect(at)).map(|at| Target::Game(agenda[at].game))
            }
            Part::Group(at) => {
                let team = self.pick(&tables.groups[at].teams)?;
                self.pick(&season.agendas[team]).map(|visit| Target::Game(visit.game))
            }
        }
    }

    /// A game that `pair` lacks: its host, its guest, and the rounds that it belongs in.
    fn missing(&mut self, pair: usize) -> Option<(usize, usize, std::ops::Range<usize>)> {
        let season = self.season;
        let rule = &season.tables.pairs[pair];
        let met = &season.meetings[pair];
        let at_first = met.iter().filter(|visit| visit.at_home).count();
        let rounds = match rule.leg_length {
            Some(length) => {
                let first = self.random.below(rule.meetings.most);
                let mut legs = (0..rule.meetings.most)
                    .map(|step| (first + step) % rule.meetings.most * length)
                    .map(|start| start..start + length);
                legs.find(|leg| met.iter().all(|visit| !leg.contains(&(visit.turn as usize))))?
            }
            None => (met.len() < rule.meetings.least)
                .then_some(0..season.tables.problem.league.calendar_of(rule.teams[0]).rounds.len())?,
        };
        let [first_due, second_due] = rule.pairing.map_or([0; 2], |pairing| pairing.hosted);
        let host = match (2 * at_first + second_due).cmp(&(met.len() + first_due)) {
            std::cmp::Ordering::Less => 0,
            std::cmp::Ordering::Greater => 1,
            std::cmp::Ordering::Equal => self.random.below(2),
        };
        Some((rule.teams[host], rule.teams[1 - host], rounds))
    }

    /// Has `home` host `away` in place of a game of each, whose other two teams then meet. It prefers games that
    /// leave every venue as it is, and that are not wanted anyway.
    fn mend(
        &mut self,
        home: usize,
        away: usize,
        rounds: std::ops::Range<usize>,
        deviations: &[Deviations],
    ) -> Option<()> {
        let season = self.season;
        let tables = season.tables;
        let is_violated = |a: usize, b: usize| {
            usize::from(
                a != b && deviations[tables.id(Part::Pair(tables.pair(a, b))) as usize][Tier::Hard as usize] > 0,
            )
        };
        let mut best: Option<(usize, Visit, Visit)> = None;
        for _ in 0..MENDING_SAMPLES {
            let turn = (rounds.start + self.random.below(rounds.len())) as i32;
            let own = season.at_turn(home, turn).or_else(|| self.pick(&season.agendas[home]))?;
            let other = season.at_turn(away, own.turn).or_else(|| self.pick(&season.agendas[away]))?;
            let [x, y] = [(own, home), (other, away)].map(|(visit, team)| season.game(visit.game).opponent(team));
            let merit = 2 * (usize::from(own.at_home) + usize::from(!other.at_home))
                + is_violated(home, x)
                + is_violated(away, y)
                + is_violated(x, y);
            if own.game != other.game && best.is_none_or(|(most, ..)| merit > most) {
                best = Some((merit, own, other));
            }
        }
        let (_, own, other) = best?;
        self.join(home, away, own, other, own.slot)
    }

    /// Makes the game `own` of `home` one against `away` in `slot`, and gives `other` of `away` to the two teams left.
    fn join(&mut self, home: usize, away: usize, own: Visit, other: Visit, slot: u32) -> Option<()> {
        let x = self.season.game(own.game).opponent(home);
        let y = self.season.game(other.game).opponent(away);
        let y_hosts = if own.at_home == other.at_home { self.random.below(2) == 0 } else { own.at_home };
        self.place(own.game, home, away, slot)?;
        if y_hosts { self.place(other.game, y, x, other.slot) } else { self.place(other.game, x, y, other.slot) }
    }

    /// Makes a game that `member` counts.
    fn force(&mut self, Member { team, at_home, slot, opponents }: Member) -> Option<()> {
        let season = self.season;
        let tables = season.tables;
        let team = usize::from(team);
        let present = season.at_turn(team, self.time(slot).turn);
        let current = present.map(|visit| season.game(visit.game).opponent(team));
        let opponent = match current.filter(|&current| tables.admits(opponents, current) && self.random.below(2) == 0) {
            Some(current) => current,
            None => {
                let rivals = &tables.calendar_teams[tables.calendar_of(team)];
                let first = self.random.below(rivals.len());
                *rivals[first..]
                    .iter()
                    .chain(rivals)
                    .find(|&&rival| rival != team && tables.admits(opponents, rival))?
            }
        };
        let (home, away) = if at_home { (team, opponent) } else { (opponent, team) };
        let slot = match tables.problem.slots.offered(home).binary_search(&slot) {
            Ok(_) => slot,
            Err(_) => self.slot_in(home, self.time(slot).round, None)?,
        };
        let turn = self.time(slot).turn;
        let met = &season.meetings[tables.pair(home, away)];
        match (season.at_turn(home, turn), season.at_turn(away, turn)) {
            (Some(own), Some(other)) if own.game == other.game => {
                self.change.push((own.game, Match::new(home, away, slot)));
                let twin = met
                    .iter()
                    .find(|twin| twin.game != own.game && !own.at_home && season.game(twin.game).home() == home);
                twin.filter(|_| self.random.below(2) == 0).map_or(Some(()), |twin| self.flip(twin.game))
            }
            (Some(own), Some(other)) if met.is_empty() || self.random.below(2) == 0 => {
                self.join(home, away, own, other, slot)
            }
            _ => {
                let draws = [self.pick(met)?, self.pick(met)?];
                let visit = draws.into_iter().max_by_key(|visit| season.game(visit.game).home() == home)?;
                self.relocate(visit.game, Match::new(home, away, slot))
            }
        }
    }
}
