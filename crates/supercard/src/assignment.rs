//! The cheapest way to give each opponent a card of its own: one cheapest augmenting path at a time,
//! found by Dijkstra's search on prices that are shifted so that none is negative.

use search_core::graph::{Query, Searcher, space_fn};

use crate::SolveError;

/// For each row of `prices` a column, no two alike, of the least total; `None` if there is no such
/// choice. A price of `None` forbids a pairing. The shifts are checked to prove the total least.
pub fn cheapest(prices: &[Vec<Option<u64>>]) -> Result<Option<Vec<usize>>, SolveError> {
    let columns = prices.first().map_or(0, Vec::len);
    let (mut row_shifts, mut column_shifts) = (vec![0; prices.len()], vec![0; columns]);
    let (mut holders, mut searcher) = (vec![None; columns + 1], Searcher::new());
    for row in 0..prices.len() {
        // A state is a column, and a step moves its holder to another. The new row holds one past the last.
        holders[columns] = Some(row);
        let moves = space_fn(|&column: &usize| {
            let (holder, row_shifts, column_shifts): (Option<usize>, _, _) =
                (holders[column], &row_shifts, &column_shifts);
            let offers =
                holder.into_iter().flat_map(|row| prices[row].iter().enumerate().map(move |offer| (row, offer)));
            offers
                .filter_map(move |(row, (next, price))| Some((next, (*price)? + column_shifts[next] - row_shifts[row])))
        });
        let mut free = None;
        let reached = searcher.explore(Query::new(&moves, columns, |&column| {
            free = holders[column].is_none().then_some(column);
            free.is_some()
        }));
        let Some(path) = free.and_then(|free| reached.path_to(&free)) else { return Ok(None) };
        let nearer: Vec<(usize, u64)> = reached.iter().filter(|&(_, cost)| cost < path.cost()).collect();
        drop(moves);
        for (column, cost) in nearer {
            holders[column].into_iter().for_each(|row| row_shifts[row] += path.cost() - cost);
            column_shifts.get_mut(column).into_iter().for_each(|shift| *shift += path.cost() - cost);
        }
        path.states().windows(2).rev().for_each(|step| holders[step[1]] = holders[step[0]]);
    }
    let mut chosen = vec![0; prices.len()];
    (0..columns).filter_map(|column| Some((holders[column]?, column))).for_each(|(row, column)| chosen[row] = column);

    // Linear programming duality: no choice costs less than the row shifts less the column shifts.
    let slack = |row: usize, column: usize| {
        Some(i128::from(prices[row][column]? + column_shifts[column]) - i128::from(row_shifts[row]))
    };
    let is_feasible =
        (0..prices.len()).all(|row| (0..columns).all(|column| slack(row, column).is_none_or(|slack| slack >= 0)));
    let is_tight =
        chosen.iter().enumerate().all(|(row, &column)| holders[column] == Some(row) && slack(row, column) == Some(0));
    let are_spares_free = (0..columns).all(|column| holders[column].is_some() || column_shifts[column] == 0);
    if is_feasible && is_tight && are_spares_free {
        Ok(Some(chosen))
    } else {
        Err(SolveError::Check("the line-up".to_owned()))
    }
}
