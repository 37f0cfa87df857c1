//! clingo, with its sharp edges covered. The rest of the crate sees no type of clingo's.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use clingo::defaults::Non;
use clingo::{
    ClingoError, Control, ControlCtx, Logger, Part, ShowType, SolveMode, SolveResult, SolverLiteral, Symbol, Warning,
};

use super::{Assumption, Atom, Ending, Request};
use crate::SolveError;

const POLL: Duration = Duration::from_millis(20);
const MAX_MESSAGES: u32 = 8;

/// clingo keeps its symbols in one table for the whole process, and crashes if two threads add to it
/// at once. So whatever may make symbols takes turns; the searches themselves still run side by side.
pub fn symbol_table() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits for the thread that has the table, and lets no other have it after that.
pub fn close_symbol_table() {
    static CLOSED: Once = Once::new();
    CLOSED.call_once(|| std::mem::forget(symbol_table()));
}

/// A ground program, which can be solved again and again and keeps what it has learnt.
pub struct Engine {
    /// Solving takes the control away and gives it back, unless it fails.
    control: Option<Control>,
    literals: HashMap<Atom, SolverLiteral>,
}

struct Context {
    /// Boxed, since clingo is given its address before the context is moved.
    log: Box<Log>,
    nothing: Non,
}

struct Log(Sender<String>);

impl Logger for Log {
    fn log(&mut self, _: Warning, message: &str) {
        let _ = self.0.send(message.trim().to_owned());
    }
}

impl ControlCtx for Context {
    type L = Log;
    type P = Non;
    type O = Non;
    type F = Non;

    fn logger(&mut self) -> (&mut Log, u32) {
        (&mut self.log, MAX_MESSAGES)
    }

    fn propagator(&mut self) -> (&mut Non, bool) {
        (&mut self.nothing, false)
    }

    fn observer(&mut self) -> (&mut Non, bool) {
        (&mut self.nothing, false)
    }

    fn function_handler(&mut self) -> &mut Non {
        &mut self.nothing
    }
}

/// Turns clingo's errors into ours. A `From` would make its type a part of our interface.
pub trait OrFailed<T> {
    fn or_failed(self) -> Result<T, SolveError>;
}

impl<T> OrFailed<T> for Result<T, ClingoError> {
    fn or_failed(self) -> Result<T, SolveError> {
        self.map_err(|error| SolveError::Clingo(format!("clingo failed: {error}")))
    }
}

/// Checks the variables and constants of `program`, and gives the first error with its place.
///
/// Only a control with a context has a log, and grounding anything on such a control makes the
/// `clingo` crate build slices from null pointers. So nothing is grounded here.
pub fn first_error(program: &str) -> Result<Option<String>, SolveError> {
    let (_turn, (sender, messages)) = (symbol_table(), mpsc::channel());
    let mut control = clingo::control_with_context(
        vec!["--warn=none".to_owned()],
        Context { log: Box::new(Log(sender)), nothing: Non },
    )
    .or_failed()?;
    match control.add("base", &[], program).and_then(|()| control.ground(&[])).or_failed() {
        Ok(()) => Ok(None),
        Err(error) => messages.try_iter().find(|message| message.contains("error: ")).map(Some).ok_or(error),
    }
}

impl Engine {
    pub fn ground(parts: &[&str], arguments: &[String]) -> Result<Self, SolveError> {
        let _turn = symbol_table();
        let mut control = clingo::control([arguments, &["--warn=none".to_owned()]].concat()).or_failed()?;
        parts.iter().try_for_each(|part| control.add("base", &[], part)).or_failed()?;
        control.ground(&[Part::new("base", vec![]).or_failed()?]).or_failed()?;
        Ok(Self { control: Some(control), literals: HashMap::new() })
    }

    /// Makes the atoms of [`Atom`] available as assumptions. Call it before solving.
    pub fn with_assumptions(mut self) -> Result<Self, SolveError> {
        let Some(control) = &self.control else { return Ok(self) };
        for atom in control.symbolic_atoms().or_failed()?.iter().or_failed()? {
            if let Some(known) = read(atom.symbol().or_failed()?).or_failed()? {
                self.literals.insert(known, atom.literal().or_failed()?);
            }
        }
        Ok(self)
    }

