//! Both phases of Hitman. Exploring runs with SAT and without, and prints what each pays.

use hitman::explore::{self, Ending, Explorer};
use hitman::plan::{self, Planner};
use hitman::{Map, generate};

fn main() {
    let mut criterion = search_benches::criterion();
    let maps = generate::assorted(3, 1);
    for explorer in [Explorer::Lookahead, Explorer::Frontier] {
        let with_sat = explore::Options::default().explorer(explorer);
        for (sat, options) in [("off", with_sat.clone().without_sat()), ("on", with_sat)] {
            let name = format!("hitman_explore/{}/sat_{sat}", explorer.name());
            let mut paid = None;
            let penalty = |map| {
                let exploration = explore::explore(map, &options).expect("a checked exploration");
                assert_eq!(exploration.ending, Ending::Complete);
                exploration.route.penalty()
            };
            criterion.bench_function(&name, |b| b.iter(|| paid = Some(maps.iter().map(penalty).sum::<u64>())));
            if let Some(paid) = paid {
                println!("{name}: penalty {paid}\n");
            }
        }
    }
    let map: Map = include_str!("../../fixtures/hitman/crowded.map").parse().expect("the fixture is a map");
    for &planner in Planner::ALL {
        let options = plan::Options::default().planner(planner);
        let mission = || plan::plan(&map, &options).expect("a checked plan").outcome.solved();
        criterion.bench_function(&format!("hitman_plan/{}", planner.name()), |b| {
            b.iter(|| assert!(mission().is_some_and(|mission| mission.is_optimal == (mission.route.penalty() == 136))));
        });
    }
    criterion.final_summary();
}
