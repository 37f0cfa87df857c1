//! Tiny leagues against trying everything.

use calendar::{Encoding, Game, League, Outcome, Schedule, check};
use proptest::prelude::*;

use crate::support::{league, patient, seeded, solve};

/// Each order of games, `per_round` to a round, in which no team plays twice in a round.
fn timetables(games: &[(usize, usize)], per_round: usize) -> Vec<Vec<(usize, usize)>> {
    fn extend(
        done: &mut Vec<(usize, usize)>,
        left: &[(usize, usize)],
        per_round: usize,
        all: &mut Vec<Vec<(usize, usize)>>,
    ) {
        if left.is_empty() {
            all.push(done.clone());
        }
        for (at, &(a, b)) in left.iter().enumerate() {
            let round = &done[done.len() / per_round * per_round..];
            if round.iter().all(|&(c, d)| (c, d) < (a, b) && a != c && a != d && b != c && b != d) {
                done.push((a, b));
                extend(done, &[&left[..at], &left[at + 1..]].concat(), per_round, all);
                done.pop();
            }
        }
    }
    let mut all = Vec::new();
    extend(&mut Vec::new(), games, per_round, &mut all);
    all
}

fn pairs(teams: usize) -> Vec<(usize, usize)> {
    (0..teams).flat_map(|a| (a + 1..teams).map(move |b| (a, b))).collect()
}

/// Every schedule of three or four teams, valid or not.
fn schedules(league: &League) -> Vec<Schedule<'_>> {
    let (teams, pairs) = (league.teams().len(), pairs(league.teams().len()));
    let hostings: Vec<Vec<_>> = match league.rounds() {
        3 => (0..1 << pairs.len())
            .map(|flips| {
                (0..).zip(&pairs).map(|(at, &(a, b))| if flips >> at & 1 == 0 { (a, b) } else { (b, a) }).collect()
            })
            .collect(),
        _ => vec![pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect()],
    };
    let game = |(at, (home, away))| Game { round: at / (teams / 2), home, away };
    let orders = hostings.iter().flat_map(|games| timetables(games, teams / 2));
    orders.map(|order| Schedule::new(league, order.into_iter().enumerate().map(game)).unwrap()).collect()
}

fn any_rule() -> impl Strategy<Value = String> {
    let body = (0..19_usize, 1..4_usize, 1..4_usize, 0..3_usize).prop_map(|(kind, team, round, most)| {
        let (one, other, least) = (format!("'T{team}'"), format!("'T{}'", team % 3 + 1), most + 1);
        match kind {
            0..5 => format!(
                "kind = '{}', team = {one}, round = {round}",
                ["home_game", "away_game", "no_home_game", "no_away_game", "unavailable"][kind]
            ),
            5 => format!("kind = 'alternate', teams = [{one}, {other}]"),
            6 => format!("kind = 'fixed_game', home = {one}, away = {other}, rounds = [{round}, 'last']"),
            7 => format!("kind = 'forbidden_game', teams = [{one}, {other}], rounds = '1-{round}'"),
            8 => format!(
                "kind = 'top_games', teams = [{one}], against = ['T1', 'T2', 'T3'], rounds = [{round}], most = {most}"
            ),
            9 => "kind = 'home_first_or_last'".to_owned(),
            10 => format!("kind = 'home_games', team = {one}, rounds = '1-{round}', least = {least}"),
            11 => format!("kind = 'home_games', in_any = {round}, least = {most}, most = {least}"),
            12 => format!("kind = 'longest_run', team = {one}, most = {least}"),
            13 => format!("kind = 'breaks', rounds = '{round}-last', most = {most}"),
            14 => format!("kind = 'total_breaks', most = {}", most * round),
            15 => format!("kind = 'balance', teams = [{one}, {other}], most = {most}"),
            16 => format!("kind = 'least_gap', least = {least}"),
            17 => format!("kind = 'no_away_game', team = {one}, date = 2027-09-{:02}", 7 * round - 2),
            _ => format!("kind = 'unavailable', team = {one}, date = 2027-09-{:02}", 7 * round - 3),
        }
    });
    (body, proptest::option::of(1..6_u32)).prop_map(|(body, weight)| {
        format!("{{ {body}{} }}", weight.map_or(String::new(), |weight| format!(", weight = {weight}")))
    })
}

