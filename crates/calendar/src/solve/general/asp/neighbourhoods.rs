//! Large neighbourhood search (Shaw, 1998): clingo solves a part of the best season again, with the rest assumed. Where
//! hard rules are so tight that annealing seldom finds its way back to a valid season, this is what still gains.

use search_core::local::Random;

use super::super::tables::Tables;
use super::answers::{METHOD, better_than, entries_in};
use crate::SolveError;
use crate::asp::{Assumption, Atom, Ending, Engine, Request};
use crate::model::{Entry, Set};
use crate::solve::search::Search;

/// The conflicts that one neighbourhood gets.
const CONFLICTS: u64 = 500;

#[derive(Clone, Copy)]
enum Kind {
    /// The games of some rounds.
    Rounds,
    /// The games of some rounds running.
    Stretch,
    /// The games of some teams.
    Teams,
    /// The opponents of some teams, with every venue kept.
    Opponents,
}

const KINDS: [Kind; 4] = [Kind::Rounds, Kind::Stretch, Kind::Teams, Kind::Opponents];

pub struct Neighbourhoods {
    random: Random,
    /// For each kind, how many rounds or teams it sets free.
    sizes: [f64; KINDS.len()],
}

impl Neighbourhoods {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), sizes: [4.0; KINDS.len()] }
    }

    /// Tries one. `engine` has the whole problem.
    pub fn search(&mut self, search: &Search<'_>, tables: &Tables<'_>, engine: &mut Engine) -> Result<(), SolveError> {
        let Some(best) = search.state().best.clone() else { return Ok(()) };
        let league = tables.problem.league;
        let kind = self.random.below(KINDS.len());
        let count =
            if matches!(KINDS[kind], Kind::Rounds | Kind::Stretch) { league.rounds() } else { league.teams.len() };
        let size = (self.sizes[kind] as usize).min(count);
        let mut order: Vec<usize> = (0..count).collect();
        match KINDS[kind] {
            Kind::Stretch => order.rotate_left(self.random.below(count + 1 - size)),
            _ => self.random.shuffle(&mut order),
        }
        let free: Set = order.into_iter().take(size).collect();
        let kept: Vec<Assumption> =
            best.entries.iter().filter_map(|entry| keep(tables, entry, KINDS[kind], &free)).collect();
        let request =
            Request { conflicts: CONFLICTS, bound: better_than(best.score), assumptions: &kept, ..Request::default() };
        let found = |model| search.offer(entries_in(tables.problem, model), METHOD);
        // Each kind settles at the size that can just be exhausted.
        let growth = match search.ask_clingo(engine, &request, || search.goes_on(), found)? {
            Ending::Exhausted(_) => 1.1,
            Ending::Unfinished => 0.9,
        };
        self.sizes[kind] = (self.sizes[kind] * growth).clamp(2.0, count.max(2) as f64);
        Ok(())
    }
}

/// What a neighbourhood keeps of one game.
fn keep(tables: &Tables<'_>, (game, booking): &Entry, kind: Kind, free: &Set) -> Option<Assumption> {
    let slot = tables.problem.slots.find(*game, booking)? as usize;
    let is_free = match kind {
        Kind::Rounds | Kind::Stretch => free.contains(game.round),
        Kind::Teams | Kind::Opponents => free.contains(game.home) || free.contains(game.away),
    };
    match kind {
        _ if !is_free => Some((Atom::Play { home: game.home, away: game.away, slot }, true)),
        Kind::Opponents => Some((Atom::Hosts { team: game.home, slot }, true)),
        _ => None,
    }
}
