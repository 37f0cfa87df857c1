//! Monte Carlo tree search: its settings, its threads, and what it keeps from one search to the next.
//!
//! Each thread grows a tree of its own, and the roots are added up (root parallelisation; Chaslot, Winands and van den
//! Herik, 2008). That needs no lock, and under a limit on playouts a seed gives one result, unless a thread solves the
//! position.

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};

use super::decision::{Decision, RatedMove};
use super::rules::{GameError, GeneralGame, Turn};
use super::tree::{Node, ROOT};
use super::uct::{Policy, Task, Uct};
use crate::game::parallel::SetOnDrop;
use crate::local::Random;
use crate::meter::Meter;
use crate::threads::with_helpers;
use crate::{Deadline, Limits, Stats, Stop};

const DEFAULT_TREE_BYTES: usize = 64 << 20;
/// UCB1's own √2 guards against the worst case. In games, far less plays better.
const DEFAULT_EXPLORATION: f64 = 0.5;

/// Monte Carlo tree search (UCT), which needs no evaluation: it judges a move by random games that begin with it.
///
/// It proves the wins, losses and draws that its tree reaches. The tree is kept, so a search of the same position goes
/// on where the last one stopped, and one a few moves later starts with what is known of it.
///
/// ```
/// use search_core::Limits;
/// use search_core::game::{GeneralGame, Mcts, Turn};
///
/// /// Three players take one or two from a pile in turn. Whoever takes the last wins.
/// struct Pile;
///
/// impl GeneralGame for Pile {
///     /// The pile, and who took last.
///     type State = (u32, usize);
///     type Move = u32;
///
///     fn players(&self) -> usize {
///         3
///     }
///     fn turn(&self, &(pile, last): &Self::State) -> Turn {
///         if pile == 0 { Turn::Over } else { Turn::Player((last + 1) % 3) }
///     }
///     fn moves(&self, state: &Self::State, emit: impl FnMut(u32)) {
///         (1..=state.0.min(2)).for_each(emit);
///     }
///     fn play(&self, &(pile, last): &Self::State, taken: u32) -> Self::State {
///         (pile - taken, (last + 1) % 3)
///     }
///     fn payoff(&self, state: &Self::State, player: usize) -> f64 {
///         f64::from(state.1 == player)
///     }
///     fn are_wins_alike(&self) -> bool {
///         true
///     }
/// }
///
/// let decision = Mcts::new(Pile).search(&(2, 0), &Limits::none().max_expansions(1000))?;
/// assert_eq!((decision.best_move(), decision.payoff(), decision.is_exact()), (Some(2), Some(1.0), true));
/// # Ok::<(), search_core::game::GameError>(())
/// ```
#[doc(alias = "uct", alias = "monte carlo")]
pub struct Mcts<G: GeneralGame> {
    game: G,
    exploration: f64,
    policy: Option<Policy<G>>,
    tree_bytes: usize,
    seed: u64,
    threads: usize,
    /// A function pointer, so that only [`threads`](Self::threads) needs the game to be `Sync`.
    launch: Launch<G>,
    /// One for each thread, once there has been a search.
    searches: Vec<Uct<G::Move>>,
    /// The position at their roots.
    root: Option<G::State>,
}

