//! Grounds, and other sets of games, with more games than the rounds have room for.

use std::collections::{BTreeMap, HashMap};

use super::teams::min_home_games;
use crate::lower::{Count, Counted, Kind, Penalty, Problem, Scope, Slots, Tier};
use crate::model::{Bounds, Calendar, Ground, Selection, Set, Side, SlotKind, most_disjoint};
use crate::solve::domains::Domains;
use crate::words::{self, capitalised};

/// Games as host and guest, in order.
type Games = Vec<(usize, usize)>;

/// A bound on some games.
#[derive(Clone, Copy)]
enum Cap<'a> {
    InEach(&'a Set, usize),
    AtOnce(usize),
}

/// The games that some caps are about.
struct Subject<'a> {
    selection: &'a Selection,
    caps: Vec<Cap<'a>>,
}

/// How many of some games are sure to be played, and how many there is room for.
pub struct Load<'a> {
    /// The ground whose games they are, if they are all those of one.
    pub ground: Option<&'a Ground>,
    pub needed: usize,
    pub room: usize,
    open_rounds: usize,
}

pub fn shortage(problem: &Problem<'_>, domains: &Domains) -> Option<String> {
    let Load { ground, needed, room, open_rounds } =
        loads(problem, domains).into_iter().find(|load| load.needed > load.room)?;
    Some(match ground {
        Some(ground) => {
            let advice = advice(problem, ground, needed.div_ceil(open_rounds.max(1)), open_rounds);
            format!("{} must hold {needed} games, and has room for {room}. {advice}", capitalised(&ground.title()))
        }
        None => format!("There are {needed} such games, and room for {room}."),
    })
}

/// The load of each set of games that a hard term caps.
pub fn loads<'a>(problem: &Problem<'a>, domains: &Domains) -> Vec<Load<'a>> {
    let mut subjects: BTreeMap<Games, Subject<'_>> = BTreeMap::new();
    for term in problem.terms_of(Tier::Hard) {
        if let Some((selection, cap)) = cap_of(&term.kind) {
            subjects
                .entry(games_in(problem, selection))
                .or_insert(Subject { selection, caps: Vec::new() })
                .caps
                .push(cap);
        }
    }
    let mut containing: HashMap<(usize, usize), Vec<&Games>> = HashMap::new();
    for games in subjects.keys() {
        games.iter().for_each(|&game| containing.entry(game).or_default().push(games));
    }
    let home_games = min_home_games(problem);
    let load = |(games, subject): (&Games, &Subject<'_>)| {
        let wider = containing[games.first()?]
            .iter()
            .filter(|wider| games.iter().all(|game| wider.binary_search(game).is_ok()));
        let caps: Vec<Cap<'_>> = wider.flat_map(|wider| &subjects[*wider].caps).copied().collect();
        let rooms = rooms(problem, domains, games, &caps, false);
        Some(Load {
            ground: ground_of(problem, subject.selection),
            needed: min_games(problem, subject.selection, games, &home_games),
            room: rooms.iter().sum(),
            open_rounds: rooms.iter().filter(|&&room| room > 0).count(),
        })
    };
    subjects.iter().filter_map(load).collect()
}

/// What the wishes about the room of grounds are sure to cost.
pub fn cost_of_crowding(problem: &Problem<'_>) -> u64 {
    let league = problem.league;
    if league.grounds.iter().all(|ground| ground.weight.is_none()) {
        return 0;
    }
    let domains = Domains::new(problem);
    let home_games = min_home_games(problem);
    let costs = problem.terms_of(Tier::Wish).filter_map(|term| {
        let Kind::Count(Count { games: Counted::Together(selection), slots, scope, .. }) = &term.kind else {
            return None;
        };
        let ground = ground_of(problem, selection)?;
        let cap = match (slots, scope) {
            (Slots::Of(SlotKind::Overflow), _) => Cap::AtOnce(ground.pitch_count),
            (_, Scope::EachPeriod) => cap_of(&term.kind)?.1,
            _ => return None,
        };
        let games = games_in(problem, selection);
        let room: usize = rooms(problem, &domains, &games, &[cap], true).iter().sum();
        Some(min_games(problem, selection, &games, &home_games).saturating_sub(room) as u64 * u64::from(term.weight))
    });
    costs.sum()
}

fn cap_of(kind: &Kind) -> Option<(&Selection, Cap<'_>)> {
    let Kind::Count(Count { games: Counted::Together(selection), slots, scope, penalty: Penalty::Beyond(bounds) }) =
        kind
    else {
        return None;
    };
    match (slots, scope) {
        _ if bounds.most == Bounds::UNBOUNDED => None,
        (Slots::During(when), Scope::Season | Scope::EachPeriod) => {
            Some((selection, Cap::InEach(&when.periods, bounds.most)))
        }
        (Slots::OnPitch, Scope::EachInstant) => Some((selection, Cap::AtOnce(bounds.most))),
        _ => None,
    }
}

fn games_in(problem: &Problem<'_>, selection: &Selection) -> Games {
    let league = problem.league;
    if let Selection::Listed(games) = selection {
        return games.clone();
    }
    let hosts = league.hosts_of(selection);
    let all = hosts.iter().flat_map(|home| league.calendar_of(home).teams.iter().map(move |away| (home, away)));
    all.filter(|&(home, away)| home != away && selection.contains(home, away)).collect()
}

