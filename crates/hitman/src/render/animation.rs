//! A route as a sequence of pictures.

use common::Style;

use super::picture::Picture;
use super::terminal::Screen;
use crate::Map;
use crate::check::Route;
use crate::explore::Exploration;

/// The pictures of a route: one for its start, and one after each action.
#[derive(Clone, Copy, Debug)]
pub struct Animation<'a> {
    route: &'a Route,
    scene: Scene<'a>,
}

#[derive(Clone, Copy, Debug)]
enum Scene<'a> {
    Exploration(&'a Exploration),
    Mission(&'a Map),
}

impl<'a> Animation<'a> {
    /// Shows the map as Hitman learns it.
    pub(crate) fn of_exploration(exploration: &'a Exploration) -> Self {
        Self { route: &exploration.route, scene: Scene::Exploration(exploration) }
    }

    /// Shows `route` played on `map` in phase 2.
    pub fn of_mission(map: &'a Map, route: &'a Route) -> Self {
        Self { route, scene: Scene::Mission(map) }
    }

    /// The number of actions.
    pub fn actions(&self) -> usize {
        self.route.steps().len()
    }

    /// One picture of the whole route. For a mission, it still shows what the route removes.
    pub fn overview(&self) -> Picture<'a> {
        match self.scene {
            Scene::Exploration(exploration) => Picture::of_findings(&exploration.findings, self.route, usize::MAX),
            Scene::Mission(map) => Picture::of_map(map, self.route),
        }
    }

    /// The picture after this many `actions`, with a caption that names the last of them.
    pub fn frame(&self, actions: usize, style: Style) -> Screen {
        let actions = actions.min(self.actions());
        let picture = match self.scene {
            Scene::Exploration(exploration) => Picture::of_findings(&exploration.findings, self.route, actions),
            Scene::Mission(map) => Picture::of_mission(map, self.route, actions),
        };
        let caption = match self.route.steps()[..actions].last() {
            Some(step) => format!("{actions}. {}, penalty {}", step.action.name(), step.penalty),
            None => "start".to_owned(),
        };
        picture.screen(style, &caption)
    }
}
