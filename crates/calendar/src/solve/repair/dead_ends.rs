//! Conflicts that show without a search: settled games that break a rule, and games that have no date left.

use super::plan::Plan;
use super::standing::Standing;
use crate::check::{clashes, unplanned};
use crate::lower::Problem;
use crate::model::{Constraint, Entry};
use crate::solve::{Conflict, placement};
use crate::{Schedule, Violation, words};

/// Beyond this many games that might be to blame, none is named.
const MAX_SUSPECTS: usize = 200;

const NO_DATE: &str = "A game that is put off needs a date on which its teams and its ground are free. Add `spare` \
                           dates under [dates], make `last_day` later, or set the game's `status` to `cancelled`.";

pub fn find(plan: &Plan<'_>) -> Option<Conflict> {
    among_settled(plan)
        .or_else(|| at_unknown_grounds(plan))
        .or_else(|| among_events(plan))
        .or_else(|| conflict([plan.sentence_for(plan.first_without_a_date()?)], NO_DATE.to_owned()))
}

/// Says which games have no place, and what would make room, where the rules alone do not show that.
pub fn add_advice(plan: &Plan<'_>, conflict: &mut Conflict) {
    if let Some(advice) = plan.published.newcomer_advice() {
        conflict.reason = Some(format!("{}.", words::capitalised(&advice)));
    }
    if conflict.reason.is_some() || !plan.league.is_dated() {
        return;
    }
    let mut displaced = plan.places_of(placement::displaced(&Problem::new(&plan.league, &plan.entries)));
    if displaced.is_empty() {
        displaced.extend((0..plan.standings.len()).filter(|&at| plan.standings[at] == Standing::Waiting));
    }
    let titles: Vec<String> = displaced.iter().map(|&at| plan.published.fixture(at).full_title()).collect();
    let advice = match displaced.iter().all(|&at| plan.standings[at] == Standing::Waiting) {
        true => NO_DATE,
        false => "To make room, add `spare` dates under [dates], or give --extend for the weeks after the last round.",
    };
    let titles = words::names(titles.iter().map(String::as_str));
    conflict.reason =
        (!displaced.is_empty()).then(|| format!("{titles} cannot stay, and no other place is free. {advice}"));
}

fn conflict(rules: impl IntoIterator<Item = String>, reason: String) -> Option<Conflict> {
    Some(Conflict { rules: rules.into_iter().map(|rule| rule + ".").collect(), reason: Some(reason), minimal: true })
}

fn among_settled(plan: &Plan<'_>) -> Option<Conflict> {
    let published = &plan.published;
    let of_standing = |standing| (0..published.games.len()).filter(move |&at| plan.standings[at] == standing);
    let faults = |games: &[usize]| -> Vec<Violation> {
        let entry = |&at: &usize| -> Entry { (published.games[at], published.bookings[at].clone()) };
        clashes(&Schedule::from_entries(&plan.league, games.iter().map(entry).collect()))
    };
    let settled: Vec<usize> = of_standing(Standing::Played).chain(of_standing(Standing::Kept)).collect();
    let fault = faults(&settled).into_iter().next()?;
    let is_mended_without = |is_left_out: &dyn Fn(usize) -> bool| {
        !faults(&settled.iter().copied().filter(|&at| !is_left_out(at)).collect::<Vec<_>>()).contains(&fault)
    };
    let is_named = |&at: &usize| {
        published.names_in(published.games[at], &published.bookings[at]).iter().any(|name| fault.detail.contains(name))
    };
    let suspects = of_standing(Standing::Kept).filter(is_named).take(MAX_SUSPECTS);
    let kept: Vec<String> =
        suspects.filter(|&at| is_mended_without(&|other| other == at)).map(|at| plan.sentence_for(at)).collect();
    let played = plan.league.rules.iter().find(|rule| matches!(rule.constraint, Constraint::Played { .. }));
    let played = played.filter(|_| is_mended_without(&|at| plan.standings[at] == Standing::Played));
    let advice = if kept.is_empty() { "" } else { " To let a game move, set its `status` to `postponed`." };
    let reason = format!("{}.{advice}", words::capitalised(&fault.detail));
    conflict([fault.rule.clone()].into_iter().chain(played.map(|rule| rule.sentence.clone())).chain(kept), reason)
}

/// A search knows nothing of such a ground, and so cannot share it out.
fn at_unknown_grounds(plan: &Plan<'_>) -> Option<Conflict> {
    let published = &plan.published;
    let stays_there = |at: usize| match plan.standings[at] {
        Standing::Played | Standing::Kept | Standing::Anchored => true,
        Standing::Free => published.league.ground_of(published.games[at].home).is_none(),
        Standing::Waiting | Standing::Dropped => false,
    };
    let mut part = published.clone();
    (0..part.games.len()).filter(|&at| !stays_there(at)).for_each(|at| part.bookings[at].elsewhere = None);
    let (Violation { rule, detail, .. }, _) = unplanned::pitches(&part).into_iter().next()?;
    conflict(
        [rule],
        format!("But {detail}. Name it as its teams' `ground` in the league, with its `pitches`, or move one of them."),
    )
}

fn among_events(plan: &Plan<'_>) -> Option<Conflict> {
    let Violation { rule, detail, .. } = unplanned::events(&plan.published).into_iter().next()?;
    conflict([rule], format!("But {detail}. Move one of them."))
}
