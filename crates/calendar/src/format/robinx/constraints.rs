//! The types of constraint, and the rules that an instance's constraints become.

use super::attributes::{Read, Reader};
use super::resources::Resources;
use super::strict::expect_only;
use crate::builder::Workload;
use crate::format::xml::Element;
use crate::model::{Constraint, Prices, Rule};
use crate::{InputError, League, words};

const MAX_CONSTRAINTS: usize = 20_000;
const MAX_PENALTY: i32 = 10_000;

/// A type's name; its attributes beside `type` and `penalty`, where teams and slots stand for their groups too; and how
/// it is read, unless the official validator gives it no score.
type Kind = (&'static str, &'static str, Option<fn(&Reader<'_>) -> Read>);

const KINDS: [Kind; 20] = [
    ("BA1", "", Some(|it| it.unplayed())),
    ("CA1", "teams slots mode min max", Some(|it| it.venues())),
    ("CA2", "teams1 teams2 slots mode1 mode2 min max", Some(|it| it.opponents())),
    ("CA3", "teams1 teams2 intp mode1 mode2 min max", Some(|it| it.window())),
    ("CA4", "teams1 teams2 slots mode1 mode2 min max", Some(|it| it.between_groups())),
    ("CA5", "teams1 teams2 slots min max", None),
    ("GA1", "meetings slots min max", Some(|it| it.games())),
    ("GA2", "teams1 teams2 teams3 teams4 slots1 slots2 mode1 mode2 mode3", Some(|it| it.conditional())),
    ("BR1", "teams slots intp mode1 mode2", Some(|it| it.breaks())),
    ("BR2", "teams slots intp homeMode mode1 mode2", Some(|it| it.total_breaks())),
    ("BR3", "teams intp mode1 mode2", None),
    ("BR4", "teams slots min mode", None),
    ("FA1", "teams slots intp", Some(|it| it.streak())),
    ("FA2", "teams slots intp mode", Some(|it| it.balance())),
    ("FA3", "teams", None),
    ("FA4", "teams intp", None),
    ("FA5", "teams slots intp", None),
    ("FA6", "slots intp", Some(|it| it.spending())),
    ("SE1", "teams min max mode mode1", Some(|it| it.separation())),
    ("SE2", "teams slotPairs", Some(|it| it.repeats())),
];

pub fn types() -> impl Iterator<Item = &'static str> {
    KINDS.into_iter().map(|(name, ..)| name)
}

/// The constraints in the element `Constraints`, out of their groups.
pub fn all(constraints: &Element) -> Vec<&Element> {
    let is_group = |child: &Element| child.name.to_lowercase().ends_with("constraints");
    let all = constraints.children.iter();
    all.flat_map(|child| if is_group(child) { &child.children } else { std::slice::from_ref(child) }).collect()
}

pub fn add(
    stated: &[&Element],
    resources: &Resources<'_>,
    prices: &Prices,
    league: &mut League,
) -> Result<(), InputError> {
    if let Some(element) = stated.get(MAX_CONSTRAINTS) {
        return Err(element.error(&format!("is past the limit of {MAX_CONSTRAINTS} constraints")));
    }
    let mut workload = Workload::new(league)?;
    for &element in stated {
        let Some(&(name, keys, read)) = KINDS.iter().find(|(name, ..)| element.is(name)) else {
            return Err(element.error(&format!("is not supported; RobinX has {}", words::list(types(), "and"))));
        };
        let group_keys = keys.replace("teams", "teamGroups").replace("slots", "slotGroups");
        expect_only(
            element,
            &keys.split(' ').chain(group_keys.split(' ')).chain(["type", "penalty"]).collect::<Vec<_>>(),
        )?;
        let reader = Reader { element, resources, prices, league, ignored: Default::default() };
        let is_hard = reader.choice("type", &["HARD", "SOFT"])? == "HARD";
        let penalty = element.signed("penalty", MAX_PENALTY)?;
        let meaning = read.map(|read| read(&reader)).transpose()?;
        let place = format!("{name} on line {}", element.line);
        let mut unscored: Vec<String> =
            reader.ignored.take().iter().map(|key| format!("the `{key}` of {place}")).collect();
        match meaning {
            // What costs nothing to break is no rule, even if it is called hard.
            _ if penalty == 0 => continue,
            None => unscored.push(place),
            Some(_) if keys.split(' ').any(|key| key == "slots") && !reader.has_slots() && !reader.has_minimum() => {
                unscored.push(format!("{place}, which names no slots"));
            }
            Some((_, constraint)) if penalty < 0 => {
                if is_hard || !matches!(constraint, Constraint::TeamGames { .. } | Constraint::Total { .. }) {
                    let allowed = "a soft CA1 or GA1, or a soft CA2 or CA4 that is GLOBAL";
                    return Err(element.error(&format!("has a negative `penalty`, which is supported for {allowed}")));
                }
                workload.add(league, &constraint, Some(element.line))?;
                league.rewards.push((penalty.unsigned_abs(), constraint));
            }
            Some((sentence, constraint)) => {
                let penalty = penalty.unsigned_abs();
                workload.add(league, &constraint, Some(element.line))?;
                let sentence = format!("{sentence} ({name}, line {})", element.line);
                league.rules.push(Rule {
                    sentence,
                    weight: (!is_hard).then_some(penalty),
                    severity: penalty,
                    constraint,
                });
            }
        }
        league.unscored.extend(unscored);
    }
    Ok(())
}
