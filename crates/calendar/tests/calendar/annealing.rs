//! Leagues with many rules and wishes, which are built around a season that is known to meet them.

use std::time::Duration;

use calendar::{League, Limits, Options, Schedule, check};
use search_core::local::Random;

use crate::support::{first_season, league, patient};

/// With wishes, and breaks free, no construction is tried.
fn planted(teams: usize, format: &str) -> League {
    let format = format!("format = {{ break_weight = 0, longest_run = 3, {format} }}");
    let (bare, mut random) = (league(teams, 0, &format), Random::new(teams as u64));
    let mut rules = Vec::new();
    for game in first_season(&bare).schedule.fixtures() {
        let (home, away, round) = (game.home, game.away, game.round);
        rules.extend(match random.below(24) {
            0 => Some(format!("{{ kind = 'no_home_game', team = '{away}', round = {round} }}")),
            1..5 => Some(format!("{{ kind = 'home_game', team = '{home}', round = {round}, weight = 3 }}")),
            5..7 => Some(format!(
                "{{ kind = 'fixed_game', home = '{home}', away = '{away}', round = {round}, weight = 5 }}"
            )),
            _ => None,
        });
    }
    league(teams, 0, &format!("{format}\nrule = [{}]", rules.join(", ")))
}

/// The runs fit themselves to the time, so a slow machine needs a longer limit.
#[test]
fn every_wish_is_met_in_every_format() {
    for (teams, format) in [(10, "phased = true"), (11, "phased = false"), (12, "legs = 1"), (9, "mirrored = true")] {
        let league = planted(teams, format);
        let solve = |seconds| {
            let options = Options::default()
                .limits(Limits::none().timeout(Duration::from_secs(seconds)))
                .threads(2.try_into().unwrap());
            calendar::solve(&league, &options, |_| ()).unwrap().outcome.solved().filter(|season| season.cost == 0)
        };
        let season = [4, 16, 120].into_iter().find_map(solve).unwrap();
        assert!(season.is_optimal && season.method == "annealing" && check(&season.schedule).violations.is_empty());
    }
}

#[test]
fn a_start_is_kept_if_it_is_valid_and_mended_if_it_is_not() {
    let league = planted(10, "phased = true");
    let old = first_season(&league).schedule;
    let kept = calendar::solve(&league, &patient().start(&old).limits(Limits::none().timeout(Duration::ZERO)), |_| ())
        .unwrap();
    assert_eq!(kept.outcome.solved().unwrap().schedule.games(), old.games());

    let larger = crate::support::league(14, 0, "");
    let damaged = [&old.games()[7..], &old.games()[20..25]].concat();
    for start in [Schedule::new(&league, damaged).unwrap(), first_season(&larger).schedule] {
        let mended = calendar::solve(&league, &patient().start(&start).first_only(), |_| ()).unwrap();
        assert_eq!(check(&mended.outcome.solved().unwrap().schedule).infeasibility, 0);
    }
}

/// Only the opponents make it impossible, so neither counting nor the venues alone show that.
fn impossible() -> League {
    let fixed = |away| format!("{{ kind = 'fixed_game', teams = ['T1', '{away}'], round = 3 }}");
    let wish = "{ kind = 'home_game', team = 'T4', round = 1, weight = 1 }";
    league(10, 0, &format!("format.break_weight = 0\nrule = [{}, {}, {wish}]", fixed("T2"), fixed("T3")))
}

/// Without clingo, this league is refuted before any annealing.
#[test]
#[cfg(feature = "asp")]
fn a_stopped_search_gives_the_nearest_schedule() {
    use std::sync::Mutex;

    use calendar::{CancelToken, Outcome, Stop};

    let (league, token, heard) = (impossible(), CancelToken::new(), Mutex::new(Vec::new()));
    let listen = |best: calendar::Progress<'_>| {
        heard.lock().unwrap().push(best.audit.infeasibility);
        if best.audit.infeasibility == 1 {
            token.cancel();
        }
    };
    let solution =
        calendar::solve(&league, &patient().limits(Limits::none().cancel_on(token.clone())), listen).unwrap();
    assert!(matches!(solution.outcome, Outcome::Stopped(Stop::Cancelled)));
    let audit = check(&solution.nearest.unwrap());
    assert!(audit.infeasibility == 1 && audit.violations[0].rule.contains("T1 must meet"));
    assert!(heard.lock().unwrap().is_sorted_by(|earlier, later| earlier > later));
}

#[test]
fn what_annealing_cannot_find_is_proved_impossible() {
    let league = impossible();
    let solve = |seconds| {
        calendar::solve(
            &league,
            &Options::default().limits(Limits::none().timeout(Duration::from_secs(seconds))),
            |_| (),
        )
        .unwrap()
    };
    let conflict =
        [10, 60, 300].into_iter().find_map(|seconds| solve(seconds).conflict.filter(|it| it.minimal)).unwrap();
    assert_eq!(conflict.rules, ["T1 must meet T2 in round 3.", "T1 must meet T3 in round 3."]);
}
