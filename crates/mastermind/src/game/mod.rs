//! A size of game with its codes listed, for the players that search.

mod symmetry;

use search_core::guess::{Code, Feedback, GuessingGame};
use search_core::local::Random;

use crate::rules::{MOST_COLOURS, MOST_PEGS};
use crate::{InputError, Pegs, Row, Rules, Score};

const LANES: usize = 64;

/// Every code of a size of game. A code's number is its place in ascending order.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    codes: Vec<Pegs>,
    /// By their numbers as feedback.
    scores: Vec<Score>,
}

impl Game {
    /// The most codes that are listed: six pegs of eight colours.
    pub const MAX_CODES: u64 = 1 << 18;

    /// Lists the codes.
    ///
    /// # Errors
    /// If there are more than [`MAX_CODES`](Self::MAX_CODES).
    pub fn new(rules: Rules) -> Result<Self, InputError> {
        if rules.code_count() > Self::MAX_CODES {
            return Err(InputError::new(format!(
                "this game has {} codes, and at most {} can be listed",
                rules.code_count(),
                Self::MAX_CODES
            )));
        }
        let mut codes = vec![Pegs::new([])];
        for _ in 0..rules.pegs() {
            let longer = codes
                .iter()
                .flat_map(|code| (0..rules.colours()).map(|colour| Pegs::new(code.colours().chain([colour]))));
            codes = longer.filter(|code| rules.repeats() || !code.has_repeat()).collect();
        }
        let scores = (0..=rules.pegs())
            .flat_map(|hits| (0..=hits).filter_map(move |right| rules.score_of(right, hits - right).ok()));
        Ok(Self { rules, codes, scores: scores.collect() })
    }

    /// Its size.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The pegs of `code`.
    ///
    /// # Panics
    /// If this game has no such code.
    pub fn pegs(&self, code: Code) -> Pegs {
        self.codes[code as usize]
    }

    /// The number of `pegs`, if they are a code of this game.
    pub fn code(&self, pegs: Pegs) -> Option<Code> {
        self.codes.binary_search(&pegs).ok().map(|at| at as Code)
    }

    /// The code that `seed` draws.
    pub fn drawn(&self, seed: u64) -> Pegs {
        self.codes[Random::new(seed).below(self.codes.len())]
    }

    /// The row of one turn of a [`Knowledge`](search_core::guess::Knowledge) or a transcript.
    ///
    /// # Panics
    /// If this game has no such code or feedback.
    pub fn row_of(&self, (guess, feedback): (Code, Feedback)) -> Row {
        Row { guess: self.pegs(guess), score: self.scores[feedback as usize] }
    }

    /// The turn of a row, if its guess and its score are of this game.
    pub(crate) fn turn_of(&self, row: Row) -> Option<(Code, Feedback)> {
        Some((self.code(row.guess)?, self.scores.iter().position(|&score| score == row.score)? as Feedback))
    }
}

/// Scores count up by hits and then by right-placed, leaving no gap for the one that cannot be. A gap
/// would weaken the exact search's bounds.
#[inline(always)]
fn number(right: u8, hits: u8, pegs: u8) -> u8 {
    (hits.wrapping_mul(hits.wrapping_add(1)) >> 1).wrapping_add(right).wrapping_sub(u8::from(right == pegs))
}

impl GuessingGame for Game {
    fn code_count(&self) -> u32 {
        self.codes.len() as u32
    }

    fn feedback_count(&self) -> u32 {
        self.scores.len() as u32
    }

    fn feedback(&self, guess: Code, secret: Code) -> Feedback {
        let score = self.pegs(guess).score(self.pegs(secret));
        number(score.right as u8, score.hits() as u8, self.rules.pegs() as u8).into()
    }

    fn rows(&self, secrets: &[Code], guesses: &[Code], mut row: impl FnMut(&[Feedback])) {
        // For each 64 guesses: the colour in each place, and then the count of each colour.
        let (pegs, height) = (self.rules.pegs(), self.rules.pegs() + self.rules.colours());
        let mut planes = vec![[0_u8; LANES]; guesses.len().div_ceil(LANES) * height];
        for (block, codes) in planes.chunks_mut(height).zip(guesses.chunks(LANES)) {
            for (lane, &code) in codes.iter().enumerate() {
                for (place, &colour) in self.codes[code as usize].bytes().iter().enumerate() {
                    block[place][lane] = colour;
                    block[pegs + usize::from(colour)][lane] += 1;
                }
            }
        }
        let mut feedbacks = vec![[0; LANES]; guesses.len().div_ceil(LANES)];
        for &secret in secrets {
            score_all(&planes, height, self.codes[secret as usize].bytes(), &mut feedbacks);
            row(&feedbacks.as_flattened()[..guesses.len()]);
        }
    }

    fn drop_symmetric(&self, history: &[(Code, Feedback)], candidates: &[Code], guesses: &mut Vec<Code>) {
        let past: Vec<Pegs> = history.iter().map(|&(guess, _)| self.pegs(guess)).collect();
        let symmetries = symmetry::Symmetries::new(self.rules, &past, candidates.iter().map(|&code| self.pegs(code)));
        if !symmetries.is_trivial() {
            guesses.retain(|&guess| symmetries.is_least(self.pegs(guess)));
        }
    }
}

/// A peg of the secret that is the k-th of its colour is a hit for each guess with k of that colour.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn score_all(planes: &[[u8; LANES]], height: usize, secret: &[u8], feedbacks: &mut [[Feedback; LANES]]) {
    let (mut seen, mut ranks) = ([0_u8; MOST_COLOURS], [0_u8; MOST_PEGS]);
    for (rank, &colour) in ranks.iter_mut().zip(secret) {
        seen[usize::from(colour)] += 1;
        *rank = seen[usize::from(colour)];
    }
    for (block, feedback) in planes.chunks(height).zip(feedbacks) {
        let (mut right, mut hits) = ([0_u8; LANES], [0_u8; LANES]);
        for (place, (&colour, &rank)) in secret.iter().zip(&ranks).enumerate() {
            // The hint keeps the compiler from vectorising across the places rather than the lanes.
            let (colours, counts) = (std::hint::black_box(&block[place]), &block[secret.len() + usize::from(colour)]);
            for lane in 0..LANES {
                right[lane] = right[lane].wrapping_add(u8::from(colours[lane] == colour));
                hits[lane] = hits[lane].wrapping_add(u8::from(counts[lane] >= rank));
            }
        }
        for lane in 0..LANES {
            feedback[lane] = number(right[lane], hits[lane], secret.len() as u8).into();
        }
    }
}
