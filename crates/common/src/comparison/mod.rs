//! Graph searches side by side, as a table, CSV, JSON or a chart.

mod chart;
mod results;
mod runner;

pub use results::{Case, Comparison, Found, Run};
pub use runner::{DEFAULT_TIME_PER_RUN, NextRun, run_all, timed};
