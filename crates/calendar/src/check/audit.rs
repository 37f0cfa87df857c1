//! What the checker reports.

use serde::Serialize;

use super::fairness::{self, Share};
use super::ledger::Ledger;
use super::measures::{self, Measure};
use super::violation::Violation;
use super::{constraints, structure, unplanned};
use crate::model::{Booking, Constraint, Division, DivisionId, Game, Objective, Rule};
use crate::order::OrderByKey;
use crate::{Schedule, SolveError, amend};

/// What is wrong with a schedule, and how fair it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Audit {
    /// The cost of the hard rules broken. The schedule is valid exactly when this is 0.
    pub infeasibility: u64,
    /// The cost of the wishes (the soft constraints) that are not met, and of the [`measures`](Self::measures). For a
    /// RobinX instance it is the official objective, or 0 if that is negative.
    #[serde(skip)]
    pub objective: u64,
    /// The same, with its sign. Only the costs and penalties of a RobinX instance can make it negative.
    #[serde(rename = "objective")]
    pub signed_objective: i64,
    /// The games played at the same venue as the team's game before.
    pub breaks: usize,
    /// The objective with the breaks at their weight, or 0 if that is negative.
    #[serde(skip)]
    pub cost: u64,
    /// The same, with its sign.
    #[serde(rename = "cost")]
    pub signed_cost: i64,
    /// The season's travel, and whatever else its league measures.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub measures: Vec<Measure>,
    /// The games that are played on a spare date.
    pub spare_games: usize,
    /// The fewest rounds between two meetings of a pair; `None` if no pair meets twice.
    pub smallest_gap: Option<usize>,
    /// The most games running that any team has at one venue.
    pub longest_run: usize,
    /// The most that any team's home games so far ever differ from its away games.
    pub largest_imbalance: usize,
    /// Whether there are several legs, each of which ends before the next begins.
    pub phased: bool,
    /// Whether each leg repeats the one before, with hosts swapped.
    pub mirrored: bool,
    /// Each breach of a rule: hard ones first.
    pub violations: Vec<Violation>,
    /// What a RobinX instance states, but neither its official validator nor this audit scores.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unscored: Vec<String>,
    /// Each team's season.
    pub teams: Vec<TeamAudit>,
    /// How the kick-off times, pitches, duties and byes are shared out.
    pub fairness: Vec<Share>,
}

/// One team's season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TeamAudit {
    /// The team.
    pub name: String,
    /// Its division, in a league that has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub division: Option<String>,
    /// Its home-away pattern, a character a round: `H` at home, `A` away, `-` no game, `!` more than one. In a
    /// season by date it has a character for each game instead.
    pub pattern: String,
    /// Its home games.
    pub home: usize,
    /// Its away games.
    pub away: usize,
    /// Its breaks.
    pub breaks: usize,
    /// Its most games running at one venue.
    pub longest_run: usize,
    /// How far it travels, if the league says where its teams are: in kilometres, or in a RobinX instance's own unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub travel: Option<u64>,
}

/// Holds `schedule` against its league's format and rules. Rules in the user's own ASP are left to [`check_asp`].
///
/// ```
/// let league = calendar::Draft::from_csv("team\nAsh\nBirch\nCedar")?.build()?;
/// let listing = calendar::Listing::from_csv("round,home,away\n1,Ash,Birch\n2,Birch,Cedar\n3,Cedar,Ash")?;
/// let audit = calendar::check(&listing.schedule(&league)?);
/// assert_eq!(audit.violations[0].detail, "Birch hosts Ash 0 times");
/// # Ok::<(), calendar::InputError>(())
/// ```
pub fn check(schedule: &Schedule<'_>) -> Audit {
    let mut league = amend::league(schedule, &[]);
    // Rounds that were added for a late team, and not needed, are no byes.
    for (at, calendar) in
        schedule.league.calendars.iter().enumerate().filter(|(_, it)| it.regular_rounds < it.rounds.len())
    {
        let used =
            schedule.games.iter().filter(|game| calendar.teams.contains(game.home)).map(|game| game.round + 1).max();
        league.to_mut().calendars[at].rounds.truncate(used.unwrap_or(0).max(calendar.regular_rounds));
    }
    let ledger = Ledger::new(&league, schedule);
    let pitches = unplanned::pitches(schedule).into_iter().map(|(violation, _)| violation).collect();
    audit(&ledger, [pitches, unplanned::events(schedule), unplanned::replaced_teams(&ledger)].concat())
}

/// The same for a search, whose league has been [amended](amend) already.
pub fn check_as_given(schedule: &Schedule<'_>) -> Audit {
    audit(&Ledger::new(schedule.league, schedule), Vec::new())
}

/// The hard faults of a part of a season that no further games could mend. Its league has been amended already.
pub fn clashes(part: &Schedule<'_>) -> Vec<Violation> {
    let ledger = Ledger::new(part.league, part);
    let rules = part.league.rules.iter().filter(|rule| rule.is_hard() && constraints::only_forbids(&rule.constraint));
    structure::clashes(&ledger).into_iter().chain(rules.flat_map(|rule| violations_of(rule, &ledger))).collect()
}

