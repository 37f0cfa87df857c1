//! Teams that no rule tells apart.

use super::constraint::Constraint;
use super::round_robin::RoundRobin;
use super::set::Set;

/// Pairs of teams that can be exchanged in any season without changing its cost or its validity.
/// Each team is paired only with the next one like it, which is enough to order them all.
pub fn alike(league: &RoundRobin) -> Vec<(usize, usize)> {
    if league.own_rules.is_some() {
        return Vec::new();
    }
    let constraints = || league.rules.iter().flat_map(|rule| &rule.constraints);
    let next_alike = |a: usize| {
        (a + 1..league.teams.len())
            .find(|&b| constraints().all(|constraint| is_symmetric_in(constraint, a, b)))
            .map(|b| (a, b))
    };
    league.everyone().iter().filter_map(next_alike).collect()
}

fn is_symmetric_in(constraint: &Constraint, a: usize, b: usize) -> bool {
    use Constraint::*;
    let keeps = |set: Set| set.contains(a) == set.contains(b);
    let exchanged = |team: usize| if team == a || team == b { a + b - team } else { team };
    match *constraint {
        Mirrored | Unmirrored => true,
        Games { ref games, .. } => {
            games.iter().all(|&(home, away)| games.contains(&(exchanged(home), exchanged(away))))
        }
        Venues { teams, .. }
        | Run { teams, .. }
        | Breaks { teams, .. }
        | TotalBreaks { teams, .. }
        | Balance { teams, .. }
        | Separation { teams, .. } => keeps(teams),
        Opponents { teams, opponents, .. } | Window { teams, opponents, .. } | EachRound { teams, opponents, .. } => {
            keeps(teams) && keeps(opponents)
        }
    }
}
