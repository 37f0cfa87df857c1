//! The incremental prices against a fresh count, and against the plain checker.

use super::*;
use crate::check;
use crate::rules::{Range, Rule, Set, Side};
use crate::solve::anneal::moves;
use crate::solve::construction::Construction;

const WHOLE: [Move; 5] = [Move::Homes, Move::PartialRounds, Move::Opponents, Move::Teams, Move::Rounds];
const LOOSE: [Move; 10] = [
    Move::Mend,
    Move::Fit,
    Move::MendAndFit,
    Move::Force,
    Move::Guests,
    Move::Places,
    Move::Shift,
    Move::Flip,
    Move::PartialTeams,
    Move::BothLegs,
];

fn any_constraint(league: &League, random: &mut Random) -> Constraint {
    let mut subset = |count: usize| -> Set {
        let in_four = [1, 2, 4][random.below(3)];
        (0..count).filter(|_| random.below(4) < in_four).collect()
    };
    let (teams, opponents, rounds) = (subset(league.teams.len()), subset(league.teams.len()), subset(league.rounds()));
    let (side, most) = ([Side::Home, Side::Away, Side::Either][random.below(3)], random.below(4));
    let range = Range { least: random.below(2).min(most), most };
    let each_round = Constraint::EachRound { teams, opponents, rounds, side, range };
    match random.below(11) {
        0 => Constraint::Venues { teams, rounds, side, range },
        1 => Constraint::Opponents { teams, opponents, rounds, side, range },
        2 => Constraint::Stretch { teams, opponents, length: 1 + random.below(3), side, range },
        3 => Constraint::Stretch { teams, opponents: league.everyone(), length: 3, side, range: Range::at_most(2) },
        4 => Constraint::Run { teams, longest: 1 + most },
        5 => Constraint::Games { games: each_round.counted_games().unwrap(), rounds, range },
        6 => Constraint::Breaks { teams, rounds, side, most },
        7 => Constraint::AllBreaks { teams, rounds, most },
        8 => Constraint::Balance { teams, rounds, most },
        9 => Constraint::Gap { teams, least: 2 * most },
        _ => each_round,
    }
}

fn any_league(teams: usize, format: &str, random: &mut Random) -> League {
    let teams: String = (0..teams).map(|team| format!("[[team]]\nname = 'T{team}'\n")).collect();
    let mut league: League = format!("format = {{ {format} }}\n{teams}").parse().unwrap();
    for _ in 0..60 {
        let weight = (random.below(3) > 0).then(|| 1 + random.below(9) as u32);
        league.rules.push(Rule::new(String::new(), weight, vec![any_constraint(&league, random)]));
    }
    league
}

/// Prices moves, makes half of them, and shows the timetable to `examine` now and then.
fn wander<R: Rounds>(league: &League, kinds: &[Move], random: &mut Random, examine: impl Fn(&mut Timetable<R>)) {
    let start = if kinds.len() == WHOLE.len() { Construction::all(league)[0].games(league) } else { Vec::new() };
    let mut timetable = Timetable::<R>::new(league, Scale::of(league), &start, random);
    timetable.mix = moves::mix(&kinds.iter().map(|&kind| (kind, 1.0)).collect::<Vec<_>>());
    let mut made = 0;
    while made < 300 {
        let Some(mut rise) = timetable.propose(random) else { continue };
        if timetable.price(&mut rise, i64::MAX).is_some() && random.below(2) == 0 {
            timetable.apply(rise);
            made += 1;
            if made % 30 == 0 {
                examine(&mut timetable);
            }
        }
    }
}

fn assert_prices_are_right<R: Rounds>(league: &League, random: &mut Random) {
    wander::<R>(league, &WHOLE, random, |timetable| {
        let (audit, faults) = (check::audit(league, &timetable.grid.games()), i64::from(timetable.faults()));
        assert!(timetable.duties.missing.is_empty());
        assert_eq!(faults, audit.infeasibility as i64);
        assert_eq!(timetable.cost - faults, league.cost(&audit) as i64 * Scale::of(league).0 as i64);
    });
    wander::<R>(league, &[&WHOLE[..], &LOOSE].concat(), random, |timetable| {
        let running = timetable.cost;
        timetable.reprice(|_, _, _| {});
        assert_eq!(running, timetable.cost);
        let afresh = Timetable::<R>::new(
            league,
            Scale::of(league),
            &timetable.grid.ties().map(Game::from).collect::<Vec<_>>(),
            &mut Random::new(0),
        );
        let duties = |timetable: &Timetable<R>| (timetable.duties.missing.len(), timetable.duties.spare);
        assert!(running == afresh.cost && duties(timetable) == duties(&afresh));
    });
}

#[test]
fn incremental_prices_equal_the_plain_count() {
    let mut random = Random::new(1);
    for format in ["", "legs = 1", "phased = false", "mirrored = true", "break_weight = 0, mirrored = 'either'"] {
        for teams in [3, 4, 5, 6, 9, 20] {
            assert_prices_are_right::<u64>(&any_league(teams, format, &mut random), &mut random);
        }
    }
    for teams in [39, 40] {
        assert_prices_are_right::<u128>(&any_league(teams, "", &mut random), &mut random);
    }
}
