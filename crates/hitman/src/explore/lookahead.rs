//! Tries every short sequence of actions, and takes the one that is expected to show the most soonest.
//!
//! With all cells worth the same, that rushes into the open and leaves stragglers, each of which
//! later costs a walk. So a cell is worth more the fewer unknown ones there are around it.

use super::memory::Memory;
use super::odds::Odds;
use super::outlook::Outlook;
use super::weights::{Weight, Weights};
use crate::frame::{self, Frame, Stance};
use crate::referee::{EXPOSURE, POINTS_A_CELL, SIGHT};
use crate::{Action, Content};

const DEPTH: usize = 10;
/// How slowly the two measures of "unknown cells nearby" fade with each step, around walls.
const SPREADS: [f32; 2] = [0.85, 0.98];
const SPREAD_SWEEPS: usize = 2;

#[derive(Clone, Copy, Default)]
struct Square {
    /// The chance that the sequence so far has not shown it.
    unseen: f32,
    worth: f32,
    /// The chance that it lets the eye through.
    clear: f32,
    /// What stepping into it does to the weight of all that follows; 0 if that is impossible.
    enter: f32,
    /// The same for any action that ends in it.
    fade: f32,
    /// What such an action is charged outright.
    charge: f32,
}

#[derive(Default)]
pub struct Lookahead {
    /// Kept from one decision to the next, since they change little.
    spreads: Vec<[f32; 2]>,
}

impl Lookahead {
    /// The best start on seeing everything; empty if nothing new is within reach.
    pub fn for_coverage(&mut self, memory: &Memory, odds: &Odds, outlook: &Outlook, weights: &Weights) -> Vec<Action> {
        let mut squares = squares(memory, odds, outlook);
        self.spread(memory.frame, &squares);
        let (frame, haste) = (memory.frame, weights[Weight::Haste].max(0.01));
        for at in frame.square(memory.here(), DEPTH + SIGHT) {
            let delay = 1.0 + weights[Weight::Caution].max(0.0) * outlook.watchers[at];
            let worth = if squares[at].unseen > 0.0 { self.worth(memory, &squares, outlook, weights, at) } else { 0.0 };
            squares[at] = Square { worth, fade: (-haste * delay).exp(), ..squares[at] };
        }
        for square in squares.iter_mut().filter(|square| square.enter > 0.0 && square.unseen > 0.0) {
            square.enter = square.enter.powf(weights[Weight::Doubt].max(0.0));
        }
        Search::best(frame, squares, memory.stance, weights[Weight::Tidiness].max(0.0))
    }

    /// The sequence that is expected to raise the course's score most; empty if none raises it.
    pub fn for_score(memory: &Memory, odds: &Odds, outlook: &Outlook) -> Vec<Action> {
        let mut squares = squares(memory, odds, outlook);
        for at in memory.frame.square(memory.here(), DEPTH + SIGHT) {
            let guessed_right = Content::all().map(|content| odds.of(at, content)).fold(0.0, f32::max);
            let (worth, charge) =
                (POINTS_A_CELL as f32 * (1.0 - guessed_right), 1.0 + EXPOSURE as f32 * outlook.watchers[at]);
            squares[at] = Square { worth, fade: 1.0, charge, ..squares[at] };
        }
        Search::best(memory.frame, squares, memory.stance, 0.0)
    }

    fn spread(&mut self, frame: Frame, squares: &[Square]) {
        let sweeps = if self.spreads.is_empty() { 50 * SPREAD_SWEEPS } else { SPREAD_SWEEPS };
        self.spreads.resize(frame.len(), [0.0; 2]);
        for at in (0..sweeps).flat_map(|_| frame.inside()) {
            let flow = |scale: usize| {
                // Nothing flows through a wall, so its side counts as this cell again.
                let side = |next: usize| {
                    self.spreads[at][scale]
                        + squares[next].enter * (self.spreads[next][scale] - self.spreads[at][scale])
                };
                (1.0 - SPREADS[scale]) * squares[at].unseen
                    + SPREADS[scale] * frame.beside(at).map(side).iter().sum::<f32>() / 4.0
            };
            self.spreads[at] = [flow(0), flow(1)];
        }
    }