type Launch<G> = fn(&Job<'_, G>, &mut [Uct<<G as GeneralGame>::Move>]) -> Vec<Result<Work, GameError>>;

impl<G: GeneralGame> Mcts<G> {
    /// A search on one thread, with uniformly random playouts, seed 0 and a tree of 64 MiB at most.
    pub fn new(game: G) -> Self {
        Self {
            game,
            exploration: DEFAULT_EXPLORATION,
            policy: None,
            tree_bytes: DEFAULT_TREE_BYTES,
            seed: 0,
            threads: 1,
            launch: |job, searches| vec![job.run(&mut searches[0], 0)],
            searches: Vec::new(),
            root: None,
        }
    }

    /// Sets *c* in the upper bound *mean + c √(ln N / n)*, for payoffs from 0 to 1. The default is 0.5; more looks
    /// wider, and less deeper. A value that is negative or not finite changes nothing.
    #[must_use]
    pub fn exploration(self, constant: f64) -> Self {
        if (0.0..f64::INFINITY).contains(&constant) { Self { exploration: constant, ..self } } else { self }
    }

    /// Begins each playout with `policy`, which plays on as far as it likes, better or faster than by uniformly random
    /// moves. Such moves then finish the game. One that is not over after 10,000 of them pays the middle of the range.
    #[doc(alias = "rollout")]
    #[must_use]
    pub fn playout(self, policy: fn(&G, &mut G::State, &mut Random)) -> Self {
        Self { policy: Some(policy), ..self }
    }

    /// Bounds the memory of all the threads' trees together, and forgets them. A tree that is full stops growing, and
    /// the search goes on from its leaves. The root's moves are always kept.
    #[must_use]
    pub fn tree_bytes(self, bytes: usize) -> Self {
        Self { tree_bytes: bytes, searches: Vec::new(), ..self }
    }

    /// Sets the seed, and forgets the tree.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, searches: Vec::new(), ..self }
    }

    /// Searches on this many threads, which share out the playouts and the memory.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self
    where
        G: GeneralGame<State: Sync, Move: Send> + Sync,
    {
        let launch: Launch<G> = |job, searches| {
            let (first, others) = searches.split_at_mut(1);
            let helpers = others.iter_mut().zip(1..).map(|(search, thread)| move || job.run(search, thread));
            let (own, mut all) = with_helpers(helpers, || job.run(&mut first[0], 0));
            all.insert(0, own);
            // Where the system has refused threads, this one makes their share of a limit on playouts.
            let started = all.len();
            all.extend(searches.iter_mut().zip(0..).skip(started).map(|(search, thread)| job.run(search, thread)));
            all
        };
        Self { threads: threads.get(), launch, searches: Vec::new(), ..self }
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.searches.clear();
    }

    /// Makes playouts until the position is solved or a limit is reached. A playout counts as an expansion. Its memory
    /// is that of [the tree](Self::tree_bytes), whatever `limits` say.
    ///
    /// Where it is no player's turn there is nothing to decide, and the decision is empty.
    ///
    /// # Errors
    /// If the game breaks its contract in a position that the search meets.
    pub fn search(&mut self, state: &G::State, limits: &Limits) -> Result<Decision<G::Move>, GameError> {
        let deadline = limits.deadline();
        let turn @ Turn::Player(_) = self.game.turn(state) else {
            return Ok(Decision {
                moves: Vec::new(),
                payoff: None,
                is_exact: false,
                depth: 0,
                nodes: 0,
                stopped: None,
            });
        };
        let range = self.game.payoff_range();
        let width = range.end() - range.start();
        if !width.is_finite() {
            return Err(GameError::Payoff(width));
        }
        self.plant(state, turn)?;
        let task = Task { game: &self.game, root: state, exploration: self.exploration * width, policy: self.policy };
        let job = Job {
            task,
            playouts: limits.expansions,
            deadline: &deadline,
            threads: self.threads,
            is_over: AtomicBool::new(false),
        };
        let work: Vec<Work> = (self.launch)(&job, &mut self.searches).into_iter().collect::<Result<_, _>>()?;

        let moves = self.rated_moves();
        // A game whose own code has failed says so by cancelling, and may have left out moves.
        let is_proved =
            moves[0].is_exact && (moves[0].payoff == Some(*range.end()) || moves.iter().all(|rated| rated.is_exact));
        let is_exact = is_proved && !deadline.is_cancelled();
        let stopped = work.iter().find_map(|work| work.stopped).or(deadline.reached()).unwrap_or(Stop::Indifference);
        Ok(Decision {
            payoff: moves[0].payoff,
            moves,
            is_exact,
            depth: work.iter().map(|work| work.depth as u32).max().unwrap_or(0),
            nodes: work.iter().map(|work| work.playouts).sum(),
            stopped: Some(stopped).filter(|_| !is_exact),
        })
    }

    /// Makes `state` the root of each thread's tree, and expands it.
    fn plant(&mut self, state: &G::State, turn: Turn) -> Result<(), GameError> {
        if self.searches.is_empty() {
            let mut seeds = Random::new(self.seed);
            let players = self.game.players().max(1);
            self.searches.resize_with(self.threads, || Uct::new(self.tree_bytes / self.threads, players, seeds.bits()));
        } else if let Some(root) = &self.root {
            self.searches.iter_mut().for_each(|search| search.tree.move_root(&self.game, root, state));
        }
        self.root = Some(state.clone());
        let mut bare = self.searches.iter_mut().filter(|search| search.tree.children(ROOT).is_empty());
        bare.try_for_each(|search| search.expand(&self.game, ROOT, state, turn))
    }

    /// The root's moves over all the trees, the best first.
    fn rated_moves(&self) -> Vec<RatedMove<G::Move>> {
        let rate = |(place, chosen)| {
            let children = || self.searches.iter().filter_map(|search| search.tree.children(ROOT).get(place));
            let tried = || children().filter(|child: &&Node<G::Move>| child.chosen == Some(chosen) && child.visits > 0);
            let visits: u64 = tried().map(|child| u64::from(child.visits)).sum();
            let mean = tried().map(|child| child.mean * (f64::from(child.visits) / visits as f64)).reduce(|a, b| a + b);
            let settled = tried().filter(|child| child.is_settled()).max_by_key(|child| child.is_exact);
            let payoff = settled.map(|child| child.mean).or(mean);
            (
                RatedMove { chosen, payoff, is_exact: settled.is_some_and(|child| child.is_exact), visits },
                settled.is_some(),
            )
        };
        let mut moves: Vec<_> = self.searches[0]
            .tree
            .children(ROOT)
            .iter()
            .filter_map(|child| child.chosen)
            .enumerate()
            .map(rate)
            .collect();
        // Of the open moves the most visited is the most trusted. A settled move goes before them if it is as good as
        // that one looks, unless it is a loss.
        let loss = *self.game.payoff_range().start();
        let favourite = moves.iter().filter(|(_, is_settled)| !is_settled).max_by_key(|(rated, _)| rated.visits);
        let expected = favourite.and_then(|(rated, _)| rated.payoff).unwrap_or(loss);
        let merit = |&(rated, is_settled): &(RatedMove<G::Move>, bool)| match rated.payoff.filter(|_| is_settled) {
            Some(payoff) => {
                (if payoff >= expected && payoff > loss { 2 } else { 0 }, payoff, rated.is_exact, rated.visits as f64)
            }
            None => (1, rated.visits as f64, false, rated.payoff.unwrap_or(loss)),
        };
        moves.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap_or(std::cmp::Ordering::Equal));
        moves.into_iter().map(|(rated, _)| rated).collect()
    }
}

