//! The course referee's traces, and the reference maps.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use hitman::referee::Referee;
use hitman::{Map, check, explore, plan};
use serde_json::Value;

fn folder() -> PathBuf {
    let data = std::env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA names the reference folder");
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(data).join("hitman")
}

fn map(name: &str) -> Map {
    fs::read_to_string(folder().join(format!("maps/{name}.map"))).unwrap().parse().unwrap()
}

fn rows() -> Vec<HashMap<String, String>> {
    let rows: Vec<_> =
        csv::Reader::from_path(folder().join("optimal.csv")).unwrap().deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 43);
    rows
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn every_trace_matches() {
    let traces: Vec<_> = fs::read_dir(folder().join("traces")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(traces.len(), 142);
    for path in traces {
        let mut referee = Referee::new(map(path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap()));
        for line in fs::read_to_string(&path).unwrap().lines() {
            let mut expected: Value = serde_json::from_str(line).unwrap();
            expected.as_object_mut().unwrap().remove("original_crashed");
            assert_eq!(serde_json::from_str::<Value>(&referee.answer(line)).unwrap(), expected, "{path:?}");
        }
    }
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn every_mission_is_optimal() {
    let mut expanded = 0;
    for row in rows() {
        let planned = plan::plan(&map(&row["map"]), &plan::Options::default()).unwrap();
        let found = planned.outcome.solved().map(|mission| (mission.route.penalty(), mission.is_optimal));
        assert_eq!(found, row["optimal_penalty"].parse().ok().map(|penalty| (penalty, true)), "{row:?}");
        expanded += planned.expanded;
    }
    assert!(expanded <= 358_959 / 2, "{expanded}");
}

#[test]
#[ignore = "needs the folder named by REFERENCE_DATA"]
fn exploring_stays_under_its_floors() {
    const STUDENTS: [&str; 10] =
        ["default", "dubus_1", "dubus_2", "gen_02", "gen_06", "gen_07", "gen_08", "gen_12", "gen_15", "gen_19"];
    let mut all = 0;
    let mut ten = 0;
    for row in rows() {
        let map = map(&row["map"]);
        let visible = check::visible_cells(&map);
        let exploration = explore::explore(&map, &explore::Options::default()).unwrap();
        assert_eq!(visible.len().to_string(), row["phase1_visible_cells"]);
        let wrong = exploration
            .findings
            .iter()
            .find(|found| visible.contains(&found.cell) && map.get(found.cell) != Some(found.content));
        assert_eq!(wrong, None, "{row:?}");
        all += exploration.route.penalty();
        ten += if STUDENTS.iter().any(|name| row["map"].starts_with(name)) { exploration.route.penalty() } else { 0 };
    }
    assert!(all <= 7200 && ten <= 1900, "{all} {ten}");
}
