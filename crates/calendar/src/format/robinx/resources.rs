//! The leagues, teams and slots of an instance, and their groups.

use std::collections::BTreeMap;

use super::strict::{listed, refuse_others};
use crate::format::xml::Element;
use crate::model::Set;
use crate::value::Value;
use crate::{InputError, League};

/// Above any id of a group or a league.
const MAX_ID: usize = 1_000_000;

pub struct Resources<'a> {
    /// By id. An instance that lists none has one.
    pub leagues: BTreeMap<usize, Option<&'a Element>>,
    pub teams: Members<'a>,
    pub slots: Members<'a>,
}

/// The teams, or the slots.
pub struct Members<'a> {
    noun: &'static str,
    /// In the order of their ids.
    pub all: Vec<&'a Element>,
    groups: BTreeMap<usize, Set>,
}

impl<'a> Resources<'a> {
    pub fn read(resources: &'a Element) -> Result<Self, InputError> {
        refuse_others(resources, &["LeagueGroups", "Leagues", "TeamGroups", "Teams", "SlotGroups", "Slots"])?;
        // No constraint can name a group of leagues.
        listed(resources, "LeagueGroups", "leagueGroup", &["id", "name"])?;
        let leagues = listed(resources, "Leagues", "league", &["id", "name", "leagueGroups"])?;
        let mut leagues = by_id(leagues, Some)?;
        leagues.extend(leagues.is_empty().then_some((0, None)));
        let teams = listed(resources, "Teams", "team", &["id", "name", "league", "teamGroups"])?;
        let slots = listed(resources, "Slots", "slot", &["id", "name", "slotGroup"])?;
        if !(1..=League::MAX_ROUNDS).contains(&slots.len()) {
            let limit = League::MAX_ROUNDS;
            return Err(resources.error(&format!("has {} slots, and an instance has 1 to {limit}", slots.len())));
        }
        let team_groups = listed(resources, "TeamGroups", "teamGroup", &["id", "name"])?;
        let slot_groups = listed(resources, "SlotGroups", "slotGroup", &["id", "name"])?;
        Ok(Self {
            leagues,
            teams: Members::read("team", teams, team_groups, "teamGroups")?,
            slots: Members::read("slot", slots, slot_groups, "slotGroup")?,
        })
    }

    /// The id of the league that `text` names on this line.
    pub fn league(&self, text: &str, line: usize) -> Result<usize, InputError> {
        let id = text.trim().parse().ok().filter(|id| self.leagues.contains_key(id));
        id.ok_or_else(|| Value::new(text, Some(line)).is_not("a league of this instance"))
    }
}

impl<'a> Members<'a> {
    /// The ids of `members` must count up from 0. `key` lists the groups of each.
    fn read(noun: &'static str, members: &'a [Element], groups: &[Element], key: &str) -> Result<Self, InputError> {
        members.iter().try_for_each(|member| member.number("id", members.len() - 1).map(drop))?;
        let all: Vec<&Element> = by_id(members, |member| member)?.into_values().collect();
        let mut read = Self { noun, all, groups: by_id(groups, |_| Set::new())? };
        for (id, member) in read.all.clone().into_iter().enumerate() {
            for group in member.list(key, |text| read.group(text, member.line))? {
                read.groups.entry(group).or_default().insert(id);
            }
        }
        Ok(read)
    }

    /// The member that `text` names on this line.
    pub fn id(&self, text: &str, line: usize) -> Result<usize, InputError> {
        let id = text.trim().parse().ok().filter(|&id| id < self.all.len());
        let known = || format!("a {} of this instance, which has 0 to {}", self.noun, self.all.len() - 1);
        id.ok_or_else(|| Value::new(text, Some(line)).is_not(&known()))
    }

    /// The member that an attribute names.
    pub fn one(&self, element: &Element, key: &str) -> Result<usize, InputError> {
        self.id(&element.attribute(key)?.text, element.line)
    }

    fn group(&self, text: &str, line: usize) -> Result<usize, InputError> {
        let id = text.trim().parse().ok().filter(|id| self.groups.contains_key(id));
        id.ok_or_else(|| Value::new(text, Some(line)).is_not(&format!("a {} group of this instance", self.noun)))
    }

    /// The members that `element` lists, as in `teams2`, for the suffix "2".
    pub fn listed(&self, element: &Element, suffix: &str) -> Result<Set, InputError> {
        let key = format!("{}s{suffix}", self.noun);
        Ok(element.list(&key, |text| self.id(text, element.line))?.into_iter().collect())
    }

    /// Those, and the members of the groups that it lists, as in `teamGroups2`.
    pub fn named(&self, element: &Element, suffix: &str) -> Result<Set, InputError> {
        let mut named = self.listed(element, suffix)?;
        let key = format!("{}Groups{suffix}", self.noun);
        for group in element.list(&key, |text| self.group(text, element.line))? {
            named.union_with(&self.groups[&group]);
        }
        Ok(named)
    }
}

fn by_id<'a, T>(elements: &'a [Element], value: impl Fn(&'a Element) -> T) -> Result<BTreeMap<usize, T>, InputError> {
    let mut placed = BTreeMap::new();
    for element in elements {
        let id = element.number("id", MAX_ID)?;
        if placed.insert(id, value(element)).is_some() {
            return Err(element.error(&format!("has the id {id}, which is taken")));
        }
    }
    Ok(placed)
}
