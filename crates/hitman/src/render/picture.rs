//! The contents of a picture, whatever it is drawn as.

use crate::check::Route;
use crate::explore::{Basis, Finding};
use crate::{Action, Cell, Content, Map};

/// A map at one moment of a route. It can be drawn as [text](Self::text) or as [SVG](Self::svg).
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    pub(super) width: usize,
    /// Row by row from the south; `None` where nothing is believed yet.
    pub(super) cells: Vec<Option<(Content, Basis)>>,
    pub(super) route: &'a Route,
    pub(super) actions: usize,
}

impl<'a> Picture<'a> {
    /// What Hitman believes after this many `actions` of an exploration. `findings` are an agent's.
    pub fn of_findings(findings: &[Finding], route: &'a Route, actions: usize) -> Self {
        let width = findings.iter().map(|finding| finding.cell.x + 1).max().unwrap_or(1);
        let cells =
            findings.iter().map(|finding| (finding.since <= actions).then_some((finding.content, finding.basis)));
        Self { width, cells: cells.collect(), route, actions: actions.min(route.steps().len()) }
    }

    /// `map` as it was before `route`, with the whole route on it.
    pub fn of_map(map: &Map, route: &'a Route) -> Self {
        let cells = map.cells().map(|(_, content)| Some((content, Basis::Seen))).collect();
        Self { width: map.width(), cells, route, actions: route.steps().len() }
    }

    /// `map` after this many `actions` of a mission, without what they removed.
    pub fn of_mission(map: &Map, route: &'a Route, actions: usize) -> Self {
        let mut now = map.clone();
        for step in route.steps().iter().take(actions).filter(|step| step.ok) {
            let ahead = map.ray(step.pose.cell, step.pose.facing).next().map(|(cell, _)| cell);
            let emptied = match step.action {
                Action::TakeSuit | Action::TakeWeapon | Action::KillTarget => {
                    map.get(step.pose.cell).map(|_| step.pose.cell)
                }
                Action::NeutralizeGuard | Action::NeutralizeCivil => ahead,
                _ => None,
            };
            if let Some(cell) = emptied {
                now.clear(cell);
            }
        }
        Self { actions: actions.min(route.steps().len()), ..Self::of_map(&now, route) }
    }

    /// Leaves the cells that are only guessed blank.
    #[must_use]
    pub fn without_guesses(mut self) -> Self {
        self.cells.iter_mut().for_each(|cell| *cell = cell.filter(|&(_, basis)| basis != Basis::Guessed));
        self
    }

    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub(super) fn get(&self, cell: Cell) -> Option<(Content, Basis)> {
        self.cells[cell.y * self.width + cell.x]
    }

    pub(super) fn has(&self, wanted: Basis) -> bool {
        self.cells.iter().flatten().any(|&(_, basis)| basis == wanted)
    }
}