    /// Passes each model's shown atoms to `found`, while `goes_on` allows.
    pub fn solve(
        &mut self,
        request: &Request<'_>,
        goes_on: impl Fn() -> bool,
        mut found: impl FnMut(Vec<Atom>) -> Result<(), SolveError>,
    ) -> Result<Ending, SolveError> {
        let mut control =
            self.control.take().ok_or(SolveError::Clingo("clingo was used after it had failed".to_owned()))?;
        let conflicts = request.conflicts.min(u64::from(u32::MAX) - 1).to_string();
        let bound: String = request.bound.iter().map(|level| format!(",{level}")).collect();
        let settings = control.configuration_mut().or_failed()?;
        for (name, value) in [("solve.solve_limit", conflicts), ("solve.opt_mode", format!("opt{bound}"))] {
            settings.value_set(settings.map_at(settings.root().or_failed()?, name).or_failed()?, &value).or_failed()?;
        }
        let literal = |&(atom, holds): &Assumption| {
            self.literals.get(&atom).map(|&literal| if holds { literal } else { literal.negate() })
        };
        let assumed: Vec<SolverLiteral> = request.assumptions.iter().filter_map(literal).collect();

        let turn = symbol_table();
        let mut handle = control.solve(SolveMode::ASYNC | SolveMode::YIELD, &assumed).or_failed()?;
        drop(turn);
        let mut follow = || -> Result<Ending, SolveError> {
            loop {
                handle.resume().or_failed()?;
                while !handle.wait(POLL) {
                    if !goes_on() {
                        return Ok(Ending::Unfinished);
                    }
                }
                let Some(model) = handle.model().or_failed()? else { break };
                found(atoms(model.symbols(ShowType::SHOWN).or_failed()?).or_failed()?)?;
                if !goes_on() {
                    return Ok(Ending::Unfinished);
                }
            }
            let result = handle.get().or_failed()?;
            if !result.contains(SolveResult::EXHAUSTED) || result.contains(SolveResult::INTERRUPTED) {
                return Ok(Ending::Unfinished);
            }
            let core = if request.wants_core && result.contains(SolveResult::UNSATISFIABLE) {
                handle.core().or_failed()?
            } else {
                Vec::new()
            };
            let is_in_core =
                |assumption: &&Assumption| literal(assumption).is_some_and(|literal| core.contains(&literal));
            Ok(Ending::Exhausted(request.assumptions.iter().filter(is_in_core).map(|&(atom, _)| atom).collect()))
        };
        let ending = follow();
        handle.cancel().or_failed()?;
        self.control = Some(handle.close().or_failed()?);
        ending
    }

    /// The conflicts of the last [`solve`](Self::solve).
    pub fn conflicts(&self) -> Result<f64, SolveError> {
        let Some(control) = &self.control else { return Ok(0.0) };
        let statistics = control.statistics().or_failed()?;
        let root = statistics.root().or_failed()?;
        let key =
            ["solving", "solvers", "conflicts"].into_iter().try_fold(root, |key, name| statistics.map_at(key, name));
        statistics.value_get(key.or_failed()?).or_failed()
    }
}

fn atoms(symbols: Vec<Symbol>) -> Result<Vec<Atom>, ClingoError> {
    let mut atoms = symbols.into_iter().filter_map(|symbol| read(symbol).transpose()).collect::<Result<Vec<_>, _>>()?;
    atoms.sort_unstable();
    Ok(atoms)
}

fn read(symbol: Symbol) -> Result<Option<Atom>, ClingoError> {
    let name = symbol.name()?;
    if !["game", "home", "meet", "waived", "ordered", "__play", "__host", "__duty"].contains(&name) {
        return Ok(None);
    }
    let from_zero = |argument: Symbol| usize::try_from(argument.number().ok()?).ok()?.checked_sub(1);
    let numbers: Option<Vec<usize>> = symbol.arguments()?.into_iter().map(from_zero).collect();
    Ok(match (name, numbers.as_deref()) {
        ("game", Some(&[home, away, round])) => Some(Atom::Game { round, home, away }),
        ("__play", Some(&[home, away, slot])) => Some(Atom::Play { home, away, slot }),
        ("__host", Some(&[team, slot])) => Some(Atom::Hosts { team, slot }),
        ("__duty", Some(&[host, slot, team])) => Some(Atom::Duty { host, slot, team }),
        ("meet", Some(&[a, b, round])) => Some(Atom::Meet { pair: (a, b), round }),
        ("home", Some(&[team, round])) => Some(Atom::Home { team, round }),
        ("waived", Some(&[rule])) => Some(Atom::Waived(rule)),
        ("ordered", Some([])) => Some(Atom::Ordered),
        _ => None,
    })
}
