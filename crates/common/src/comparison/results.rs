//! The figures of a comparison, as a table, CSV or JSON.

use std::fmt;
use std::time::Duration;

use search_core::{Outcome, Stats, Stop};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::display;

/// What a search found.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    /// The number of moves.
    pub steps: usize,
    /// Their cost.
    pub cost: f64,
    /// Whether it is proved that nothing costs less.
    pub is_optimal: bool,
}

/// One algorithm's run on one case.
#[derive(Clone, Debug)]
pub struct Run {
    /// The algorithm's name on the command line.
    pub algorithm: &'static str,
    /// How it ended.
    pub outcome: Outcome<Found>,
    /// The work it did.
    pub stats: Stats,
    /// The time it took.
    pub elapsed: Duration,
}

/// The runs on one problem.
#[derive(Clone, Debug)]
pub struct Case {
    /// The problem's name.
    pub name: String,
    /// A run for each algorithm.
    pub runs: Vec<Run>,
}

/// Several algorithms on several problems. It prints as a table for each problem, and serializes as a list `runs`.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The problems, in the order given.
    pub cases: Vec<Case>,
}

/// A line of the CSV file, and an item of the JSON list.
#[derive(Serialize)]
struct Record {
    case: String,
    algorithm: &'static str,
    outcome: &'static str,
    optimal: bool,
    steps: Option<usize>,
    cost: Option<f64>,
    expanded: u64,
    generated: u64,
    peak_frontier: u64,
    peak_bytes: u64,
    micros: f64,
}

impl Comparison {
    /// Whether any run ended with an answer or a proof.
    pub fn is_answered(&self) -> bool {
        self.cases.iter().flat_map(|case| &case.runs).any(|run| !matches!(run.outcome, Outcome::Stopped(_)))
    }

    /// The figures as CSV, with a row for each run.
    pub fn to_csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for mut record in records(&self.cases) {
            // A spreadsheet would take such a name for a formula.
            if record.case.starts_with(['=', '+', '-', '@', '\t', '\r']) {
                record.case.insert(0, '\'');
            }
            // Flat records always serialize, and memory takes any write.
            let _ = writer.serialize(record);
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cases.iter().map(Case::table).collect::<Vec<_>>().join("\n\n"))
    }
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Comparison", 1)?;
        object.serialize_field("runs", &records(&self.cases).collect::<Vec<_>>())?;
        object.end()
    }
}

impl Case {
    fn table(&self) -> String {
        let row = |run: &Run| {
            let found = run.outcome.as_ref().solved();
            [
                run.algorithm.to_owned(),
                self.verdict(run),
                found.map_or("-".to_owned(), |found| display::count(found.steps)),
                found.map_or("-".to_owned(), |found| display::cost(found.cost)),
                display::count(run.stats.expanded),
                display::bytes(run.stats.peak_bytes),
                display::time(run.elapsed),
            ]
        };
        let header = ["Algorithm", "Result", ">Steps", ">Cost", ">Expanded", ">Memory", ">Time"];
        format!("{}\n{}", self.name.replace(char::is_control, " "), display::table(&header, self.runs.iter().map(row)))
    }

    /// What `run` proved or, if nothing, how it stands against a run that did.
    fn verdict(&self, run: &Run) -> String {
        let least = self.runs.iter().filter_map(|run| run.outcome.as_ref().solved()).find(|found| found.is_optimal);
        match (&run.outcome, least) {
            (Outcome::Solved(found), _) if found.is_optimal => "best, proved".to_owned(),
            (Outcome::Solved(found), Some(least)) if found.cost > least.cost => {
                format!("{:.1}% over best", 100.0 * (found.cost / least.cost - 1.0))
            }
            (Outcome::Solved(_), Some(_)) => "best, not proved".to_owned(),
            (Outcome::Solved(_), None) => "found, not proved".to_owned(),
            (Outcome::Unsolvable, _) => "none, proved".to_owned(),
            (Outcome::Stopped(Stop::Timeout), _) => "out of time".to_owned(),
            (Outcome::Stopped(Stop::Memory), _) => "out of memory".to_owned(),
            (Outcome::Stopped(Stop::BeamWidth), _) => "beam too narrow".to_owned(),
            (Outcome::Stopped(_), _) => "stopped".to_owned(),
        }
    }
}

fn records(cases: &[Case]) -> impl Iterator<Item = Record> {
    let runs = cases.iter().flat_map(|case| case.runs.iter().map(move |run| (case, run)));
    runs.map(|(case, Run { algorithm, outcome, stats, elapsed })| {
        let found = outcome.as_ref().solved();
        Record {
            case: case.name.clone(),
            algorithm,
            outcome: outcome.name(),
            optimal: found.is_some_and(|found| found.is_optimal),
            steps: found.map(|found| found.steps),
            cost: found.map(|found| found.cost),
            expanded: stats.expanded,
            generated: stats.generated,
            peak_frontier: stats.peak_frontier,
            peak_bytes: stats.peak_bytes,
            micros: elapsed.as_nanos() as f64 / 1e3,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn case(name: &str) -> Case {
        let found = |cost, is_optimal| Outcome::Solved(Found { steps: 8, cost, is_optimal });
        let outcomes = [found(10.0, false), found(8.0, false), found(8.0, true), Outcome::Stopped(Stop::Timeout)];
        let run = |outcome| Run { algorithm: "x", outcome, stats: Stats::default(), elapsed: Duration::ZERO };
        Case { name: name.to_owned(), runs: outcomes.map(run).into() }
    }

    #[test]
    fn only_a_proof_is_called_one() {
        let case = case("a");
        let verdicts: Vec<_> = case.runs.iter().map(|run| case.verdict(run)).collect();
        assert_eq!(verdicts, ["25.0% over best", "best, not proved", "best, proved", "out of time"]);
    }

    #[test]
    fn names_stay_text() {
        let comparison = Comparison { cases: vec![case("=1+<b>&\u{1}")] };
        assert!(comparison.to_csv().lines().nth(1).unwrap().starts_with("'=1+"));
        let chart = comparison.to_svg();
        let document = roxmltree::Document::parse(&chart).unwrap();
        assert!(document.descendants().any(|node| node.text().is_some_and(|text| text.trim() == "=1+<b>&")));
        assert!(!chart.contains("NaN"));
    }
}
