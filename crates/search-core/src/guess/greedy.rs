//! Rules that look one guess ahead.

use super::game::{Code, Feedback, GuessingGame};
use super::knowledge::Knowledge;
use super::play::Strategy;

/// The guesses whose feedback is worked out together.
const BATCH: usize = 128;
/// The same where there are many candidates, so that the counts of all must stay in the cache.
const COUNTED_TOGETHER: usize = 64;
/// With fewer candidates, scoring a guess is as quick as testing it for symmetry.
const MIN_CANDIDATES_FOR_SYMMETRY: usize = 30;
/// With more candidates, one of them seldom separates all the others.
const MAX_CANDIDATES_FOR_SHORTCUT: usize = 20;
/// The feedbacks that are worked out between two polls of the deadline: some milliseconds.
const POLL_FEEDBACKS: usize = 1 << 21;
/// Logarithms are in units of this, so that sums are exact and equal entropies tie.
const BIT: f64 = (1_u64 << 28) as f64;

/// A one-step lookahead rule, which scores each legal guess by the partition of the candidates that it makes.
///
/// Ties go to a guess that can win, and then to the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Greedy {
    /// No judgement at all: the first candidate (Shapiro, 1983).
    FirstCandidate,
    /// The smallest largest group (Knuth, 1977), also called minimax.
    WorstCase,
    /// The fewest candidates left on average (Irving, 1979).
    ExpectedSize,
    /// The most information (Neuwirth, 1982).
    Entropy,
    /// The most groups (Kooi, 2005).
    MostParts,
}

impl Greedy {
    /// A score for each of [`Knowledge::legal`]; the lowest is the best. In the order of the rules
    /// it is 0, the largest group, the mean candidates left, the bits still unknown on average, and
    /// minus the number of groups. It is infinite for a guess that was not judged before the
    /// [deadline](Knowledge::until).
    pub fn scores<G: GuessingGame>(self, knowledge: &Knowledge<'_, G>) -> Vec<f64> {
        self.scores_of(knowledge, knowledge.legal())
    }

    fn scores_of<G: GuessingGame>(self, knowledge: &Knowledge<'_, G>, guesses: &[Code]) -> Vec<f64> {
        let count = knowledge.candidates().len();
        let (costs, unit): (Vec<u64>, f64) = match self {
            Self::FirstCandidate => return vec![0.0; guesses.len()],
            Self::WorstCase => return fold_groups(knowledge, guesses, |largest, size| largest.max(size.into()), 1.0),
            Self::MostParts => return fold_groups(knowledge, guesses, |parts, size| parts + u64::from(size > 0), -1.0),
            Self::ExpectedSize => ((0..=count as u64).map(|size| size * size).collect(), count as f64),
            Self::Entropy => {
                (logarithms(count).into_iter().zip(0..).map(|(bits, size)| size * bits).collect(), count as f64 * BIT)
            }
        };
        fold_groups(knowledge, guesses, |sum, size| sum + costs[size as usize], unit)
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
            _ if candidates.len() <= MAX_CANDIDATES_FOR_SHORTCUT => candidates.iter().copied().find(separates),
            _ => None,
        };
        obvious.or_else(|| {
            let mut guesses = knowledge.legal().to_vec();
            if knowledge.is_from_start && candidates.len() >= MIN_CANDIDATES_FOR_SYMMETRY {
                knowledge.game().drop_symmetric(knowledge.history(), candidates, &mut guesses);
            }
            self.contenders(knowledge, &guesses).min_by(better).map(|(.., guess)| guess)
        })
    }
}

/// For each of `guesses`, folds `step` over the sizes of its groups, among which may be zeros; and divides
/// by `unit`. No table outlives a batch of guesses.
fn fold_groups<G: GuessingGame>(
    knowledge: &Knowledge<'_, G>,
    guesses: &[Code],
    step: impl Fn(u64, u32) -> u64,
    unit: f64,
) -> Vec<f64> {
    let mut scores = Vec::with_capacity(guesses.len());
    for part in guesses.chunks((POLL_FEEDBACKS / knowledge.candidates().len()).max(1).next_multiple_of(BATCH)) {
        if !scores.is_empty() && knowledge.overdue().is_some() {
            break;
        }
        fold_part(knowledge, part, &step, unit, &mut scores);
    }
    scores.resize(guesses.len(), f64::INFINITY);
    scores
}

fn fold_part<G: GuessingGame>(
    knowledge: &Knowledge<'_, G>,
    guesses: &[Code],
    step: impl Fn(u64, u32) -> u64,
    unit: f64,
    scores: &mut Vec<f64>,
) {
    let game = knowledge.game();
    let candidates = knowledge.candidates();
    let kinds = game.feedback_count() as usize;
    if kinds <= candidates.len() {
        // Counting for a whole batch at once keeps one count from waiting for the one before.
        let mut sizes = vec![0_u32; kinds * COUNTED_TOGETHER];
        for guesses in guesses.chunks(COUNTED_TOGETHER) {
            game.rows(candidates, guesses, |row| {
                for (lane, &feedback) in row.iter().enumerate() {
                    sizes[feedback as usize * COUNTED_TOGETHER + lane] += 1;
                }
            });
            let mut folded = [0; COUNTED_TOGETHER];
            for sizes in sizes.chunks_exact_mut(COUNTED_TOGETHER) {
                folded.iter_mut().zip(sizes).for_each(|(folded, size)| *folded = step(*folded, std::mem::take(size)));
            }
            scores.extend(folded[..guesses.len()].iter().map(|&folded| folded as f64 / unit));
        }
        return;
    }
    let (mut sizes, mut rows) = (vec![0_u32; kinds], Vec::<Feedback>::new());
    for guesses in guesses.chunks(BATCH) {
        rows.clear();
        game.rows(candidates, guesses, |row| rows.extend_from_slice(row));
        for lane in 0..guesses.len() {
            let column = || rows.iter().skip(lane).step_by(guesses.len()).map(|&feedback| feedback as usize);
            column().for_each(|feedback| sizes[feedback] += 1);
            let folded = column().fold(0, |folded, feedback| step(folded, std::mem::take(&mut sizes[feedback])));
            scores.push(folded as f64 / unit);
        }
    }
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
