//! The faults of the round robin itself, at the penalties that RobinX gives them.

use super::ledger::Ledger;
use super::rounds::beyond;
use super::violation::Violation;
use crate::model::Division;
use crate::words::{self, counted};

pub fn violations(ledger: &Ledger<'_>) -> Vec<Violation> {
    let mut faults = Faults { ledger, found: Vec::new() };
    for division in &ledger.league.divisions {
        for (a, b) in ledger.league.pairs(&division.teams) {
            faults.of_pair(a, b);
            faults.of_legs(a, b, division);
        }
    }
    for team in 0..ledger.league.teams.len() {
        faults.of_totals(team);
        faults.of_clashes(team);
    }
    faults.found
}

/// Those that no further game could mend: a team in two games at once.
pub fn clashes(ledger: &Ledger<'_>) -> Vec<Violation> {
    let mut faults = Faults { ledger, found: Vec::new() };
    (0..ledger.league.teams.len()).for_each(|team| faults.of_clashes(team));
    faults.found
}

/// How often a pair meets in each leg of a compact season.
pub fn meetings_by_leg(ledger: &Ledger<'_>, a: usize, b: usize, division: &Division) -> Vec<usize> {
    let in_leg = |leg| ledger.meetings(a, b).filter(|visit| visit.round / division.leg_length() == leg).count();
    (0..division.legs()).map(in_leg).collect()
}

struct Faults<'a> {
    ledger: &'a Ledger<'a>,
    found: Vec<Violation>,
}

impl Faults<'_> {
    /// `words` gives the rule and what breaks it.
    fn add(&mut self, cost: usize, words: impl FnOnce() -> (String, String)) {
        if cost > 0 {
            let (rule, detail) = words();
            self.found.push(Violation { rule, detail, hard: true, cost: cost as u64 });
        }
    }

    fn of_pair(&mut self, a: usize, b: usize) {
        let ledger = self.ledger;
        let meetings = ledger.league.meetings(a, b);
        let hosted = |home, away| ledger.meetings(home, away).filter(|visit| visit.at_home).count();
        let hosts =
            |home, away| format!("{} hosts {} {} times", ledger.name(home), ledger.name(away), hosted(home, away));
        if let Some(pairing) = ledger.league.pairing(a, b) {
            let played = [hosted(a, b), hosted(b, a)];
            let beyond_own: usize = (0..2).map(|team| played[team].saturating_sub(pairing.hosted[team])).sum();
            let extra = beyond_own.saturating_sub(pairing.free);
            let missing = if pairing.is_optional { 0 } else { pairing.total() + extra - played[0] - played[1] };
            return self.add(extra + missing, || {
                let due = [(a, pairing.hosted[0]), (b, pairing.hosted[1])].into_iter().filter(|&(_, games)| games > 0);
                let hosting =
                    due.map(|(host, games)| format!(", with {} hosting {}", ledger.name(host), words::times(games)));
                let meet = format!("{} and {} have {}", ledger.name(a), ledger.name(b), meetings.of("game"));
                (meet + &hosting.collect::<String>(), format!("{}, and {}", hosts(a, b), hosts(b, a)))
            });
        }
        if meetings.least == meetings.most && meetings.most.is_multiple_of(2) && meetings.most > 0 {
            let due = meetings.most / 2;
            for (home, away) in [(a, b), (b, a)] {
                let rule = || format!("Each team hosts each other {}", words::times(due));
                self.add(hosted(home, away).abs_diff(due), || (rule(), hosts(home, away)));
            }
            return;
        }
        let met = hosted(a, b) + hosted(b, a);
        self.add(beyond(met, meetings), || {
            let rule = match (meetings.least, meetings.most) {
                (_, 0) => "Teams meet within their division".to_owned(),
                (least, most) if least == most => format!("Each pair meets {}", words::times(most)),
                (0, most) => format!("No such pair meets more than {}", words::times(most)),
                (least, most) => format!("Each pair meets {} or {}", words::times(least), words::times(most)),
            };
            (rule, format!("{} and {} meet {met} times", ledger.name(a), ledger.name(b)))
        });
        if beyond(met, meetings) == 0 {
            let rule = || "The two teams of a pair host each other as evenly as can be".to_owned();
            let detail = || format!("{}, and {}", hosts(a, b), hosts(b, a));
            self.add(hosted(a, b).abs_diff(hosted(b, a)) / 2, || (rule(), detail()));
        }
    }

    /// If a pair meets once in every leg but the last, its total settles the last.
    fn of_legs(&mut self, a: usize, b: usize, division: &Division) {
        if !division.phased || self.ledger.league.pairing(a, b).is_some() {
            return;
        }
        let ledger = self.ledger;
        let by_leg = meetings_by_leg(ledger, a, b, division);
        for (leg, &met) in by_leg[..by_leg.len() - 1].iter().enumerate() {
            self.add(2 * usize::from(met != 1), || {
                let part = if by_leg.len() == 2 { "half" } else { "leg" };
                let which = if by_leg.len() == 2 { "the first half".to_owned() } else { format!("leg {}", leg + 1) };
                let detail = format!("{} and {} meet {met} times in {which}", ledger.name(a), ledger.name(b));
                (format!("Each pair meets once in each {part}"), detail)
            });
        }
    }

    fn of_totals(&mut self, team: usize) {
        let ledger = self.ledger;
        let league = ledger.league;
        let division = league.division_of(team);
        let mut outsiders: Vec<usize> = ledger.of(team).iter().map(|visit| visit.opponent).collect();
        outsiders.retain(|&opponent| !division.teams.contains(opponent));
        let mut count = |played: usize, due: usize, whom: &str| {
            self.add(played.abs_diff(due), || {
                (format!("{} plays {} {whom}", ledger.name(team), counted(due, "game")), format!("it has {played}"))
            });
        };
        // Where each pair's meetings are fixed, they give the total.
        if division.meetings.least != division.meetings.most {
            count(ledger.of(team).len() - outsiders.len(), league.teams[team].games, "in its division");
        }
        if league.teams[team].cross_games > 0 && division.cross_meetings > 0 {
            count(outsiders.len(), league.teams[team].cross_games, "against other divisions");
        }
        let listed = league.calendar_of(team).teams.difference(&division.teams);
        outsiders.extend(listed.filter(|&other| league.pairing(team, other).is_some()));
        outsiders.sort_unstable();
        outsiders.dedup();
        for opponent in outsiders.into_iter().filter(|&opponent| team < opponent) {
            self.of_pair(team, opponent);
        }
    }

    fn of_clashes(&mut self, team: usize) {
        let ledger = self.ledger;
        let is_in_rounds = !ledger.league.calendar_of(team).is_by_date;
        for round in ledger.of(team).chunk_by(|a, b| a.round == b.round).filter(|_| is_in_rounds) {
            self.add(2 * (round.len() - 1), || {
                let games = counted(round.len(), "game");
                let detail = format!("{} has {games} in round {}", ledger.name(team), round[0].round + 1);
                ("A team plays once a round at most".to_owned(), detail)
            });
        }
        for pair in ledger.by_time(team).windows(2) {
            let is_counted = is_in_rounds && pair[0].round == pair[1].round;
            self.add(2 * usize::from(pair[0].span.overlaps(pair[1].span) && !is_counted), || {
                let games = format!("{} and {}", ledger.title(pair[0].game), ledger.title(pair[1].game));
                ("A team is in one game at a time".to_owned(), format!("{} has {games} at once", ledger.name(team)))
            });
        }
    }
}
