//! The mission for other planners: STRIPS in PDDL, with action costs. [`read_plan`](crate::format::read_plan)
//! reads their plans back.

use common::words::{quote, suggestion};

use crate::rules::{GUARD_PENALTY, WITNESS_PENALTY};
use crate::{Action, Cell, Content, Facing, InputError, Map};

/// The domain, which is the same for every map.
pub const DOMAIN: &str = include_str!("../data/domain.pddl");

/// The order in which an audit goes round Hitman, charging for the watchers on each side.
const SIDES: [&str; 5] = ["north", "east", "south", "west", "done"];

/// The PDDL problem for the mission on `map`.
///
/// ```
/// assert!(hitman::pddl::problem(&hitman::EXAMPLE.parse()?).contains("(at c0-0) (facing north)"));
/// # Ok::<(), hitman::InputError>(())
/// ```
pub fn problem(map: &Map) -> String {
    let name = |Cell { x, y }: Cell| format!("c{x}-{y}");
    let side = |facing: Facing| SIDES[facing as usize];
    let home = name(map.start().cell);
    let facing = side(map.start().facing);
    let mut lines = vec![
        format!("(at {home}) (facing {facing}) (mode ready) (may-act exposed) (may-act waived) (= (total-cost) 0)"),
        "(ends-in arrival ready) (ends-in stay exposed) (ends-in witnesses ready)".to_owned(),
    ];
    for (audit, guard, civilian) in
        [("arrival", GUARD_PENALTY, 0), ("stay", GUARD_PENALTY, 0), ("witnesses", WITNESS_PENALTY, WITNESS_PENALTY)]
    {
        lines.push(format!("(= (guard-price {audit}) {guard}) (= (civilian-price {audit}) {civilian})"));
    }
    for direction in Facing::ALL {
        let this = side(direction);
        let turned = side(direction.turned(1));
        let back = side(direction.opposite());
        let following = SIDES[direction as usize + 1];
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
        for direction in Facing::ALL {
            let next = map.ray(cell, direction).next().map_or("outside".to_owned(), |(next, _)| name(next));
            facts.push(format!("(next {here} {} {next})", side(direction)));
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
    let unknown = || format!("{} is not a step of the domain{}", quote(step), suggestion(step, steps()));
    let known =
        steps().find(|known| known.eq_ignore_ascii_case(step)).ok_or_else(|| InputError::unknown_name(unknown()))?;
    Ok(Action::ALL.into_iter().find(|action| action.name() == known.trim_end_matches("-disguised").replace('-', "_")))
}
