//! The mission for other planners: STRIPS in PDDL, with action costs. [`read_plan`](crate::format::read_plan)
//! reads their plans back.

use crate::referee::{EXPOSURE, WITNESS};
use crate::{Action, Cell, Content, Facing, InputError, Map};
use common::words::{excerpt, suggestion};

/// The domain, which is the same for every map.
pub const DOMAIN: &str = include_str!("../data/domain.pddl");

const SIDES: [&str; 5] = ["north", "east", "south", "west", "done"];

/// The problem of `map`.
pub fn problem(map: &Map) -> String {
    let name = |Cell { x, y }: Cell| format!("c{x}-{y}");
    let side = |facing: Facing| SIDES[facing as usize];
    let (home, facing) = (name(map.start().cell), side(map.start().facing));
    let mut lines = vec![
        format!("(at {home}) (facing {facing}) (mode ready) (may-act exposed) (may-act waived) (= (total-cost) 0)"),
        "(ends-in arrival ready) (ends-in stay exposed) (ends-in witnesses ready)".to_owned(),
    ];
    for (audit, guard, civilian) in [("arrival", EXPOSURE, 0), ("stay", EXPOSURE, 0), ("witnesses", WITNESS, WITNESS)] {
        lines.push(format!("(= (guard-price {audit}) {guard}) (= (civilian-price {audit}) {civilian})"));
    }
    for way in Facing::ALL {
        let (this, turned, back, following) =
            (side(way), side(way.turned(1)), side(way.turned(2)), SIDES[way as usize + 1]);
        lines.push(format!("(clockwise {this} {turned}) (opposite {this} {back}) (audited-after {this} {following})"));
    }
    for (cell, content) in map.cells().filter(|&(_, content)| content != Content::Wall) {
        let here = name(cell);
        let mut facts = vec![match content {
            Content::Guard(looks) => format!("(guard {here} {})", side(looks)),
            Content::Civilian(looks) => format!("(civilian {here} {}) (crowded {here})", side(looks)),
            Content::Target => format!("(target {here})"),
            Content::Suit => format!("(suit {here})"),
            Content::Wire => format!("(wire {here})"),
            Content::Empty | Content::Wall => format!("(empty {here})"),
        }];
        facts.extend(content.is_open().then(|| format!("(open {here})")));
        for way in Facing::ALL {
            let next = map.ray(cell, way).next().map_or("outside".to_owned(), |(next, _)| name(next));
            facts.push(format!("(next {here} {} {next})", side(way)));
        }
        lines.push(facts.join(" "));
    }
    let cells: Vec<_> = map.cells().map(|(cell, _)| name(cell)).collect();
    format!(
        "(define (problem mission)\n  (:domain hitman)\n  (:objects outside {} - cell)\n  (:init\n    {})\n  \
         (:goal (and (target-down) (at {home}) (mode ready)))\n  (:metric minimize (total-cost)))\n",
        cells.join(" "),
        lines.join("\n    "),
    )
}

/// What a step of a planner's plan does in the game; an audit does nothing.
pub(crate) fn action(step: &str) -> Result<Option<Action>, InputError> {
    let steps = || DOMAIN.split("(:action ").skip(1).filter_map(|rest| rest.split_whitespace().next());
    let unknown = || format!("`{}` is not a step of the domain{}", excerpt(step), suggestion(step, steps()));
    let known = steps().find(|known| known.eq_ignore_ascii_case(step)).ok_or_else(|| InputError::new(unknown()))?;
    Ok(Action::ALL.into_iter().find(|action| action.name() == known.trim_end_matches("-disguised").replace('-', "_")))
}
