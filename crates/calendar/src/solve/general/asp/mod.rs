//! clingo on any problem: for proofs, for conflicts, and for the user's own rules.

mod answers;
mod facts;
mod neighbourhoods;
mod relaxation;

use std::cell::Cell;
use std::time::Duration;

use super::tables::Tables;
use crate::SolveError;
use crate::asp::programs::{self, CORE_GUIDED, GENERAL, LEARNT_LIMIT, TERMS, VENUES_OF_GAMES};
use crate::asp::{Assumption, Atom, Ending, Engine, IS_BUILT_IN, Request};
use crate::lower::{Kind, Problem, Related, Sequence, Tier};
use crate::model::{Entry, RuleId, Trips};
use crate::solve::search::Search;
use answers::{METHOD, better_than, entries_in};
use neighbourhoods::Neighbourhoods;
use relaxation::{MAX_CHOICES, Relaxation};

const TIERS: [Tier; 3] = [Tier::Move, Tier::Spare, Tier::Wish];
/// With more choices than this, clingo seldom proves a least cost.
const MAX_CHOICES_FOR_COST: usize = 2500;
/// The same where the cost is a sum of travel, carry-over effects or prices, which it bounds badly.
const MAX_CHOICES_FOR_MEASURES: usize = 200;
/// With more than this, it takes too long over each part of a season.
const MAX_CHOICES_FOR_PARTS: usize = 15_000;
/// The work of grounding, for each byte of a program.
const GROUNDING_TIME: Duration = Duration::from_micros(4);
/// A soft bound on prices takes a sum for each unit by which it can be passed, so there must be few of those.
const MAX_SPENDING: usize = 500;
/// The conflicts in which a relaxation must show itself impossible, before the next is tried.
const RELAXED_CONFLICTS: u64 = 20_000;

/// The whole problem as one program.
pub fn standalone(problem: &Problem<'_>) -> String {
    let tables = Tables::new(problem);
    program(&tables, Relaxation::None, &[Tier::Spare, Tier::Wish]).join("\n")
}

/// The program that minimises `tiers`.
fn program(tables: &Tables<'_>, relaxation: Relaxation, tiers: &[Tier]) -> Vec<String> {
    let mut parts = vec![facts::write(tables, relaxation, tiers), GENERAL.to_owned()];
    if let Some(own) = tables.problem.league.own_rules.as_ref().filter(|_| relaxation == Relaxation::None) {
        let games = "game(H,A,R) :- __play(H,A,S), __round(S,R).";
        parts.extend([&own.vocabulary.facts(), TERMS, games, VENUES_OF_GAMES, &own.program].map(str::to_owned));
    }
    parts
}

fn ground(search: &Search<'_>, parts: &[String], seed: u64, arguments: &[&str]) -> Result<Engine, SolveError> {
    search.clock.charge(GROUNDING_TIME * parts.iter().map(String::len).sum::<usize>() as u32);
    let arguments = arguments
        .iter()
        .map(|&argument| argument.to_owned())
        .chain([format!("--seed={}", seed >> 33), LEARNT_LIMIT.to_owned()]);
    Engine::ground(&parts.iter().map(String::as_str).collect::<Vec<_>>(), &arguments.collect::<Vec<_>>())
}

/// Whether the program has the cost of a season exactly, and at a size that can be ground.
fn can_weigh(tables: &Tables<'_>) -> bool {
    let league = tables.problem.league;
    tables.problem.terms_of(Tier::Wish).all(|term| match &term.kind {
        // It follows a tour by its rounds, and a team travels by its dates.
        Kind::Sequence(teams, Sequence::Travel(fares)) => {
            fares.trips == Trips::OneGame || teams.iter().all(|team| !tables.is_unordered[team])
        }
        Kind::Related(_, Related::Spending { prices, rounds, .. }) if term.rule.is_some() => {
            let dearest = prices.values().copied().fold(0, i32::max) as usize;
            dearest * rounds.count() * league.teams.len() <= MAX_SPENDING
        }
        _ => true,
    })
}

