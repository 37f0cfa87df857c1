//! The sums over a player's games.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};
use std::fmt;

use common::display;
use serde::Serialize;

use super::openings::opening_name;
use super::seat::Seat;
use crate::completion::Completion;
use crate::review::MISTAKE;
use crate::score::signed;
use crate::{Board, Colour, Verdict};

/// With a lead or a deficit beyond this many discs, a loss that keeps the result teaches little.
const DECIDED: f64 = 20.0;
/// The table shows this many openings, and the JSON has all.
const SHOWN_OPENINGS: usize = 12;

/// A third of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// More than 40 empty squares, which is the first 20 moves.
    Opening,
    /// From 40 to 21 empty squares.
    Midgame,
    /// The last 20 empty squares.
    Endgame,
}

impl Phase {
    fn of(board: &Board) -> Self {
        match board.empties() {
            41.. => Self::Opening,
            21.. => Self::Midgame,
            _ => Self::Endgame,
        }
    }
}

/// The player's moves in one phase.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PhaseLosses {
    /// The phase.
    pub phase: Phase,
    /// The number of moves.
    pub moves: usize,
    /// The discs that they lost in all.
    pub loss: f64,
    /// How many of them lost 4 discs or more.
    pub mistakes: usize,
    /// How many of the losses are proved.
    pub proved: usize,
}

/// The player's games with one opening and one colour.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct OpeningLosses {
    /// Its [name](super::opening_name), or `Other`.
    pub name: &'static str,
    /// The player's side.
    pub colour: Colour,
    /// The number of games.
    pub games: usize,
    /// How many of them the player won.
    pub wins: usize,
    /// The discs that the player lost in their [first phase](Phase::Opening), in all.
    pub opening_loss: f64,
    /// The same for the whole games.
    pub loss: f64,
}

/// A position in which the player went wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game's place among all that were given, from 1.
    pub game: usize,
    /// The other player's name, which is empty if it is unknown.
    pub opponent: String,
    /// The position, with the player to move.
    pub position: Board,
    /// The move that was played, and the solution.
    #[serde(flatten)]
    pub verdict: Verdict,
}

/// What a [`Coach`](super::Coach) found. It serialises as the JSON of `reversi coach`, and prints as its text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Study {
    /// Whether any game was studied.
    pub outcome: Completion,
    /// Whether every game was.
    pub complete: bool,
    /// The player's name, as the games have it.
    pub player: String,
    /// The number of games that were studied. Those without a result are in none of the next three counts.
    pub games: usize,
    /// The games won.
    pub wins: usize,
    /// The games drawn.
    pub draws: usize,
    /// The games lost.
    pub losses: usize,
    /// The three phases, in order.
    pub phases: Vec<PhaseLosses>,
    /// The openings, beginning with the most played.
    pub openings: Vec<OpeningLosses>,
    /// The worst positions, beginning with the worst. Each game gives one at most.
    pub puzzles: Vec<Puzzle>,
}

fn is_instructive(verdict: &Verdict) -> bool {
    let after = verdict.black_discs * f64::from(verdict.colour.sign());
    verdict.loss >= MISTAKE && after < DECIDED && after + verdict.loss > -DECIDED
}

