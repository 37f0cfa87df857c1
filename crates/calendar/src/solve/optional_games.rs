//! For an instance whose teams may play any number of their games. The engines have each team play as many as it can,
//! which may be too many. So a descent then drops and adds single games, as the checker judges them.

use super::allot::Effort;
use super::search::Search;
use crate::SolveError;
use crate::model::Game;

pub fn descend(search: &Search<'_>) -> Result<(), SolveError> {
    let problem = search.problem;
    let league = problem.league;
    let state = search.state().clone();
    let start = state.best.map(|best| best.entries).or(state.nearest.map(|(entries, _)| entries));
    let mut games: Vec<Game> = start.into_iter().flatten().map(|(game, _)| game).collect();
    // Of two schedules that are as good, the one with more games is better.
    let judge = |games: &[Game]| {
        let (_, audit) = search.audited(problem.rebook(games), Effort::Greedy);
        (audit.infeasibility, audit.signed_cost, std::cmp::Reverse(games.len()))
    };
    let everyone = league.everyone();
    let fixtures =
        || league.pairs(&everyone).filter(|&(a, b)| league.meetings(a, b).most > 0).flat_map(|(a, b)| [(a, b), (b, a)]);
    let mut best = judge(&games);
    loop {
        let before = best;
        let all = (0..league.rounds()).flat_map(|round| fixtures().map(move |(home, away)| Game { round, home, away }));
        for game in games.clone().into_iter().chain(all).take_while(|_| search.stop().is_none()) {
            let is_busy = |other: &Game| {
                other.round == game.round
                    && [other.home, other.away].iter().any(|team| [game.home, game.away].contains(team))
            };
            let mut toggled = games.clone();
            match games.iter().position(|&other| other == game) {
                Some(at) => _ = toggled.swap_remove(at),
                None if games.iter().any(is_busy) => continue,
                None => toggled.push(game),
            }
            let verdict = judge(&toggled);
            if verdict < best {
                best = verdict;
                games = toggled;
            }
        }
        if best == before {
            return search.propose(problem.rebook(&games), "adding and dropping games").map(drop);
        }
    }
}