/// Some rules that conflict; `None` if none are found in time. `nearest` shows where to look first.
pub fn core(search: &Search<'_>, nearest: &[Entry]) -> Result<Option<Vec<RuleId>>, SolveError> {
    if !IS_BUILT_IN {
        return Ok(None);
    }
    let tables = Tables::new(search.problem);
    let count = search.problem.league.rules.len();
    // The organiser's own rules are assumed first, so a conflict among them alone is met first.
    let assumptions: Vec<Assumption> = (0..count).rev().map(|rule| (Atom::Waived(rule), false)).collect();
    for relaxed in relaxation::in_order(&tables, nearest).into_iter().take_while(|_| search.goes_on()) {
        let mut parts = program(&tables, relaxed, &[]);
        parts.push(format!("doubted(1..{count})."));
        let conflicts = if relaxed == Relaxation::None { u64::MAX } else { 5 * RELAXED_CONFLICTS };
        let request = Request { conflicts, assumptions: &assumptions, wants_core: true, ..Request::default() };
        if let Some(core) =
            refute(search, &mut ground(search, &parts, 0, &[])?.with_assumptions()?, &request, &|| search.goes_on())?
        {
            return Ok(Some((0..count).filter(|&rule| core.contains(&Atom::Waived(rule))).map(RuleId).collect()));
        }
    }
    Ok(None)
}

/// The assumptions that leave no model, if it is shown that there is none.
fn refute(
    search: &Search<'_>,
    engine: &mut Engine,
    request: &Request<'_>,
    goes_on: &dyn Fn() -> bool,
) -> Result<Option<Vec<Atom>>, SolveError> {
    let has_model = Cell::new(false);
    let found = |_| {
        has_model.set(true);
        Ok(())
    };
    Ok(match search.ask_clingo(engine, request, || goes_on() && !has_model.get(), found)? {
        Ending::Exhausted(core) => Some(core),
        Ending::Unfinished => None,
    })
}

/// clingo's work on one problem, in turns. What it learns is kept from one turn to the next.
pub struct Prover<'a> {
    tables: &'a Tables<'a>,
    seed: u64,
    /// The relaxations that have not shown themselves impossible.
    tried: Vec<Relaxation>,
    /// The whole problem, and the tiers that it minimises.
    whole: Option<(Vec<Tier>, Engine)>,
    neighbourhoods: Neighbourhoods,
}

impl<'a> Prover<'a> {
    pub fn new(tables: &'a Tables<'a>, seed: u64) -> Self {
        Self { tables, seed, tried: Vec::new(), whole: None, neighbourhoods: Neighbourhoods::new(seed) }
    }

    /// Works at what is in clingo's reach: whether there is a season at all, the fewest moves, or the least cost.
    pub fn advance(&mut self, search: &Search<'_>, is_wanted: &dyn Fn() -> bool) -> Result<(), SolveError> {
        let tables = self.tables;
        let goes_on = || search.goes_on() && is_wanted();
        if search.score().is_none() && Relaxation::None.choices(tables) > MAX_CHOICES_FOR_COST {
            let nearest = search.state().nearest.clone().unwrap_or_default().0;
            let mut untried = relaxation::in_order(tables, &nearest).into_iter();
            if let Some(relaxed) = untried.find(|relaxed| *relaxed != Relaxation::None && !self.tried.contains(relaxed))
            {
                let mut engine = ground(search, &program(tables, relaxed, &[]), self.seed, &[])?;
                let request = Request { conflicts: RELAXED_CONFLICTS, ..Request::default() };
                refute(search, &mut engine, &request, &|| goes_on() && search.score().is_none())?
                    .into_iter()
                    .for_each(|_| search.prove());
                self.tried.extend(goes_on().then_some(relaxed));
                return Ok(());
            }
        }
        let size = Relaxation::None.choices(tables);
        let has_measures = tables.problem.terms_of(Tier::Wish).any(|term| {
            matches!(
                term.kind,
                Kind::Sequence(_, Sequence::Travel(_))
                    | Kind::Related(_, Related::CarryOver(_) | Related::Spending { .. })
            )
        });
        let tiers = match tables.problem.is_rescheduling() && !search.state().are_moves_proved {
            _ if size > MAX_CHOICES => return Ok(()),
            true => vec![Tier::Move],
            false if !can_weigh(tables) && search.score().is_some() => return Ok(()),
            false if !can_weigh(tables) => Vec::new(),
            false
                if size <= if has_measures { MAX_CHOICES_FOR_MEASURES } else { MAX_CHOICES_FOR_COST }
                    && !search.options.first_only =>
            {
                TIERS.to_vec()
            }
            false if search.score().is_none() => Vec::new(),
            false
                if size <= MAX_CHOICES_FOR_PARTS
                    && search.state().best.as_ref().is_some_and(|best| best.method == METHOD) =>
            {
                return self.improve(search, &goes_on);
            }
            false => return Ok(()),
        };
        self.minimise(search, tiers, &[], &goes_on)
    }

