//! The candidates of one board, and the best guesses for it.

use search_core::guess::{Code, Exact, Greedy, GuessingGame, Knowledge, Lookahead, Plan};
use search_core::{Deadline, Limits, Outcome, Stop};
use serde::Serialize;

use super::conflict::Conflict;
use super::suggestion::{Suggestion, weight};
use crate::rules::{Game, Row};

/// Where words are taken as equally likely, one counts only if it has this share of the likeliest one's weight.
const LIKELY_SHARE: f32 = 0.1;

/// A lost game is as bad as this many more guesses. Players keep a streak, and the words that lose games are rare ones,
/// whose weights may well be too low.
const LOSS_COST: f32 = 200.0;

/// A word that could be the answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Likely<'g> {
    /// The word.
    pub word: &'g str,
    /// The probability that it is the answer, from 0 to 1.
    pub chance: f64,
}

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
        let row = self.game.unchecked_row(row.guess, row.pattern);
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

    /// The words that fit and can be the answer: those of the answer list or, in today's game, all that fit.
    pub fn candidates(&self) -> Vec<&'g str> {
        self.words_where(|weight| weight > 0.0)
    }

    /// The other words of the guess list that fit.
    pub fn less_likely(&self) -> Vec<&'g str> {
        self.words_where(|weight| weight == 0.0)
    }

    fn words_where(&self, test: impl Fn(f32) -> bool) -> Vec<&'g str> {
        self.fitting.iter().filter(|&&code| test(self.game.weight(code))).map(|&code| self.game.word(code)).collect()
    }

    /// The candidates with their chances, the likeliest first. If there are none, the less likely words share the chance.
    ///
    /// ```
    /// let game = wordle::Game::built_in(wordle::BuiltIn::Current);
    /// let mut assistant = wordle::Assistant::new(&game);
    /// assistant.add(game.row("bious", "BGGGG")?)?;
    /// assert_eq!(assistant.likely()[0].word, "pious");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn likely(&self) -> Vec<Likely<'g>> {
        let codes = self.fitting_or_all(|code| self.game.weight(code) > 0.0);
        let total: f64 = codes.iter().map(|&code| weight(self.game, code)).sum();
        let with_chance = |code| Likely { word: self.game.word(code), chance: weight(self.game, code) / total };
        let mut likely: Vec<_> = codes.into_iter().map(with_chance).collect();
        likely.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        likely
    }

    /// The `count` best guesses that a [`Lookahead`] finds, in a game of `max_guesses`. It weighs the candidates by their
    /// chances, and gives up a little of the average so as not to lose.
    ///
    /// # Errors
    /// If the [deadline](Self::until) passes before it has judged one, or the lists are too large for its memory.
    pub fn suggest_ahead(&self, max_guesses: usize, count: usize) -> Result<Vec<Suggestion<'g>>, Stop> {
        let Some(position) = self.position() else { return Ok(Vec::new()) };
        let mut lookahead = Lookahead::new(self.game.weights()).loss_cost(LOSS_COST);
        // One who goes on after the last guess is playing a game with no limit.
        if self.rows.len() < max_guesses {
            lookahead = lookahead.max_guesses(max_guesses - self.rows.len());
        }
        let forecasts = lookahead.rank(&position, count)?;
        let mut suggestions = Suggestion::list(forecasts.iter().map(|forecast| forecast.guess), &[position]);
        for (suggestion, forecast) in suggestions.iter_mut().zip(forecasts) {
            suggestion.expected_guesses = Some(forecast.expected_guesses);
            suggestion.loss_chance = Some(if self.rows.len() < max_guesses { forecast.loss_chance } else { 1.0 });
        }
        Ok(suggestions)
    }

    /// The `count` best guesses under `rule` for telling the candidates apart, taken as equally likely. If
    /// none of those fits, it tells the other words apart.
    pub fn suggest(&self, rule: Greedy, count: usize) -> Vec<Suggestion<'g>> {
        let Some(position) = self.position() else { return Vec::new() };
        let mut suggestions = Suggestion::list(rule.ranking(&position).into_iter().take(count), &[position]);
        suggestions.retain(Suggestion::is_useful);
        suggestions
    }

    /// The guess that is proved to need the fewest guesses on average, in a game of `max_guesses`. The candidates are
    /// taken as equally likely. The most promising other guesses follow it, each with its own average, up to `count` in all.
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
            is_proved: true,
            expected_guesses: Some(plan.tree.total() as f64 / position.candidates().len() as f64),
            ..Suggestion::new(plan.tree.opener(), std::slice::from_ref(&position))
        };
        Outcome::Solved(plans.iter().map(suggestion).filter(Suggestion::is_useful).collect())
    }

    /// The words that fit and pass `test`, or all that fit if none does.
    fn fitting_or_all(&self, test: impl Fn(Code) -> bool) -> Vec<Code> {
        let passing: Vec<Code> = self.fitting.iter().copied().filter(|&code| test(code)).collect();
        if passing.is_empty() { self.fitting.clone() } else { passing }
    }

    fn position(&self) -> Option<Knowledge<'g, Game>> {
        self.position_of(|code| self.game.weight(code) > 0.0)
    }

    /// The position whose candidates are the words that are about as likely as any.
    pub(super) fn likely_position(&self) -> Option<Knowledge<'g, Game>> {
        let greatest = self.fitting.iter().map(|&code| self.game.weight(code)).fold(0.0, f32::max);
        self.position_of(|code| self.game.weight(code) >= LIKELY_SHARE * greatest)
    }

    pub(crate) fn game(&self) -> &'g Game {
        self.game
    }

    /// The position to choose a guess in, or `None` once the board is won.
    fn position_of(&self, is_candidate: impl Fn(Code) -> bool) -> Option<Knowledge<'g, Game>> {
        if self.is_won() {
            return None;
        }
        let game = self.game;
        let candidates = self.fitting_or_all(is_candidate);
        let is_legal = |&code: &Code| self.rows.iter().all(|row| row.allows(game.letters(code), game.mode()));
        let legal = (0..game.code_count()).filter(is_legal).collect();
        Some(Knowledge::among(game, candidates, legal).ok()?.until(&self.deadline))
    }
}
