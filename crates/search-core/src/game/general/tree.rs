//! The tree of a Monte Carlo search: nodes in one array of bounded size, and the payoffs of those that are
//! settled, which means that more playouts could tell nothing new of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::rules::GeneralGame;

pub const ROOT: usize = 0;
const UNSETTLED: u32 = u32::MAX;
/// The share of the memory, as one part in this many, that settled payoffs may take. As much again is left for moving
/// the root.
const PROOF_SHARE: usize = 16;
/// Most games end in a few ways, so a new proof is first looked for among this many.
const COMMON_PROOFS: usize = 8;
/// A new position is looked for this many plies below the root, for each player.
const REUSE_PLIES: usize = 4;

#[derive(Clone, Copy)]
pub struct Node<M> {
    /// The mean payoff of the player who moved here, which is infinite before the first visit and final once the node
    /// is settled. If chance moved here, this is the probability that it does.
    pub mean: f64,
    /// One over the square root of the visits, kept so that selection needs no division; 0 once settled.
    pub uncertainty: f32,
    pub visits: u32,
    /// The children lie together, and after their parent.
    first_child: u32,
    child_count: u32,
    /// Where its payoffs begin among the tree's proofs.
    proof: u32,
    /// Whether it is settled, and its payoffs rest on no guess at how a player breaks a tie.
    pub is_exact: bool,
    /// `None` at the first root.
    pub chosen: Option<M>,
}

impl<M> Node<M> {
    pub fn new(chosen: Option<M>, mean: f64) -> Self {
        Self {
            mean,
            uncertainty: 0.0,
            visits: 0,
            first_child: 0,
            child_count: 0,
            proof: UNSETTLED,
            is_exact: false,
            chosen,
        }
    }

    #[inline(always)]
    pub fn children(&self) -> Range<usize> {
        self.first_child as usize..(self.first_child + self.child_count) as usize
    }

    #[inline(always)]
    pub fn is_settled(&self) -> bool {
        self.proof != UNSETTLED
    }
}

pub struct Tree<M> {
    pub nodes: Vec<Node<M>>,
    /// Payoffs by player, end to end.
    proofs: Vec<f64>,
    players: usize,
    max_nodes: usize,
    max_proofs: usize,
}

impl<M: Copy> Tree<M> {
    /// A root alone. The memory is only reserved, so the system supplies it as the tree grows.
    pub fn new(bytes: usize, players: usize) -> Self {
        let limit = |count: usize| count.min(UNSETTLED as usize / 2);
        let max_nodes = limit((bytes - 3 * (bytes / PROOF_SHARE)) / size_of::<Node<M>>());
        let max_proofs = limit(bytes / PROOF_SHARE / size_of::<f64>()).max(COMMON_PROOFS * players);
        let mut nodes = Vec::new();
        // If the system refuses that much, the array grows as it goes.
        let _ = nodes.try_reserve_exact(max_nodes);
        nodes.push(Node::new(None, 0.0));
        Self { nodes, proofs: Vec::new(), players, max_nodes, max_proofs }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.nodes.push(Node::new(None, 0.0));
        self.proofs.clear();
    }

    /// Whether an expansion may well fit.
    pub fn has_room(&self) -> bool {
        self.nodes.len() + self.nodes[ROOT].children().len() < self.max_nodes
    }

    /// Gives a leaf its children, if it is the root or there is room for them.
    pub fn expand(&mut self, leaf: usize, children: impl ExactSizeIterator<Item = Node<M>>) {
        if leaf == ROOT || self.nodes.len() + children.len() <= self.max_nodes {
            self.nodes[leaf].first_child = self.nodes.len() as u32;
            self.nodes[leaf].child_count = children.len() as u32;
            self.nodes.extend(children);
        }
    }

    #[inline(always)]
    pub fn children(&self, parent: usize) -> &[Node<M>] {
        &self.nodes[self.nodes[parent].children()]
    }

    /// The payoffs of a node that is settled.
    #[inline]
    pub fn proof(&self, node: &Node<M>) -> Option<&[f64]> {
        self.proofs.get(node.proof as usize..)?.get(..self.players)
    }

    /// Records that `node` has these payoffs, and returns whether there was room for them.
    pub fn settle(&mut self, node: usize, payoffs: &[f64], is_exact: bool) -> bool {
        let common = self.proofs.chunks(self.players).take(COMMON_PROOFS).position(|known| known == payoffs);
        let at = common.map_or(self.proofs.len(), |number| number * self.players);
        if common.is_none() {
            if at + self.players > self.max_proofs {
                return false;
            }
            if self.proofs.len() == self.proofs.capacity() {
                self.proofs.reserve_exact(at.clamp(self.players, self.max_proofs - at));
            }
            self.proofs.extend_from_slice(payoffs);
        }
        self.nodes[node].proof = at as u32;
        self.nodes[node].is_exact = is_exact;
        true
    }

    /// Keeps only the subtree of `wanted`, if that position is near the root, whose own is `root`.
    pub fn move_root<G: GeneralGame<Move = M>>(&mut self, game: &G, root: &G::State, wanted: &G::State) {
        let max_plies = REUSE_PLIES * self.players.max(2);
        match (0..=max_plies).find_map(|plies| self.find(game, ROOT, root, wanted, plies)) {
            Some(ROOT) => {}
            Some(found) => self.keep_subtree(found),
            None => self.clear(),
        }
    }

    /// An expanded node for `wanted`, exactly this many plies below `node`.
    fn find<G: GeneralGame<Move = M>>(
        &self,
        game: &G,
        node: usize,
        state: &G::State,
        wanted: &G::State,
        plies: usize,
    ) -> Option<usize> {
        if plies == 0 {
            return (state == wanted).then_some(node);
        }
        let mut expanded = self.nodes[node].children().filter(|&child| self.nodes[child].child_count > 0);
        expanded
            .find_map(|child| self.find(game, child, &game.play(state, self.nodes[child].chosen?), wanted, plies - 1))
    }

    /// Moves a subtree to the front. Families move in the order in which they lie, so none is overwritten before its turn.
    fn keep_subtree(&mut self, root: usize) {
        let old_proofs = std::mem::take(&mut self.proofs);
        let mut moved_proofs = HashMap::with_hasher(FixedState::default());
        self.nodes[ROOT] = self.nodes[root];
        let mut waiting = BinaryHeap::new();
        let mut moved = ROOT..ROOT + 1;
        loop {
            for at in moved.clone() {
                let node = &mut self.nodes[at];
                if node.child_count > 0 {
                    waiting.push(Reverse((node.first_child, at as u32)));
                }
                if node.is_settled() {
                    node.proof = *moved_proofs.entry(node.proof).or_insert_with_key(|&old| {
                        self.proofs.extend_from_slice(&old_proofs[old as usize..][..self.players]);
                        (self.proofs.len() - self.players) as u32
                    });
                }
            }
            let Some(Reverse((_, parent))) = waiting.pop() else { break };
            let family = self.nodes[parent as usize].children();
            moved = moved.end..moved.end + family.len();
            self.nodes.copy_within(family, moved.start);
            self.nodes[parent as usize].first_child = moved.start as u32;
        }
        self.nodes.truncate(moved.end);
    }
}
