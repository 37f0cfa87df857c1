//! The constraints that count games. Their deviations are as RobinX defines them.

use std::collections::BTreeMap;

use super::ledger::{Breaches, Ledger, Visit};
use crate::model::{Bounds, Game, Occasion, Prices, Selection, Set, Side, When};
use crate::order::OrderByKey;
use crate::words::{self, counted};

const MAX_GAMES_NAMED: usize = 4;

pub fn beyond(count: usize, bounds: Bounds) -> usize {
    count.saturating_sub(bounds.most) + bounds.least.saturating_sub(count)
}

/// A bound on some of one team's games.
pub struct TeamCount<'a> {
    pub opponents: Option<&'a Set>,
    pub side: Side,
    pub bounds: Bounds,
}

impl TeamCount<'_> {
    pub fn during(&self, ledger: &Ledger<'_>, team: usize, when: &When, found: &mut Breaches) {
        let is_in_time = |visit: &Visit| visit.counts(when, self.bounds);
        self.count(ledger, team, is_in_time, || ledger.league.during(when, "and"), found);
    }

    pub fn in_windows(&self, ledger: &Ledger<'_>, team: usize, length: usize, found: &mut Breaches) {
        for end in length..=ledger.league.calendar_of(team).rounds.len() {
            let window = end - length..end;
            let phrase = || format!("in {}", words::rounds(window.clone(), "and"));
            self.count(ledger, team, |visit| window.contains(&visit.round), phrase, found);
        }
    }

    pub fn in_game_windows(&self, ledger: &Ledger<'_>, team: usize, length: usize, found: &mut Breaches) {
        for window in ledger.of(team).windows(length) {
            let phrase = || format!("in the {} from round {}", counted(length, "game"), window[0].round + 1);
            self.count(ledger, team, |visit| window.iter().any(|other| other.game == visit.game), phrase, found);
        }
    }

    fn count(
        &self,
        ledger: &Ledger<'_>,
        team: usize,
        is_in_time: impl Fn(&Visit) -> bool,
        phrase: impl FnOnce() -> String,
        found: &mut Breaches,
    ) {
        let counts = |visit: &&Visit| {
            self.side.includes(visit.at_home)
                && self.opponents.is_none_or(|opponents| opponents.contains(visit.opponent))
                && is_in_time(visit)
        };
        let count = ledger.of(team).iter().filter(counts).count();
        found.add(beyond(count, self.bounds), || match ledger.of(team).iter().find(counts) {
            Some(visit) if count == 1 && self.bounds.most == 0 => ledger.describe(visit.game),
            _ => {
                let is_any = self.opponents.is_none_or(|opponents| opponents.count() == ledger.league.teams.len());
                let noun = if is_any { self.side.qualify("game") } else { "such game".to_owned() };
                format!("{} has {} {}", ledger.name(team), counted(count, &noun), phrase())
            }
        });
    }
}

/// The selected games, each once.
fn selected(ledger: &Ledger<'_>, games: &Selection) -> Vec<Visit> {
    let mut visits: Vec<Visit> = games.teams().iter().flat_map(|team| ledger.of(team)).copied().collect();
    visits.retain(|visit| {
        let Game { home, away, .. } = ledger.schedule.games[visit.game];
        games.contains(home, away)
    });
    visits.order_by_key(|visit| visit.game);
    visits.dedup_by_key(|visit| visit.game);
    visits
}

pub fn each_round(ledger: &Ledger<'_>, games: &Selection, when: &When, bounds: Bounds, found: &mut Breaches) {
    let mut by_period: BTreeMap<usize, Vec<Game>> = when.periods.iter().map(|period| (period, Vec::new())).collect();
    for visit in selected(ledger, games).into_iter().filter(|visit| visit.counts(when, bounds)) {
        by_period.entry(visit.period).or_default().push(ledger.schedule.games[visit.game]);
    }
    for (period, played) in by_period {
        found.add(beyond(played.len(), bounds), || {
            let title = |game: &Game| format!("{} v {}", ledger.name(game.home), ledger.name(game.away));
            let which = words::list(played.iter().map(title), "and");
            let round = ledger.league.period_names(&[period].into_iter().collect(), "and");
            format!(
                "{round} has {}{}{which}",
                counted(played.len(), "such game"),
                if played.is_empty() { "" } else { ": " }
            )
        });
    }
}

pub fn total(ledger: &Ledger<'_>, games: &Selection, when: &When, bounds: Bounds, found: &mut Breaches) {
    let (inside, outside): (Vec<_>, Vec<_>) =
        selected(ledger, games).into_iter().partition(|visit| visit.counts(when, bounds));
    found.add(beyond(inside.len(), bounds), || {
        let culprits = if inside.len() > bounds.most { &inside } else { &outside };
        let named = culprits.iter().take(MAX_GAMES_NAMED).map(|visit| ledger.describe(visit.game));
        match culprits.len() {
            0 => "too few such games are in the schedule".to_owned(),
            1..=MAX_GAMES_NAMED => words::list(named, "and"),
            count if inside.len() > bounds.most => {
                words::list(named.chain([format!("{} more", count - MAX_GAMES_NAMED)]), "and")
            }
            _ => format!("that time has {}", counted(inside.len(), "such game")),
        }
    });
}

pub fn pair_games(
    ledger: &Ledger<'_>,
    [teams, opponents]: [&Set; 2],
    side: Side,
    when: &When,
    bounds: Bounds,
    found: &mut Breaches,
) {
    for team in teams {
        for opponent in opponents.iter().filter(|&opponent| opponent != team) {
            let counts = |visit: &&Visit| side.includes(visit.at_home) && visit.counts(when, bounds);
            let count = ledger.meetings(team, opponent).filter(counts).count();
            found.add(beyond(count, bounds), || {
                let games = counted(count, &side.qualify("game"));
                format!("{} has {games} against {} then", ledger.name(team), ledger.name(opponent))
            });
        }
    }
}

pub fn conditional(
    ledger: &Ledger<'_>,
    premise: &Occasion,
    consequence: &Occasion,
    is_wanted: bool,
    found: &mut Breaches,
) {
    let instance = |Occasion { games, periods }: &Occasion| {
        selected(ledger, games).into_iter().find(|visit| periods.contains(visit.period))
    };
    let Some(cause) = instance(premise) else { return };
    let effect = instance(consequence);
    found.add(usize::from(effect.is_some() != is_wanted), || {
        let sequel = effect.map_or("no such game follows".to_owned(), |effect| ledger.describe(effect.game));
        format!("{}, and {sequel}", ledger.describe(cause.game))
    });
}

pub fn timetable(ledger: &Ledger<'_>, games: impl Iterator<Item = Game>, found: &mut Breaches) {
    for Game { round, home, away } in games {
        let is_played = ledger.meetings(home, away).any(|visit| visit.at_home && visit.round == round);
        found.add(usize::from(!is_played), || {
            format!("{} does not host {} in round {}", ledger.name(home), ledger.name(away), round + 1)
        });
    }
}

pub fn prices(ledger: &Ledger<'_>, prices: &Prices, periods: &Set) -> i64 {
    let games = ledger.schedule.games.iter().filter(|game| periods.contains(game.round));
    games.filter_map(|game| prices.get(game)).copied().map(i64::from).sum()
}
