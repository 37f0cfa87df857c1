//! The player: the book, the search and the clock.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use search_core::game::{AlphaBeta, Analysis};
use search_core::local::Random;
use search_core::{Limits, Stop};

use crate::eval::{Combiner, UNITS, Weights};
use crate::search::{Judge, Reversi, TO_THE_END};
use crate::{Board, Book, Move};

/// By level: the depth, the empty squares from which it plays perfectly, and by how many discs it
/// may misjudge a move.
const LEVELS: [(u32, u32, u32); 10] = [
    (1, 0, 40),
    (1, 2, 20),
    (1, 4, 10),
    (2, 6, 6),
    (2, 8, 3),
    (4, 12, 1),
    (6, 14, 0),
    (8, 16, 0),
    (12, 18, 0),
    (16, 20, 0),
];
/// What is kept back of a time limit for an unlucky scheduler: a fifth, within these bounds.
const SAFETY_MARGINS: (Duration, Duration) = (Duration::from_millis(1), Duration::from_millis(250));

/// How an [`Engine`] plays. By default: the patterns, the built-in book, and no limit on depth or time.
#[derive(Clone, Debug)]
#[must_use]
pub struct Settings {
    weights: Option<Weights>,
    combiner: Combiner,
    book: Option<Book>,
    least_depth: u32,
    depth: u32,
    exact_empties: u32,
    noise: u32,
    is_selective: bool,
    time_limit: Option<Duration>,
    safety_margin: Option<Duration>,
    poll_interval: u64,
    table_bytes: usize,
    seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            weights: None,
            combiner: Combiner::default(),
            book: Some(Book::built_in()),
            least_depth: 0,
            depth: TO_THE_END,
            exact_empties: 0,
            noise: 0,
            is_selective: true,
            time_limit: None,
            safety_margin: None,
            poll_interval: 256,
            table_bytes: 16 << 20,
            seed: 0,
        }
    }
}

impl Settings {
    /// The strongest [`level`](Self::level).
    pub const MAX_LEVEL: u32 = LEVELS.len() as u32;

    /// Sets the weights.
    pub fn weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// Sets how positions are judged.
    pub fn combiner(self, combiner: Combiner) -> Self {
        Self { combiner, ..self }
    }

    /// Sets the book, or does without.
    pub fn book(self, book: Option<Book>) -> Self {
        Self { book, ..self }
    }

    /// Searches at most this deep, and to the end from as many empty squares.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: depth.clamp(1, TO_THE_END), ..self }
    }

    /// Searches at least this deep, even if that overruns the time limit.
    pub fn least_depth(self, least_depth: u32) -> Self {
        Self { least_depth, ..self }
    }

    /// Searches to the end from this many empty squares, whatever the depth.
    pub fn exact_empties(self, exact_empties: u32) -> Self {
        Self { exact_empties, ..self }
    }

    /// Plays at a level from 1, for a beginner. Below 7 it misjudges moves on purpose, and has no book.
    pub fn level(self, level: u32) -> Self {
        let (depth, exact_empties, noise) = LEVELS[level.clamp(1, Self::MAX_LEVEL) as usize - 1];
        Self { depth, exact_empties, noise, book: self.book.filter(|_| noise == 0), ..self }
    }

    /// Prunes nothing that could matter, so that each depth gives the value of plain minimax.
    pub fn full_width(self) -> Self {
        Self { is_selective: false, ..self }
    }

    /// Answers within this time.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit: Some(time_limit), ..self }
    }

    /// Sets how much of the time limit is kept back, rather than a fifth up to 250 ms.
    pub fn safety_margin(self, margin: Duration) -> Self {
        Self { safety_margin: Some(margin), ..self }
    }

    /// Reads the clock once in this many nodes, rather than in 256.
    pub fn poll_interval(self, poll_interval: u64) -> Self {
        Self { poll_interval, ..self }
    }

    /// Sets the size of the transposition table, which is otherwise 16 MiB.
    pub fn table_bytes(self, table_bytes: usize) -> Self {
        Self { table_bytes, ..self }
    }

    /// Sets the seed of the misjudgements of the low levels.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }
}

/// A move, and what is expected of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The move, and some of those expected after it.
    pub moves: Vec<Move>,
    /// The final margin that is expected, for the side that plays it.
    pub discs: f64,
}

/// What the engine makes of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thought {
    /// The best moves, the best first; none if the game is over.
    pub lines: Vec<Line>,
    /// The final margin that is expected, for the side to move.
    pub discs: f64,
    /// Whether the margins are proved.
    pub is_exact: bool,
    /// Whether the move comes from the book.
    pub is_from_book: bool,
    /// The plies searched; if exact, the empty squares.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// What ended the search before it was exact.
    pub stopped: Option<Stop>,
}

