//! Audits a schedule by plain counting. It knows nothing of how schedules are made.

mod deviations;
mod ledger;

use serde::Serialize;

use crate::rules::{Constraint, Game};
use crate::words::counted;
use crate::{League, Schedule};
pub(crate) use ledger::Ledger;

/// What is wrong with a schedule, and how fair it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Audit {
    /// The cost of the hard rules broken. The schedule is valid exactly when this is 0.
    pub infeasibility: u64,
    /// The cost of the wishes not met.
    pub objective: u64,
    /// The games played at the same venue as the team's game before.
    pub breaks: usize,
    /// The fewest rounds between the two meetings of a pair; `None` if no pair meets twice.
    pub smallest_gap: Option<usize>,
    /// The most games running that any team has at one venue.
    pub longest_run: usize,
    /// The most that any team's home games so far ever differ from its away games.
    pub largest_imbalance: usize,
    /// Whether there are two halves and each pair meets once in each.
    pub phased: bool,
    /// Whether the second half repeats the first, with hosts swapped.
    pub mirrored: bool,
    /// Each breach of a rule: hard ones first.
    pub violations: Vec<Violation>,
    /// Each team's season.
    pub teams: Vec<TeamAudit>,
}

/// One breach of a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Violation {
    /// The rule, in words.
    pub rule: String,
    /// What breaks it.
    pub detail: String,
    /// False for a wish.
    pub hard: bool,
    /// What it adds to the infeasibility or, for a wish, to the objective.
    pub cost: u64,
}

/// One team's season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TeamAudit {
    /// The team.
    pub name: String,
    /// A sign a round: `H` at home, `A` away, `-` no game, `!` more than one.
    pub pattern: String,
    /// Its home games.
    pub home: usize,
    /// Its away games.
    pub away: usize,
    /// Its breaks.
    pub breaks: usize,
    /// Its most games running at one venue.
    pub longest_run: usize,
}

/// Holds `schedule` against its league's format and rules. Rules in the user's own ASP are left to
/// [`check_asp`](crate::check_asp).
pub fn check(schedule: &Schedule<'_>) -> Audit {
    audit(schedule.league, &schedule.games)
}

pub(crate) fn audit(league: &League, games: &[Game]) -> Audit {
    let ledger = Ledger::new(league, games);
    let mut violations = structure(&ledger);
    for rule in &league.rules {
        for constraint in &rule.constraints {
            ledger.deviations(constraint, &mut |deviation, detail| {
                let cost = deviation as u64 * u64::from(rule.price());
                violations.push(Violation {
                    rule: rule.sentence.clone(),
                    detail: detail(),
                    hard: rule.is_hard(),
                    cost,
                });
            });
        }
    }
    violations.sort_by_key(|violation| !violation.hard);
    let total =
        |hard| violations.iter().filter(|violation| violation.hard == hard).map(|violation| violation.cost).sum();
    let teams: Vec<_> = league.everyone().iter().map(|team| team_audit(&ledger, team)).collect();
    let imbalances = league.everyone().iter().flat_map(|team| {
        ledger.of(team).iter().scan(0_isize, |lead, visit| {
            *lead += if visit.at_home { 1 } else { -1 };
            Some(lead.unsigned_abs())
        })
    });
    Audit {
        infeasibility: total(true),
        objective: total(false),
        breaks: ledger.all_breaks(),
        smallest_gap: ledger.gaps(league.everyone()).map(|(_, _, gap)| gap).min(),
        longest_run: teams.iter().map(|team| team.longest_run).max().unwrap_or(0),
        largest_imbalance: imbalances.max().unwrap_or(0),
        phased: league.legs == 2 && ledger.pairs(league.everyone()).all(|(a, b)| ledger.first_half_meetings(a, b) == 1),
        mirrored: league.legs == 2 && ledger.deviation(&Constraint::Mirrored) == 0,
        violations,
        teams,
    }
}

fn team_audit(ledger: &Ledger<'_>, team: usize) -> TeamAudit {
    let (visits, league) = (ledger.of(team), ledger.league);
    let mut pattern = vec!['-'; league.rounds()];
    for visit in visits {
        pattern[visit.round] = match (pattern[visit.round], visit.at_home) {
            ('-', true) => 'H',
            ('-', false) => 'A',
            _ => '!',
        };
    }
    let home = visits.iter().filter(|visit| visit.at_home).count();
    TeamAudit {
        name: league.teams[team].name.clone(),
        pattern: pattern.into_iter().collect(),
        home,
        away: visits.len() - home,
        breaks: ledger.breaks(team).count(),
        longest_run: ledger.runs(team).map(<[_]>::len).max().unwrap_or(0),
    }
}

/// The faults of the round robin itself, at the prices that RobinX gives them.
fn structure(ledger: &Ledger<'_>) -> Vec<Violation> {
    let (league, mut found) = (ledger.league, Vec::new());
    let name = |team: usize| &league.teams[team].name;
    let mut fault = |rule: &str, detail, cost: usize| {
        found.push(Violation { rule: rule.to_owned(), detail, hard: true, cost: cost as u64 })
    };
    for (a, b) in ledger.pairs(league.everyone()) {
        let hosted =
            |home, away| ledger.of(home).iter().filter(|visit| visit.at_home && visit.opponent == away).count();
        if league.legs == 1 {
            let times = hosted(a, b) + hosted(b, a);
            if times != 1 {
                fault(
                    "Each pair meets once",
                    format!("{} and {} meet {times} times", name(a), name(b)),
                    times.abs_diff(1),
                );
            }
            continue;
        }
        for (home, away, times) in
            [(a, b, hosted(a, b)), (b, a, hosted(b, a))].into_iter().filter(|&(.., times)| times != 1)
        {
            fault(
                "Each team hosts each other once",
                format!("{} hosts {} {times} times", name(home), name(away)),
                times.abs_diff(1),
            );
        }
        let times = ledger.first_half_meetings(a, b);
        if league.phased && times != 1 {
            fault(
                "Each pair meets once in each half",
                format!("{} and {} meet {times} times in the first half", name(a), name(b)),
                2,
            );
        }
    }
    for team in league.everyone().iter() {
        for clash in ledger.of(team).chunk_by(|a, b| a.round == b.round).filter(|visits| visits.len() > 1) {
            let detail = format!("{} has {} in round {}", name(team), counted(clash.len(), "game"), clash[0].round + 1);
            fault("A team plays once a round at most", detail, 2 * (clash.len() - 1));
        }
    }
    found
}