impl Study {
    /// Sums up the games that were `reviewed`, out of `total_games`.
    pub(super) fn new(
        player: &str,
        reviewed: &[(Seat<'_>, Vec<Verdict>)],
        total_games: usize,
        max_puzzles: usize,
    ) -> Self {
        let empty = |phase| PhaseLosses { phase, moves: 0, loss: 0.0, mistakes: 0, proved: 0 };
        let mut phases = [Phase::Opening, Phase::Midgame, Phase::Endgame].map(empty);
        let mut openings = BTreeMap::new();
        let mut puzzles = Vec::new();
        for (seat, verdicts) in reviewed {
            let (name, colour) = (opening_name(seat.record).unwrap_or("Other"), seat.colour);
            let unplayed = OpeningLosses { name, colour, games: 0, wins: 0, opening_loss: 0.0, loss: 0.0 };
            let opening = openings.entry((name, colour as usize)).or_insert(unplayed);
            opening.games += 1;
            opening.wins += usize::from(seat.result() == Some(Ordering::Greater));
            let placed = seat.placed(verdicts);
            for (board, verdict) in &placed {
                let phase = &mut phases[Phase::of(board) as usize];
                phase.moves += 1;
                phase.loss += verdict.loss;
                phase.mistakes += usize::from(verdict.loss >= MISTAKE);
                phase.proved += usize::from(verdict.is_exact);
                opening.loss += verdict.loss;
                opening.opening_loss += if phase.phase == Phase::Opening { verdict.loss } else { 0.0 };
            }
            let worst =
                placed.into_iter().filter(|it| is_instructive(&it.1)).max_by(|a, b| a.1.loss.total_cmp(&b.1.loss));
            let opponent = common::words::tidy(&seat.record.players[colour.other() as usize]);
            puzzles.extend(worst.map(|(position, verdict)| Puzzle { game: seat.number, opponent, position, verdict }));
        }
        let mut openings: Vec<_> = openings.into_values().collect();
        openings.sort_by_key(|opening| std::cmp::Reverse(opening.games));
        puzzles.sort_by(|a, b| b.verdict.loss.total_cmp(&a.verdict.loss));
        let mut seen = HashSet::new();
        puzzles.retain(|puzzle| seen.insert(puzzle.position.bits.canonical().0));
        puzzles.truncate(max_puzzles);
        let count = |result| reviewed.iter().filter(|(seat, _)| seat.result() == Some(result)).count();
        Self {
            outcome: Completion::solved_if(!reviewed.is_empty()),
            complete: reviewed.len() == total_games,
            player: player.to_owned(),
            games: reviewed.len(),
            wins: count(Ordering::Greater),
            draws: count(Ordering::Equal),
            losses: count(Ordering::Less),
            phases: phases.into(),
            openings,
            puzzles,
        }
    }

    /// The puzzles as OBF, with each solution and its score after the position.
    pub fn puzzles_as_obf(&self) -> String {
        let line = |Puzzle { position, verdict, game, .. }: &Puzzle| {
            let score = signed(verdict.black_discs_before() * f64::from(verdict.colour.sign()), verdict.is_exact);
            format!("{position}; {}:{score}; % game {game}, move {}\n", verdict.best.to_ggf(), verdict.number)
        };
        self.puzzles.iter().map(line).collect()
    }

    pub(crate) fn summary(&self) -> String {
        let Self { player, wins, draws, losses, .. } = self;
        format!("{player}: {}, with {wins} won, {draws} drawn and {losses} lost.", display::counted(self.games, "game"))
    }

    /// The headings and the rows of the tables of phases and of openings. A `>` marks a column of numbers.
    pub(crate) fn tables(&self) -> [([&'static str; 6], Vec<[String; 6]>); 2] {
        let mean = |loss: f64, count: usize, decimals: usize| format!("{:.decimals$}", loss / count.max(1) as f64);
        let phase = |it: &PhaseLosses| {
            let name = ["Opening", "Midgame", "Endgame"][it.phase as usize].to_owned();
            let [moves, mistakes, proved] = [it.moves, it.mistakes, it.proved].map(display::count);
            [name, moves, mean(it.loss, it.moves, 2), mean(it.loss, self.games, 1), mistakes, proved]
        };
        let opening = |it: &OpeningLosses| {
            let [games, wins] = [it.games, it.wins].map(display::count);
            let [early, whole] = [it.opening_loss, it.loss].map(|loss| mean(loss, it.games, 1));
            [it.name.to_owned(), it.colour.name().to_owned(), games, wins, early, whole]
        };
        let phases = ["Phase", ">Moves", ">Loss a move", ">Loss a game", ">Mistakes", ">Proved"];
        let openings = ["Opening", "As", ">Games", ">Won", ">Loss in 20 moves", ">Loss a game"];
        [
            (phases, self.phases.iter().map(phase).collect()),
            (openings, self.openings.iter().take(SHOWN_OPENINGS).map(opening).collect()),
        ]
    }
}

impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.summary())?;
        for (header, rows) in self.tables() {
            writeln!(f, "{}\n", display::table(&header, rows))?;
        }
        let row = |(number, Puzzle { game, opponent, verdict, .. }): (usize, &Puzzle)| {
            let [number, game, move_number] = [number, *game, verdict.number].map(|number| number.to_string());
            let proved = if verdict.is_exact { "proved" } else { "" }.to_owned();
            [number, game, opponent.clone(), move_number, verdict.played.to_string(), verdict.shown_loss(), proved]
        };
        if !self.puzzles.is_empty() {
            let header = [">Puzzle", ">Game", "Against", ">Move", "Played", ">Loss", ""];
            writeln!(f, "{}\n", display::table(&header, (1..).zip(&self.puzzles).map(row)))?;
        }
        write!(f, "Losses are in discs, and are estimates unless proved. A mistake loses {MISTAKE} or more.")
    }
}