    fn worth(&self, memory: &Memory, squares: &[Square], outlook: &Outlook, weights: &Weights, at: usize) -> f32 {
        let beside = memory.frame.beside(at);
        let unknown_within = |reach| memory.frame.square(at, reach).map(|near| squares[near].unseen).sum::<f32>().ln();
        let approaches = beside.into_iter().filter(|&next| squares[next].enter > 0.0);
        let features = [
            (Weight::Alone3, -unknown_within(1)),
            (Weight::Alone5, -unknown_within(2)),
            (Weight::AloneNear, -(self.spreads[at][0] + 1e-3).ln()),
            (Weight::AloneFar, -(self.spreads[at][1] + 1e-3).ln()),
            (Weight::Cornered, beside.iter().map(|&next| 1.0 - squares[next].enter).sum()),
            (Weight::Guarded, approaches.map(|next| outlook.watchers[next]).sum()),
        ];
        features.into_iter().map(|(weight, feature)| weights[weight] * feature).sum::<f32>().clamp(-40.0, 40.0).exp()
    }
}

fn squares(memory: &Memory, odds: &Odds, outlook: &Outlook) -> Vec<Square> {
    let sure = |content: Content| Square {
        clear: (content == Content::Empty).into(),
        enter: content.is_open().into(),
        ..Square::default()
    };
    let mut squares: Vec<_> = memory.known.iter().map(|known| known.map_or(Square::default(), sure)).collect();
    for &at in &outlook.wanted {
        let enter = if memory.visits[at].is_some() { 1.0 } else { odds.empty(at) + odds.civilian(at) };
        squares[at] = Square { unseen: 1.0, clear: odds.empty(at), enter, ..Square::default() };
    }
    squares
}

struct Search {
    frame: Frame,
    squares: Vec<Square>,
    tidiness: f32,
    sequence: Vec<Action>,
    best: (f32, Vec<Action>),
}

impl Search {
    fn best(frame: Frame, squares: Vec<Square>, from: Stance, tidiness: f32) -> Vec<Action> {
        let mut search = Self { frame, squares, tidiness, sequence: Vec::new(), best: (0.0, Vec::new()) };
        search.extend(from, 1.0, 0.0);
        search.best.1
    }

    fn extend(&mut self, stance: Stance, weight: f32, value: f32) {
        let (here, facing) = frame::parts(stance);
        let ahead = self.frame.next(here, facing);
        if self.squares[ahead].enter > 0.0 {
            self.try_action(Action::Move, frame::stance(ahead, facing), weight * self.squares[ahead].enter, value);
        }
        // A third turn on the spot shows the last side; turning back would show nothing.
        for (turn, turned) in frame::turns(stance) {
            let is_useful = self.sequence.last().is_none_or(|&last| last == Action::Move || last == turn);
            if is_useful && !self.sequence.ends_with(&[turn; 3]) {
                self.try_action(turn, turned, weight, value);
            }
        }
    }

    fn try_action(&mut self, action: Action, stance: Stance, weight: f32, value: f32) {
        let (mut at, facing) = frame::parts(stance);
        let weight = weight * self.squares[at].fade;
        let (mut gain, mut visible, mut changed) = (-self.squares[at].charge, 1.0, [(0, 0.0); SIGHT]);
        for change in &mut changed {
            at = self.frame.next(at, facing);
            let Square { unseen, worth, clear, .. } = self.squares[at];
            if unseen > 0.0 {
                let seen_beside =
                    4.0 - self.frame.beside(at).iter().map(|&next| self.squares[next].unseen).sum::<f32>();
                gain += visible * unseen * worth * (1.0 + self.tidiness * seen_beside);
                (*change, self.squares[at].unseen) = ((at, unseen), unseen * (1.0 - visible));
            }
            visible *= clear;
            if visible == 0.0 {
                break;
            }
        }
        let value = value + weight * gain;
        self.sequence.push(action);
        if value > self.best.0 {
            self.best.0 = value;
            self.best.1.clone_from(&self.sequence);
        }
        if self.sequence.len() < DEPTH {
            self.extend(stance, weight, value);
        }
        self.sequence.pop();
        changed.into_iter().for_each(|(at, unseen)| self.squares[at].unseen = unseen);
    }
}