fn any_league() -> impl Strategy<Value = League> {
    let formats = vec![
        "",
        "legs = 1",
        "phased = false",
        "mirrored = true",
        "mirrored = 'either', least_gap = 0, longest_run = 3",
    ];
    (3..5_usize, 0..2_usize, proptest::sample::select(formats), proptest::collection::vec(any_rule(), 0..4))
        .prop_filter_map("a gap needs two legs", |(teams, shared, format, rules)| {
            let settings =
                format!("format = {{ {format} }}\ndates = {{ first_day = 2027-09-04 }}\nrule = [{}]", rules.join(", "));
            crate::support::text(teams, shared, &settings)
                .replace("name = 'T2'", "name = 'T2'\nweekday = 'Sunday'")
                .parse()
                .ok()
        })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn both_encodings_find_the_least_cost_or_prove_that_there_is_none(league in any_league()) {
        let audits = schedules(&league).into_iter().map(|schedule| check(&schedule));
        let least = audits.filter(|audit| audit.infeasibility == 0).map(|audit| audit.objective + audit.breaks as u64).min();
        for encoding in [Encoding::Staged, Encoding::Textbook] {
            let solution = calendar::solve(&league, &patient().encoding(encoding), |_| ()).unwrap();
            prop_assert_eq!(solution.outcome.map(|season| (season.cost, season.is_optimal)), least.map_or(Outcome::Unsolvable, |least| Outcome::Solved((least, true))));
            prop_assert!(solution.conflict.is_none_or(|conflict| conflict.minimal && !conflict.rules.is_empty()));
        }
    }

    #[test]
    fn rescheduling_moves_the_fewest_games(league in any_league(), pick in any::<usize>(), played in 0..2_usize) {
        let all = schedules(&league);
        let old = &all[pick % all.len()];
        let moved = |new: &Schedule<'_>| old.games().iter().filter(|game| !new.games().contains(game)).map(|game| game.round).collect::<Vec<_>>();
        let repairs = all.iter().filter(|new| moved(new).iter().all(|&round| round >= played) && check(new).infeasibility == 0);
        let fewest = repairs.map(|new| moved(new).len()).min();
        let outcome = calendar::reschedule(old, played, &patient(), |_| ()).unwrap().outcome;
        prop_assert_eq!(outcome.map(|season| (moved(&season.schedule).len(), season.is_optimal)), fewest.map_or(Outcome::Unsolvable, |fewest| Outcome::Solved((fewest, true))));
    }
}

/// The fewest breaks under the default rules, by its own count. Up to the teams' names there is one
/// first half of six teams, and one of five for each team of the six that is left out.
fn fewest_breaks(teams: usize) -> u32 {
    let (pairs, per_round) = (pairs(teams), teams / 2);
    let all = timetables(&pairs, per_round);
    let rounds_of = |order: &Vec<_>| {
        pairs.iter().map(|pair| order.iter().position(|game| game == pair).unwrap() / per_round).collect::<Vec<_>>()
    };
    let halves: Vec<_> = all.iter().map(rounds_of).collect();
    let rests_in_order = |half: &&Vec<usize>| pairs.iter().zip(*half).all(|(&(a, b), &round)| a != round && b != round);
    let firsts: Vec<_> = if teams == 6 { vec![&halves[0]] } else { halves.iter().filter(rests_in_order).collect() };
    let mut fewest = u32::MAX;
    for (first, second) in firsts.into_iter().flat_map(|first| halves.iter().map(move |second| (first, second))) {
        let is_rematch = first.iter().zip(second).any(|(&one, &other)| one == 4 && other == 0);
        let has_mirror =
            (0..5).any(|round| first.iter().zip(second).all(|(&one, &other)| (one == round) == (other == round)));
        if is_rematch || has_mirror {
            continue;
        }
        // For each pair and each of its teams, the bits of its two games among that team's games.
        let place = |half: &[usize], team, at: usize| {
            pairs.iter().zip(half).filter(|&(&(a, b), &round)| (a == team || b == team) && round < half[at]).count()
        };
        let bits = |team, at| (1_u32 << place(first, team, at), 1_u32 << (teams - 1 + place(second, team, at)));
        let toggles: Vec<_> = pairs.iter().enumerate().map(|(at, &(a, b))| (bits(a, at), bits(b, at))).collect();
        let mut at_home = vec![0; teams];
        for (&(a, b), (of_a, of_b)) in pairs.iter().zip(&toggles) {
            (at_home[a], at_home[b]) = (at_home[a] | of_a.0, at_home[b] | of_b.1);
        }
        for step in 1_usize..=1 << pairs.len() {
            let breaks = at_home.iter().map(|pattern| !(pattern ^ pattern >> 1) & ((1 << (2 * teams - 3)) - 1));
            if breaks.clone().all(|breaks| breaks & breaks >> 1 == 0) {
                fewest = fewest.min(breaks.map(u32::count_ones).sum());
            }
            let at = step.trailing_zeros() as usize % pairs.len();
            let ((a, b), (of_a, of_b)) = (pairs[at], toggles[at]);
            (at_home[a], at_home[b]) = (at_home[a] ^ of_a.0 ^ of_a.1, at_home[b] ^ of_b.0 ^ of_b.1);
        }
    }
    fewest
}

#[test]
fn five_and_six_teams_get_their_fewest_breaks() {
    for teams in [5, 6] {
        let league = league(teams, 0, "");
        let season = solve(&league).outcome.solved().unwrap();
        assert_eq!((season.audit.breaks as u32, season.is_optimal), (fewest_breaks(teams), true));
    }
}
