//! What a check found.

use std::fmt;

use common::display::counted;
use serde::Serialize;

use super::tables;
use crate::{Audit, Schedule, words};

/// The audit of a schedule.
#[derive(Serialize)]
pub struct AuditReport<'a> {
    valid: bool,
    /// The measure that leagues usually quote: one more than the gap.
    smallest_round_difference: Option<usize>,
    #[serde(flatten)]
    audit: &'a Audit,
    #[serde(skip)]
    schedule: &'a Schedule<'a>,
}

impl<'a> AuditReport<'a> {
    /// `audit` must be that of `schedule`.
    pub fn new(schedule: &'a Schedule<'a>, audit: &'a Audit) -> Self {
        Self {
            valid: audit.infeasibility == 0,
            smallest_round_difference: audit.smallest_gap.map(|gap| gap + 1),
            audit,
            schedule,
        }
    }
}

impl fmt::Display for AuditReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let audit = self.audit;
        write!(
            out,
            "{}{}{}",
            tables::fairness(self.schedule, audit),
            tables::violations(&audit.violations),
            tables::unscored(audit)
        )?;
        match tables::broken_rules(audit).len() {
            0 => write!(out, "Valid: no hard rule is broken.")?,
            broken => write!(
                out,
                "Not valid: {} of the hard rules (infeasibility {}).",
                counted(broken, "violation"),
                audit.infeasibility
            )?,
        }
        let wishes = tables::unmet_wishes(audit);
        if wishes > 0 {
            write!(out, " Unmet wishes cost {wishes}.")?;
        }
        if !audit.measures.is_empty() {
            write!(out, " It has {}.", words::list(tables::measures(self.schedule.league, audit), "and"))?;
        }
        if audit.signed_objective != wishes as i64 {
            write!(out, " The objective is {}.", audit.signed_objective)?;
        }
        let shape = match (audit.mirrored, audit.phased) {
            (true, _) => " The halves are mirrored.",
            (false, true) => " Phased, and not mirrored.",
            (false, false) => "",
        };
        write!(
            out,
            "\n{}{}.{shape}\n{}",
            tables::spare_games(audit),
            counted(audit.breaks, "break"),
            tables::extremes(audit)
        )
    }
}
