//! Results in the form that the `maze` command prints them. Each report serializes as its command's JSON.

mod alternatives;
mod any_angle;
mod check;
mod generate;
mod parts;
mod solve;
mod survey;
mod walk;

pub use alternatives::{CheapestReport, CountReport};
pub use any_angle::{AnyAngleReport, PolylineReport, SightReport};
pub use check::CheckReport;
pub use generate::MazeReport;
pub use solve::{SolveReport, Trace};
pub use survey::{FieldReport, RegionsReport};