impl Thought {
    /// `None` only if the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    fn of(board: &Board, analysis: &Analysis<Move>) -> Self {
        let discs = |score: search_core::game::Score| f64::from(score.estimate().unwrap_or(0)) / f64::from(UNITS);
        Self {
            lines: analysis
                .lines()
                .iter()
                .map(|line| Line { moves: line.moves.clone(), discs: discs(line.score) })
                .collect(),
            discs: discs(analysis.score()),
            is_exact: analysis.is_exact(),
            is_from_book: false,
            depth: if analysis.is_exact() { board.empties() } else { analysis.depth() },
            nodes: analysis.nodes(),
            stopped: analysis.stopped(),
        }
    }
}

/// Chooses and judges moves. It remembers its earlier searches, which makes later ones quicker.
#[derive(Debug)]
pub struct Engine {
    search: AlphaBeta<Reversi, Judge>,
    settings: Settings,
    random: Random,
}

impl Engine {
    /// Takes a few milliseconds, most of them for the table.
    pub fn new(settings: Settings) -> Self {
        let judge = Judge::new(settings.weights.clone().unwrap_or_default(), settings.combiner, settings.is_selective);
        let search = AlphaBeta::new(Reversi, judge).table_bytes(settings.table_bytes).aspiration(UNITS + 1);
        Self { search: search.poll_every(settings.poll_interval), random: Random::new(settings.seed), settings }
    }

    /// Changes the time limit.
    pub fn set_time_limit(&mut self, time_limit: Option<Duration>) {
        self.settings.time_limit = time_limit;
    }

    /// Changes the greatest depth, and the empty squares from which it searches to the end.
    pub fn set_depth(&mut self, depth: u32, exact_empties: u32) {
        (self.settings.depth, self.settings.exact_empties) = (depth.clamp(1, TO_THE_END), exact_empties);
    }

    /// Forgets its earlier searches.
    pub fn clear(&mut self) {
        self.search.clear();
    }

    /// Chooses a move to play: from the book, at once if it is the only one, or by search.
    pub fn think(&mut self, board: &Board, limits: &Limits) -> Thought {
        self.think_aloud(board, limits, |_| {})
    }

    /// As [`think`](Self::think), and shows each finished round to `on_round`.
    pub fn think_aloud(&mut self, board: &Board, limits: &Limits, mut on_round: impl FnMut(&Thought)) -> Thought {
        if let Some(thought) = self.settings.book.as_ref().and_then(|book| book.thought(board)) {
            return thought;
        }
        let (noise, is_forced) = (f64::from(self.settings.noise), board.moves().nth(1).is_none());
        let mut thought = self.run(board, if noise > 0.0 { usize::MAX } else { 1 }, limits, |thought| {
            on_round(thought);
            if is_forced && board.empties() > 12 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let blurred: Vec<_> = thought.lines.iter().map(|line| line.discs + noise * self.random.fraction()).collect();
        if let Some(at) =
            (0..blurred.len()).max_by(|&a, &b| blurred[a].total_cmp(&blurred[b])).filter(|_| !thought.is_exact)
        {
            thought.lines[..=at].rotate_right(1);
        }
        thought
    }

    /// Searches for this many best `lines`, without the book, and shows each finished round to `on_round`.
    pub fn analyse(
        &mut self,
        board: &Board,
        lines: usize,
        limits: &Limits,
        mut on_round: impl FnMut(&Thought),
    ) -> Thought {
        self.run(board, lines, limits, |thought| {
            on_round(thought);
            ControlFlow::Continue(())
        })
    }

    fn run(
        &mut self,
        board: &Board,
        lines: usize,
        limits: &Limits,
        mut on_round: impl FnMut(&Thought) -> ControlFlow<()>,
    ) -> Thought {
        let (started, Settings { least_depth, depth, exact_empties, time_limit, safety_margin, .. }) =
            (Instant::now(), &self.settings);
        self.search
            .set_depths(*least_depth..=if board.empties() <= *exact_empties.max(depth) { TO_THE_END } else { *depth });
        self.search.set_lines(lines);
        let limits = time_limit.iter().fold(limits.clone(), |limits, &time| {
            let margin = safety_margin.unwrap_or((time / 5).clamp(SAFETY_MARGINS.0, SAFETY_MARGINS.1));
            limits.timeout(time.saturating_sub(margin).saturating_sub(started.elapsed()))
        });
        Thought::of(board, &self.search.search_with(board, &limits, |analysis| on_round(&Thought::of(board, analysis))))
    }
}
