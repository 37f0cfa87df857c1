//! One thread's Monte Carlo search: UCT (Kocsis and Szepesvári, 2006), with the proofs of MCTS-Solver (Winands,
//! Björnsson and Saito, 2008).
//!
//! Where selection picks a child that is settled, its payoffs are backed up, but the playout is spent on a sibling that
//! is not. So no playout is wasted, and a tree that fits in memory is settled in the end.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use super::playout::{self, Playout};
use super::rules::{self, GameError, GeneralGame, Turn};
use super::tree::{Node, ROOT, Tree};
use crate::local::Random;

/// A leaf gets its children after this many playouts. Most leaves never have that many, which saves time and memory.
const EXPANSION_VISITS: u32 = 4;

/// Advances a position before the random moves of a playout.
pub type Policy<G> = fn(&G, &mut <G as GeneralGame>::State, &mut Random);

/// What every thread of one search is given.
pub struct Task<'a, G: GeneralGame> {
    pub game: &'a G,
    pub root: &'a G::State,
    /// In units of payoff.
    pub exploration: f64,
    pub policy: Option<Policy<G>>,
}

/// A node on the way down.
#[derive(Clone, Copy)]
struct Step {
    node: usize,
    turn: Turn,
    /// The settled child that selection picked here.
    settled_choice: Option<usize>,
}

pub struct Uct<M> {
    pub tree: Tree<M>,
    random: Random,
    playout: Playout<M>,
    path: Vec<Step>,
    /// By player: those that are being backed up, and those of a node that has just been settled.
    payoffs: Vec<f64>,
    settled_payoffs: Vec<f64>,
}

impl<M: Copy> Uct<M> {
    pub fn new(bytes: usize, players: usize, seed: u64) -> Self {
        Self {
            tree: Tree::new(bytes, players),
            random: Random::new(seed),
            playout: Playout::new(),
            path: Vec::new(),
            payoffs: vec![0.0; players],
            settled_payoffs: vec![0.0; players],
        }
    }

    pub fn is_settled(&self) -> bool {
        self.tree.nodes[ROOT].is_settled()
    }

    /// Selection, expansion, a playout and backpropagation. Returns the depth at which the playout began.
    pub fn simulate<G: GeneralGame<Move = M>>(&mut self, task: &Task<'_, G>) -> Result<usize, GameError> {
        let game = task.game;
        let mut state = task.root.clone();
        let mut node = ROOT;
        self.path.clear();
        let is_over = loop {
            let turn = game.turn(&state);
            let reached = &self.tree.nodes[node];
            if reached.children().is_empty() && reached.visits >= EXPANSION_VISITS && self.tree.has_room() {
                self.expand(game, node, &state, turn)?;
            }
            let (open, settled_choice) = self.select(node, turn, task.exploration);
            self.path.push(Step { node, turn, settled_choice });
            let Some((child, chosen)) = open.and_then(|child| Some((child, self.tree.nodes[child].chosen?))) else {
                break turn == Turn::Over;
            };
            state = game.play(&state, chosen);
            node = child;
        };
        if self.tree.nodes[node].children().is_empty() {
            if let Some(policy) = task.policy.filter(|_| !is_over) {
                policy(game, &mut state, &mut self.random);
            }
            self.playout.finish(game, state, &mut self.random, &mut self.payoffs)?;
        }
        self.backpropagate(*game.payoff_range().end(), game.are_wins_alike());
        Ok(self.path.len() - 1)
    }

    pub fn expand<G: GeneralGame<Move = M>>(
        &mut self,
        game: &G,
        leaf: usize,
        state: &G::State,
        turn: Turn,
    ) -> Result<(), GameError> {
        let Playout { moves, chances } = &mut self.playout;
        match turn {
            Turn::Player(player) => {
                moves.clear();
                rules::list_moves(game, state, player, moves, |chosen| chosen)?;
                // The order is by the position alone, so that all the threads' trees have their moves in the same places.
                Random::new(FixedState::default().hash_one(state)).shuffle(moves);
                self.tree.expand(leaf, moves.iter().map(|&chosen| Node::new(Some(chosen), f64::INFINITY)));
            }
            Turn::Chance => {
                chances.clear();
                rules::list_chances(game, state, chances)?;
                self.tree.expand(leaf, chances.iter().map(|&(outcome, chance)| Node::new(Some(outcome), chance)));
            }
            Turn::Over => {}
        }
        Ok(())
    }

