//! Rules that look one guess ahead.

use super::{Code, Feedback, GuessingGame, Knowledge, Strategy};

/// The guesses whose feedback is worked out together.
const BATCH: usize = 128;
/// With fewer candidates, scoring a guess is as quick as testing it for symmetry.
const FEWEST_FOR_SYMMETRY: usize = 30;
/// Logarithms are in units of this, so that sums are exact and equal entropies tie.
const BIT: f64 = (1_u64 << 28) as f64;

/// A rule that judges each legal guess by the groups into which it splits the candidates.
///
/// Ties go to a guess that can win, and then to the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Greedy {
    /// No judgement at all: the first candidate (Shapiro).
    FirstCandidate,
    /// The smallest largest group (Knuth).
    WorstCase,
    /// The fewest candidates left on average (Irving).
    ExpectedSize,
    /// The most information (Neuwirth).
    Entropy,
    /// The most groups (Kooi).
    MostParts,
}

impl Greedy {
    /// A score for each of [`Knowledge::legal`]; the lowest is the best. In the order of the rules
    /// it is 0, the largest group, the mean candidates left, the bits still unknown on average, and
    /// minus the number of groups.
    pub fn scores<G: GuessingGame>(self, knowledge: &Knowledge<'_, G>) -> Vec<f64> {
        self.scores_of(knowledge, knowledge.legal())
    }

    fn scores_of<G: GuessingGame>(self, knowledge: &Knowledge<'_, G>, guesses: &[Code]) -> Vec<f64> {
        let count = knowledge.candidates().len();
        let (gains, unit): (Vec<u64>, f64) = match self {
            Self::FirstCandidate => return vec![0.0; guesses.len()],
            Self::WorstCase => {
                return fold_groups(knowledge, guesses, |largest, before| largest.max(before as u64 + 1), 1.0);
            }
            Self::MostParts => {
                return fold_groups(knowledge, guesses, |parts, before| parts + u64::from(before == 0), -1.0);
            }
            Self::ExpectedSize => ((0..count as u64).map(|before| 2 * before + 1).collect(), count as f64),
            Self::Entropy => {
                let logarithms = logarithms(count);
                let weighted = |size: usize| size as u64 * logarithms[size];
                ((0..count).map(|before| weighted(before + 1) - weighted(before)).collect(), count as f64 * BIT)
            }
        };
        fold_groups(knowledge, guesses, |sum, before| sum + gains[before], unit)
    }

    /// Every legal guess, best first.
    pub fn ranking<G: GuessingGame>(self, knowledge: &Knowledge<'_, G>) -> Vec<Code> {
        let mut ranked: Vec<_> = self.contenders(knowledge, knowledge.legal()).collect();
        ranked.sort_by(better);
        ranked.into_iter().map(|(.., guess)| guess).collect()
    }

    fn contenders<G: GuessingGame>(
        self,
        knowledge: &Knowledge<'_, G>,
        guesses: &[Code],
    ) -> impl Iterator<Item = Contender> {
        let mut candidates = knowledge.candidates().iter().peekable();
        self.scores_of(knowledge, guesses).into_iter().zip(guesses).map(move |(score, guess)| {
            while candidates.next_if(|&candidate| candidate < guess).is_some() {}
            (score, candidates.peek() != Some(&guess), *guess)
        })
    }
}

/// A score, whether the guess cannot win, and the guess.
type Contender = (f64, bool, Code);

fn better(a: &Contender, b: &Contender) -> std::cmp::Ordering {
    a.0.total_cmp(&b.0).then((a.1, a.2).cmp(&(b.1, b.2)))
}

impl<G: GuessingGame> Strategy<G> for Greedy {
    fn choose(&self, knowledge: &Knowledge<'_, G>) -> Option<Code> {
        let candidates = knowledge.candidates();
        // A candidate that tells all the others apart wins under every rule, and is quick to find.
        let separates = |&guess: &Code| knowledge.split(guess).len() == candidates.len();
        let obvious = match self {
            Self::FirstCandidate => candidates.first().copied(),
            _ if candidates.len() <= 20 => candidates.iter().copied().find(separates),
            _ => None,
        };
        obvious.or_else(|| {
            let mut guesses = knowledge.legal().to_vec();
            if knowledge.is_from_start && candidates.len() >= FEWEST_FOR_SYMMETRY {
                knowledge.game().drop_symmetric(knowledge.history(), candidates, &mut guesses);
            }
            self.contenders(knowledge, &guesses).min_by(better).map(|(.., guess)| guess)
        })
    }
}

/// For each of `guesses`, folds `step` over the candidates, telling it how many came before in the
/// same group; and divides by `unit`. No table outlives a batch of guesses.
fn fold_groups<G: GuessingGame>(
    knowledge: &Knowledge<'_, G>,
    guesses: &[Code],
    step: impl Fn(u64, usize) -> u64,
    unit: f64,
) -> Vec<f64> {
    let (game, candidates) = (knowledge.game(), knowledge.candidates());
    let mut sizes = vec![0_u32; game.feedback_count() as usize];
    let (mut columns, mut scores) = (Vec::<Feedback>::new(), Vec::with_capacity(guesses.len()));
    // An odd number of cache lines to a column, so that the columns do not compete for the cache.
    let stride = (candidates.len().div_ceil(16) | 1) * 16;
    columns.resize(BATCH * stride, 0);
    for guesses in guesses.chunks(BATCH) {
        let mut secret = 0;
        game.rows(candidates, guesses, |row| {
            for (cell, &feedback) in columns[secret..].iter_mut().step_by(stride).zip(row) {
                *cell = feedback;
            }
            secret += 1;
        });
        for column in columns.chunks(stride).take(guesses.len()).map(|column| &column[..candidates.len()]) {
            let folded = column.iter().fold(0, |folded, &feedback| {
                let size = &mut sizes[feedback as usize];
                *size += 1;
                step(folded, *size as usize - 1)
            });
            scores.push(folded as f64 / unit);
            if sizes.len() <= 8 * column.len() {
                sizes.fill(0);
            } else {
                column.iter().for_each(|&feedback| sizes[feedback as usize] = 0);
            }
        }
    }
    scores
}

/// The binary logarithms up to `most`. Only those of primes are rounded, so log(ab) = log a + log b exactly.
fn logarithms(most: usize) -> Vec<u64> {
    let mut table = vec![0; most + 1];
    for number in 2..=most {
        let factor = (2..=number.isqrt()).find(|&factor| number.is_multiple_of(factor));
        table[number] = factor.map_or_else(
            || ((number as f64).log2() * BIT).round() as u64,
            |factor| table[factor] + table[number / factor],
        );
    }
    table
}
