//! Whole seasons.

use std::collections::HashSet;
use std::time::Duration;

use calendar::{CancelToken, League, Limits, Options, Outcome, Season, Stop};

use crate::support::{first_season, league, patient, solve};

/// The assignment's rules, counted here without the crate's checker.
fn assert_follows_the_assignment(season: &Season<'_>, shared: usize) {
    let (games, league) = (season.schedule.games(), season.schedule.league());
    let (teams, half) = (league.teams().len(), league.rounds() / 2);
    let round_of = |home, away| games.iter().find(|game| (game.home, game.away) == (home, away)).unwrap().round;
    assert_eq!(games.len(), teams * (teams - 1));
    assert_eq!(
        games.iter().flat_map(|game| [(game.round, game.home), (game.round, game.away)]).collect::<HashSet<_>>().len(),
        2 * games.len()
    );
    let mut unmirrored = HashSet::new();
    for game in games.iter().filter(|game| game.round < half) {
        let rematch = round_of(game.away, game.home);
        assert!(rematch >= half && rematch > game.round + 1);
        unmirrored.extend((rematch != game.round + half).then_some(game.round));
    }
    assert_eq!((unmirrored.len(), games.iter().filter(|game| game.round < half).count()), (half, games.len() / 2));
    let mut breaks = 0;
    for team in 0..teams {
        let at_home: Vec<_> =
            games.iter().filter(|game| game.home == team || game.away == team).map(|game| game.home == team).collect();
        assert!(at_home.chunk_by(|a, b| a == b).all(|run| run.len() <= 2));
        breaks += at_home.windows(2).filter(|pair| pair[0] == pair[1]).count();
    }
    assert_eq!(breaks, season.audit.breaks);
    let at_shared_grounds: Vec<_> =
        games.iter().filter(|game| game.home < 2 * shared).map(|game| (game.round, game.home / 2)).collect();
    assert_eq!(at_shared_grounds.iter().collect::<HashSet<_>>().len(), at_shared_grounds.len());
}

#[test]
#[cfg(feature = "asp")]
fn the_assignment_gets_28_breaks_and_twenty_teams_36() {
    for (teams, shared, fewest) in (1..=8).map(|shared| (16, shared, 28)).chain([(20, 0, 36), (20, 10, 36)]) {
        let league = league(teams, shared, "");
        let solution = solve(&league);
        let season = solution.outcome.solved().unwrap();
        assert_eq!((season.audit.breaks, solution.lower_bound, season.is_optimal), (fewest, fewest as u64, true));
        assert!(season.method.starts_with("clingo"));
        assert_follows_the_assignment(&season, shared);
    }
}

#[test]
fn every_size_has_a_season_with_or_without_shared_grounds() {
    for teams in (League::MIN_TEAMS..=42).chain([64, 65, League::MAX_DIVISION_TEAMS]) {
        for shared in [0, teams / 2] {
            let league = league(teams, shared, "");
            let season = first_season(&league);
            assert_follows_the_assignment(&season, shared);
            assert!(season.audit.breaks <= if teams % 2 == 0 { 2 * teams } else { 1 }, "{teams} teams");
        }
    }
}

#[test]
fn other_formats_reach_their_bounds() {
    let cases = [
        (12, "legs = 1", 10),
        (11, "legs = 1", 0),
        (12, "mirrored = true", 30),
        (9, "mirrored = true", 9),
        (9, "mirrored = 'either', least_gap = 0", 0),
    ];
    for (teams, format, fewest) in cases {
        let league = league(teams, 2, &format!("format = {{ {format} }}"));
        let season = solve(&league).outcome.solved().unwrap();
        assert_eq!((season.audit.breaks, season.is_optimal), (fewest, true), "{teams} teams, {format}");
    }
}

#[test]
fn a_default_gives_way_with_a_notice_but_a_stated_rule_does_not() {
    let relaxed = league(4, 0, "format = { mirrored = true }");
    assert!(relaxed.notices()[0].contains("three home or away games"));
    assert_eq!(first_season(&relaxed).audit.longest_run, 3);
    assert!(league(4, 0, "format = { mirrored = true, longest_run = 2 }").notices().is_empty());
}

#[test]
fn the_shipped_leagues_solve() {
    let read = |name| {
        std::fs::read_to_string(format!("{}/../../fixtures/calendar/{name}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
            .parse::<League>()
            .unwrap()
    };
    let (serie_a, sunday) = (read("serie-a.toml"), read("sunday-league.toml"));
    let season = first_season(&serie_a);
    assert!(season.audit.breaks <= 40 && season.audit.smallest_gap >= Some(8) && !season.is_optimal);
    assert_eq!(solve(&sunday).outcome.solved().unwrap().cost, 1);
}

#[test]
fn a_seed_decides_the_season() {
    let league = league(12, 3, "");
    let games = |seed| {
        calendar::solve(&league, &patient().seed(seed), |_| ())
            .unwrap()
            .outcome
            .solved()
            .unwrap()
            .schedule
            .games()
            .to_vec()
    };
    assert_eq!(games(1), games(1));
    assert_ne!(games(1), games(2));
}

#[test]
fn cancelling_keeps_the_best_so_far_and_proves_nothing() {
    let (league, token) = (league(20, 2, "format = { least_gap = 8 }"), CancelToken::new());
    let solution =
        calendar::solve(&league, &patient().limits(Limits::none().cancel_on(token.clone())), |_| token.cancel())
            .unwrap();
    let season = solution.outcome.solved().unwrap();
    assert!(!season.is_optimal && season.cost > solution.lower_bound);
    let no_time =
        calendar::solve(&league, &Options::default().limits(Limits::none().timeout(Duration::ZERO)), |_| ()).unwrap();
    assert!(matches!(no_time.outcome, Outcome::Stopped(Stop::Timeout)) && no_time.conflict.is_none());
}

/// No construction has as few. clingo proves these, and a build without it must find them too.
#[test]
fn the_smallest_leagues_get_their_fewest_breaks() {
    for (teams, shared, breaks) in [(6, 0, 10), (8, 2, 12)] {
        for seed in 0..4 {
            let league = league(teams, shared, "");
            let season = calendar::solve(&league, &patient().seed(seed), |_| ()).unwrap().outcome.solved().unwrap();
            assert_eq!(season.audit.breaks, breaks, "{teams} teams, seed {seed}");
        }
    }
}
