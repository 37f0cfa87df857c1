//! One thread's Monte Carlo search: UCT (Kocsis and Szepesvári, 2006), with the proofs of MCTS-Solver (Winands,
//! Björnsson and Saito, 2008).
//!
//! Where selection picks a child that is proved, its payoffs are backed up, but the playout is spent on a sibling that
//! is not. So no playout is wasted, and a tree that fits in memory is solved in the end.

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
    /// The proved child that selection picked here.
    proved_choice: Option<usize>,
}

pub struct Uct<M> {
    pub tree: Tree<M>,
    random: Random,
    playout: Playout<M>,
    path: Vec<Step>,
    /// By player: those that are being backed up, and those of a proof.
    payoffs: Vec<f64>,
    proved_payoffs: Vec<f64>,
}

impl<M: Copy> Uct<M> {
    pub fn new(bytes: usize, players: usize, seed: u64) -> Self {
        Self {
            tree: Tree::new(bytes, players),
            random: Random::new(seed),
            playout: Playout::new(),
            path: Vec::new(),
            payoffs: vec![0.0; players],
            proved_payoffs: vec![0.0; players],
        }
    }

    /// Whether the root's value is known. Its payoffs for the other players need not be.
    pub fn is_solved(&self) -> bool {
        self.tree.nodes[ROOT].is_proved() || self.tree.children(ROOT).iter().all(Node::is_proved)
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
            let (unproved, proved_choice) = self.select(node, turn, task.exploration);
            self.path.push(Step { node, turn, proved_choice });
            let Some((child, chosen)) = unproved.and_then(|child| Some((child, self.tree.nodes[child].chosen?))) else {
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
        self.backpropagate(*game.payoff_range().end());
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

    /// The child to go down to, which is not proved, and the proved one that was picked instead, if one was.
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
        if !children[picked].is_proved() {
            return (Some(first + picked), None);
        }
        let unproved = children.iter().enumerate().filter(|(_, child)| !child.is_proved());
        let instead = greatest(unproved.map(|(at, child)| (at, upper_bound(child))));
        (instead.map(|at| first + at), Some(first + picked))
    }

    fn backpropagate(&mut self, win: f64) {
        // A node can be proved only if its child on the path has just been.
        let mut may_be_proved = true;
        for depth in (0..self.path.len()).rev() {
            let Step { node, turn, proved_choice } = self.path[depth];
            if let Some(proof) = proved_choice.and_then(|child| self.tree.proof(&self.tree.nodes[child])) {
                self.payoffs.copy_from_slice(proof);
            }
            may_be_proved =
                may_be_proved && self.derive_proof(node, turn, win) && self.tree.prove(node, &self.proved_payoffs);
            if may_be_proved {
                self.payoffs.copy_from_slice(&self.proved_payoffs);
            }
            let node = &mut self.tree.nodes[node];
            node.visits = node.visits.saturating_add(1);
            if let Some(Turn::Player(mover)) = depth.checked_sub(1).map(|above| self.path[above].turn) {
                let payoff = self.payoffs[mover];
                let is_first = may_be_proved || node.visits == 1;
                node.mean = if is_first { payoff } else { node.mean + (payoff - node.mean) / f64::from(node.visits) };
                node.uncertainty = if may_be_proved { 0.0 } else { (node.visits as f32).sqrt().recip() };
            }
        }
    }

    /// Whether the children of `node` settle its payoffs, which are then left in `proved_payoffs`.
    fn derive_proof(&mut self, node: usize, turn: Turn, win: f64) -> bool {
        let children = self.tree.children(node);
        let are_all_proved = !children.is_empty() && children.iter().all(Node::is_proved);
        let proofs = || children.iter().filter_map(|child| Some((child.mean, self.tree.proof(child)?)));
        let proof = match turn {
            Turn::Over => Some(self.payoffs.as_slice()),
            Turn::Player(_) => {
                let best = proofs().map(|(own, _)| own).fold(f64::NEG_INFINITY, f64::max);
                let mut equals = proofs().filter(|&(own, _)| own == best).map(|(_, proof)| proof);
                // A player who gains nothing either way, but decides between two others, proves nothing.
                equals.next().filter(|&first| best == win || are_all_proved && equals.all(|other| other == first))
            }
            Turn::Chance if are_all_proved => {
                let total: f64 = proofs().map(|(chance, _)| chance).sum();
                for (player, mean) in self.proved_payoffs.iter_mut().enumerate() {
                    *mean = proofs().map(|(chance, proof)| chance * proof[player]).sum::<f64>() / total;
                }
                return true;
            }
            Turn::Chance => None,
        };
        proof.map(|proof| self.proved_payoffs.copy_from_slice(proof)).is_some()
    }
}

/// The place that has the greatest value, the first of equals.
#[inline(always)]
fn greatest(values: impl Iterator<Item = (usize, f64)>) -> Option<usize> {
    values.reduce(|best, other| if other.1 > best.1 { other } else { best }).map(|(at, _)| at)
}
