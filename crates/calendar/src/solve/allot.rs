//! Gives each game a pitch and a team on duty, once its time is known, and shares those out evenly.

use std::collections::HashMap;
use std::time::Duration;

use search_core::Limits;
use search_core::local::{Annealer, Landscape, Random};

use crate::lower::Problem;
use crate::model::{Booking, Constraint, Entry, Span};
use crate::order::OrderByKey;

/// The attempts to even out an allotment, for each game in it.
const ATTEMPTS_PER_GAME: u64 = 1500;
/// Moving one turn from a team that has two more than another gains 1.
const TEMPERATURES: (f64, f64) = (0.7, 0.12);

#[derive(Clone, Copy)]
pub enum Effort {
    Greedy,
    /// Annealed for even shares, for this long at most.
    Even(Duration),
}

/// Completes `entries`. A game that is where it was published keeps its pitch and duty if it can, and always if it
/// is settled.
pub fn complete(problem: &Problem<'_>, mut entries: Vec<Entry>, effort: Effort) -> Vec<Entry> {
    let league = problem.league;
    let place = |(game, booking): &Entry| (*game, booking.date, booking.kick_off);
    let published: HashMap<_, &Booking> = problem.published.iter().map(|entry| (place(entry), &entry.1)).collect();
    let mut is_published = vec![false; entries.len()];
    for (entry, is_published) in entries.iter_mut().zip(&mut is_published) {
        if let Some(own) = problem.slots.own_booking(entry) {
            entry.1 = own;
            *is_published = true;
            continue;
        }
        let Some(&old) = published.get(&place(entry)) else { continue };
        let (game, booking) = entry;
        *is_published = true;
        // A host with no ground in the league has no better one to return to.
        if league.teams[game.home].ground.is_none() {
            *booking = Booking { minutes: booking.minutes, ..old.clone() };
        } else {
            booking.pitch = old.pitch.filter(|_| old.elsewhere.is_none());
            booking.duty = booking.duty.or(old.duty);
        }
    }

    let mut pitches = held_pitches(problem);
    for (at, entry) in entries.iter_mut().enumerate() {
        let is_settled = problem.slots.is_settled(entry);
        let (game, booking) = entry;
        let Some(id) = league.teams[game.home].ground else { continue };
        let count = booking.ground(league, *game).map_or(0, |_| league.grounds[id].pitch_names.len());
        let share =
            |pitch: usize| Share { holder: (id.0, pitch), tallies: vec![(game.home, pitch), (game.away, pitch)] };
        let wanted = booking.pitch.filter(|&pitch| is_published[at] && pitch < count);
        if !is_settled || wanted.is_some() {
            booking.pitch = None;
            let item = Item {
                entry: Some(at),
                span: booking.span(league, *game),
                options: (0..count).map(share).collect(),
                wanted,
                is_pinned: true,
                is_settled,
            };
            pitches.extend((count > 0).then_some(Item { is_pinned: wanted.is_some(), ..item }));
        }
    }
    for (at, share) in Allotment::solve(pitches, effort) {
        entries[at].1.pitch = Some(share.holder.1);
    }
    let duties = duties(problem, &entries, &is_published);
    duties.iter().filter_map(|item| item.entry).for_each(|at| entries[at].1.duty = None);
    for (at, share) in Allotment::solve(duties, effort) {
        entries[at].1.duty = Some(share.holder.0);
    }
    entries
}

/// The pitches that events have.
fn held_pitches(problem: &Problem<'_>) -> Vec<Item> {
    let mut items = Vec::new();
    for rule in &problem.league.rules {
        if let Constraint::Held { ground, span, ref pitches } = rule.constraint {
            items.extend(pitches.iter().flatten().map(|&pitch| {
                let options = vec![Share { holder: (ground.0, pitch), tallies: Vec::new() }];
                Item { entry: None, span, options, wanted: Some(0), is_pinned: true, is_settled: true }
            }));
        }
    }
    items
}

