//! Each kind of cost, and the queue that goes with it.

use std::time::Duration;

use search_core::graph::{Algorithm, Cost, FloatCost, Guarantee};
use search_core::{Outcome, Stop};

use crate::support::{CHEAPEST, Graph, Problem, Search, cost_of};

/// Checks that `convert` applied to each step gives `convert` of the integer answer.
fn agrees_with_integers<C: Cost>(convert: impl Fn(u32) -> C) {
    let price = |at: usize| at as u32 * 7919 % 23;
    let expected = cost_of(Problem::new(Graph::grid(9, price), 0, &[80]).solve(CHEAPEST[0])).unwrap();
    let problem = Problem::new(Graph::grid(9, |at| convert(price(at))), 0, &[80]);
    for search in [Search::One(Algorithm::AStar), Search::Bidirectional] {
        assert_eq!(cost_of(problem.solve(search)), Some(convert(expected)));
    }
}

#[test]
fn floats_of_any_magnitude() {
    for exponent in [-200, -24, -3, 0, 45, 900] {
        agrees_with_integers(|n| FloatCost::new(f64::from(n) * 2_f64.powi(exponent)).unwrap());
    }
}

#[test]
fn wide_integers_durations_and_pairs() {
    agrees_with_integers(|n| u128::from(n) << 60);
    agrees_with_integers(|n| Duration::from_secs(n.into()));
    agrees_with_integers(|n| (0_u8, n));
}

#[test]
fn a_cost_of_the_users_own() {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    struct Cents(u32);

    impl Cost for Cents {
        const ZERO: Self = Cents(0);

        fn checked_add(self, other: Self) -> Option<Self> {
            self.0.checked_add(other.0).map(Cents)
        }
    }
    agrees_with_integers(Cents);
}

#[test]
fn pairs_compare_by_their_first_part() {
    let graph = Graph::new(&[(0, 2, (1_u8, 1_u32)), (0, 1, (0, 500)), (1, 2, (0, 500))]);
    assert_eq!(cost_of(Problem::new(graph, 0, &[2]).solve(CHEAPEST[1])), Some((0, 1000)));
}

#[test]
fn floats_refuse_what_has_no_order() {
    assert_eq!([f64::NAN, f64::INFINITY, -f64::MIN_POSITIVE].map(FloatCost::new), [None; 3]);
    assert_eq!(FloatCost::new(-0.0), Some(FloatCost::ZERO));
    let most = FloatCost::new(f64::MAX).unwrap();
    let problem = Problem::new(Graph::new(&[(0, 1, most), (1, 2, most)]), 0, &[2]);
    assert_eq!(problem.solve(CHEAPEST[0]).outcome, Outcome::Stopped(Stop::CostOverflow));
}

#[test]
fn odd_weights_still_find_a_path() {
    let problem =
        Problem { estimates: vec![100, 50], ..Problem::new(Graph::new(&[(0, 1, 50_u8), (1, 2, 50)]), 0, &[2]) };
    let solve = |weight| problem.solve(Search::One(Algorithm::WeightedAStar(weight))).outcome.solved().unwrap();
    for weight in [f64::NAN, -1.0, 1.0] {
        assert_eq!(solve(weight).guarantee(), Guarantee::Cheapest);
    }
    assert_eq!(solve(1.5).guarantee(), Guarantee::WithinWeight);
    assert_eq!((solve(f64::INFINITY).cost(), solve(f64::INFINITY).guarantee()), (100, Guarantee::WithinWeight));
}
