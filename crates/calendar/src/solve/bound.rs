//! Proofs by counting: the fewest breaks possible, and rules that leave too little room.

use crate::League;
use crate::rules::{Constraint, Range, Set};
use crate::words::counted;

/// No schedule of `league` has fewer breaks. `docs/calendar-method.md` has the proofs.
pub fn breaks(league: &League) -> usize {
    let count = league.teams.len();
    let has = |wanted: fn(&Constraint) -> bool| league.hard_constraints().any(wanted);
    let is_mirrored = has(|constraint| *constraint == Constraint::Mirrored);
    let is_not_inverted = has(|constraint| *constraint == Constraint::Unmirrored) || least_gap(league) > 0;
    match (league.is_odd(), league.phased) {
        (false, true) if is_mirrored => 3 * (count - 2),
        (false, true) => 2 * (count - 2),
        (false, false) => count - 2,
        (true, true) if is_mirrored => count,
        (true, true) => usize::from(is_not_inverted),
        (true, false) => 0,
    }
}

/// No schedule of `league` costs less.
pub fn cost(league: &League) -> u64 {
    cost_of_breaks(league, breaks(league))
}

/// What a season costs for having this many breaks, wherever they are.
pub fn cost_of_breaks(league: &League, breaks: usize) -> u64 {
    let wishes = league.rules.iter().filter_map(|rule| Some((rule.weight?, &rule.constraints)));
    let prices = wishes.flat_map(|(weight, constraints)| {
        constraints.iter().map(move |constraint| match *constraint {
            Constraint::AllBreaks { teams, rounds, most }
                if teams == league.everyone() && rounds == league.all_rounds() =>
            {
                breaks.saturating_sub(most) as u64 * u64::from(weight)
            }
            _ => 0,
        })
    });
    breaks as u64 * u64::from(league.break_weight) + prices.sum::<u64>()
}

/// The gap that hard rules demand of every pair.
fn least_gap(league: &League) -> usize {
    let gaps = league.hard_constraints().filter_map(|constraint| match *constraint {
        Constraint::Gap { teams, least } if teams == league.everyone() => Some(least),
        _ => None,
    });
    gaps.max().unwrap_or(0)
}

/// Why the hard rules cannot be met, if counting shows it. A solver can take hours over such a
/// shortage, since it would try every way of sharing it out.
pub fn shortage(league: &League) -> Option<String> {
    too_long_a_gap(league).or_else(|| too_few_breaks(league)).or_else(|| too_little_room(league))
}

/// The last round of the first half is followed by a half at most. At that very gap, each round can
/// only be followed by its mirror.
fn too_long_a_gap(league: &League) -> Option<String> {
    let is_unmirrored = league.hard_constraints().any(|constraint| *constraint == Constraint::Unmirrored);
    let (longest, condition) =
        (league.half() - 1 - usize::from(is_unmirrored), if is_unmirrored { " and no mirroring" } else { "" });
    (league.phased && least_gap(league) > longest).then(|| {
        format!("With {} in each half{condition}, the gap can be {longest} at most.", counted(league.half(), "round"))
    })
}

fn too_few_breaks(league: &League) -> Option<String> {
    let allowed = league.hard_constraints().filter_map(|constraint| match *constraint {
        Constraint::AllBreaks { teams, rounds, most } => Some((teams, rounds, most)),
        Constraint::Breaks { teams, rounds, side: crate::rules::Side::Either, most } => {
            Some((teams, rounds, most * teams.len()))
        }
        Constraint::Run { teams, longest: 1 } => Some((teams, league.all_rounds(), 0)),
        _ => None,
    });
    let mut overall = allowed.filter(|&(teams, rounds, _)| teams == league.everyone() && rounds == league.all_rounds());
    let least = breaks(league);
    overall.any(|(.., most)| most < least).then(|| format!("Such a season has at least {}.", counted(least, "break")))
}

/// At most so many of `games` in each of `rounds`.
struct Cap {
    games: Vec<(usize, usize)>,
    rounds: Set,
    most: usize,
    ground: Option<usize>,
}

/// Some set of games has more members than the rounds have room for.
fn too_little_room(league: &League) -> Option<String> {
    let mut caps = Vec::new();
    for rule in league.rules.iter().filter(|rule| rule.is_hard()) {
        for constraint in &rule.constraints {
            if let Constraint::EachRound { rounds, range, .. } | Constraint::Games { rounds, range, .. } = *constraint
                && range.most < Range::UNBOUNDED
            {
                caps.extend(constraint.counted_games().map(|games| Cap {
                    games,
                    rounds,
                    most: range.most,
                    ground: rule.ground,
                }));
            }
        }
    }
    let mut subjects: Vec<&Cap> = caps.iter().collect();
    subjects.sort_by_key(|cap| (&cap.games, cap.ground.is_none()));
    subjects.dedup_by_key(|cap| &cap.games);
    subjects.into_iter().find_map(|subject| {
        let covering: Vec<_> =
            caps.iter().filter(|cap| subject.games.iter().all(|game| cap.games.binary_search(game).is_ok())).collect();
        let room_in = |round| {
            covering
                .iter()
                .filter(|cap| cap.rounds.contains(round))
                .map(|cap| cap.most)
                .fold(league.teams.len() / 2, usize::min)
        };
        let (needed, room) = (games_played(league, subject), (0..league.rounds()).map(room_in).sum::<usize>());
        let open_rounds = (0..league.rounds()).filter(|&round| room_in(round) > 0).count();
        (needed > room).then(|| match subject.ground {
            Some(ground) if open_rounds > 0 => format!(
                "{} must hold {needed} games, and has room for {room}. Give it a capacity of {}, \
                 or move a team to another ground.",
                crate::words::capitalised(&league.grounds[ground].title()),
                needed.div_ceil(open_rounds),
            ),
            _ => format!("There are {needed} such games, and room for {room}."),
        })
    })
}

/// How many of the cap's games are sure to be played.
fn games_played(league: &League, cap: &Cap) -> usize {
    if league.legs == 2 {
        return cap.games.len();
    }
    let either_way =
        cap.games.iter().filter(|&&(home, away)| home < away && cap.games.binary_search(&(away, home)).is_ok()).count();
    let fewest_at_home = league.hard_constraints().filter_map(|constraint| match *constraint {
        Constraint::Venues { teams, side: crate::rules::Side::Home, range, .. } if teams == league.everyone() => {
            Some(range.least)
        }
        _ => None,
    });
    let tenants = cap.ground.map_or(0, |ground| league.tenants(ground).len());
    either_way.max(tenants * fewest_at_home.max().unwrap_or(0))
}