/// For each game that needs a team on duty, those that are free and at its ground.
fn duties(problem: &Problem<'_>, entries: &[Entry], is_published: &[bool]) -> Vec<Item> {
    let league = problem.league;
    if league.divisions.iter().all(|division| !division.has_duty) {
        return Vec::new();
    }
    let spans: Vec<Span> = entries.iter().map(|(game, booking)| booking.span(league, *game)).collect();
    let site = |at: usize| (league.teams[entries[at].0.home].ground, spans[at].day());
    let mut present: HashMap<_, Vec<usize>> = HashMap::new();
    let mut busy = vec![Vec::new(); league.teams.len()];
    for (at, (game, _)) in entries.iter().enumerate() {
        for team in [game.home, game.away] {
            let teams = present.entry(site(at)).or_default();
            teams.extend((!teams.contains(&team)).then_some(team));
            busy[team].push(spans[at]);
        }
    }
    let is_over = |at: usize| {
        let (game, booking) = &entries[at];
        problem.slots.is_settled(&entries[at]) && (game.round < problem.slots.played || booking.record.is_decided())
    };
    let item = |at: usize| {
        let is_free = |team: &&usize| busy[**team].iter().all(|own| !own.overlaps(spans[at]));
        let share = |&team: &usize| Share { holder: (team, 0), tallies: vec![(team, 0)] };
        let options: Vec<Share> = present[&site(at)].iter().filter(is_free).map(share).collect();
        let wanted = options.iter().position(|share| Some(share.holder.0) == entries[at].1.duty);
        let is_pinned = is_published[at] && wanted.is_some();
        let is_settled = is_pinned && is_over(at);
        Item { entry: Some(at), span: spans[at], options, wanted, is_pinned, is_settled }
    };
    let items = (0..entries.len()).filter(|&at| league.division_of(entries[at].0.home).has_duty).map(item);
    // Whoever officiated a game that is over stays on record.
    items
        .filter(|item| item.is_settled || item.entry.is_some_and(|at| !is_over(at) || entries[at].1.duty.is_none()))
        .collect()
}

/// A pitch or a team that a game could be given.
#[derive(Clone)]
struct Share {
    /// It serves one game at a time.
    holder: (usize, usize),
    /// The counts that it adds to, which should be even.
    tallies: Vec<(usize, usize)>,
}

struct Item {
    /// `None` for a pitch that is held.
    entry: Option<usize>,
    span: Span,
    options: Vec<Share>,
    /// The option that it has already.
    wanted: Option<usize>,
    /// Whether it keeps that, however uneven the shares.
    is_pinned: bool,
    /// Whether it keeps that even if another is then left without.
    is_settled: bool,
}

struct Allotment {
    items: Vec<Item>,
    chosen: Vec<Option<usize>>,
    /// The items of each holder, by the day on which they begin.
    held: HashMap<((usize, usize), i32), Vec<usize>>,
    tallies: HashMap<(usize, usize), i64>,
    /// Half the sum of the squares of the tallies, less a constant.
    cost: i64,
}

impl Allotment {
    /// Each entry with its share. One for which none is free is left out.
    fn solve(mut items: Vec<Item>, effort: Effort) -> Vec<(usize, Share)> {
        items.order_by_key(|item| (!item.is_settled, item.span));
        let mut allotment =
            Self { chosen: vec![None; items.len()], items, held: HashMap::new(), tallies: HashMap::new(), cost: 0 };
        // In order of time alone, there is always a pitch; what is kept may leave one only in pieces.
        if !allotment.fill(true) {
            (0..allotment.items.len()).for_each(|item| allotment.choose(item, None));
            allotment.fill(false);
        }
        let mut chosen = allotment.chosen.clone();
        if let (Effort::Even(time), 1..) = (effort, chosen.len()) {
            let annealer =
                Annealer::new(ATTEMPTS_PER_GAME * chosen.len() as u64).cooling(TEMPERATURES.0, TEMPERATURES.1);
            chosen = annealer.limits(Limits::none().timeout(time / 3)).run(&mut allotment).best;
        }
        allotment
            .items
            .iter()
            .zip(chosen)
            .filter_map(|(item, option)| Some((item.entry?, item.options[option?].clone())))
            .collect()
    }

