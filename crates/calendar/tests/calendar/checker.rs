//! The checker, on schedules counted by hand and on real seasons.

use std::path::Path;

use calendar::{Audit, Listing, check};

use crate::support::league;

/// T1 plays HHHAAA, T2 AHAHAH, T3 HAHAHA and T4 AAAHHH; the halves are mirrored.
const SEASON: &str = "round,home,away
1,T1,T2\n1,T3,T4\n2,T1,T3\n2,T2,T4\n3,T1,T4\n3,T3,T2\n4,T2,T1\n4,T4,T3\n5,T3,T1\n5,T4,T2\n6,T4,T1\n6,T2,T3";
const LOOSE: &str = "format = { mirrored = 'either', longest_run = 9 }";

fn audit(settings: &str, season: &str) -> Audit {
    check(&Listing::from_csv(season).unwrap().schedule(&league(4, 0, settings)).unwrap())
}

#[test]
fn it_measures_a_season() {
    let audit = audit(LOOSE, SEASON);
    assert_eq!(
        audit.teams.iter().map(|team| team.pattern.as_str()).collect::<Vec<_>>(),
        ["HHHAAA", "AHAHAH", "HAHAHA", "AAAHHH"]
    );
    assert_eq!(
        (audit.infeasibility, audit.breaks, audit.smallest_gap, audit.longest_run, audit.largest_imbalance),
        (0, 8, Some(2), 3, 3)
    );
    assert!(audit.phased && audit.mirrored);
}

#[test]
fn each_kind_of_rule_has_its_price() {
    let cases = [
        ("kind = 'home_game', teams = ['T1', 'T4'], rounds = '1-2'", 2),
        ("kind = 'away_game', team = 'T1', round = 'first half'", 3),
        ("kind = 'no_home_game', team = 'T2', rounds = 'second half'", 2),
        ("kind = 'no_away_game', team = 'T1', round = 'last'", 1),
        ("kind = 'unavailable', team = 'T3', rounds = [1, 2]", 2),
        ("kind = 'alternate', teams = ['T1', 'T3']", 2),
        ("kind = 'alternate', teams = ['T1', 'T4']", 0),
        ("kind = 'fixed_game', home = 'T2', away = 'T1', round = 1", 1),
        ("kind = 'fixed_game', teams = ['T2', 'T1'], round = 1", 0),
        ("kind = 'forbidden_game', teams = ['T1', 'T2'], rounds = '1-5'", 2),
        ("kind = 'top_games', teams = ['T1', 'T2', 'T3', 'T4'], most = 1", 6),
        ("kind = 'home_first_or_last'", 0),
        ("kind = 'home_games', rounds = '1-3', least = 1, most = 2", 2),
        ("kind = 'home_games', team = 'T1', in_any = 2, least = 1, most = 1", 4),
        ("kind = 'longest_run', most = 1", 8),
        ("kind = 'least_gap', least = 4", 12),
        ("kind = 'breaks', rounds = '3-5', most = 1", 2),
        ("kind = 'total_breaks', most = 5", 3),
        ("kind = 'balance', teams = ['T1', 'T4'], most = 1", 2),
    ];
    for (rule, deviation) in cases {
        let (hard, wish) = (
            audit(&format!("{LOOSE}\nrule = [{{ {rule} }}]"), SEASON),
            audit(&format!("{LOOSE}\nrule = [{{ {rule}, weight = 7 }}]"), SEASON),
        );
        assert_eq!(
            (hard.infeasibility, hard.objective, wish.infeasibility, wish.objective),
            (deviation, 0, 0, 7 * deviation),
            "{rule}"
        );
    }
}

#[test]
fn faults_of_the_round_robin_are_priced_and_put_in_words() {
    let details = |season: &str| {
        audit(LOOSE, season)
            .violations
            .into_iter()
            .map(|violation| (violation.detail, violation.cost))
            .collect::<Vec<_>>()
    };
    assert_eq!(details(&SEASON.replace("\n6,T2,T3", "")), [("T2 hosts T3 0 times".to_owned(), 1)]);
    assert_eq!(
        details(&SEASON.replace("6,T2,T3", "5,T2,T3")),
        [("T2 has 2 games in round 5".to_owned(), 2), ("T3 has 2 games in round 5".to_owned(), 2)]
    );
    let defaults = audit("", SEASON).violations;
    assert_eq!(
        (defaults[0].detail.as_str(), defaults[6].detail.as_str()),
        ("T1 has 3 home games running from round 1", "round 6 mirrors round 3")
    );
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn real_seasons_have_their_published_breaks_and_gaps() {
    let data = std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("calendar/real_seasons");
    let seasons = [
        ("it.1.2020-21", 78, 19),
        ("it.1.2022-23", 76, 9),
        ("it.1.2023-24", 74, 9),
        ("it.1.2025-26", 78, 8),
        ("en.1.2022-23", 86, 11),
        ("en.1.2023-24", 116, 5),
        ("en.1.2024-25", 124, 11),
    ];
    for (name, breaks, difference) in seasons {
        let listing =
            Listing::from_json(&std::fs::read_to_string(folder.join(format!("{name}.json"))).unwrap()).unwrap();
        let audit = check(&listing.schedule(&listing.league().unwrap()).unwrap());
        assert_eq!(
            (audit.breaks, audit.smallest_gap, audit.infeasibility),
            (breaks, Some(difference - 1), 0),
            "{name}"
        );
        assert_eq!(
            (audit.teams.len(), audit.phased, audit.longest_run, audit.mirrored),
            (20, true, 2, difference == 19),
            "{name}"
        );
    }
}
