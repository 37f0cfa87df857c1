//! A size of game with its codes listed, for the players that search.

mod symmetry;

use std::hint::black_box;

use common::InputError;
use search_core::guess::{Code, Feedback, GuessingGame};
use search_core::local::Random;

use crate::rules::{MAX_COLOURS, MAX_PEGS, Pegs, Row, Rules, Score};

/// The guesses that are scored at once: the bytes in an AVX-512 register.
const LANES: usize = 64;

/// Every code of a size of game. A code's number is its index in lexicographic order.
///
/// ```
/// use mastermind::{Game, Rules};
///
/// let game = Game::new(Rules::CLASSIC)?;
/// assert_eq!(game.rules().signs(game.pegs(1295)), "6666");
/// # Ok::<(), mastermind::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    codes: Vec<Pegs>,
    /// The possible scores, indexed by their [`feedback_index`].
    scores: Vec<Score>,
}

impl Game {
    /// The maximum number of codes, which is that of six pegs of eight colours.
    pub const MAX_CODES: u64 = 1 << 18;

    /// Lists the codes.
    ///
    /// # Errors
    /// If there are more than [`MAX_CODES`](Self::MAX_CODES).
    pub fn new(rules: Rules) -> Result<Self, InputError> {
        if rules.code_count() > Self::MAX_CODES {
            return Err(InputError::too_large(format!(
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

/// Numbers the scores densely, by hits and then by right-placed pegs.
///
/// The impossible score (all but one right, and one miss-placed) gets no number. The exact search derives its lower
/// bounds from the number of scores, so a gap would weaken them.
#[inline(always)]
fn feedback_index(right: u8, hits: u8, pegs: u8) -> u8 {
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
        feedback_index(score.right as u8, score.hits() as u8, self.rules.pegs() as u8).into()
    }

    fn rows(&self, secrets: &[Code], guesses: &[Code], mut row: impl FnMut(&[Feedback])) {
        // The guesses are laid out as a structure of arrays, in blocks of 64. A block has a plane for the colour in
        // each place, and then a plane for the count of each colour.
        let pegs = self.rules.pegs();
        let planes_per_block = pegs + self.rules.colours();
        let mut planes = vec![[0_u8; LANES]; guesses.len().div_ceil(LANES) * planes_per_block];
        for (block, codes) in planes.chunks_mut(planes_per_block).zip(guesses.chunks(LANES)) {
            for (lane, &code) in codes.iter().enumerate() {
                for (place, &colour) in self.codes[code as usize].bytes().iter().enumerate() {
                    block[place][lane] = colour;
                    block[pegs + usize::from(colour)][lane] += 1;
                }
            }
        }
        let mut feedbacks = vec![[0; LANES]; guesses.len().div_ceil(LANES)];
        for &secret in secrets {
            score_all(&planes, planes_per_block, self.codes[secret as usize].bytes(), &mut feedbacks);
            row(&feedbacks.as_flattened()[..guesses.len()]);
        }
    }

    fn drop_symmetric(&self, history: &[(Code, Feedback)], candidates: &[Code], guesses: &mut Vec<Code>) {
        let past: Vec<Pegs> = history.iter().map(|&(guess, _)| self.pegs(guess)).collect();
        let symmetries = symmetry::Symmetries::new(self.rules, &past, candidates.iter().map(|&code| self.pegs(code)));
        if !symmetries.is_trivial() {
            guesses.retain(|&guess| symmetries.is_canonical(self.pegs(guess)));
        }
    }
}

/// Scores every block of guesses against `secret`, in loops that the compiler vectorises.
///
/// The k-th peg of a colour in the secret has rank k. It is a hit for each guess with at least k pegs of that colour.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn score_all(planes: &[[u8; LANES]], planes_per_block: usize, secret: &[u8], feedbacks: &mut [[Feedback; LANES]]) {
    let mut seen = [0_u8; MAX_COLOURS];
    let mut ranks = [0_u8; MAX_PEGS];
    for (rank, &colour) in ranks.iter_mut().zip(secret) {
        seen[usize::from(colour)] += 1;
        *rank = seen[usize::from(colour)];
    }
    for (block, feedback) in planes.chunks(planes_per_block).zip(feedbacks) {
        let mut right = [0_u8; LANES];
        let mut hits = [0_u8; LANES];
        for (place, (&colour, &rank)) in secret.iter().zip(&ranks).enumerate() {
            // `black_box` keeps the compiler from vectorising across the places rather than the lanes.
            let colours = black_box(&block[place]);
            let counts = &block[secret.len() + usize::from(colour)];
            for lane in 0..LANES {
                right[lane] = right[lane].wrapping_add(u8::from(colours[lane] == colour));
                hits[lane] = hits[lane].wrapping_add(u8::from(counts[lane] >= rank));
            }
        }
        for lane in 0..LANES {
            feedback[lane] = feedback_index(right[lane], hits[lane], secret.len() as u8).into();
        }
    }
}