    fn fill(&mut self, keeps_wanted: bool) -> bool {
        for item in 0..self.items.len() {
            let Item { wanted, is_settled, .. } = self.items[item];
            let wanted =
                wanted.filter(|&option| is_settled || (keeps_wanted && self.rivals(item, option).next().is_none()));
            self.choose(item, wanted);
        }
        for item in 0..self.items.len() {
            let Item { options, wanted, .. } = &self.items[item];
            let load =
                |option: usize| options[option].tallies.iter().filter_map(|tally| self.tallies.get(tally)).sum::<i64>();
            let free = (0..options.len()).filter(|&option| self.rivals(item, option).next().is_none());
            let best = self.chosen[item].or_else(|| free.min_by_key(|&option| (Some(option) != *wanted, load(option))));
            self.choose(item, best);
        }
        self.chosen.iter().all(Option::is_some)
    }

    /// The other items that have the holder of this option at the same time.
    fn rivals(&self, item: usize, option: usize) -> impl Iterator<Item = usize> {
        let Item { span, options, .. } = &self.items[item];
        let days =
            (span.day() - 1..=span.day() + 1).filter_map(move |day| self.held.get(&(options[option].holder, day)));
        days.flatten().copied().filter(move |&other| other != item && self.items[other].span.overlaps(*span))
    }

    fn choose(&mut self, item: usize, option: Option<usize>) {
        let Item { span, options, .. } = &self.items[item];
        for (option, step) in [(std::mem::replace(&mut self.chosen[item], option), -1), (option, 1)] {
            let Some(share) = option.map(|option| &options[option]) else { continue };
            let held = self.held.entry((share.holder, span.day())).or_default();
            held.retain(|&other| other != item);
            held.extend((step > 0).then_some(item));
            for &tally in &share.tallies {
                let count = self.tallies.entry(tally).or_default();
                self.cost += if step > 0 { *count } else { 1 - *count };
                *count += step;
            }
        }
    }
}

impl Landscape for Allotment {
    /// Items with their new options.
    type Move = Vec<(usize, usize)>;
    type Solution = Vec<Option<usize>>;

    fn cost(&self) -> i64 {
        self.cost
    }

    /// Gives an item another option. If one rival has that, the two exchange.
    fn propose(&mut self, random: &mut Random) -> Option<Self::Move> {
        let item = random.below(self.items.len());
        let own = self.chosen[item].filter(|_| !self.items[item].is_pinned)?;
        let option = Some(random.below(self.items[item].options.len())).filter(|&option| option != own)?;
        let rivals: Vec<usize> = self.rivals(item, option).collect();
        match rivals[..] {
            [] => Some(vec![(item, option)]),
            [rival] if !self.items[rival].is_pinned => {
                let holder = self.items[item].options[own].holder;
                let back = self.items[rival].options.iter().position(|share| share.holder == holder)?;
                self.rivals(rival, back).all(|other| other == item).then(|| vec![(item, option), (rival, back)])
            }
            _ => None,
        }
    }

    fn price(&mut self, change: &mut Self::Move, _: i64) -> Option<i64> {
        let before = self.cost;
        let old: Vec<_> = change.iter().map(|&(item, _)| (item, self.chosen[item])).collect();
        self.apply(change.clone());
        let rise = self.cost - before;
        old.into_iter().for_each(|(item, option)| self.choose(item, option));
        Some(rise)
    }

    fn apply(&mut self, change: Self::Move) {
        change.into_iter().for_each(|(item, option)| self.choose(item, Some(option)));
    }

    fn solution(&self) -> Self::Solution {
        self.chosen.clone()
    }
}
