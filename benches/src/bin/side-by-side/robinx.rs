//! `calendar solve` on the instances of RobinX and ITC2021: against the best known, and against the Udine annealer.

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
    /// Copy each solution that beats its best known figure into this folder, unless that has one as good
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
}

/// The infeasibility and the objective.
type Score = (i64, i64);

/// An instance's name and file, and its best known objective.
type Instance = (String, PathBuf, Option<i64>);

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

    fn solve(&self, instance: &Path, seconds: f64, threads: usize, best: Option<i64>) -> anyhow::Result<Score> {
        let folder = tempfile::tempdir()?;
        let solution = folder.path().join("solution.xml");
        let effort = format!("--json --time-limit {seconds} --threads {threads}");
        let answer = printed(
            Command::new(&self.calendar).arg("solve").arg(instance).args(effort.split(' ')).arg("-o").arg(&solution),
        )?;
        let answer: Value = serde_json::from_str(&answer).context("calendar failed")?;
        let ours = answer["infeasibility"].as_i64().zip(answer["objective"].as_i64()).context("no schedule at all")?;
        let official = self.validate(instance, &solution)?;
        ensure!(official == ours, "{}: we say {ours:?}, and the validator {official:?}", instance.display());
        let is_record = ours.0 == 0 && best.is_some_and(|best| ours.1 < best);
        if let Some((records, name)) = self.records.as_ref().zip(instance.file_name()).filter(|_| is_record) {
            let kept = records.join(name);
            if !kept.exists() || ours < self.validate(instance, &kept)? {
                std::fs::copy(&solution, &kept).with_context(|| format!("cannot write {}", kept.display()))?;
            }
        }
        Ok(ours)
    }

    fn validate(&self, instance: &Path, solution: &Path) -> anyhow::Result<Score> {
        let verdict = printed(Command::new(&self.validator).arg("-i").arg(instance).arg("-s").arg(solution))?;
        let figures = verdict.rsplit_once("Objective:").context("the validator gave no verdict")?.1;
        let mut figures = figures.split_whitespace().map_while(|figure| figure.parse().ok());
        figures.next().zip(figures.next()).context("the validator gave no figures")
    }

    pub fn on_itc(&self, data: &Path, seconds: f64) -> anyhow::Result<()> {
        let instances =
            self.rows(data, "best_known.csv")?.into_iter().map(|(name, file, row)| (name, file, row[5].parse().ok()));
        self.against_best_known(instances.collect(), seconds)
    }

    pub fn on_robinx(&self, data: &Path, set: &str, seconds: f64) -> anyhow::Result<()> {
        let folder = data.join("calendar/robinx");
        let mut instances = Vec::new();
        for row in csv::Reader::from_path(folder.join("best_known.csv")).context("best_known.csv")?.records() {
            let row = row?;
            let name = row[1].to_owned();
            if &row[0] == set && (self.only.is_empty() || self.only.contains(&name)) {
                instances.push((name.clone(), folder.join(format!("{set}/{name}.xml")), row[7].parse().ok()));
            }
        }
        ensure!(!instances.is_empty(), "best_known.csv has no such instance");
        self.against_best_known(instances, seconds)
    }

    /// Those that have no best known figure are left out of the summary.
    fn against_best_known(&self, instances: Vec<Instance>, seconds: f64) -> anyhow::Result<()> {
        println!("| Instance | Best known | Ours | Gap | Seconds |\n|---|--:|--:|--:|--:|");
        let mut gaps = Vec::new();
        let mut sum = 0;
        for (name, instance, best) in instances {
            let started = Instant::now();
            let ours = self.solve(&instance, seconds, 2, best)?;
            let time = started.elapsed().as_secs_f64();
            let Some(best) = best else {
                println!("| {name} | none | {} | | {time:.0} |", shown(ours));
                continue;
            };
            let gap = match ours {
                (1.., _) => f64::INFINITY,
                (_, objective) if objective == best => 0.0,
                (_, objective) => 100.0 * (objective - best) as f64 / best.abs() as f64,
            };
            println!("| {name} | {best} | {} | {gap:.1}% | {time:.0} |", shown(ours));
            gaps.push((ours.0 > 0, gap));
            sum += ours.1;
        }
        gaps.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let Some(last) = gaps.len().checked_sub(1) else { return Ok(()) };
        let feasible = gaps.iter().filter(|(is_infeasible, _)| !is_infeasible).count();
        let matched = gaps.iter().filter(|&&(_, gap)| gap <= 0.0).count();
        let median = gaps[last / 2].1.midpoint(gaps[gaps.len() / 2].1);
        println!(
            "\n{feasible} of {} feasible, {matched} at the best known or below; median gap {median:.1}%; {sum} in all",
            gaps.len()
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
            println!("| {name} | {seconds:.0} | {theirs} | {} |", shown(self.solve(&instance, seconds, 1, None)?));
        }
        Ok(())
    }
}
