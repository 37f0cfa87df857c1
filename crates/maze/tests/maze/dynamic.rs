//! Dynamic scenarios.

use maze::benchmark::Benchmark;
use maze::dynamic::DynamicScenario;
use maze::{Algorithm, InputError, Options, format};

const SCRIPT: &str = include_str!("../../../../fixtures/maze/gate.scen");
const PATCHES: &str = include_str!("../../../../fixtures/maze/gate.patch");

fn read(script: &str, patches: &str) -> Result<DynamicScenario, InputError> {
    format::read_dynamic(script)?.with_patches(format::read_patches(patches)?)
}

#[test]
fn each_query_sees_the_patches_before_it() {
    let scenario = read(SCRIPT, PATCHES).unwrap();
    for algorithm in [Algorithm::Auto, Algorithm::Jps, Algorithm::AStar] {
        let report = Benchmark::run_dynamic(&scenario, &Options::default().algorithm(algorithm), |_| ()).unwrap();
        assert_eq!(report.mismatches, []);
        assert_eq!(
            report.lengths.iter().map(|length| length.map(f64::round)).collect::<Vec<_>>(),
            [Some(6.0), None, Some(8.0)]
        );
    }
    for (right, wrong) in [("6 0 -1", "6 0 6"), ("6 0 6\n", "6 0 -1\n")] {
        let scenario = read(&SCRIPT.replace(right, wrong), PATCHES).unwrap();
        assert_eq!(Benchmark::run_dynamic(&scenario, &Options::default(), |_| ()).unwrap().mismatches.len(), 1);
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (old, new, message) in [
        ("P 1 0 3 0", "P 1 0 3 1", "line 8: the patch's bottom right (3, 5) is outside"),
        ("P 1 0 3 0", "P 1 2 3 0", "line 8: there is no patch 2"),
        ("P 1 0 3 0", "P 1 0 0 0", "line 9: the start (0, 0) is blocked"),
        ("P 1 0 3 0", "P 1 0 3", "line 8: expected `P bucket"),
        ("cost 1 octile", "cost 2 octile euclidean", "line 4: expected"),
        ("version 2", "version 1", "line 1: this scenario is for a fixed map"),
    ] {
        let error = read(&SCRIPT.replace(old, new), PATCHES).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    for (old, new, message) in [
        ("patches 2", "patches 3", "the header gives 3 patches"),
        ("patch 1", "patch 2", "line 12: expected the patches in order"),
        ("height 5", "height 4", "line 4: the header gives a height of 4"),
    ] {
        let error = read(SCRIPT, &PATCHES.replace(old, new)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
