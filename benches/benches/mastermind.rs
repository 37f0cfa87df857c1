//! Mastermind's exact search and its players. Each result is checked against its known value.

use std::num::NonZeroUsize;

use mastermind::expert::System;
use mastermind::guess::Greedy;
use mastermind::{Game, Limits, Player, Rules, optimal};

fn main() {
    let [classic, course] = [Rules::CLASSIC, Rules::COURSE].map(|rules| Game::new(rules).expect("a small game"));
    let mut criterion = search_benches::criterion();
    let one = NonZeroUsize::MIN;
    let mut group = criterion.benchmark_group("mastermind");
    group.sample_size(10);
    for (name, game, total) in [("optimal_classic", &classic, 5625), ("optimal_course", &course, 7817)] {
        let search = || optimal::search(game, &optimal::Options::default(), |_| ()).outcome.solved();
        group.bench_function(name, |b| b.iter(|| assert_eq!(search().map(|plan| plan.tree.total()), Some(total))));
    }
    let knuth = Player::OneStep(Greedy::WorstCase);
    let expert = Player::Reasoning(System::expert());
    group.bench_function("knuth_classic", |b| {
        b.iter(|| {
            assert_eq!(
                knuth.record(&classic, 10, one, &Limits::none()).solved().expect("nothing stops it").tally().total(),
                5801
            )
        })
    });
    group.bench_function("expert_course", |b| {
        b.iter(|| {
            assert_eq!(
                expert.record(&course, 10, one, &Limits::none()).solved().expect("nothing stops it").tally().lost,
                0
            )
        })
    });
    group.finish();
    criterion.final_summary();
}
