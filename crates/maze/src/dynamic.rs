//! Running a dynamic scenario, in which patches are laid over the map between the queries.

use std::time::Duration;

use common::Progress;
use web_time::Instant;

use crate::scenario::GridWorker;
use crate::{Cell, Grid, Map, Options, ScenarioQuery, ScenarioReport, SolveError};

/// One command of a dynamic scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A patch is laid.
    #[non_exhaustive]
    Patch {
        /// The line of the file, from 1.
        line: usize,
        /// Its position among the [patches](DynamicScenario::patches).
        number: usize,
        /// The cell under its top left.
        at: Cell,
    },
    /// A route is asked for, with eight moves.
    Query(ScenarioQuery),
}

/// A map that begins all free, and the changes and queries that follow. It comes from
/// [`format::read_dynamic`](crate::format::read_dynamic).
#[derive(Clone, Debug, PartialEq)]
pub struct DynamicScenario {
    pub(crate) grid: Grid,
    pub(crate) patches: Vec<Grid>,
    pub(crate) events: Vec<Event>,
}

impl DynamicScenario {
    /// The grid before the first event.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The patches that the events lay.
    pub fn patches(&self) -> &[Grid] {
        &self.patches
    }

    /// The events, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The queries, in order.
    pub fn queries(&self) -> Vec<ScenarioQuery> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Query(query) = event { Some(*query) } else { None })
            .collect()
    }

    /// Plays the events on `map`, which should hold the [first grid](Self::grid), and checks each answer. It calls
    /// `progress` after each event.
    ///
    /// The limits of `options` apply to each query, except that their time is for the whole run.
    ///
    /// # Errors
    /// If an event does not fit `map`, or an answer fails its check.
    pub fn run(
        &self,
        map: &mut Map,
        options: &Options,
        mut progress: impl FnMut(Progress),
    ) -> Result<ScenarioReport, SolveError> {
        let deadline = options.limits.deadline();
        let mut worker = GridWorker::new(options);
        let mut answers = Vec::new();
        let mut update_time = Duration::ZERO;
        for (done, event) in (1..).zip(&self.events).take_while(|_| deadline.reached().is_none()) {
            match *event {
                Event::Patch { number, at, .. } => {
                    let started = Instant::now();
                    map.lay(&self.patches[number], at)?;
                    update_time += started.elapsed();
                }
                Event::Query(query) => answers.push(worker.answer(map, &query, &deadline)?),
            }
            progress(Progress::new(done, self.events.len()));
        }
        Ok(ScenarioReport {
            update_time,
            ..ScenarioReport::new(&self.queries(), answers.into_iter().enumerate(), &deadline)
        })
    }
}
