//! Guessing games with random feedback, against brute force.

use std::num::NonZeroUsize;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::Limits;
use search_core::Outcome;
use search_core::guess::{Code, Exact, Feedback, Greedy, GuessingGame, Knowledge, Lookahead, Tally, play_all};
use search_core::local::Random;

/// Feedback 0 wins, and the others are drawn at random; `spread` makes their numbers large.
#[derive(Debug)]
struct Noise {
    codes: u32,
    secrets: u32,
    kinds: u32,
    spread: u32,
    seed: u64,
}

impl GuessingGame for Noise {
    fn code_count(&self) -> u32 {
        self.codes
    }

    fn feedback_count(&self) -> u32 {
        self.kinds * self.spread + 1
    }

    fn feedback(&self, guess: Code, secret: Code) -> Feedback {
        let drawn = Random::new(self.seed ^ u64::from(guess << 16 | secret)).below(self.kinds as usize) as u32;
        if guess == secret { 0 } else { (1 + drawn) * self.spread }
    }

    fn secrets(&self) -> Vec<Code> {
        (self.codes - self.secrets..self.codes).collect()
    }
}

fn brute_force(game: &Noise, secrets: &[Code], left: u32) -> Option<usize> {
    let total_after = |guess| {
        let groups = (1..=game.kinds).map(|kind| {
            secrets
                .iter()
                .copied()
                .filter(|&secret| game.feedback(guess, secret) == kind * game.spread)
                .collect::<Vec<_>>()
        });
        let below = groups
            .filter(|group| !group.is_empty())
            .map(|group| (group.len() < secrets.len()).then(|| brute_force(game, &group, left - 1))?);
        Some(secrets.len() + below.sum::<Option<usize>>()?)
    };
    (0..game.codes).filter(|_| left > 0).filter_map(total_after).min()
}

/// The least weighted sum of guesses, where a loss counts `LOSS_COST` more.
fn weighted_brute_force(game: &Noise, weights: &[f32], secrets: &[Code], left: u32) -> f64 {
    let weight: f64 = secrets.iter().map(|&secret| f64::from(weights[secret as usize])).sum();
    if left == 0 || secrets.is_empty() {
        return weight * f64::from(1.0 + LOSS_COST);
    }
    let cost_after = |guess| {
        let group = |kind| {
            secrets
                .iter()
                .copied()
                .filter(|&secret| game.feedback(guess, secret) == kind * game.spread)
                .collect::<Vec<_>>()
        };
        weight + (1..=game.kinds).map(|kind| weighted_brute_force(game, weights, &group(kind), left - 1)).sum::<f64>()
    };
    (0..game.codes).map(cost_after).fold(f64::MAX, f64::min)
}

const LOSS_COST: f32 = 20.0;

#[test]
fn the_lookahead_never_promises_too_much_and_is_nearly_optimal() {
    let mut random = Random::new(5);
    let mut excess = 0.0;
    for round in 0..150 {
        let game = Noise { codes: 12, secrets: 9, kinds: 3, spread: [1, 200, 40_000][round % 3], seed: random.bits() };
        let weights: Vec<f32> = (0..12).map(|_| 0.01 + random.fraction().powi(3) as f32).collect();
        let start = Knowledge::new(&game);
        let left = 3 + round as u32 % 2;
        let lookahead = Lookahead::new(&weights).max_guesses(left as usize).loss_cost(LOSS_COST);
        let best = lookahead.rank(&start, 3).unwrap()[0];
        let cost = best.expected_guesses + f64::from(LOSS_COST) * best.loss_chance;
        let total: f32 = weights[3..].iter().sum();
        let least = weighted_brute_force(&game, &weights, start.candidates(), left) / f64::from(total);
        assert!(cost > least - 1e-4, "round {round}: {cost} is below {least}");
        excess += cost / least - 1.0;
    }
    assert!(excess / 150.0 < 0.005, "{excess}");
}

fn any_game() -> impl Strategy<Value = Noise> {
    (1..13_u32, 0..6_u32, 2..5_u32, proptest::sample::select(vec![1, 1, 200, 40_000]), any::<u64>()).prop_map(
        |(secrets, others, kinds, spread, seed)| Noise { codes: secrets + others, secrets, kinds, spread, seed },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_exact_search_equals_brute_force_and_its_tree_plays(game in any_game(), limit in 0..6_u32) {
        let start = Knowledge::new(&game);
        let outcome = Exact::new(&game).max_guesses(limit as usize).best(&start).outcome;
        let least = brute_force(&game, start.candidates(), limit);
        prop_assert_eq!(outcome.as_ref().map(|plan| plan.tree.total()), least.map_or(Outcome::Unsolvable, Outcome::Solved));
        if let Outcome::Solved(plan) = outcome {
            prop_assert_eq!(play_all(&start, &plan.tree, 9, NonZeroUsize::MIN, &Limits::none()).solved().unwrap().iter().collect::<Tally>(), plan.tree.tally());
        }
    }

    #[test]
    fn scores_are_what_the_groups_say(game in any_game()) {
        let start = Knowledge::new(&game);
        let scores = [Greedy::WorstCase, Greedy::ExpectedSize, Greedy::Entropy, Greedy::MostParts].map(|rule| rule.scores(&start));
        for &guess in start.legal() {
            let sizes: Vec<f64> = start.split(guess).iter().map(|(_, group)| group.len() as f64).collect();
            let mean = |of: fn(f64) -> f64| sizes.iter().map(|&size| size * of(size)).sum::<f64>() / f64::from(game.secrets);
            let expected = [sizes.iter().copied().fold(0.0, f64::max), mean(|size| size), mean(f64::log2), -(sizes.len() as f64)];
            prop_assert!(scores.iter().zip(expected).all(|(scores, expected)| (scores[guess as usize] - expected).abs() < 1e-7));
        }
    }
}

#[test]
fn a_contradiction_changes_nothing_and_a_guess_can_be_undone() {
    let game = Noise { codes: 9, secrets: 9, kinds: 2, spread: 1, seed: 1 };
    let mut knowledge = Knowledge::new(&game);
    knowledge.observe(3, 0).unwrap();
    assert!(knowledge.observe(4, 0).is_err());
    assert_eq!((knowledge.candidates(), knowledge.history()), (&[3][..], &[(3, 0)][..]));
    assert_eq!((knowledge.undo(), knowledge.undo(), knowledge.candidates().len()), (true, false, 9));
}
