//! What the search knows about one node.

use super::rules::Game;
use super::score::INFINITE;

/// A node's position in the search tree.
#[derive(Clone, Copy)]
pub struct Node {
    /// The distance from the root.
    pub ply: u32,
    /// The remaining depth.
    pub depth: u32,
    /// Whether that depth reaches the end of the game.
    pub reaches_end: bool,
}

impl Node {
    #[inline(always)]
    pub fn new<G: Game>(game: &G, state: &G::State, ply: u32, depth: u32) -> Self {
        let moves_left = game.moves_left(state).filter(|&left| left <= depth);
        Self { ply, depth: moves_left.unwrap_or(depth), reaches_end: moves_left.is_some() }
    }

    /// The remaining depth of a child. A search to the end keeps its depth, since the move may be a pass;
    /// [`new`](Self::new) then cuts it to the moves that are left.
    #[inline(always)]
    pub fn child_depth(self) -> u32 {
        self.depth - u32::from(!self.reaches_end)
    }
}

/// The result of searching a subtree.
#[derive(Clone, Copy)]
pub struct Valued {
    pub value: i32,
    /// Whether the value rests on a static evaluation or on selective pruning, and so is no proof.
    pub is_inexact: bool,
}

/// The best of the moves that have been searched at a node.
#[derive(Clone, Copy)]
pub struct BestMove<M> {
    pub value: i32,
    pub chosen: Option<M>,
    /// Whether the node's value is inexact.
    pub is_inexact: bool,
}

impl<M> BestMove<M> {
    pub const NONE: Self = Self { value: -INFINITE, chosen: None, is_inexact: false };

    /// A node's value is exact only if those of all its moves are. After a beta cut-off, only the move that
    /// caused it matters.
    #[inline(always)]
    pub fn update(&mut self, chosen: M, Valued { value, is_inexact }: Valued, beta: i32) {
        self.is_inexact = is_inexact || self.is_inexact && value < beta;
        if value > self.value {
            self.value = value;
            self.chosen = Some(chosen);
        }
    }
}
