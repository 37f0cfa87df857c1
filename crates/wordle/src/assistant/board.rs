//! The candidates of one board, and the best guesses for it.

use search_core::guess::{Code, Exact, Greedy, GuessingGame, Knowledge, Plan};
use search_core::{Deadline, Limits, Outcome};

use super::conflict::Conflict;
use super::suggestion::Suggestion;
use crate::rules::{Game, Row};

/// The rows of one board, and the words that are consistent with them.
///
/// ```
/// let game = wordle::Game::built_in(wordle::BuiltIn::Original);
/// let mut assistant = wordle::Assistant::new(&game);
/// assistant.add(game.row("catch", "BGGGG")?)?;
/// assert_eq!(assistant.candidates(), ["batch", "hatch", "latch", "match", "patch", "watch"]);
/// assert!(assistant.add(game.row("crane", "GBBBB")?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Assistant<'g> {
    game: &'g Game,
    rows: Vec<Row>,
    /// Every word of the guess list that fits, answers included.
    fitting: Vec<Code>,
    deadline: Deadline,
}

impl<'g> Assistant<'g> {
    /// An empty board.
    pub fn new(game: &'g Game) -> Self {
        Self { game, rows: Vec::new(), fitting: (0..game.code_count()).collect(), deadline: Limits::none().deadline() }
    }

    /// Ranks guesses only until `deadline`. After that, it suggests the best of those that it has judged.
    #[must_use]
    pub fn until(self, deadline: &Deadline) -> Self {
        Self { deadline: deadline.clone(), ..self }
    }

    /// Adds a row.
    ///
    /// # Errors
    /// If no word of the guess list would fit. The row is not kept then.
    pub fn add(&mut self, row: Row) -> Result<(), Conflict> {
        let is_same_length = row.letters.len() == self.game.word_length();
        let fitting: Vec<Code> =
            self.fitting.iter().copied().filter(|&code| is_same_length && row.fits(self.game.letters(code))).collect();
        if fitting.is_empty() {
            return Err(Conflict::diagnose(self.game, &self.rows, &row));
        }
        self.fitting = fitting;
        self.rows.push(row);
        Ok(())
    }

    /// Takes back the last row.
    pub fn undo(&mut self) -> Option<Row> {
        let last = self.rows.pop();
        let fits = |&code: &Code| self.rows.iter().all(|row| row.fits(self.game.letters(code)));
        self.fitting = (0..self.game.code_count()).filter(fits).collect();
        last
    }

    /// The rows so far.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether a row is all green.
    pub fn is_won(&self) -> bool {
        self.rows.iter().any(|row| row.pattern.is_win())
    }

    /// The words of the answer list that fit.
    pub fn candidates(&self) -> Vec<&'g str> {
        self.fitting_answers().map(|code| self.game.word(code)).collect()
    }

    /// The other words of the guess list that fit. The real game now draws on some of those.
    pub fn less_likely(&self) -> Vec<&'g str> {
        self.fitting.iter().filter(|&&code| !self.game.is_answer(code)).map(|&code| self.game.word(code)).collect()
    }

    /// The `count` best guesses under `rule` for telling the candidates apart. If there are no candidates, it tells
    /// the less likely words apart.
    pub fn suggest(&self, rule: Greedy, count: usize) -> Vec<Suggestion<'g>> {
        let Some(position) = self.position() else { return Vec::new() };
        let mut suggestions = Suggestion::list(rule.ranking(&position).into_iter().take(count), &[position]);
        suggestions.retain(Suggestion::is_useful);
        suggestions
    }

    /// The guess that is proved to need the fewest guesses on average, in a game of `max_guesses`. The most promising
    /// other guesses follow it, each with its own average, up to `count` in all.
    ///
    /// The time of `limits` is for the whole call. Other guesses for which no time is left are left out.
    pub fn suggest_best(&self, max_guesses: usize, count: usize, limits: &Limits) -> Outcome<Vec<Suggestion<'g>>> {
        let Some(position) = self.position() else { return Outcome::Solved(Vec::new()) };
        let deadline = limits.deadline();
        let guesses_left = max_guesses.saturating_sub(self.rows.len());
        let mut exact = Exact::new(self.game).max_guesses(guesses_left).limits(limits.clone());
        let best = match exact.best(&position).outcome {
            Outcome::Solved(Plan { stopped: Some(stop), .. }) | Outcome::Stopped(stop) => {
                return Outcome::Stopped(stop);
            }
            Outcome::Unsolvable => return Outcome::Unsolvable,
            Outcome::Solved(plan) => plan,
        };
        let mut others = Greedy::MostParts.ranking(&position.clone().until(&deadline));
        others.retain(|&guess| guess != best.tree.opener());
        others.truncate(count.saturating_sub(1));
        let mut plans = vec![best];
        for guess in others {
            if deadline.reached().is_some() {
                break;
            }
            exact = exact.limits(limits.clone().until(&deadline));
            plans.extend(exact.after(&position, guess).outcome.solved().filter(|plan| plan.is_optimal));
        }
        plans.sort_by_key(|plan| plan.tree.total());
        let suggestion = |plan: &Plan| Suggestion {
            expected_guesses: Some(plan.tree.total() as f64 / position.candidates().len() as f64),
            ..Suggestion::new(plan.tree.opener(), std::slice::from_ref(&position))
        };
        Outcome::Solved(plans.iter().map(suggestion).filter(Suggestion::is_useful).collect())
    }

    fn fitting_answers(&self) -> impl Iterator<Item = Code> {
        self.fitting.iter().copied().filter(|&code| self.game.is_answer(code))
    }

    /// The position to choose a guess in, or `None` once the board is won.
    pub(super) fn position(&self) -> Option<Knowledge<'g, Game>> {
        if self.is_won() {
            return None;
        }
        let game = self.game;
        let mut candidates: Vec<Code> = self.fitting_answers().collect();
        if candidates.is_empty() {
            candidates.clone_from(&self.fitting);
        }
        let is_legal = |&code: &Code| self.rows.iter().all(|row| row.allows(game.letters(code), game.mode()));
        let legal = (0..game.code_count()).filter(is_legal).collect();
        Some(Knowledge::among(game, candidates, legal).ok()?.until(&self.deadline))
    }
}
