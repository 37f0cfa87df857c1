//! The rules, row by row, and the shortcuts that give wrong answers.

use portal::{Aim, Algorithm, Board, Direction, Limits, Options, Outcome, Plan, Rules, Standing, Stop, check};

use crate::support::*;

fn assert_tilt(switches: &str, direction: Direction, before: &str, after: &str, standing: Standing) {
    let start = board(before);
    let rules = rules(switches);
    let fast = start.tilt(rules, direction);
    let plain = check::replay(&start, rules, &[direction]);
    assert_eq!(fast, (plain.boards()[1], plain.standing()), "{before}");
    let shown = fast.0.to_string().replace('\n', " ");
    assert_eq!((&shown[..after.len()], fast.1), (after, standing), "{before}");
}

fn shortest(board: &Board) -> Option<usize> {
    let lengths: Vec<_> =
        Algorithm::ALL.iter().map(|&algorithm| fewest(board, Rules::default(), Aim::Portal, algorithm)).collect();
    assert!(lengths.iter().all(|&length| length == lengths[0]));
    lengths[0]
}

fn plan(board: &Board) -> Plan {
    portal::solve(board, Rules::default(), &Options::default()).unwrap().outcome.solved().unwrap().plan().clone()
}

#[test]
fn worked_tilts() {
    use Standing::*;
    for (switches, before, after, standing) in [
        ("", "M.H..I..", "....A...", Playing),
        ("", "....A...", ".......A", Playing),
        ("", "MG..H...", "..MGH...", Playing),
        ("", "GM..H...", "......GA", Playing),
        ("", "M..P....", "...*....", Won),
        ("", "M.G..P..", "...MGP..", Playing),
        ("", "R..M....", "......RM", Caught),
        ("", "M..R....", "......MR", Caught),
        ("", "R.G.M...", ".....RGM", Playing),
        ("", "RM..P...", "...R*...", Won),
        ("", "G.M.G.G.", "....GMGG", Playing),
        ("", "GG.GM.P.", "...GGG*.", WonWithBonus),
        ("ice=smash", "GMH.I.I#", ".....GA#", Playing),
        ("ice=smash", "M.I.H...", ".MI.H...", Playing),
        ("portal=stop", "GM.P....", "..GP...M", Playing),
        ("portal=stop", "M..P#...", "...*#...", Won),
        ("fixtures=floor", "M.G.P#..", "...MG#..", Playing),
        ("objects=all", "M.I.P.H.", "...MIPH.", Playing),
        ("objects=all", "M..P..I.", "......*I", Won),
        ("objects=all", "GP..M...", "......G*", Won),
        ("objects=all", "P.#.M...", ".P#....M", Playing),
    ] {
        assert_tilt(switches, Direction::East, before, after, standing);
    }
}

#[test]
fn nothing_wraps_into_the_next_row() {
    assert_tilt("", Direction::East, "A....... I.......", ".......A I.......", Standing::Playing);
    assert_tilt("", Direction::West, ".......I ....A...", ".......I A.......", Standing::Playing);
    assert_tilt("", Direction::East, "M....... R#......", ".......M R#......", Standing::Playing);
    for switches in ["", "bonus=diagonal"] {
        assert_tilt(switches, Direction::East, "MP....GG G#......", ".*....GG G#......", Standing::Won);
    }
}

#[test]
fn corners_count_only_under_the_switch() {
    for (switches, standing) in [("", Standing::Won), ("bonus=diagonal", Standing::WonWithBonus)] {
        assert_tilt(switches, Direction::East, "MP....GG .....G#.", ".*....GG", standing);
    }
}

#[test]
fn lying_beside_the_rival_across_the_tilt_is_harmless() {
    assert_tilt("", Direction::East, "M....... R.......", ".......M .......R", Standing::Playing);
    assert_tilt("", Direction::North, "M....... R.......", "M....... R.......", Standing::Caught);
}

#[test]
fn one_tilt_may_cross_the_board() {
    assert_eq!(board("M......P").lower_bound(Rules::default(), Aim::Portal), Some(1));
}

#[test]
fn a_direction_may_be_repeated_or_reversed() {
    assert_eq!(plan(&board("MH.I.I.P")).to_string(), "EEE");
    assert_eq!(plan(&board("PI.M..H.")).to_string(), "EWW");
}

#[test]
fn the_hammer_is_left_when_it_is_not_needed() {
    assert_eq!(shortest(&board("H..M..P.")), Some(1));
}

#[test]
fn the_rival_can_help_or_hinder() {
    let lengths = |name| (shortest(&fixture(name)), shortest(&fixture(name).without_rival()));
    assert_eq!(lengths("rival-helps"), (Some(19), None));
    assert_eq!(lengths("rival-hinders"), (None, Some(4)));
}

#[test]
fn the_example_has_its_known_figures() {
    let example: Board = portal::EXAMPLE.parse().unwrap();
    assert_eq!(plan(&example).to_string(), "SESEN");
    assert_eq!(fewest(&example, Rules::default(), Aim::Bonus, Algorithm::IdaStar), Some(19));
    assert_eq!(portal::count_states(&example, Rules::default(), &Limits::none()).outcome, Outcome::Solved(11_978));
}

#[test]
fn a_limit_is_not_a_proof() {
    let board = fixture("long");
    let limits = Limits::none().max_expansions(50);
    for &algorithm in Algorithm::ALL {
        let options = Options::default().algorithm(algorithm).limits(limits.clone());
        assert_eq!(
            portal::solve(&board, Rules::default(), &options).unwrap().outcome,
            Outcome::Stopped(Stop::Expansions)
        );
    }
    assert_eq!(portal::count_states(&board, Rules::default(), &limits).outcome, Outcome::Stopped(Stop::Expansions));
}

#[test]
fn the_largest_proof_takes_at_most_64_bytes_a_state() {
    let report = portal::solve(&fixture("no-way"), Rules::default(), &Options::default()).unwrap();
    assert_eq!((report.outcome, report.stats.expanded), (Outcome::Unsolvable, 534_281));
    assert!(report.stats.peak_bytes <= 64 * 534_281);
}

#[test]
fn a_board_that_is_won_takes_no_tilts() {
    let won = board("GG*G....");
    assert_eq!(shortest(&won), Some(0));
    assert_eq!(fewest(&won, Rules::default(), Aim::Bonus, Algorithm::Bfs), None);
    assert_eq!(portal::count_states(&won, Rules::default(), &Limits::none()).outcome, Outcome::Solved(0));
}