impl<G: GeneralGame> fmt::Debug for Mcts<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mcts")
            .field("exploration", &self.exploration)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// One call of [`Mcts::search`].
struct Job<'a, G: GeneralGame> {
    task: Task<'a, G>,
    playouts: Option<u64>,
    deadline: &'a Deadline,
    threads: usize,
    /// Whether some thread has settled the root, or failed.
    is_over: AtomicBool,
}

/// What one thread did.
struct Work {
    playouts: u64,
    depth: usize,
    stopped: Option<Stop>,
}

impl<G: GeneralGame> Job<'_, G> {
    fn run(&self, search: &mut Uct<G::Move>, thread: usize) -> Result<Work, GameError> {
        let threads = self.threads as u64;
        let share = |all: u64| all / threads + u64::from((thread as u64) < all % threads);
        let limits = Limits { expansions: self.playouts.map(share), ..Limits::none().until(self.deadline) };
        let mut stats = Stats::default();
        let mut meter = Meter::new(&limits, &stats);
        let mut depth = 0;
        // It is set on every way out but a limit, a panic in the game's code among them.
        let guard = SetOnDrop(&self.is_over);
        while !search.is_settled() && !self.is_over.load(Ordering::Relaxed) {
            if let Err(stop) = meter.tick(|| stats) {
                std::mem::forget(guard);
                return Ok(Work { playouts: stats.expanded, depth, stopped: Some(stop) });
            }
            stats.expanded += 1;
            depth = depth.max(search.simulate(&self.task)?);
        }
        Ok(Work { playouts: stats.expanded, depth, stopped: None })
    }
}
