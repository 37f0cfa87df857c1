//! Simulated annealing, on the queens problem.

use search_core::local::{Annealer, Landscape, Random};
use search_core::{CancelToken, Limits, Stop};

/// The column of each row's queen.
struct Queens(Vec<usize>);

fn attacks(columns: &[usize]) -> i64 {
    let pairs = (0..columns.len()).flat_map(|row| (0..row).map(move |above| (row, above)));
    pairs.filter(|&(row, above)| columns[row].abs_diff(columns[above]) == row - above).count() as i64
}

impl Landscape for Queens {
    type Move = (usize, usize);
    type Solution = Vec<usize>;

    fn cost(&self) -> i64 {
        attacks(&self.0)
    }

    fn propose(&mut self, random: &mut Random) -> Option<(usize, usize)> {
        Some((random.below(self.0.len()), random.below(self.0.len()))).filter(|(a, b)| a != b)
    }

    fn price(&mut self, &mut (a, b): &mut (usize, usize), _: i64) -> Option<i64> {
        let mut after = self.0.clone();
        after.swap(a, b);
        Some(attacks(&after) - self.cost())
    }

    fn apply(&mut self, (a, b): (usize, usize)) {
        self.0.swap(a, b);
    }

    fn solution(&self) -> Vec<usize> {
        self.0.clone()
    }

    fn restart(&mut self, random: &mut Random) {
        random.shuffle(&mut self.0);
    }
}

fn diagonal() -> Queens {
    Queens((0..16).collect())
}

#[test]
fn it_stops_at_the_target_and_a_seed_decides_the_result() {
    let run = |seed| Annealer::new(20_000).cooling(0.5, 0.1).restarts(9).target(0).seed(seed).run(&mut diagonal());
    assert_eq!((run(1).cost, attacks(&run(1).best), run(1).stopped), (0, 0, None));
    assert!(run(1).attempts < 200_000);
    assert_eq!(run(1), run(1));
    assert_ne!(run(1).best, run(2).best);
}

#[test]
fn the_best_is_kept_through_heat_and_restarts() {
    for seed in 0..20 {
        let mut queens = diagonal();
        let annealed = Annealer::new(50).cooling(100.0, 100.0).restarts(3).seed(seed).run(&mut queens);
        assert_eq!(attacks(&annealed.best), annealed.cost);
        assert!(annealed.cost <= queens.cost());
        assert_eq!((annealed.rounds, annealed.attempts), (4, 200));
    }
}

#[test]
fn a_limit_ends_the_run_with_the_best_so_far() {
    let token = CancelToken::new();
    token.cancel();
    let run = |limits| Annealer::new(u64::MAX).limits(limits).run(&mut diagonal());
    let cancelled = run(Limits::none().cancel_on(token));
    let spent = run(Limits::none().max_expansions(300));
    assert_eq!((cancelled.stopped, cancelled.best), (Some(Stop::Cancelled), diagonal().0));
    assert_eq!((spent.stopped, spent.attempts), (Some(Stop::Expansions), 300));
}

/// Notes the rises that it is allowed, which are the temperature on average.
struct Thermometer(Vec<i64>);

impl Landscape for Thermometer {
    type Move = ();
    type Solution = ();

    fn cost(&self) -> i64 {
        0
    }
    fn propose(&mut self, _: &mut Random) -> Option<()> {
        Some(())
    }
    fn price(&mut self, _: &mut (), most: i64) -> Option<i64> {
        self.0.push(most);
        None
    }
    fn apply(&mut self, (): ()) {}
    fn solution(&self) {}
}

#[test]
fn it_cools_over_whichever_limit_ends_the_round() {
    let by_time = Limits::none().timeout(std::time::Duration::from_millis(600));
    for limits in [by_time, Limits::none().max_expansions(50_000)] {
        let mut thermometer = Thermometer(Vec::new());
        let _ = Annealer::new(u64::MAX).cooling(1e9, 1.0).limits(limits).run(&mut thermometer);
        let [first, last] = [thermometer.0.first_chunk::<50>(), thermometer.0.last_chunk()]
            .map(|rises| rises.unwrap().iter().sum::<i64>() / 50);
        assert!(first > 1_000_000 && last < 100_000, "from {first} to {last}");
    }
}

#[test]
fn the_generator_is_splitmix64() {
    assert_eq!(Random::new(0).bits(), 0xe220_a839_7b1d_cdaf);
}
