//! A good season for many teams, by the modified circle method (Yamaguchi, Imahori, Miyashiro and Matsui, 2011).
//!
//! In the circle method each team meets the others in their order around the circle. So if they stand along a short
//! tour, and venues change in blocks of the longest run, each trip is to teams that are near each other.

use search_core::local::Random;

use super::grid::Grid;
use super::tournament::Tournament;
use crate::model::Game;

/// The best of all the ways to lay one short tour around the circle. A mirrored one may have runs that are too long.
pub fn season(tournament: &Tournament) -> Grid<'_> {
    let rows = rows(tournament);
    let tour = short_tour(tournament);
    let mut seatings = Vec::new();
    for centre in 0..tour.len() {
        let mut circle = tour.clone();
        let centre = circle.remove(centre);
        for _ in 0..circle.len() {
            circle.rotate_left(1);
            seatings.push([&circle[..], &[centre]].concat());
        }
    }
    let seated = |teams: Vec<usize>| {
        let games: Vec<Game> =
            rows.iter().map(|game| Game { home: teams[game.home], away: teams[game.away], ..*game }).collect();
        Grid::new(tournament, &games)
    };
    let best = seatings.into_iter().map(seated).min_by_key(|grid| grid.travel);
    best.unwrap_or_else(|| Grid::new(tournament, &rows))
}

/// The season of anonymous teams. The last is at the centre, and rows `i` and `j` meet in round `i + j`.
fn rows(tournament: &Tournament) -> Vec<Game> {
    let length = tournament.teams - 1;
    let longest = tournament.longest_runs[0].min(tournament.longest_runs[1]);
    // An even number of blocks, since the second half runs over the end of the first half to its start.
    let centre_blocks = length.div_ceil(longest).next_multiple_of(2);
    let mut half = Vec::new();
    for row in 0..length {
        let round = 2 * row % length;
        half.push((round, row, length, (round * centre_blocks / length).is_multiple_of(2)));
        // The first block is a game short, which leaves room beside it for the game against the centre.
        for step in 1..=length / 2 {
            let other = (row + step) % length;
            half.push(((row + other) % length, row, other, (step / longest).is_multiple_of(2)));
        }
    }
    // The second half begins with the last two rounds of the first, so no run goes through the turn.
    let shift = if tournament.is_mirrored { 0 } else { 2 };
    let both = |(round, a, b, is_host): (usize, usize, usize, bool)| {
        let (home, away) = if is_host { (a, b) } else { (b, a) };
        [Game { round, home, away }, Game { round: length + (round + shift) % length, home: away, away: home }]
    };
    half.into_iter().flat_map(both).collect()
}

/// A tour that no 2-opt move shortens.
fn short_tour(tournament: &Tournament) -> Vec<usize> {
    let count = tournament.teams;
    let fare = |a: usize, b: usize| tournament.fare(a as u8, b as u8) + tournament.fare(b as u8, a as u8);
    let mut tour: Vec<usize> = (0..count).collect();
    loop {
        let gain = |&(first, last): &(usize, usize)| {
            let (before, after) = (tour[first - 1], tour[(last + 1) % count]);
            fare(before, tour[first]) + fare(tour[last], after) - fare(before, tour[last]) - fare(tour[first], after)
        };
        let stretches = (1..count).flat_map(|first| (first + 1..count).map(move |last| (first, last)));
        let Some((first, last)) = stretches.max_by_key(gain).filter(|best| gain(best) > 0) else { return tour };
        tour[first..=last].reverse();
    }
}

/// A mirrored season of random rounds. For some numbers of teams the
/// neighbourhoods cannot leave the rounds of the circle method (Costa, Urrutia and Ribeiro, 2012).
pub fn any_season<'a>(tournament: &'a Tournament, random: &mut Random) -> Grid<'a> {
    let teams = tournament.teams;
    let length = teams - 1;
    let opponents = std::iter::repeat_with(|| any_rounds(teams, random)).flatten().next().unwrap_or_default();
    let mut games = Vec::new();
    for (team, row) in opponents.iter().enumerate() {
        for (round, other) in row.iter().copied().enumerate().filter(|&(_, other)| team < other) {
            let (home, away) = if random.below(2) == 0 { (team, other) } else { (other, team) };
            games.extend([Game { round, home, away }, Game { round: round + length, home: away, away: home }]);
        }
    }
    Grid::new(tournament, &games)
}

/// Each team's opponents in a single round robin, by the hill climbing of Dinitz and Stinson (1987). That can go round in
/// circles, and is then given up.
fn any_rounds(teams: usize, random: &mut Random) -> Option<Vec<Vec<usize>>> {
    let length = teams - 1;
    let mut opponents = vec![vec![None; length]; teams];
    let mut missing = teams * length / 2;
    for _ in 0..20 * teams.pow(3) {
        let team = random.below(teams);
        let row: &[Option<usize>] = &opponents[team];
        let unmet: Vec<usize> = (0..teams).filter(|&other| other != team && !row.contains(&Some(other))).collect();
        let free: Vec<usize> = (0..length).filter(|&round| row[round].is_none()).collect();
        if free.is_empty() {
            continue;
        }
        let round = free[random.below(free.len())];
        // Either a pair that has not met takes this round, or two teams that are free in it meet then.
        let idle: Vec<usize> = (0..teams).filter(|&other| other != team && opponents[other][round].is_none()).collect();
        let choice = if random.below(2) == 0 { unmet } else { idle };
        let other = choice[random.below(choice.len())];
        let ousted = [
            opponents[other][round].map(|ousted| (ousted, round)),
            row.iter().position(|&met| met == Some(other)).map(|earlier| (team, earlier)),
        ];
        for (ousted, round) in ousted.into_iter().flatten() {
            opponents[ousted][round] = None;
            opponents[other][round] = None;
            missing += 1;
        }
        opponents[team][round] = Some(other);
        opponents[other][round] = Some(team);
        missing -= 1;
        if missing == 0 {
            return Some(opponents.into_iter().map(|row| row.into_iter().flatten().collect()).collect());
        }
    }
    None
}
