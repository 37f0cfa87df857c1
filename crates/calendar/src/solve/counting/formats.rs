//! Gaps and limits on breaks that no round robin can meet.

use crate::lower::{Kind, Problem, Related, Sequence, Tier};
use crate::model::{Division, DivisionId, Side};
use crate::solve::shape::Shape;
use crate::words::counted;

pub fn shortage(problem: &Problem<'_>) -> Option<String> {
    let divisions = problem.league.divisions.iter().zip(Shape::all(problem)).enumerate();
    divisions.filter(|(_, (division, _))| division.is_compact).find_map(|(at, (division, shape))| {
        let fault = too_long_a_gap(shape).or_else(|| too_few_breaks(problem, division, shape))?;
        Some(problem.league.in_division(DivisionId(at), &fault))
    })
}

/// A game in the last round of a leg has its rematch within the next, so the gap is at most the leg's length less 1.
/// With two legs, that gap for every pair makes the season mirrored.
fn too_long_a_gap(shape: Shape) -> Option<String> {
    let is_unmirrored = shape.mirrored == Some(false) && shape.legs == 2;
    let longest = (shape.leg_length() - 1).saturating_sub(is_unmirrored.into());
    (shape.phased && shape.least_gap > longest).then(|| {
        let condition = if is_unmirrored { " and no mirroring" } else { "" };
        let part = if shape.legs == 2 { "half" } else { "leg" };
        format!(
            "with {} in each {part}{condition}, the gap can be {longest} at most.",
            counted(shape.leg_length(), "round")
        )
    })
}

fn too_few_breaks(problem: &Problem<'_>, division: &Division, shape: Shape) -> Option<String> {
    let all_periods = problem.league.all_periods();
    let limits = problem.terms_of(Tier::Hard).filter_map(|term| match &term.kind {
        Kind::Related(teams, Related::TotalBreaks { periods, bounds }) => Some((teams, periods, bounds.most)),
        Kind::Sequence(teams, Sequence::Breaks { periods, side: Side::Either, bounds }) => {
            Some((teams, periods, bounds.most * shape.teams))
        }
        Kind::Sequence(teams, Sequence::Run(1)) => Some((teams, &all_periods, 0)),
        _ => None,
    });
    let mut overall = limits.filter(|&(teams, periods, _)| division.teams.is_subset(teams) && *periods == all_periods);
    let least = shape.min_breaks();
    overall.any(|(.., most)| most < least).then(|| format!("such a season has at least {}.", counted(least, "break")))
}
