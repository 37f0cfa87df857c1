use search_core::game::{Analysis, Decision, Player};
use search_core::graph::{Algorithm, Duplicates, FloatCost, KShortest, Path, PathCount};
use search_core::{Outcome, Report, Stop};
use serde_json::Value;

use crate::{Checked, stored};

/// Reads a stored file, and asserts that all of it is written back.
macro_rules! open {
    ($path:literal as $type:ty) => {{
        let value: $type = serde_json::from_str(stored!($path))?;
        assert_holds(&serde_json::to_value(&value)?, &serde_json::from_str(stored!($path))?);
        value
    }};
}

/// A later release may add fields.
fn assert_holds(written: &Value, stored: &Value) {
    match stored {
        Value::Object(fields) => fields.iter().for_each(|(name, field)| assert_holds(&written[name], field)),
        Value::Array(items) => items.iter().enumerate().for_each(|(at, item)| assert_holds(&written[at], item)),
        _ => assert_eq!(written, stored),
    }
}

#[test]
fn stored_paths_and_settings_open_whole() -> Checked {
    let report = open!("search-core/report.json" as Report<Path<u8, char, FloatCost>>);
    let path = report.outcome.solved().unwrap();
    assert_eq!((path.states(), path.cost().get(), report.stats.expanded), (&[0, 1, 2][..], 1.5, 2));
    let cheapest = open!("search-core/k-shortest.json" as KShortest<Path<u8, char, FloatCost>>);
    assert_eq!((cheapest.paths, cheapest.stopped), (vec![path], Some(Stop::CostBound)));
    assert_eq!(open!("search-core/path-count.json" as PathCount).to_u128(), Some(1 << 64));
    let outcomes = open!("search-core/outcomes.json" as Vec<Outcome<()>>);
    assert_eq!(outcomes, [Outcome::Unsolvable, Outcome::Stopped(Stop::Timeout)]);
    let algorithms = open!("search-core/algorithms.json" as Vec<Algorithm>);
    assert_eq!(algorithms[7..], [Algorithm::Beam(8), Algorithm::IdaStar(Duplicates::Table)]);
    Ok(())
}

#[test]
fn stored_results_of_games_open_whole() -> Checked {
    assert_eq!(open!("search-core/players.json" as Vec<Player>), [Player::First, Player::Second]);
    let analysis = open!("search-core/analysis.json" as Analysis<u8>);
    assert_eq!((&analysis.lines()[0].moves[..], analysis.score().estimate()), (&[3, 4][..], Some(12)));
    let decision = open!("search-core/decision.json" as Decision<u8>);
    assert_eq!((decision.moves()[0].chosen, decision.payoff()), (3, Some(0.75)));
    Ok(())
}
