//! Budgets of work, and journals of many seeds.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use calendar::{Journal, League, Limits, Options, Shard, Solution, render};

use crate::support::league;

const WISHES: &str = "rule = [{ kind = 'no_home_game', teams = ['T1', 'T3', 'T6'], rounds = '1-6', weight = 3 }, \
                      { kind = 'fixed_game', home = 'T2', away = 'T7', round = 4, weight = 5 }]";

fn budget(millis: u64) -> Options {
    Options::default().budget(Duration::from_millis(millis))
}

fn games(solution: &Solution<'_>) -> String {
    render::csv(&solution.outcome.as_ref().solved().unwrap().schedule).unwrap()
}

#[test]
fn a_seed_repeats_its_season_in_every_engine() {
    let tour = (0..10).map(|at| format!("{{ name = 'T{at}', latitude = {}, longitude = {at} }}", at * at % 7));
    let tour = format!("team = [{}]", tour.collect::<Vec<_>>().join(", "));
    let touring = "touring = true, travel_weight = 1, break_weight = 0, longest_run = 3";
    let leagues: [League; 4] = [
        league(12, 2, WISHES),
        league(8, 2, &format!("format.legs = 3\n{WISHES}")),
        format!("format = {{ {touring}, phased = false }}\n{tour}").parse().unwrap(),
        format!("format = {{ {touring}, mirrored = true }}\n{tour}").parse().unwrap(),
    ];
    for league in &leagues {
        let solve = |options: Options| games(&calendar::solve(league, &options, |_| ()).unwrap());
        // A listener that takes its time makes this run a slower machine's.
        let slow = calendar::solve(league, &budget(700).seed(1), |_| std::thread::sleep(Duration::from_millis(30)));
        let first = solve(budget(700).seed(1).threads(NonZeroUsize::new(3).unwrap()));
        assert_eq!(first, games(&slow.unwrap()));
        assert_ne!(first, solve(budget(700).seed(2)));
    }
}

#[test]
fn shards_merge_to_the_whole_and_a_journal_goes_on_after_a_kill() {
    let settings =
        format!("name = 'Łódź'\ndates = {{ first_day = 2027-09-04, kick_off = '10:00' }}\nformat.legs = 3\n{WISHES}");
    let league = league(8, 2, &settings);
    let search = |mut file: String, shard: Shard, threads: usize| {
        let mut journal = Journal::new(&league);
        journal.merge(&file).unwrap();
        let options = budget(150).threads(NonZeroUsize::new(threads).unwrap());
        journal.search(5, shard, &options, |line| file += line, |_| ()).unwrap();
        (file, journal)
    };
    let header = Journal::new(&league).header();
    let (file, whole) = search(header.clone(), Shard::default(), 2);
    let mut merged = Journal::new(&league);
    for shard in ["2/2", "1/2"] {
        merged.merge(&search(header.clone(), shard.parse().unwrap(), 1).0).unwrap();
    }
    let summary = |journal: &Journal<'_>| (journal.searched(), journal.best_seed(), games(&journal.solution()));
    assert_eq!((whole.searched(), summary(&merged)), (5, summary(&whole)));

    assert_eq!(search(file.clone(), Shard::default(), 1).0, file);
    let cut = format!("{}\n", &file[..file.len() - 9]);
    let (resumed, journal) = search(cut.clone(), Shard::default(), 1);
    assert_eq!((resumed.lines().count(), summary(&journal)), (cut.lines().count() + 1, summary(&whole)));

    // Its seasons are on a day that is now skipped, so they are dropped, and its seeds are searched again.
    let changed = crate::support::league(8, 2, &settings.replace("kick_off", "skip = [2027-09-11], kick_off"));
    let mut journal = Journal::new(&changed);
    journal.merge(&file).unwrap();
    assert_eq!((journal.searched(), journal.outdated(), journal.best_seed()), (0, 5, None));
    let later = file.replace("\"version\":1,\"league", "\"version\":2,\"league");
    for (text, cause) in [("round,home,away", "not a journal"), (&later, "version 2")] {
        let error = journal.merge(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(file.is_ascii());
}

#[test]
fn a_time_limit_cuts_a_budget_short() {
    let league = league(16, 2, &format!("format.legs = 3\n{WISHES}"));
    let options = budget(3_600_000).limits(Limits::none().timeout(Duration::from_millis(300)));
    let started = Instant::now();
    let mut journal = Journal::new(&league);
    journal.search(100, Shard::default(), &options, |_| (), |_| ()).unwrap();
    assert!(journal.searched() == 0 && started.elapsed() < Duration::from_secs(20));
}
