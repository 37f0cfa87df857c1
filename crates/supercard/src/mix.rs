//! What to play when both pick at once: an equilibrium, by linear programming.
//!
//! Few cards belong in it, so the program starts with one a side, and takes in the best replies to each
//! side's mix until there is no better one (the double oracle method).

use microlp::{ComparisonOp, OptimizationDirection, Problem};
use search_core::Limits;

use crate::{Card, Duel, InputError, SolveError};

/// Smaller chances and gains are rounding.
const TOLERANCE: f64 = 1e-9;
/// A mix that can be exploited by no more than this is called an equilibrium.
const EXACT_ENOUGH: f64 = 1e-6;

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

/// A way to pick at random for each side.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mix {
    /// The places of our cards that are played, and their chances, the likeliest first.
    pub ours: Vec<(usize, f64)>,
    /// The same for the opponent.
    pub theirs: Vec<(usize, f64)>,
    /// The mean payoff that ours is sure of, whatever card the opponent picks.
    pub value: f64,
    /// How much more any mix of ours could be sure of, at most. It is measured on all the cards.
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
            return Err(InputError::new("each side needs a card").into());
        }
        let (sides, deadline) = ([ours, theirs], limits.deadline());
        let gain = |side: usize, own: usize, other: usize| {
            let duel = Duel::between(sides[side][own].stats(), sides[1 - side][other].stats());
            match (payoff, duel.wins()) {
                (Payoff::Contests, [taken, lost]) => f64::from(taken) - f64::from(lost),
                (Payoff::Duels, _) => duel.winner().map_or(0.0, |winner| [1.0, -1.0][winner]),
            }
        };
        let mut played = [vec![0], vec![0]];
        loop {
            let [first, second] =
                [0, 1].map(|side| safest(&played[side], &played[1 - side], |own, other| gain(side, own, other)));
            let mixes = [first?, second?];
            let replies = [0, 1].map(|side| {
                let mean = |own: usize| {
                    mixes[1 - side].iter().map(|&(other, chance)| chance * gain(side, own, other)).sum::<f64>()
                };
                let mut replies: Vec<_> = (0..sides[side].len()).map(|own| (own, mean(own))).collect();
                replies.sort_by(|a, b| b.1.total_cmp(&a.1));
                replies
            });
            let (bests, known) = ([replies[0][0].1, replies[1][0].1], played.each_ref().map(Vec::len));
            let exploitability = bests[0] + bests[1];
            // Each round solves from scratch, so a large mix must grow by more than one card a round.
            for (played, replies) in played.iter_mut().zip(&replies) {
                let news = replies.iter().map(|&(card, _)| card).filter(|card| !played.contains(card));
                played.extend(news.take(1 + played.len() / 3).collect::<Vec<_>>());
            }
            if exploitability <= TOLERANCE || known == played.each_ref().map(Vec::len) || deadline.reached().is_some() {
                let ([ours, theirs], tidy) = (mixes, |figure: f64| if figure.abs() < TOLERANCE { 0.0 } else { figure });
                return Ok(Self { ours, theirs, value: tidy(-bests[1]), exploitability: tidy(exploitability) });
            }
        }
    }

    /// Whether it is an equilibrium, but for rounding.
    pub fn is_optimal(&self) -> bool {
        self.exploitability <= EXACT_ENOUGH
    }
}

/// The mix of `own` whose worst mean gain against `others` is greatest.
fn safest(
    own: &[usize],
    others: &[usize],
    gain: impl Fn(usize, usize) -> f64,
) -> Result<Vec<(usize, f64)>, SolveError> {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let (worst, chances) =
        (problem.add_var(1.0, (-11.0, 11.0)), own.iter().map(|_| problem.add_var(0.0, (0.0, 1.0))).collect::<Vec<_>>());
    problem.add_constraint(chances.iter().map(|&chance| (chance, 1.0)), ComparisonOp::Eq, 1.0);
    for &other in others {
        let mean = chances.iter().zip(own).map(|(&chance, &card)| (chance, gain(card, other)));
        problem.add_constraint(mean.chain([(worst, -1.0)]), ComparisonOp::Ge, 0.0);
    }
    let solution = problem.solve().ok().and_then(|outcome| outcome.into_solution().ok());
    let solution = solution.ok_or_else(|| SolveError::Check("the linear program has no solution".to_owned()))?;
    let mut mix: Vec<_> = own.iter().zip(chances).map(|(&card, chance)| (card, solution.var_value(chance))).collect();
    mix.retain(|&(_, chance)| chance > TOLERANCE);
    mix.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    let sum: f64 = mix.iter().map(|&(_, chance)| chance).sum();
    Ok(mix.into_iter().map(|(card, chance)| (card, chance / sum)).collect())
}