    /// The child to go down to, which is not settled, and the settled one that was picked instead, if one was.
    #[inline(always)]
    fn select(&mut self, parent: usize, turn: Turn, exploration: f64) -> (Option<usize>, Option<usize>) {
        let first = self.tree.nodes[parent].children().start;
        let children = self.tree.children(parent);
        if children.is_empty() {
            return (None, None);
        }
        let weight = exploration * f64::from((self.tree.nodes[parent].visits.max(1) as f32).ln().sqrt());
        let upper_bound = |child: &Node<M>| child.mean + weight * f64::from(child.uncertainty);
        let picked = match turn {
            Turn::Chance => playout::draw(children.iter().map(|child| child.mean), &mut self.random),
            _ => greatest(children.iter().map(upper_bound).enumerate()).unwrap_or(0),
        };
        if !children[picked].is_settled() {
            return (Some(first + picked), None);
        }
        let open = children.iter().enumerate().filter(|(_, child)| !child.is_settled());
        let instead = greatest(open.map(|(at, child)| (at, upper_bound(child))));
        (instead.map(|at| first + at), Some(first + picked))
    }

    fn backpropagate(&mut self, win: f64, are_wins_alike: bool) {
        // A node can be settled only if its child on the path has just been.
        let mut is_settled = true;
        for depth in (0..self.path.len()).rev() {
            let Step { node, turn, settled_choice } = self.path[depth];
            if let Some(proof) = settled_choice.and_then(|child| self.tree.proof(&self.tree.nodes[child])) {
                self.payoffs.copy_from_slice(proof);
            }
            is_settled = is_settled
                && self
                    .derive(node, turn, win, are_wins_alike)
                    .is_some_and(|is_exact| self.tree.settle(node, &self.settled_payoffs, is_exact));
            if is_settled {
                self.payoffs.copy_from_slice(&self.settled_payoffs);
            }
            let node = &mut self.tree.nodes[node];
            node.visits = node.visits.saturating_add(1);
            if let Some(Turn::Player(mover)) = depth.checked_sub(1).map(|above| self.path[above].turn) {
                let payoff = self.payoffs[mover];
                let is_first = is_settled || node.visits == 1;
                node.mean = if is_first { payoff } else { node.mean + (payoff - node.mean) / f64::from(node.visits) };
                node.uncertainty = if is_settled { 0.0 } else { (node.visits as f32).sqrt().recip() };
            }
        }
    }

    /// If the children of `node` settle its payoffs, leaves those in `settled_payoffs` and says whether they are exact.
    fn derive(&mut self, node: usize, turn: Turn, win: f64, are_wins_alike: bool) -> Option<bool> {
        if turn == Turn::Over {
            self.settled_payoffs.copy_from_slice(&self.payoffs);
            return Some(true);
        }
        let children = self.tree.children(node);
        let settled = || children.iter().filter_map(|child| Some((child, self.tree.proof(child)?)));
        let best = settled().map(|(child, _)| child.mean).reduce(f64::max)?;
        let is_chance = turn == Turn::Chance;
        let is_won = !is_chance && best == win;
        if !is_won && !children.iter().all(Node::is_settled) {
            return None;
        }
        // Chance follows its probabilities, and a player is taken to choose at random among the best.
        let weight = |child: &Node<M>| if is_chance { child.mean } else { f64::from(child.mean == best) };
        let mut chosen = settled().filter(|&(child, _)| weight(child) > 0.0);
        let (first, first_payoffs) = chosen.next()?;
        let do_all_agree = chosen.all(|(_, payoffs)| payoffs == first_payoffs);
        let total: f64 = settled().map(|(child, _)| weight(child)).sum();
        for (player, mean) in self.settled_payoffs.iter_mut().enumerate() {
            let sum: f64 = settled().map(|(child, payoffs)| weight(child) * payoffs[player]).sum();
            *mean = if do_all_agree { first_payoffs[player] } else { sum / total };
        }
        let are_all_exact = children.iter().all(|child| child.is_exact);
        Some(is_won && are_wins_alike && first.is_exact || are_all_exact && (is_chance || do_all_agree))
    }
}

/// The place that has the greatest value, the first of equals.
#[inline(always)]
fn greatest(values: impl Iterator<Item = (usize, f64)>) -> Option<usize> {
    values.reduce(|best, other| if other.1 > best.1 { other } else { best }).map(|(at, _)| at)
}