fn ground_of<'a>(problem: &Problem<'a>, selection: &Selection) -> Option<&'a Ground> {
    let Selection::Between { teams, opponents: None, side: Side::Home } = selection else { return None };
    problem.league.ground_of(teams.iter().next()?).filter(|ground| ground.tenants == *teams)
}

/// How many of `games` are sure to be played.
fn min_games(problem: &Problem<'_>, selection: &Selection, games: &Games, home_games: &[usize]) -> usize {
    let league = problem.league;
    let of_pair = |&(home, away): &(usize, usize)| {
        let is_counted_both_ways = home < away && games.binary_search(&(away, home)).is_ok();
        let hosted = league.min_hosted(home, away);
        if is_counted_both_ways { league.meetings(home, away).least - hosted } else { hosted }
    };
    let by_hosts = match selection {
        Selection::Between { teams, opponents: None, side: Side::Home } => {
            let whole = league.calendars.iter().filter(|calendar| calendar.teams.is_subset(teams));
            let whole: Set = whole.flat_map(|calendar| &calendar.teams).collect();
            let among_themselves = whole.iter().map(|team| league.teams[team].all_games()).sum::<usize>() / 2;
            among_themselves + teams.difference(&whole).map(|team| home_games[team]).sum::<usize>()
        }
        _ => 0,
    };
    games.iter().map(of_pair).sum::<usize>().max(by_hosts)
}

/// The most of `games` that each period has room for. A game without a pitch takes no room, unless it `is_charged`.
fn rooms(problem: &Problem<'_>, domains: &Domains, games: &Games, caps: &[Cap<'_>], is_charged: bool) -> Vec<usize> {
    #[derive(Clone, Default)]
    struct Period {
        spans: Vec<crate::model::Span>,
        has_overflow: bool,
        /// By calendar and round, its hosts and the most games.
        rounds: BTreeMap<(usize, usize), (Set, usize)>,
    }
    let league = problem.league;
    let mut periods = vec![Period::default(); league.periods.len()];
    let counts_pitches = caps.iter().any(|cap| matches!(cap, Cap::AtOnce(_)));
    for (number, hosted) in games.chunk_by(|a, b| a.0 == b.0).enumerate() {
        let host = hosted[0].0;
        let id = league.division_of(host).calendar;
        let calendar = &league.calendars[id];
        let most = if calendar.is_by_date { usize::MAX } else { calendar.teams.count() / 2 };
        for slot in domains.home[host].iter().map(|&slot| problem.slots[slot]) {
            let period = &mut periods[slot.period];
            let takes_pitch = slot.slot.kind != SlotKind::Overflow && !slot.is_elsewhere;
            period.has_overflow |= !takes_pitch && (!is_charged || slot.is_elsewhere);
            period.spans.extend((takes_pitch && counts_pitches).then_some(slot.span));
            period.rounds.entry((id.0, slot.round)).or_insert((Set::new(), most)).0.insert(number);
        }
    }
    let room = |(at, period): (usize, Period)| {
        let in_round = |(hosts, most): &(Set, usize)| {
            if *most == usize::MAX { crate::League::MAX_GAMES } else { hosts.count().min(*most) }
        };
        let in_turn = most_disjoint(period.spans);
        let limits = caps.iter().filter_map(|&cap| match cap {
            Cap::InEach(periods, most) => periods.contains(at).then_some(most),
            Cap::AtOnce(pitches) => (!period.has_overflow).then_some(in_turn * pitches),
        });
        limits.fold(period.rounds.values().map(in_round).sum(), usize::min)
    };
    periods.into_iter().enumerate().map(room).collect()
}

fn advice(problem: &Problem<'_>, ground: &Ground, capacity: usize, open_rounds: usize) -> String {
    let calendars = || ground.tenants.iter().map(|team| problem.league.calendar_of(team));
    let has_midweek_round = |calendar: &&Calendar| calendar.rounds.iter().any(|round| round.is_midweek);
    let midweek_time = calendars().filter(has_midweek_round).find_map(|calendar| calendar.midweek_kick_off);
    if let Some(time) = midweek_time.filter(|_| ground.kick_offs.len() > 1) {
        return format!(
            "In a midweek round all its games must begin at `midweek_kick_off`, {}, instead of at its own `kick_offs`. \
             Take `midweek_kick_off` away, or give the ground more `pitches`.",
            words::clock(time)
        );
    }
    let more_room = match ground.capacity {
        _ if open_rounds == 0 || (!ground.is_always_open() && ground.tenants.count() == 1) => {
            "Open it on more days".to_owned()
        }
        None if !ground.kick_offs.is_empty() || ground.pitch_count > 1 || calendars().any(|it| it.is_by_date) => {
            "Give it more `pitches` or `kick_offs`".to_owned()
        }
        _ => format!("Give it a capacity of {capacity}"),
    };
    if open_rounds == 0 || calendars().any(|calendar| calendar.rounds[0].kick_off.is_some()) {
        return format!("{more_room}, or move a team to another ground.");
    }
    let more_time = match calendars().all(|calendar| calendar.is_dated()) {
        true => "A later `last_day` under [dates]",
        false => "A higher `rounds` under [format]",
    };
    format!("{more_room}, or move a team to another ground. {more_time} would make room too, by giving the teams byes.")
}