    /// For a best season that is clingo's own, since the annealer has done no better.
    fn improve(&mut self, search: &Search<'_>, goes_on: &dyn Fn() -> bool) -> Result<(), SolveError> {
        while goes_on() {
            let engine = match &mut self.whole {
                Some((tiers, engine)) if *tiers == TIERS => engine,
                whole => {
                    *whole = None;
                    let mut parts = program(self.tables, Relaxation::None, &TIERS);
                    parts.push("__host(T,S) :- __at(T,home,S).".to_owned());
                    &mut whole.insert((TIERS.to_vec(), ground(search, &parts, self.seed, &[])?.with_assumptions()?)).1
                }
            };
            self.neighbourhoods.search(search, self.tables, engine)?;
        }
        Ok(())
    }

    /// Solves with no help from the annealer, trying the games of `hint` first.
    pub fn solve(&mut self, search: &Search<'_>, hint: &[Entry]) -> Result<(), SolveError> {
        if Relaxation::None.choices(self.tables) > 4 * MAX_CHOICES {
            return Err(SolveError::Clingo(
                "this league is too large for clingo alone, as rules in ASP and the textbook encoding need".to_owned(),
            ));
        }
        if self.tables.problem.is_rescheduling() {
            return self.minimise(search, vec![Tier::Move], &[], &|| search.goes_on());
        }
        let tiers = if search.options.first_only || !can_weigh(self.tables) { Vec::new() } else { TIERS.to_vec() };
        self.minimise(search, tiers, hint, &|| search.goes_on())
    }

    fn minimise(
        &mut self,
        search: &Search<'_>,
        tiers: Vec<Tier>,
        hint: &[Entry],
        goes_on: &dyn Fn() -> bool,
    ) -> Result<(), SolveError> {
        let problem = self.tables.problem;
        let is_core_guided = tiers == [Tier::Move];
        if !goes_on() {
            return Ok(());
        }
        let engine = match &mut self.whole {
            Some((ground_for, engine)) if *ground_for == tiers => engine,
            whole => {
                let mut parts = program(self.tables, Relaxation::None, &tiers);
                parts.push(programs::game_facts("__hint", hint.iter().map(|(game, _)| game.numbers())));
                let arguments: &[&str] = if is_core_guided { &CORE_GUIDED } else { &["--heuristic=Domain"] };
                &mut whole.insert((tiers.clone(), ground(search, &parts, self.seed, arguments)?)).1
            }
        };
        let bound = search.score().filter(|_| tiers.len() > 1).map(better_than);
        let request = Request { conflicts: u64::MAX, bound: bound.unwrap_or_default(), ..Request::default() };
        let is_open = || goes_on() && (!tiers.is_empty() || search.score().is_none());
        if let Ending::Exhausted(_) =
            search.ask_clingo(engine, &request, is_open, |model| search.offer(entries_in(problem, model), METHOD))?
        {
            if tiers.len() > 1 || search.score().is_none() {
                search.prove();
            }
            search.state().are_moves_proved |= is_core_guided;
        }
        Ok(())
    }
}
