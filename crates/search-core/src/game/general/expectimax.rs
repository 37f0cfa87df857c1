//! Expectimax (Michie, 1966) for any number of players (max^n; Luckhardt and Irani, 1986).

use std::fmt;
use std::ops::RangeInclusive;

use super::decision::{Decision, RatedMove};
use super::rules::{self, GameError, GeneralGame, Turn};
use super::table::{PROVED, Table};
use crate::game::score::MAX_PLIES;
use crate::meter::Meter;
use crate::{Limits, Stats, Stop};

const DEFAULT_TABLE_BYTES: usize = 16 << 20;
const FINITE: RangeInclusive<f64> = f64::MIN..=f64::MAX;

/// Expectimax, with iterative deepening and a transposition table: each player takes the move that is best for them,
/// the first of equals, and a turn of chance is worth the mean of its outcomes.
///
/// With two players whose payoffs have a fixed sum, this is expectiminimax. Nothing is pruned.
///
/// ```
/// use search_core::Limits;
/// use search_core::game::{Expectimax, GeneralGame, Turn};
///
/// /// Throw a die up to three times, and win what the last throw shows.
/// struct Throws;
///
/// #[derive(Clone, Copy, Debug, PartialEq, Eq)]
/// enum Move { Keep, Throw, Face(u8) }
///
/// impl GeneralGame for Throws {
///     /// The throws that are left, and the face, unless the die is rolling.
///     type State = (u8, Option<u8>);
///     type Move = Move;
///
///     fn players(&self) -> usize {
///         1
///     }
///     fn turn(&self, state: &Self::State) -> Turn {
///         match state {
///             (_, None) => Turn::Chance,
///             (0, _) => Turn::Over,
///             _ => Turn::Player(0),
///         }
///     }
///     fn moves(&self, _: &Self::State, emit: impl FnMut(Move)) {
///         [Move::Keep, Move::Throw].into_iter().for_each(emit);
///     }
///     fn chances(&self, _: &Self::State, mut emit: impl FnMut(Move, f64)) {
///         (1..=6).for_each(|face| emit(Move::Face(face), 1.0 / 6.0));
///     }
///     fn play(&self, &(left, face): &Self::State, chosen: Move) -> Self::State {
///         match chosen {
///             Move::Keep => (0, face),
///             Move::Throw => (left - 1, None),
///             Move::Face(face) => (left, Some(face)),
///         }
///     }
///     fn payoff(&self, state: &Self::State, _: usize) -> f64 {
///         state.1.map_or(0.0, f64::from)
///     }
/// }
///
/// let decision = Expectimax::new(Throws, |_, _| 3.5).search(&(2, Some(4)), &Limits::none())?;
/// assert_eq!((decision.best_move(), decision.is_exact()), (Some(Move::Throw), true));
/// assert!((decision.payoff().unwrap() - 4.25).abs() < 1e-12);
/// # Ok::<(), search_core::game::GameError>(())
/// ```
#[doc(alias = "expectiminimax", alias = "maxn")]
pub struct Expectimax<G: GeneralGame, E> {
    game: G,
    evaluate: E,
    max_depth: u32,
    table_bytes: usize,
    table: Table<G::State>,
}

impl<G: GeneralGame, E: FnMut(&G::State, usize) -> f64> Expectimax<G, E> {
    /// A search to any depth, with a table of 16 MiB. `evaluate` estimates a player's payoff at the horizon.
    pub fn new(game: G, evaluate: E) -> Self {
        Self { game, evaluate, max_depth: MAX_PLIES, table_bytes: DEFAULT_TABLE_BYTES, table: Table::default() }
    }

    /// Replaces the transposition table with an empty one of at most this size, not counting heap memory that a state
    /// owns. With 0, there is no table.
    #[must_use]
    pub fn table_bytes(self, bytes: usize) -> Self {
        Self { table_bytes: bytes, table: Table::default(), ..self }
    }

    /// Sets the greatest depth, from 1 to 250. A turn of chance is a ply too.
    #[must_use]
    pub fn max_depth(self, plies: u32) -> Self {
        Self { max_depth: plies.clamp(1, MAX_PLIES), ..self }
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Deepens until the position is solved or a limit is reached, and returns the last iteration that finished.
    ///
    /// A node counts as an expansion. The table is kept, so another call soon gets as far, and then goes on.
    ///
    /// # Errors
    /// If the game breaks its contract in a position that the search meets, or an evaluation is not finite.
    pub fn search(&mut self, state: &G::State, limits: &Limits) -> Result<Decision<G::Move>, GameError> {
        let players = self.game.players().max(1);
        let meter = Meter::new(&limits.without_memory(), &Stats::default());
        self.table.begin(state, self.table_bytes, players);
        let mut moves = Vec::new();
        let turn = self.game.turn(state);
        if let Turn::Player(player) = turn {
            let untried = |chosen| RatedMove { chosen, payoff: None, is_exact: false, visits: 0 };
            rules::list_moves(&self.game, state, player, &mut moves, untried)?;
        }
        let mut decision =
            Decision { moves: moves.clone(), payoff: None, is_exact: false, depth: 0, nodes: 0, stopped: None };
        let payoffs = vec![0.0; players * (self.max_depth as usize + 2)];
        let mut search =
            Search { owner: self, players, meter, stats: Stats::default(), move_stack: Vec::new(), payoffs };
        while !decision.is_exact && decision.stopped.is_none() {
            match search.iterate(state, turn, &moves, decision.depth + 1) {
                Ok(deeper) => decision = deeper,
                Err(Halt::Stopped(stop)) => decision.stopped = Some(stop),
                Err(Halt::Broken(error)) => return Err(error),
            }
        }
        Ok(Decision { nodes: search.stats.expanded, ..decision })
    }
}

impl<G: GeneralGame, E> fmt::Debug for Expectimax<G, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Expectimax").field("max_depth", &self.max_depth).finish_non_exhaustive()
    }
}

