//! What to play when both sides pick at once: a Nash equilibrium of a zero-sum matrix game.
//!
//! The equilibrium's support is usually small, so it is found by the double oracle method (McMahan, Gordon and Blum,
//! 2003). A linear program solves the game restricted to a few cards, each side adds its best responses to the other's
//! mixed strategy, and this repeats until neither side has a better response.

use microlp::{ComparisonOp, OptimizationDirection, Problem};
use search_core::Limits;

use crate::{Card, Duel, InputError, SolveError};

/// Probabilities and payoffs below this are floating-point noise, and count as zero.
const ROUNDING_ERROR: f64 = 1e-9;
/// A mix that can be exploited by no more than this is called an equilibrium.
const MAX_EQUILIBRIUM_GAP: f64 = 1e-6;

/// Bounds the value of the game in the linear program. No payoff is beyond the ten contests.
const VALUE_BOUND: f64 = 11.0;
/// Each iteration solves its linear programs from scratch, so a restricted game grows by one card in this many
/// instead of by a single card.
const GROWTH_DIVISOR: usize = 3;

/// What a duel is worth to the first side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Payoff {
    /// The contests taken less those lost: ten times what one contest, drawn at random, is worth.
    #[default]
    Contests,
    /// 1 for beating the other side, -1 for being beaten, and otherwise 0.
    Duels,
}

/// A mixed strategy for each side: the probability with which it picks each card.
///
/// ```
/// use supercard::{Deck, Limits, Mix, Payoff, Rules};
///
/// let deck = Deck::built_in(&Rules::default())?;
/// let mix = Mix::between(&deck, &deck, Payoff::Contests, &Limits::none())?;
/// assert!(mix.is_optimal() && mix.value.abs() < 1e-6); // a symmetric game is fair
/// # Ok::<(), supercard::SolveError>(())
/// ```
#[doc(alias = "mixed strategy", alias = "Nash equilibrium")]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mix {
    /// The support of our strategy: the indices of the cards and their probabilities, the likeliest first.
    pub ours: Vec<(usize, f64)>,
    /// The same for the opponent.
    pub theirs: Vec<(usize, f64)>,
    /// The expected payoff that our strategy guarantees, whatever card the opponent picks.
    pub value: f64,
    /// An upper bound on how much more any strategy could guarantee: the duality gap, measured over all the cards.
    pub exploitability: f64,
}

impl Mix {
    /// An equilibrium between two sets of cards, which may be the same. At the time limit or the token of
    /// `limits`, it is the mix so far.
    ///
    /// # Errors
    /// If a side has no cards, or the linear program cannot be solved.
    pub fn between(ours: &[Card], theirs: &[Card], payoff: Payoff, limits: &Limits) -> Result<Self, SolveError> {
        if ours.is_empty() || theirs.is_empty() {
            return Err(InputError::invalid("each side needs a card").into());
        }
        let sides = [ours, theirs];
        let deadline = limits.deadline();
        let gain = |side: usize, own: usize, other: usize| {
            let duel = Duel::between(sides[side][own].stats(), sides[1 - side][other].stats());
            match (payoff, duel.wins()) {
                (Payoff::Contests, [taken, lost]) => f64::from(taken) - f64::from(lost),
                (Payoff::Duels, _) => duel.winner().map_or(0.0, |winner| [1.0, -1.0][winner]),
            }
        };
        // The cards that each side may use in the restricted game.
        let mut restricted = [vec![0], vec![0]];
        loop {
            let [first, second] = [0, 1]
                .map(|side| maximin(&restricted[side], &restricted[1 - side], |own, other| gain(side, own, other)));
            let strategies = [first?, second?];
            // Every card of a side, with its expected payoff against the other side's strategy, the best first.
            let responses = [0, 1].map(|side| {
                let expected = |own: usize| {
                    strategies[1 - side]
                        .iter()
                        .map(|&(other, probability)| probability * gain(side, own, other))
                        .sum::<f64>()
                };
                let mut responses: Vec<_> = (0..sides[side].len()).map(|own| (own, expected(own))).collect();
                responses.sort_by(|a, b| b.1.total_cmp(&a.1));
                responses
            });
            let [our_best, their_best] = responses.each_ref().map(|responses| responses[0].1);
            let exploitability = our_best + their_best;
            let mut has_grown = false;
            for (cards, responses) in restricted.iter_mut().zip(&responses) {
                let unused = responses.iter().map(|&(card, _)| card).filter(|card| !cards.contains(card));
                let added: Vec<_> = unused.take(1 + cards.len() / GROWTH_DIVISOR).collect();
                has_grown |= !added.is_empty();
                cards.extend(added);
            }
            if exploitability <= ROUNDING_ERROR || !has_grown || deadline.reached().is_some() {
                let [ours, theirs] = strategies;
                let denoise = |figure: f64| if figure.abs() < ROUNDING_ERROR { 0.0 } else { figure };
                return Ok(Self { ours, theirs, value: denoise(-their_best), exploitability: denoise(exploitability) });
            }
        }
    }

    /// Whether the strategies are an equilibrium, to within rounding error.
    pub fn is_optimal(&self) -> bool {
        self.exploitability <= MAX_EQUILIBRIUM_GAP
    }
}

/// The maximin strategy: the mix of the cards `own` whose worst expected payoff against `others` is greatest.
fn maximin(
    own: &[usize],
    others: &[usize],
    gain: impl Fn(usize, usize) -> f64,
) -> Result<Vec<(usize, f64)>, SolveError> {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let worst = problem.add_var(1.0, (-VALUE_BOUND, VALUE_BOUND));
    let probabilities: Vec<_> = own.iter().map(|_| problem.add_var(0.0, (0.0, 1.0))).collect();
    problem.add_constraint(probabilities.iter().map(|&probability| (probability, 1.0)), ComparisonOp::Eq, 1.0);
    for &other in others {
        let mean = probabilities.iter().zip(own).map(|(&probability, &card)| (probability, gain(card, other)));
        problem.add_constraint(mean.chain([(worst, -1.0)]), ComparisonOp::Ge, 0.0);
    }
    let solution = problem.solve().ok().and_then(|outcome| outcome.into_solution().ok());
    let solution = solution.ok_or_else(|| SolveError::Check("the linear program has no solution".to_owned()))?;
    let mut mix: Vec<_> =
        own.iter().zip(probabilities).map(|(&card, probability)| (card, solution.var_value(probability))).collect();
    mix.retain(|&(_, probability)| probability > ROUNDING_ERROR);
    mix.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    let sum: f64 = mix.iter().map(|&(_, probability)| probability).sum();
    Ok(mix.into_iter().map(|(card, probability)| (card, probability / sum)).collect())
}
