//! The assignment problem, solved by the Hungarian method (Kuhn, 1955) in its successive shortest path form.
//!
//! Rows are matched one at a time, each along a shortest augmenting path. Dual potentials keep every reduced cost
//! non-negative, so that Dijkstra's algorithm can find that path. At the end they are a certificate of optimality.

use search_core::graph::{Query, Searcher, space_fn};

use crate::SolveError;

/// Gives each row of `costs` a different column, at the least total cost. A cost of `None` forbids that pairing,
/// and the result is `None` if no assignment exists.
pub fn cheapest(costs: &[Vec<Option<u64>>]) -> Result<Option<Vec<usize>>, SolveError> {
    let columns = costs.first().map_or(0, Vec::len);
    let mut potentials = Potentials { rows: vec![0; costs.len()], columns: vec![0; columns] };
    // The row that is matched to each column. One extra column holds the new row, as the source of the search.
    let mut matched_row: Vec<Option<usize>> = vec![None; columns + 1];
    let source = columns;
    let mut searcher = Searcher::new();
    for new_row in 0..costs.len() {
        matched_row[source] = Some(new_row);
        // In the residual graph a state is a column, and an edge moves that column's row to another column.
        let residual_graph = space_fn(|&column: &usize| {
            let potentials = &potentials;
            matched_row[column].into_iter().flat_map(move |row| {
                let reduced = move |(next, cost): (usize, &Option<u64>)| {
                    Some((next, (*cost)? + potentials.columns[next] - potentials.rows[row]))
                };
                costs[row].iter().enumerate().filter_map(reduced)
            })
        });
        let mut free_column = None;
        let reached = searcher.explore(Query::new(&residual_graph, source, |&column| {
            free_column = matched_row[column].is_none().then_some(column);
            free_column.is_some()
        }));
        let Some(path) = free_column.and_then(|column| reached.path_to(&column)) else { return Ok(None) };
        let settled: Vec<(usize, u64)> = reached.iter().filter(|&(_, distance)| distance < path.cost()).collect();
        drop(residual_graph);

        // This update brings the reduced costs along the path to zero, and leaves all others non-negative.
        for (column, distance) in settled {
            let increase = path.cost() - distance;
            if let Some(row) = matched_row[column] {
                potentials.rows[row] += increase;
            }
            if column != source {
                potentials.columns[column] += increase;
            }
        }
        // Augment the matching: each row on the path moves on to the next column.
        for edge in path.states().windows(2).rev() {
            matched_row[edge[1]] = matched_row[edge[0]];
        }
    }

    let matched_row = &matched_row[..columns];
    let mut assignment = vec![0; costs.len()];
    for (column, row) in matched_row.iter().enumerate() {
        if let Some(row) = *row {
            assignment[row] = column;
        }
    }
    if !potentials.certify(costs, &assignment, matched_row) {
        return Err(SolveError::Check("the line-up".to_owned()));
    }
    Ok(Some(assignment))
}

/// The dual variables. The reduced cost of a pairing is its cost, plus its column's potential, minus its row's.
struct Potentials {
    rows: Vec<u64>,
    columns: Vec<u64>,
}

impl Potentials {
    /// Checks dual feasibility and complementary slackness, which together prove `assignment` optimal.
    fn certify(&self, costs: &[Vec<Option<u64>>], assignment: &[usize], matched_row: &[Option<usize>]) -> bool {
        let columns = || 0..self.columns.len();
        let reduced_cost = |row: usize, column: usize| {
            Some(i128::from(costs[row][column]? + self.columns[column]) - i128::from(self.rows[row]))
        };
        let is_dual_feasible =
            (0..costs.len()).all(|row| columns().all(|column| reduced_cost(row, column).is_none_or(|cost| cost >= 0)));
        let are_matches_tight = assignment
            .iter()
            .enumerate()
            .all(|(row, &column)| matched_row[column] == Some(row) && reduced_cost(row, column) == Some(0));
        let are_free_columns_zero = columns().all(|column| matched_row[column].is_some() || self.columns[column] == 0);
        is_dual_feasible && are_matches_tight && are_free_columns_zero
    }
}