enum Halt {
    Stopped(Stop),
    Broken(GameError),
}

impl From<GameError> for Halt {
    fn from(error: GameError) -> Self {
        Self::Broken(error)
    }
}

struct Search<'a, G: GeneralGame, E> {
    owner: &'a mut Expectimax<G, E>,
    players: usize,
    meter: Meter,
    stats: Stats,
    /// The moves of all the nodes on the current path, each with its chance.
    move_stack: Vec<(G::Move, f64)>,
    /// By ply and player, the value of the node that was searched last.
    payoffs: Vec<f64>,
}

impl<G: GeneralGame, E: FnMut(&G::State, usize) -> f64> Search<'_, G, E> {
    fn iterate(
        &mut self,
        state: &G::State,
        turn: Turn,
        moves: &[RatedMove<G::Move>],
        depth: u32,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut moves = moves.to_vec();
        let (payoff, is_exact) = if let Turn::Player(player) = turn {
            for rated in &mut moves {
                let nodes_before = self.stats.expanded;
                rated.is_exact = self.value(&self.owner.game.play(state, rated.chosen), 0, depth - 1)?;
                rated.payoff = Some(self.payoffs[player]);
                rated.visits = self.stats.expanded - nodes_before;
            }
            moves.sort_by(|a, b| b.payoff.partial_cmp(&a.payoff).unwrap_or(std::cmp::Ordering::Equal));
            (moves[0].payoff, moves.iter().all(|rated| rated.is_exact))
        } else {
            let is_exact = self.value(state, 0, depth)?;
            (Some(self.payoffs[0]), is_exact)
        };
        // A game whose own code has failed says so by cancelling, and may have left out moves.
        if self.meter.deadline.is_cancelled() {
            return Err(Halt::Stopped(Stop::Cancelled));
        }
        let stopped = (!is_exact && depth == self.owner.max_depth).then_some(Stop::Depth);
        Ok(Decision { moves, payoff, is_exact, depth, nodes: 0, stopped })
    }

    /// Leaves the value of `state` in the payoffs of `ply`, and returns whether it is exact.
    fn value(&mut self, state: &G::State, ply: usize, depth: u32) -> Result<bool, Halt> {
        self.meter.tick(|| self.stats).map_err(Halt::Stopped)?;
        self.stats.expanded += 1;
        let Expectimax { game, evaluate, table, .. } = &mut *self.owner;
        let own = ply * self.players..(ply + 1) * self.players;
        let payoffs = &mut self.payoffs[own.clone()];
        let turn = game.turn(state);
        let start = self.move_stack.len();
        if turn == Turn::Over {
            rules::fill_payoffs(payoffs, &FINITE, |player| game.payoff(state, player))?;
            return Ok(true);
        } else if depth == 0 {
            rules::fill_payoffs(payoffs, &FINITE, |player| evaluate(state, player))?;
            return Ok(false);
        } else if let Some(is_exact) = table.probe(state, depth, payoffs) {
            return Ok(is_exact);
        } else if let Turn::Player(player) = turn {
            rules::list_moves(game, state, player, &mut self.move_stack, |chosen| (chosen, 1.0))?;
        } else {
            rules::list_chances(game, state, &mut self.move_stack)?;
            payoffs.fill(0.0);
        }

        let mut is_exact = true;
        let total: f64 = self.move_stack[start..].iter().map(|&(_, chance)| chance).sum();
        for index in start..self.move_stack.len() {
            let (chosen, chance) = self.move_stack[index];
            is_exact &= self.value(&self.owner.game.play(state, chosen), ply + 1, depth - 1)?;
            let (best, child) = self.payoffs[own.start..own.end + self.players].split_at_mut(self.players);
            match turn {
                Turn::Player(player) if index == start || child[player] > best[player] => best.copy_from_slice(child),
                Turn::Chance => best.iter_mut().zip(child).for_each(|(mean, payoff)| *mean += chance / total * *payoff),
                _ => {}
            }
        }
        self.move_stack.truncate(start);
        self.owner.table.store(state, if is_exact { PROVED } else { depth }, ply, &self.payoffs[own]);
        Ok(is_exact)
    }
}
