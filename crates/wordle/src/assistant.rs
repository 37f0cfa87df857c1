//! Help with a game that is being played elsewhere.

use search_core::guess::{Code, Exact, Greedy, GuessingGame, Knowledge, Plan};
use search_core::{Deadline, Limits, Outcome};

use crate::{Game, Row};

/// The rows of one board, and the words that fit them.
#[derive(Clone, Debug)]
pub struct Assistant<'g> {
    game: &'g Game,
    rows: Vec<Row>,
    /// Every word of the guess list that fits, answers included.
    fitting: Vec<Code>,
    deadline: Deadline,
}

/// Why no word fits any more. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Conflict {
    /// No letters at all could fit both rows.
    #[error("row {row} contradicts row {earlier}: {reason}")]
    #[non_exhaustive]
    Contradiction {
        /// The row that was added.
        row: usize,
        /// The row that it contradicts.
        earlier: usize,
        /// What they disagree about.
        reason: String,
    },
    /// The rows agree pair by pair, but no listed word fits them all.
    #[error("no listed word fits after row {row}: a colour is wrong, or the answer is not on the lists{}", hint(.without))]
    #[non_exhaustive]
    Unlisted {
        /// The row that was added.
        row: usize,
        /// Each earlier row without which some word would fit, and one such word.
        without: Vec<(usize, String)>,
    },
}

fn hint(without: &[(usize, String)]) -> String {
    without.iter().map(|(row, word)| format!(". If row {row} is wrong, {word} fits")).collect()
}

/// A guess worth making.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion<'g> {
    /// The guess.
    pub word: &'g str,
    /// Whether it could be the answer; on several boards, of any.
    pub can_win: bool,
    /// The different colourings that it can get, summed over boards.
    pub groups: usize,
    /// The most words that it can leave on a board.
    pub worst: usize,
    /// The words that it leaves on average, summed over boards. A win leaves none.
    pub expected_left: f64,
    /// The information that it gives on average, summed over boards.
    pub bits: f64,
    /// The guesses to come on average with best play, this one included; if that was searched for.
    pub expected_guesses: Option<f64>,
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

    /// Takes in a row.
    ///
    /// # Errors
    /// If no word of the guess list would fit. The row is not kept then.
    pub fn add(&mut self, row: Row) -> Result<(), Conflict> {
        let is_same_length = row.letters.len() == self.game.word_length();
        let fitting: Vec<Code> =
            self.fitting.iter().copied().filter(|&code| is_same_length && row.fits(self.game.letters(code))).collect();
        if fitting.is_empty() {
            return Err(self.diagnose(&row));
        }
        self.fitting = fitting;
        self.rows.push(row);
        Ok(())
    }

    /// Takes back the last row.
    pub fn undo(&mut self) -> Option<Row> {
        let last = self.rows.pop();
        self.fitting = self.fitting_all(self.rows.iter()).collect();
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
        self.codes(true).map(|code| self.game.word(code)).collect()
    }

    /// The other words of the guess list that fit. The real game now draws on some of those.
    pub fn less_likely(&self) -> Vec<&'g str> {
        self.codes(false).map(|code| self.game.word(code)).collect()
    }

    /// The `count` best guesses under `rule`, for telling the candidates apart; or, when there are
    /// none, the less likely words.
    pub fn suggest(&self, rule: Greedy, count: usize) -> Vec<Suggestion<'g>> {
        let Some(position) = self.position() else { return Vec::new() };
        describe_all(rule.ranking(&position).into_iter().take(count), &[position])
            .filter(|suggestion| suggestion.can_win || suggestion.groups > 1)
            .collect()
    }

    /// The guess that is proved to need the fewest guesses on average, in a game of `max_guesses`;
    /// and then the likeliest others, each with its own average, up to `count` in all. The time of `limits`
    /// is for the whole call, and others that it leaves no time for are left out.
    pub fn suggest_best(&self, max_guesses: usize, count: usize, limits: &Limits) -> Outcome<Vec<Suggestion<'g>>> {
        let Some(position) = self.position() else { return Outcome::Solved(Vec::new()) };
        let deadline = limits.deadline();
        let mut exact = Exact::new(self.game).max_guesses(max_guesses.saturating_sub(self.rows.len()));
        exact = exact.limits(limits.clone());
        let best = match exact.best(&position).outcome {
            Outcome::Solved(Plan { stopped: Some(stop), .. }) => return Outcome::Stopped(stop),
            Outcome::Solved(plan) => plan,
            other => return other.map(|_| Vec::new()),
        };
        let others = Greedy::MostParts
            .ranking(&position.clone().until(&deadline))
            .into_iter()
            .filter(|&guess| guess != best.tree.opener())
            .take(count.saturating_sub(1));
        let mut plans = Vec::new();
        for guess in others.take_while(|_| deadline.reached().is_none()) {
            exact = exact.limits(limits.clone().until(&deadline));
            plans.extend(exact.after(&position, guess).outcome.solved().filter(|plan| plan.is_optimal));
        }
        plans.sort_by_key(|plan| plan.tree.total());
        let suggestion = |plan: &Plan| Suggestion {
            expected_guesses: Some(plan.tree.total() as f64 / position.candidates().len() as f64),
            ..describe(plan.tree.opener(), std::slice::from_ref(&position))
        };
        Outcome::Solved(
            std::iter::once(&best)
                .chain(&plans)
                .map(suggestion)
                .filter(|suggestion| suggestion.can_win || suggestion.groups > 1)
                .collect(),
        )
    }

    fn codes(&self, is_answer: bool) -> impl Iterator<Item = Code> {
        self.fitting.iter().copied().filter(move |code| self.game.answers().binary_search(code).is_ok() == is_answer)
    }

    /// `None` once the board is won.
    fn position(&self) -> Option<Knowledge<'g, Game>> {
        let game = self.game;
        let suspects = self.codes(self.codes(true).next().is_some()).collect();
        let legal = (0..game.code_count())
            .filter(|&code| self.rows.iter().all(|row| row.objection(game.letters(code), game.mode()).is_none()));
        Knowledge::among(game, suspects, legal.collect())
            .ok()
            .filter(|_| !self.is_won())
            .map(|position| position.until(&self.deadline))
    }

    fn fitting_all<'r>(&self, rows: impl Iterator<Item = &'r Row> + Clone) -> impl Iterator<Item = Code> {
        let game = self.game;
        (0..game.code_count()).filter(move |&code| rows.clone().all(|row| row.fits(game.letters(code))))
    }

    fn diagnose(&self, added: &Row) -> Conflict {
        let row = self.rows.len() + 1;
        let clash = |(earlier, other): (usize, &Row)| {
            Some(Conflict::Contradiction { row, earlier, reason: clash(other, added).or_else(|| clash(added, other))? })
        };
        (1..).zip(&self.rows).find_map(clash).unwrap_or_else(|| {
            let without = |left_out: usize| {
                let others =
                    self.rows.iter().enumerate().filter(|&(at, _)| at != left_out).map(|(_, row)| row).chain([added]);
                let word =
                    self.fitting_all(others).min_by_key(|code| self.game.answers().binary_search(code).is_err())?;
                Some((left_out + 1, self.game.word(word).to_owned()))
            };
            let checked = if added.letters.len() == self.game.word_length() { self.rows.len() } else { 0 };
            Conflict::Unlisted { row, without: (0..checked).filter_map(without).collect() }
        })
    }
}

