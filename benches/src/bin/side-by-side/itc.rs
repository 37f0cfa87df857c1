//! `calendar solve` on the instances of ITC2021: against the best known, and against the Udine annealer.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, ensure};
use serde_json::Value;

#[derive(clap::Args)]
pub struct Programs {
    /// Our executable
    calendar: PathBuf,
    /// The official validator, which must agree with each score of ours
    validator: PathBuf,
    /// Only these instances, such as Early_1,Late_4
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
}

/// The infeasibility and the objective.
type Score = (u64, u64);

fn printed(command: &mut Command) -> anyhow::Result<String> {
    let output = command.output().with_context(|| format!("cannot run {}", command.get_program().display()))?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn shown((infeasibility, objective): Score) -> String {
    if infeasibility == 0 { objective.to_string() } else { format!("infeasible by {infeasibility}") }
}

impl Programs {
    /// The wanted rows of a reference table: each instance's name and file, and the row.
    fn rows(&self, data: &Path, table: &str) -> anyhow::Result<Vec<(String, PathBuf, csv::StringRecord)>> {
        let folder = data.join("calendar/itc2021");
        let mut rows = Vec::new();
        for row in csv::Reader::from_path(folder.join(table)).context(table.to_owned())?.records() {
            let row = row?;
            let name = row[0].trim_start_matches("ITC2021_").trim_end_matches(".xml").to_owned();
            if !name.starts_with("Test") && (self.only.is_empty() || self.only.contains(&name)) {
                rows.push((name.clone(), folder.join(format!("instances/ITC2021_{name}.xml")), row));
            }
        }
        ensure!(!rows.is_empty(), "{table} has no such instance");
        Ok(rows)
    }

    fn solve(&self, instance: &Path, seconds: f64, threads: usize) -> anyhow::Result<Score> {
        let folder = tempfile::tempdir()?;
        let solution = folder.path().join("solution.xml");
        let effort = format!("--json --time-limit {seconds} --threads {threads}");
        let answer = printed(
            Command::new(&self.calendar).arg("solve").arg(instance).args(effort.split(' ')).arg("-o").arg(&solution),
        )?;
        let answer: Value = serde_json::from_str(&answer).context("calendar failed")?;
        let ours = answer["infeasibility"].as_u64().zip(answer["objective"].as_u64()).context("no schedule at all")?;
        let verdict = printed(Command::new(&self.validator).arg("-i").arg(instance).arg("-s").arg(&solution))?;
        let figures = verdict.rsplit_once("Objective:").context("the validator gave no verdict")?.1;
        let official: Vec<u64> = figures.split_whitespace().map_while(|figure| figure.parse().ok()).collect();
        ensure!(
            official == [ours.0, ours.1],
            "{}: we say {ours:?}, and the validator {official:?}",
            instance.display()
        );
        Ok(ours)
    }

    pub fn against_best_known(&self, data: &Path, seconds: f64) -> anyhow::Result<()> {
        println!("| Instance | Best known | Ours | Gap |\n|---|--:|--:|--:|");
        let mut gaps = Vec::new();
        for (name, instance, row) in self.rows(data, "best_known.csv")? {
            let (best, ours): (u64, _) = (row[5].parse()?, self.solve(&instance, seconds, 2)?);
            let gap = match ours {
                (1.., _) => f64::INFINITY,
                (_, objective) if objective == best => 0.0,
                (_, objective) => 100.0 * (objective as f64 / best as f64 - 1.0),
            };
            println!("| {name} | {best} | {} | {gap:.0}% |", shown(ours));
            gaps.push((ours.0 > 0, gap));
        }
        gaps.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let count = gaps.len();
        let feasible = gaps.iter().filter(|(is_infeasible, _)| !is_infeasible).count();
        println!(
            "\n{feasible} of {count} feasible; median gap {:.1}%",
            gaps[(count - 1) / 2].1.midpoint(gaps[count / 2].1)
        );
        Ok(())
    }

    /// Udine has no time limit, so it goes first, and we get the time that it took.
    pub fn against_udine(&self, data: &Path, udine: &Path, evaluations: u64) -> anyhow::Result<()> {
        println!("| Instance | Seconds | Udine | Ours |\n|---|--:|--:|--:|");
        for (name, instance, _) in self.rows(data, "baseline.csv")?.into_iter().filter(|(.., row)| &row[1] == "udine") {
            // Its defaults give the first stage 8% of the second's evaluations, and the last as few as it allows.
            let settings = format!(
                "--main::method ESA-3S --main::use_hcp-enable --main::seed 1 --main::print_full_solution-disable \
                 --STAGE1::max_evaluations {} --STAGE1_2::max_evaluations {evaluations} --STAGE2::max_evaluations 10000",
                evaluations * 8 / 100
            );
            let started = Instant::now();
            let answer = printed(Command::new(udine).arg("--main::instance").arg(&instance).args(settings.split(' ')))?;
            let (seconds, answer): (_, Value) =
                (started.elapsed().as_secs_f64(), serde_json::from_str(&answer).context("Udine failed")?);
            let is_feasible = answer["hard_cost"] == 0 && answer["phase_cost"] == 0;
            let theirs = if is_feasible { answer["cost"].to_string() } else { "infeasible".to_owned() };
            println!("| {name} | {seconds:.0} | {theirs} | {} |", shown(self.solve(&instance, seconds, 1)?));
        }
        Ok(())
    }
}
