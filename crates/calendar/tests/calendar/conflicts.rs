//! Impossible leagues, and the user's own ASP.

use calendar::{Conflict, Draft, League, Outcome};

use crate::support::{first_season, league, patient, solve, text};

fn conflict(league: &League) -> Conflict {
    let solution = solve(league);
    assert!(matches!(solution.outcome, Outcome::Unsolvable));
    solution.conflict.filter(|conflict| conflict.minimal).unwrap()
}

#[test]
fn three_teams_do_not_fit_one_pitch() {
    let crowded = text(16, 2, "").replace("'T3'\nground = 'G2'", "'T3'\nground = 'G1'");
    let Conflict { rules, reason, .. } = conflict(&crowded.parse().unwrap());
    assert_eq!(rules, ["T1, T2 and T3 share G1, which holds 1 game a round."]);
    assert!(reason.unwrap().starts_with("G1 must hold 45 games, and has room for 30. Give it a capacity of 2"));
    assert_eq!(
        first_season(&(crowded + "[[ground]]\nname = 'G1'\ncapacity = 2").parse().unwrap()).audit.infeasibility,
        0
    );
}

#[test]
fn only_the_rules_that_matter_are_named() {
    let rules = "rule = [
        { kind = 'no_home_game', team = 'T5', rounds = [3, 7] },
        { kind = 'home_game', teams = ['T1', 'T2', 'T3'], rounds = [3] },
        { kind = 'away_game', team = 'T1', round = 3, weight = 9 },
    ]";
    let expected = [
        "T1 and T2 share G1, which holds 1 game a round.",
        "T1 must play at home in round 3.",
        "T2 must play at home in round 3.",
    ];
    assert_eq!(conflict(&league(16, 2, rules)).rules, expected);
}

#[test]
fn conflicts_over_opponents_are_found_too() {
    let rules = "rule = [{ kind = 'fixed_game', teams = ['T1', 'T2'], round = 2 }, { kind = 'fixed_game', home = 'T3', away = 'T1', round = 2 }]";
    assert_eq!(conflict(&league(10, 1, rules)).rules, ["T1 must meet T2 in round 2.", "T3 must host T1 in round 2."]);
}

#[test]
fn shortages_are_counted_rather_than_searched() {
    let closed = league(20, 1, "rule = [{ kind = 'unavailable', ground = 'G1', rounds = [4, 9] }]");
    assert_eq!(conflict(&closed).rules.len(), 2);
    let top =
        league(20, 0, "rule = [{ kind = 'top_games', teams = ['T1', 'T2', 'T3', 'T4', 'T5', 'T6', 'T7'], most = 1 }]");
    assert_eq!(conflict(&top).reason.unwrap(), "There are 42 such games, and room for 38.");
    assert!(conflict(&league(16, 0, "format = { least_gap = 14 }")).reason.unwrap().ends_with("13 at most."));
    assert!(conflict(&league(16, 0, "format = { longest_run = 1 }")).reason.unwrap().ends_with("at least 28 breaks."));
}

fn with_asp(program: &str) -> Result<League, String> {
    let mut draft = Draft::from_toml(&text(8, 1, "").replace("'T8'", r#"'The "8" \ 100%*'"#)).unwrap();
    draft.set_asp("extra.lp", program);
    let league = draft.build().map_err(|error| error.to_string())?;
    calendar::solve(&league, &patient().first_only(), |_| ()).map_err(|error| error.to_string())?;
    Ok(league)
}

#[test]
fn own_rules_are_obeyed_checked_and_blamed() {
    let program = r#"% "nobody" :~
        :- name(H,"T3"), name(A,"The \"8\" \\ 100%*"), not game(H,A,5)."#;
    let league = with_asp(program).unwrap();
    let season = first_season(&league);
    assert!(season.schedule.games().iter().any(|game| (game.home, game.away, game.round) == (2, 7, 4)));
    assert!(calendar::asp_program(&league, Default::default()).ends_with(program));

    let reversed =
        season.schedule.games().iter().map(|&game| calendar::Game { home: game.away, away: game.home, ..game });
    let reversed = calendar::Schedule::new(&league, reversed).unwrap();
    let mut audit = calendar::check(&reversed);
    assert_eq!(audit.infeasibility, 0);
    calendar::check_asp(&reversed, &mut audit).unwrap();
    assert_eq!(audit.infeasibility, 1);

    let rules = conflict(&with_asp(":- not home(1,1). :- not home(2,1).").unwrap()).rules;
    assert_eq!(rules, ["T1 and T2 share G1, which holds 1 game a round.", "The rules in extra.lp must hold."]);
}

#[test]
fn own_rules_that_would_be_misread_are_refused() {
    let cases = [
        ("\n:- home(1,1", "extra.lp, line 2: syntax error"),
        (":- hom(1,1).", "line 1: no rule defines `hom/2`; did you mean `home/2`?"),
        ("ok(1..2,f(3)).\n:- ok(T,_), home(T).", "line 2: no rule defines `home/1`"),
        (":- not home(T,1).", "unsafe"),
        (":- name(T,\"T11\"), home(T,1).", "did you mean `T1`?"),
        ("\npair(1,2).", "extra.lp, line 2: the built-in program uses `pair`"),
        (":~ home(1,1). [1]", "wishes belong in the league file"),
        ("#include \"other.lp\".", "one file"),
    ];
    for (program, expected) in cases {
        let message = with_asp(program).unwrap_err();
        assert!(message.contains(expected), "{program}: {message}");
    }
}
