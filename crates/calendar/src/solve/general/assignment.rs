//! The assignment problem, by shortest augmenting paths: the Hungarian method (Kuhn, 1955).

/// A column of its own for each row, at the least cost in all. `costs` has rows of this `width`, and no more rows than
/// that.
pub fn solve(costs: &[f64], width: usize) -> Vec<usize> {
    let rows = costs.len() / width;
    let mut row_prices = vec![0.0; rows];
    let mut column_prices = vec![0.0; width];
    let mut owners: Vec<Option<usize>> = vec![None; width];
    let mut columns = vec![0; rows];
    let mut distances = vec![0.0; width];
    let mut reached_from = vec![0; width];
    let mut is_settled = vec![false; width];
    for first in 0..rows {
        distances.fill(f64::INFINITY);
        is_settled.fill(false);
        let mut row = first;
        let mut distance = 0.0;
        let mut column = loop {
            let mut nearest = None;
            for column in (0..width).filter(|&column| !is_settled[column]) {
                let through = distance + costs[row * width + column] - row_prices[row] - column_prices[column];
                if through < distances[column] {
                    distances[column] = through;
                    reached_from[column] = row;
                }
                nearest = nearest.filter(|&nearest: &usize| distances[nearest] <= distances[column]).or(Some(column));
            }
            let nearest = nearest.unwrap_or_default();
            distance = distances[nearest];
            is_settled[nearest] = true;
            let Some(owner) = owners[nearest] else { break nearest };
            row = owner;
        };
        row_prices[first] += distance;
        for settled in (0..width).filter(|&column| is_settled[column]) {
            column_prices[settled] -= distance - distances[settled];
            owners[settled].into_iter().for_each(|owner| row_prices[owner] += distance - distances[settled]);
        }
        loop {
            let row = reached_from[column];
            owners[column] = Some(row);
            column = std::mem::replace(&mut columns[row], column);
            if row == first {
                break;
            }
        }
    }
    columns
}

#[cfg(test)]
mod tests {
    use search_core::local::Random;

    fn by_trying_all(costs: &[f64], width: usize, taken: u32) -> f64 {
        let free = (0..width).filter(|column| taken >> column & 1 == 0 && !costs.is_empty());
        let totals = free.map(|column| costs[column] + by_trying_all(&costs[width..], width, taken | 1 << column));
        totals.reduce(f64::min).unwrap_or(0.0)
    }

    #[test]
    fn it_costs_what_trying_every_assignment_finds() {
        let mut random = Random::new(1);
        for _ in 0..300 {
            let width = 1 + random.below(6);
            let costs: Vec<f64> =
                (0..width * (1 + random.below(width))).map(|_| random.below(9) as f64 - 2.0).collect();
            let columns = super::solve(&costs, width);
            let total: f64 = columns.iter().enumerate().map(|(row, column)| costs[row * width + column]).sum();
            assert_eq!(total, by_trying_all(&costs, width, 0));
            assert!(columns.iter().enumerate().all(|(row, column)| !columns[..row].contains(column)));
        }
    }
}
