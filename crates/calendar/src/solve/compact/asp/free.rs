//! The stages in which nothing is fixed for good.

use search_core::local::Random;

use super::grounding::{better, cost, games_in, ground};
use super::program;
use crate::SolveError;
use crate::asp::programs::{BOUNDS, CORE_GUIDED, HINTS, MOVES, OPPONENTS, SYMMETRY, VENUES};
use crate::asp::{Assumption, Atom, Ending, Engine, Request};
use crate::model::Game;
use crate::solve::compact::context::Context;
use crate::solve::compact::set::Set;
use crate::solve::compact::symmetry;

/// The conflicts that one neighbourhood gets.
const NEIGHBOURHOOD_CONFLICTS: u64 = 400;
/// Up to this many teams a proof is likely, so every turn is spent on it.
const MAX_TEAMS_FOR_ORDER: usize = 8;

/// The whole problem. It is solved as it is, for a proof, or with most of the best schedule assumed,
/// for a quick gain.
pub struct Free {
    engine: Engine,
    turns: u32,
    /// For each kind of neighbourhood, how many rounds or teams it sets free.
    sizes: [f64; KINDS.len()],
}

#[derive(Clone, Copy)]
enum Kind {
    /// The games of some rounds.
    Rounds,
    /// The games of some rounds running, and the same in the other half.
    Stretch,
    /// The games of some teams.
    Teams,
    /// The venues of some teams, and all opponents.
    Venues,
    /// All venues, and the opponents of some teams.
    Opponents,
}

const KINDS: [Kind; 5] = [Kind::Rounds, Kind::Stretch, Kind::Teams, Kind::Venues, Kind::Opponents];

impl Free {
    pub fn new(search: &Context<'_>, hint: &[Game], seed: u64) -> Result<Self, SolveError> {
        let (hints, published) =
            (program::game_facts("hint", hint), program::game_facts("published", search.published));
        let alike = if search.published.is_empty() { symmetry::alike(search.league) } else { Vec::new() };
        let alike: String = alike.iter().map(|(a, b)| format!("alike({},{}). ", a + 1, b + 1)).collect();
        let mut parts = vec![VENUES, OPPONENTS, BOUNDS, SYMMETRY, &alike, cost(search)];
        parts.extend(if hint.is_empty() { [""; 2] } else { [HINTS, &hints] });
        parts.extend(if search.published.is_empty() { [""; 2] } else { [MOVES, &published] });
        let engine = ground(search, &parts, seed, &["--heuristic=Domain"])?.with_assumptions()?;
        Ok(Self { engine, turns: 0, sizes: [3.0; KINDS.len()] })
    }

    pub fn advance(&mut self, search: &Context<'_>, conflicts: u64) -> Result<(), SolveError> {
        let found = |model| search.offer(&games_in(model), "clingo, with everything free");
        // The order helps a proof, and hinders the search for a schedule near the hint.
        self.turns += 1;
        let is_small = search.league.teams.len() <= MAX_TEAMS_FOR_ORDER;
        let order = [(Atom::Ordered, is_small || self.turns.is_multiple_of(2))];
        if let Ending::Exhausted(_) =
            search.ask_clingo(&mut self.engine, &better(search, conflicts, &order), || search.goes_on(), found)?
        {
            search.prove();
        }
        Ok(())
    }

    /// Large neighbourhood search: re-solves `count` random parts of the best schedule.
    pub fn improve(&mut self, search: &Context<'_>, count: u64, random: &mut Random) -> Result<(), SolveError> {
        for _ in (0..count).take_while(|_| search.goes_on()) {
            let Some((best, _)) = search.best() else { break };
            let kind = random.below(KINDS.len());
            let assumptions = keep(search, &best, KINDS[kind], self.sizes[kind] as usize, random);
            let request = better(search, NEIGHBOURHOOD_CONFLICTS, &assumptions);
            let found = |model| search.offer(&games_in(model), "clingo, re-solving parts of a schedule");
            // Each kind settles at the size that can just be exhausted.
            let growth = match search.ask_clingo(&mut self.engine, &request, || search.goes_on(), found)? {
                Ending::Exhausted(_) => 1.15,
                Ending::Unfinished => 0.85,
            };
            self.sizes[kind] = (self.sizes[kind] * growth).clamp(2.0, search.league.rounds() as f64);
        }
        Ok(())
    }
}

/// What a neighbourhood keeps of `games`.
fn keep(search: &Context<'_>, games: &[Game], kind: Kind, size: usize, random: &mut Random) -> Vec<Assumption> {
    let league = search.league;
    let moved: Vec<&Game> =
        games.iter().filter(|game| !search.published.is_empty() && !search.published.contains(game)).collect();
    // A repair gains only where it has moved something, so those rounds come first.
    let mut sample = |count: usize, favoured: Set| {
        let mut members: Vec<usize> = (0..count).collect();
        random.shuffle(&mut members);
        members.sort_by_key(|&member| !favoured.contains(member));
        members.into_iter().take(size).collect::<Set>()
    };
    let rounds = sample(league.rounds(), moved.iter().map(|game| game.round).collect());
    let teams = sample(league.teams.len(), Set::default());
    let frees_moved = random.below(2) == 0;
    let starts: Vec<usize> = (0..league.legs).map(|leg| leg * league.half() + random.below(league.half())).collect();
    let in_stretch = |round: usize| starts.iter().any(|start| start.abs_diff(round) <= size / 3);
    let is_touched = |game: &Game| teams.contains(game.home) || teams.contains(game.away);
    let kept = games.iter().filter(|game| !(frees_moved && moved.contains(game))).flat_map(|&game| {
        let Game { round, home, away } = game;
        let whole = |is_free: bool| [(!is_free).then_some((Atom::Game { round, home, away }, true)), None];
        match kind {
            Kind::Rounds => whole(rounds.contains(round)),
            Kind::Stretch => whole(in_stretch(round)),
            Kind::Teams => whole(is_touched(&game)),
            Kind::Venues => [(home, true), (away, false)]
                .map(|(team, holds)| (!teams.contains(team)).then_some((Atom::Home { team, round }, holds))),
            Kind::Opponents => [
                (!is_touched(&game)).then_some((Atom::Meet { pair: (home.min(away), home.max(away)), round }, true)),
                None,
            ],
        }
    });
    kept.flatten().chain([(Atom::Ordered, false)]).collect()
}

/// Rescheduling from below: assumes that nothing moves, and gives way one conflict at a time.
pub struct FewestMoves(Engine);

impl FewestMoves {
    pub fn new(search: &Context<'_>) -> Result<Self, SolveError> {
        let published = program::game_facts("published", search.published);
        Ok(Self(ground(search, &[VENUES, OPPONENTS, MOVES, &published], 0, &CORE_GUIDED)?))
    }

    pub fn advance(&mut self, search: &Context<'_>, conflicts: u64) -> Result<(), SolveError> {
        let found = |model| search.offer(&games_in(model), "clingo, moving the fewest games");
        if let Ending::Exhausted(_) =
            search.ask_clingo(&mut self.0, &Request { conflicts, ..Request::default() }, || search.goes_on(), found)?
        {
            if search.score().is_none() {
                search.prove();
            }
            search.state().are_moves_proved = true;
        }
        Ok(())
    }
}
