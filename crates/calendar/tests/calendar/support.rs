//! Leagues from few words.

use std::time::Duration;

use calendar::{League, Limits, Options, Season, Solution};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// `T1`, `T2` and so on, of which the first `shared` pairs have the grounds `G1`, `G2` and so on.
/// `settings` come first, so they may be inline tables.
pub fn text(teams: usize, shared: usize, settings: &str) -> String {
    let ground =
        |team: usize| if team < 2 * shared { format!("ground = 'G{}'\n", team / 2 + 1) } else { String::new() };
    format!("{settings}\n")
        + &(0..teams).map(|team| format!("[[team]]\nname = 'T{}'\n{}", team + 1, ground(team))).collect::<String>()
}

pub fn league(teams: usize, shared: usize, settings: &str) -> League {
    text(teams, shared, settings).parse().unwrap()
}

/// Time enough for a slow machine.
pub fn patient() -> Options {
    Options::default().limits(Limits::none().timeout(Duration::from_secs(300)))
}

pub fn solve(league: &League) -> Solution<'_> {
    calendar::solve(league, &patient(), |_| ()).unwrap()
}

pub fn first_season(league: &League) -> Season<'_> {
    calendar::solve(league, &patient().first_only(), |_| ()).unwrap().outcome.solved().unwrap()
}