/// Something that `one` shows the answer to have, and `other` rules out.
fn clash(one: &Row, other: &Row) -> Option<String> {
    use crate::Colour::{Green, Grey};
    let in_place = (1..).zip(one.tiles().zip(other.tiles())).find_map(
        |(place, ((letter, colour), (rival, rival_colour)))| match (colour, rival_colour) {
            (Green, Green) if letter != rival => Some(format!("letter {place} cannot be both {letter} and {rival}")),
            (Green, _) if letter == rival && rival_colour != Green => {
                Some(format!("{letter} in place {place} is green in only one of them"))
            }
            _ => None,
        },
    );
    let is_capped = |&(letter, colour): &(char, _)| colour == Grey && other.coloured(letter) < one.coloured(letter);
    in_place.or_else(|| {
        let (letter, _) = other.tiles().find(is_capped)?;
        Some(format!("{one} shows {} {letter}, but {other} allows {}", one.coloured(letter), other.coloured(letter)))
    })
}

/// The `count` best guesses for several boards that all get each guess. A board with one word left
/// is finished first; otherwise the most information over all boards wins.
pub fn suggest_for_boards<'g>(boards: &[Assistant<'g>], count: usize) -> Vec<Suggestion<'g>> {
    let positions: Vec<_> = boards.iter().filter_map(Assistant::position).collect();
    let Some(first) = positions.first() else { return Vec::new() };
    let mut ranked: Vec<(bool, f64, Code)> = first.legal().iter().map(|&guess| (true, 0.0, guess)).collect();
    for position in &positions {
        let (scores, size) = (Greedy::Entropy.scores(position), position.candidates().len());
        ranked.retain_mut(|(can_wait, unknown, guess)| {
            let Ok(at) = position.legal().binary_search(guess) else { return false };
            // A win saves a whole guess, which is worth about this many bits late in a game.
            const WIN: f64 = 3.0;
            *unknown += scores[at] - if position.is_candidate(*guess) { WIN / size as f64 } else { 0.0 };
            *can_wait &= position.candidates() != [*guess];
            true
        });
    }
    ranked.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    describe_all(ranked.into_iter().take(count).map(|(.., guess)| guess), &positions).collect()
}

/// A long list ends at the deadline.
fn describe_all<'g>(
    guesses: impl Iterator<Item = Code>,
    positions: &[Knowledge<'g, Game>],
) -> impl Iterator<Item = Suggestion<'g>> {
    const ALWAYS_DESCRIBED: usize = 5;
    let in_time = guesses.enumerate().take_while(|&(at, _)| at < ALWAYS_DESCRIBED || positions[0].overdue().is_none());
    in_time.map(|(_, guess)| describe(guess, positions))
}

fn describe<'g>(guess: Code, positions: &[Knowledge<'g, Game>]) -> Suggestion<'g> {
    let word = positions[0].game().word(guess);
    let mut sum =
        Suggestion { word, can_win: false, groups: 0, worst: 0, expected_left: 0.0, bits: 0.0, expected_guesses: None };
    for position in positions {
        for (_, group) in position.split(guess) {
            let (share, wins) = (group.len() as f64 / position.candidates().len() as f64, group == [guess]);
            let left = if wins { 0 } else { group.len() };
            sum.can_win |= wins;
            sum.groups += 1;
            sum.worst = sum.worst.max(left);
            sum.expected_left += share * left as f64;
            sum.bits += share * share.recip().log2();
        }
    }
    sum
}
