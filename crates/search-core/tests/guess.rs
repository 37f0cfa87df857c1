//! Guessing games with random feedback, against brute force.

use std::num::NonZeroUsize;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::Limits;
use search_core::Outcome;
use search_core::guess::{Code, Exact, Feedback, Greedy, GuessingGame, Knowledge, Tally, play_all};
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