fn violations_of(rule: &Rule, ledger: &Ledger<'_>) -> impl Iterator<Item = Violation> {
    constraints::breaches(ledger, &rule.constraint).0.into_iter().map(|(deviation, detail)| {
        let cost = deviation as u64 * u64::from(rule.penalty());
        Violation { rule: rule.sentence.clone(), detail, hard: rule.is_hard(), cost }
    })
}

fn audit(ledger: &Ledger<'_>, further: Vec<Violation>) -> Audit {
    let league = ledger.league;
    let schedule = ledger.schedule;
    let mut violations = structure::violations(ledger);
    violations.extend(league.rules.iter().flat_map(|rule| violations_of(rule, ledger)).chain(further));
    violations.order_by_key(|violation| !violation.hard);
    let total = |hard| violations.iter().filter(|it| it.hard == hard).map(|it| it.cost).sum::<u64>();
    let everyone = league.everyone();
    let teams: Vec<_> = everyone.iter().map(|team| team_audit(ledger, team)).collect();
    let break_cost: i64 =
        everyone.iter().map(|team| teams[team].breaks as i64 * i64::from(league.division_of(team).break_weight)).sum();
    let measures = measures::all(ledger);
    let cost = total(false) as i64 + measures.iter().map(|measure| measure.cost).sum::<i64>() + break_cost;
    let objective = if matches!(league.objective, Objective::Breaks) { cost } else { cost - break_cost };
    let all_divisions = |holds: &dyn Fn(DivisionId, &Division) -> bool| {
        league.divisions.iter().enumerate().all(|(at, division)| division.legs() > 1 && holds(DivisionId(at), division))
    };
    let meets = |constraint| constraints::breaches(ledger, &constraint).0.is_empty();
    let is_spare =
        |(game, booking): &(Game, &Booking)| league.calendar_of(game.home).spare_period(booking.date).is_some();
    Audit {
        infeasibility: total(true),
        objective: objective.try_into().unwrap_or(0),
        signed_objective: objective,
        breaks: teams.iter().map(|team| team.breaks).sum(),
        cost: cost.try_into().unwrap_or(0),
        signed_cost: cost,
        measures,
        unscored: league.unscored.clone(),
        spare_games: schedule.entries().filter(is_spare).count(),
        smallest_gap: league.pairs(&everyone).flat_map(|(a, b)| ledger.gaps(a, b)).min(),
        longest_run: teams.iter().map(|team| team.longest_run).max().unwrap_or(0),
        largest_imbalance: everyone.iter().map(|team| imbalance(ledger, team)).max().unwrap_or(0),
        phased: all_divisions(&|id, division| match division.is_compact {
            true => league.pairs(&division.teams).all(|(a, b)| {
                structure::meetings_by_leg(ledger, a, b, division)[..division.legs() - 1].iter().all(|&met| met == 1)
            }),
            false => meets(Constraint::Phased(id)),
        }),
        mirrored: all_divisions(&|id, division| division.is_compact && meets(Constraint::Mirrored(id))),
        fairness: fairness::shares(ledger),
        violations,
        teams,
    }
}

/// Adds a violation to `audit` if `schedule` breaks the rules in the user's own ASP.
///
/// # Errors
/// If clingo refuses those rules, or is not built in.
pub fn check_asp(schedule: &Schedule<'_>, audit: &mut Audit) -> Result<(), SolveError> {
    if let Some(own) = &schedule.league.own_rules
        && !own.accepts(schedule.games.iter().map(Game::numbers), &|| true)?
    {
        let rule = format!("The rules in {} must hold", own.name);
        let detail = "clingo rejects this schedule".to_owned();
        audit.violations.insert(0, Violation { rule, detail, hard: true, cost: 1 });
        audit.infeasibility += 1;
    }
    Ok(())
}

fn imbalance(ledger: &Ledger<'_>, team: usize) -> usize {
    let mut lead = 0_isize;
    let mut worst = 0;
    for visit in ledger.of(team) {
        lead += if visit.at_home { 1 } else { -1 };
        worst = worst.max(lead.unsigned_abs());
    }
    worst
}

fn team_audit(ledger: &Ledger<'_>, team: usize) -> TeamAudit {
    let league = ledger.league;
    let visits = ledger.of(team);
    let calendar = league.calendar_of(team);
    let mut pattern = vec!['-'; if calendar.is_by_date { visits.len() } else { calendar.rounds.len() }];
    for (number, visit) in visits.iter().enumerate() {
        let place = &mut pattern[if calendar.is_by_date { number } else { visit.round }];
        *place = match (*place, visit.at_home) {
            ('-', true) => 'H',
            ('-', false) => 'A',
            _ => '!',
        };
    }
    let home = visits.iter().filter(|visit| visit.at_home).count();
    TeamAudit {
        name: league.teams[team].name.clone(),
        division: Some(league.division_of(team).name.clone()).filter(|name| !name.is_empty()),
        pattern: pattern.into_iter().collect(),
        home,
        away: visits.len() - home,
        breaks: ledger.breaks(team).count(),
        longest_run: ledger.runs(team).map(<[_]>::len).max().unwrap_or(0),
        travel: measures::distance(ledger, team),
    }
}
