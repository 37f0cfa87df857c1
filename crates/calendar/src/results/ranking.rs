//! The order of a table: by points, and then by each tie-break in turn.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use serde::Serialize;

use crate::model::{Amount, Scoring, TieBreak};
use crate::order::OrderByKey;
use crate::words::key;

/// The lines of `teams`, each of which is a name and a deduction, from the top.
pub fn rank<'a>(
    teams: impl Iterator<Item = (&'a String, Amount)>,
    outcomes: &Outcomes<'_>,
    scoring: &Scoring,
) -> Vec<Standing> {
    let games_of = |team: &str| outcomes.get(team).into_iter().flatten();
    let line = |(team, deducted): (&String, Amount)| {
        let mut line =
            Standing { team: team.clone(), deducted, points: Amount::default() - deducted, ..Standing::default() };
        for game in games_of(team) {
            *match game.scored.cmp(&game.conceded) {
                Ordering::Greater => &mut line.won,
                Ordering::Equal => &mut line.drawn,
                Ordering::Less => &mut line.lost,
            } += 1;
            line.played += 1;
            line.scored += game.scored;
            line.conceded += game.conceded;
            line.points += scoring.points(game.scored, game.conceded);
        }
        Standing { difference: line.scored - line.conceded, ..line }
    };
    let measure = |tie_break: Option<TieBreak>, line: &Standing, level: &[Standing]| match tie_break {
        None => line.points,
        Some(TieBreak::Difference) => line.difference,
        Some(TieBreak::Scored) => line.scored,
        Some(TieBreak::Wins) => (line.won as i32).into(),
        Some(TieBreak::HeadToHead) => {
            let among = games_of(&line.team).filter(|game| level.iter().any(|rival| rival.team == game.opponent));
            among.fold(Amount::default(), |sum, game| sum + scoring.points(game.scored, game.conceded))
        }
    };
    let mut lines: Vec<Standing> = teams.map(line).collect();
    lines.order_by_key(|line| key(&line.team));
    // Each group has teams that are level so far.
    let mut groups = vec![lines];
    for tie_break in [None].into_iter().chain(scoring.tie_breaks.iter().copied().map(Some)) {
        let split = |level: Vec<Standing>| {
            let mut measured: Vec<_> =
                level.iter().map(|line| (Reverse(measure(tie_break, line, &level)), line)).collect();
            measured.order_by_key(|&(measure, _)| measure);
            let parts = measured.chunk_by(|a, b| a.0 == b.0);
            parts.map(|part| part.iter().map(|&(_, line)| line.clone()).collect()).collect::<Vec<Vec<_>>>()
        };
        groups = groups.into_iter().flat_map(split).collect();
    }
    let mut table = Vec::new();
    for level in groups {
        let position = table.len() + 1;
        table.extend(level.into_iter().map(|line| Standing { position, ..line }));
    }
    table
}

/// One team's line of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Teams that no tie-break separates share one, and are listed by name.
    pub position: usize,
    /// Its name. A team that was replaced keeps its own results.
    pub team: String,
    /// Its games with a result.
    pub played: usize,
    /// Those that it won.
    pub won: usize,
    /// Those that it drew.
    pub drawn: usize,
    /// Those that it lost.
    pub lost: usize,
    /// What it has scored.
    pub scored: Amount,
    /// What it has conceded.
    pub conceded: Amount,
    /// The first less the second.
    pub difference: Amount,
    /// The points that were taken off it.
    pub deducted: Amount,
    /// Its points after that.
    pub points: Amount,
}

/// One game with a result, as one of its teams had it.
pub struct Outcome<'a> {
    pub opponent: &'a str,
    pub at_home: bool,
    pub scored: Amount,
    pub conceded: Amount,
}

/// By the name under which they were played.
pub type Outcomes<'a> = HashMap<&'a str, Vec<Outcome<'a>>>;
