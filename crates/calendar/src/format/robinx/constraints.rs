//! Each constraint of an instance, as a rule and its sentence.

use std::collections::BTreeSet;

use super::choice;
use crate::builder::Workload;
use crate::format::xml::Element;
use crate::model::{Bounds, Constraint, Rule, Selection, Set, Side, When};
use crate::value::Value;
use crate::words::{self, counted, quote};
use crate::{InputError, League};

const MAX_CONSTRAINTS: usize = 20_000;
const MAX_PENALTY: usize = 10_000;

type Read = Result<(String, Constraint), InputError>;
/// A type's name, its attributes beside `type` and `penalty`, and how it is read.
type Kind = (&'static str, &'static [&'static str], fn(&Reader<'_>) -> Read);

const KINDS: [Kind; 9] = [
    ("CA1", &["teams", "slots", "mode", "min", "max"], |it| it.venues()),
    ("CA2", &["teams1", "teams2", "slots", "mode1", "mode2", "min", "max"], |it| it.opponents()),
    ("CA3", &["teams1", "teams2", "intp", "mode1", "mode2", "min", "max"], |it| it.window()),
    ("CA4", &["teams1", "teams2", "slots", "mode1", "mode2", "min", "max"], |it| it.between_groups()),
    ("GA1", &["meetings", "slots", "min", "max"], |it| it.games()),
    ("BR1", &["teams", "slots", "intp", "mode1", "mode2"], |it| it.breaks()),
    ("BR2", &["teams", "slots", "intp", "homeMode", "mode2"], |it| it.total_breaks()),
    ("FA2", &["teams", "slots", "intp", "mode"], |it| it.balance()),
    ("SE1", &["teams", "min", "mode1"], |it| it.separation()),
];

pub fn read(constraints: &Element, league: &League) -> Result<Vec<Rule>, InputError> {
    let mut rules = Vec::new();
    let mut workload = Workload::new(league)?;
    let is_group = |child: &Element| child.name.to_lowercase().ends_with("constraints");
    let all = constraints.children.iter();
    for element in all.flat_map(|child| if is_group(child) { &child.children } else { std::slice::from_ref(child) }) {
        let Some(&(name, keys, read)) = KINDS.iter().find(|(name, ..)| element.is(name)) else {
            let supported = words::list(KINDS.map(|(name, ..)| name), "and");
            return Err(element.error(&format!("is not supported; the constraints of ITC2021 are {supported}")));
        };
        super::refuse_others(element, &[])?;
        let is_known = |key: &str| keys.iter().chain(&["type", "penalty"]).any(|known| known.eq_ignore_ascii_case(key));
        if let Some((key, _)) =
            element.attributes.iter().find(|(key, value)| !is_known(key) && !value.trim().is_empty())
        {
            return Err(element.error(&format!("has the attribute {}, which is not supported", quote(key))));
        }
        let reader = Reader { element, league };
        let (sentence, constraint) = read(&reader)?;
        let is_hard = reader.choice("type", &["HARD", "SOFT"])? == "HARD";
        let penalty = element.number("penalty", MAX_PENALTY)? as u32;
        workload.add(league, &constraint, Some(element.line))?;
        if rules.len() == MAX_CONSTRAINTS {
            return Err(element.error(&format!("is past the limit of {MAX_CONSTRAINTS} constraints")));
        }
        let rule =
            Rule::new(format!("{sentence} ({name}, line {})", element.line), (!is_hard).then_some(penalty), constraint);
        // What costs nothing to break is no rule, even if it is called hard.
        rules.extend((penalty > 0).then_some(Rule { severity: penalty, ..rule }));
    }
    Ok(rules)
}

struct Reader<'a> {
    element: &'a Element,
    league: &'a League,
}

