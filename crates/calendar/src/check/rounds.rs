//! The constraints on rounds, venues and opponents. Their deviations are as RobinX defines them.

use std::collections::BTreeMap;

use super::ledger::{Breaches, Ledger, Visit};
use crate::model::{Bounds, DivisionId, Game, Selection, Set, Side, When};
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
    visits.sort_by_key(|visit| visit.game);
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

pub fn runs(ledger: &Ledger<'_>, teams: &Set, longest: usize, found: &mut Breaches) {
    for team in teams {
        for run in ledger.runs(team) {
            found.add(run.len().saturating_sub(longest), || {
                let games = counted(run.len(), if run[0].at_home { "home game" } else { "away game" });
                format!("{} has {games} running from round {}", ledger.name(team), run[0].round + 1)
            });
        }
    }
}

fn breaks_in(ledger: &Ledger<'_>, team: usize, periods: &Set, side: Side) -> usize {
    let rounds = &ledger.league.calendar_of(team).rounds;
    let counts = |visit: &Visit| side.includes(visit.at_home) && periods.contains(rounds[visit.round].period);
    ledger.breaks(team).filter(counts).count()
}

pub fn breaks(ledger: &Ledger<'_>, teams: &Set, periods: &Set, side: Side, most: usize, found: &mut Breaches) {
    for team in teams {
        let count = breaks_in(ledger, team, periods, side);
        found.add(count.saturating_sub(most), || format!("{} has {}", ledger.name(team), counted(count, "break")));
    }
}

pub fn total_breaks(ledger: &Ledger<'_>, teams: &Set, periods: &Set, most: usize, found: &mut Breaches) {
    let count: usize = teams.iter().map(|team| breaks_in(ledger, team, periods, Side::Either)).sum();
    found.add(count.saturating_sub(most), || format!("they have {}", counted(count, "break")));
}

pub fn balance(ledger: &Ledger<'_>, teams: &Set, periods: &Set, most: usize, found: &mut Breaches) {
    let league = ledger.league;
    let hosted_by = |team: usize, round: usize| {
        ledger.of(team).iter().filter(|visit| visit.at_home && visit.round <= round).count()
    };
    for division in &league.divisions {
        let rounds = league.calendars[division.calendar].rounds.iter().enumerate();
        let rounds: Vec<usize> = rounds.filter(|(_, round)| periods.contains(round.period)).map(|(at, _)| at).collect();
        let so_far = |team| (team, rounds.iter().map(|&round| hosted_by(team, round)).collect::<Vec<_>>());
        let members: Vec<_> = division.teams.intersection(teams).map(so_far).collect();
        for (at, (a, of_a)) in members.iter().enumerate() {
            for (b, of_b) in &members[at + 1..] {
                let differences = of_a.iter().zip(of_b).map(|(one, other)| one.abs_diff(*other));
                let (worst, round) = differences.zip(rounds.iter().copied()).max().unwrap_or_default();
                found.add(worst.saturating_sub(most), || {
                    let games = counted(worst, "home game");
                    format!("{} and {} differ by {games} after round {}", ledger.name(*a), ledger.name(*b), round + 1)
                });
            }
        }
    }
}

pub fn separation(ledger: &Ledger<'_>, teams: &Set, least: usize, found: &mut Breaches) {
    for (a, b) in ledger.league.pairs(teams) {
        for gap in ledger.gaps(a, b) {
            found.add(least.saturating_sub(gap), || {
                format!("{} and {} have {} between them", ledger.name(a), ledger.name(b), counted(gap, "round"))
            });
        }
    }
}

pub fn mirroring(ledger: &Ledger<'_>, division: DivisionId, is_wanted: bool, found: &mut Breaches) {
    let division = &ledger.league.divisions[division];
    let length = division.leg_length();
    let mut unmirrored = vec![0; length * (division.legs() - 1)];
    for team in &division.teams {
        for visit in ledger.of(team).iter().filter(|visit| visit.at_home) {
            let is_image = |other: &Visit| other.round == visit.round + length && !other.at_home;
            if let Some(count) = unmirrored.get_mut(visit.round) {
                *count += usize::from(!ledger.meetings(team, visit.opponent).any(is_image));
            }
        }
    }
    for (round, count) in unmirrored.into_iter().enumerate() {
        let deviation = if is_wanted { count } else { usize::from(count == 0) };
        let verb = if is_wanted { "does not mirror" } else { "mirrors" };
        found.add(deviation, || format!("round {} {verb} round {}", round + length + 1, round + 1));
    }
}

pub fn phases(ledger: &Ledger<'_>, division: DivisionId, found: &mut Breaches) {
    let division = &ledger.league.divisions[division];
    let pairs = || ledger.league.pairs(&division.teams).map(|(a, b)| (a, ledger.meetings(a, b)));
    for leg in 1..division.meetings.most {
        let ends =
            pairs().filter_map(|(a, mut meetings)| meetings.nth(leg - 1).map(|it| (ledger.turn(a, it), it.game)));
        let Some((end, last)) = ends.max() else { continue };
        for (a, mut meetings) in pairs() {
            if let Some(visit) = meetings.nth(leg).filter(|visit| ledger.turn(a, visit) <= end) {
                found.add(1, || {
                    format!(
                        "{} is of leg {}, and leg {leg} ends with {}",
                        ledger.title(visit.game),
                        leg + 1,
                        ledger.title(last)
                    )
                });
            }
        }
    }
}

pub fn timetable(ledger: &Ledger<'_>, games: impl Iterator<Item = Game>, found: &mut Breaches) {
    for Game { round, home, away } in games {
        let is_played = ledger.meetings(home, away).any(|visit| visit.at_home && visit.round == round);
        found.add(usize::from(!is_played), || {
            format!("{} does not host {} in round {}", ledger.name(home), ledger.name(away), round + 1)
        });
    }
}