impl Reader<'_> {
    fn choice(&self, key: &str, known: &[&'static str]) -> Result<&'static str, InputError> {
        choice(&format!("{key}` of `{}", self.element.name), &self.element.attribute(key)?, known)
    }

    fn side(&self, key: &str) -> Result<Side, InputError> {
        Ok(match self.choice(key, &["H", "A", "HA"])? {
            "H" => Side::Home,
            "A" => Side::Away,
            _ => Side::Either,
        })
    }

    fn id(&self, text: &str, noun: &str, count: usize) -> Result<usize, InputError> {
        let id = text.trim().parse().ok().filter(|&id| id < count);
        let known = || format!("a {noun} of this instance, which has 0 to {}", count - 1);
        id.ok_or_else(|| Value::new(text, Some(self.element.line)).is_not(&known()))
    }

    fn list<T, C: FromIterator<T>>(
        &self,
        key: &str,
        item: impl Fn(&str) -> Result<T, InputError>,
    ) -> Result<C, InputError> {
        self.element.attribute(key)?.text.split(';').filter(|text| !text.trim().is_empty()).map(item).collect()
    }

    fn teams(&self, key: &str) -> Result<Set, InputError> {
        self.list(key, |text| self.id(text, "team", self.league.teams.len()))
    }

    fn slots(&self) -> Result<Set, InputError> {
        self.list("slots", |text| self.id(text, "slot", self.league.rounds()))
    }

    fn during(&self, slots: &Set) -> String {
        self.league.period_names(slots, "and")
    }

    fn count(&self, key: &str) -> Result<usize, InputError> {
        self.element.number(key, Bounds::UNBOUNDED)
    }

    fn bounds(&self) -> Result<Bounds, InputError> {
        let bounds = Bounds { least: self.count("min")?, most: self.count("max")? };
        (bounds.least <= bounds.most).then_some(bounds).ok_or_else(|| self.element.error("has a `min` above its `max`"))
    }

    fn is_everyone(&self, teams: &Set) -> bool {
        teams.count() == self.league.teams.len()
    }

    /// "at most 2 home games against A and B".
    fn games_against(&self, bounds: Bounds, side: Side, opponents: &Set) -> String {
        let games = bounds.of(&side.qualify("game"));
        if self.is_everyone(opponents) {
            games
        } else {
            format!("{games} against {}", self.league.team_names(opponents))
        }
    }

    fn together(&self, teams: &Set) -> String {
        let who = if self.is_everyone(teams) { "The teams".to_owned() } else { self.league.team_names(teams) };
        format!("{who} {}", if teams.count() == 1 { "must have" } else { "together must have" })
    }

    fn any_two(&self, teams: &Set) -> String {
        if self.is_everyone(teams) {
            "Any two teams".to_owned()
        } else {
            format!("Any two of {}", self.league.team_names(teams))
        }
    }

    fn venues(&self) -> Read {
        let teams = self.teams("teams")?;
        let slots = self.slots()?;
        let side = self.side("mode")?;
        let bounds = self.bounds()?;
        let games = bounds.of(&side.qualify("game"));
        let sentence = format!("{} must have {games} in {}", self.league.each_of(&teams), self.during(&slots));
        Ok((sentence, Constraint::TeamGames { teams, opponents: None, side, when: When::periods(&slots), bounds }))
    }

    fn opponents(&self) -> Read {
        self.choice("mode2", &["GLOBAL"])?;
        let teams = self.teams("teams1")?;
        let opponents = self.teams("teams2")?;
        let slots = self.slots()?;
        let side = self.side("mode1")?;
        let bounds = self.bounds()?;
        let games = self.games_against(bounds, side, &opponents);
        let sentence = format!("{} must have {games} in {}", self.league.each_of(&teams), self.during(&slots));
        Ok((
            sentence,
            Constraint::TeamGames { teams, opponents: Some(opponents), side, when: When::periods(&slots), bounds },
        ))
    }

    fn window(&self) -> Read {
        self.choice("mode2", &["SLOTS"])?;
        let teams = self.teams("teams1")?;
        let opponents = self.teams("teams2")?;
        let side = self.side("mode1")?;
        let bounds = self.bounds()?;
        let length = self.element.number("intp", self.league.rounds())?;
        if length == 0 {
            return Err(self.element.error("needs an `intp` of at least 1"));
        }
        let games = self.games_against(bounds, side, &opponents);
        let sentence =
            format!("{} must have {games} in any {} running", self.league.each_of(&teams), counted(length, "round"));
        Ok((sentence, Constraint::Window { teams, opponents: Some(opponents), side, length, bounds }))
    }

    fn between_groups(&self) -> Read {
        let teams = self.teams("teams1")?;
        let opponents = self.teams("teams2")?;
        let slots = self.slots()?;
        let side = self.side("mode1")?;
        let bounds = self.bounds()?;
        let is_total = self.choice("mode2", &["GLOBAL", "EVERY"])? == "GLOBAL";
        let during = match slots.count() {
            count if is_total || count <= 1 => self.during(&slots),
            count if count == self.league.rounds() => "each round".to_owned(),
            _ => format!("each of {}", self.during(&slots)),
        };
        let sentence = match teams == opponents && !self.is_everyone(&teams) {
            true => {
                format!("{} must have {} among them in {during}", self.league.team_names(&teams), bounds.of("game"))
            }
            false => format!("{} {} in {during}", self.together(&teams), self.games_against(bounds, side, &opponents)),
        };
        let games = Selection::Between { teams, opponents: Some(opponents), side };
        let when = When::periods(&slots);
        Ok((
            sentence,
            if is_total {
                Constraint::Total { games, when, bounds }
            } else {
                Constraint::EachRound { games, when, bounds }
            },
        ))
    }

    fn games(&self) -> Read {
        let team = |text: &str| self.id(text, "team", self.league.teams.len());
        let games: BTreeSet<_> = self.list("meetings", |text| match text.split_once(',') {
            Some((home, away)) if team(home)? != team(away)? => Ok((team(home)?, team(away)?)),
            _ => Err(Value::new(text, Some(self.element.line)).is_not("a meeting of two teams, such as `0,1`")),
        })?;
        let slots = self.slots()?;
        let bounds = self.bounds()?;
        let name = |team: usize| &self.league.teams[team].name;
        let listed = words::list(games.iter().map(|&(home, away)| format!("{} v {}", name(home), name(away))), "and");
        let sentence = match (games.len(), bounds) {
            (1, Bounds { most: 0, .. }) => format!("{listed} must not be played in {}", self.during(&slots)),
            (1, Bounds { least: 1, .. }) => {
                format!("{listed} must be played in {}", self.league.period_names(&slots, "or"))
            }
            _ => format!("Of {listed}, {} must be in {}", bounds.of("game"), self.during(&slots)),
        };
        Ok((sentence, Constraint::Total { games: Selection::listed(games), when: When::periods(&slots), bounds }))
    }

    fn breaks(&self) -> Read {
        self.choice("mode1", &["LEQ"])?;
        let teams = self.teams("teams")?;
        let periods = self.slots()?;
        let side = self.side("mode2")?;
        let most = self.count("intp")?;
        let breaks = Bounds::at_most(most).of(&side.qualify("break"));
        let sentence = format!("{} must have {breaks} in {}", self.league.each_of(&teams), self.during(&periods));
        Ok((sentence, Constraint::Breaks { teams, periods, side, most }))
    }

    fn total_breaks(&self) -> Read {
        self.choice("homeMode", &["HA"]).and(self.choice("mode2", &["LEQ"]))?;
        let teams = self.teams("teams")?;
        let periods = self.slots()?;
        let most = self.count("intp")?;
        let sentence =
            format!("{} {} in {}", self.together(&teams), Bounds::at_most(most).of("break"), self.during(&periods));
        Ok((sentence, Constraint::TotalBreaks { teams, periods, most }))
    }

    fn balance(&self) -> Read {
        self.choice("mode", &["H"])?;
        let teams = self.teams("teams")?;
        let periods = self.slots()?;
        let most = self.count("intp")?;
        let games = counted(most, "home game");
        let sentence =
            format!("{} must differ by at most {games} so far in {}", self.any_two(&teams), self.during(&periods));
        Ok((sentence, Constraint::Balance { teams, periods, most }))
    }

    fn separation(&self) -> Read {
        self.choice("mode1", &["SLOTS"])?;
        let teams = self.teams("teams")?;
        let least = self.count("min")?;
        let sentence =
            format!("{} must have at least {} between their meetings", self.any_two(&teams), counted(least, "round"));
        Ok((sentence, Constraint::Separation { teams, least }))
    }
}
