//! Each constraint of an instance, as a rule and its sentence.

use super::choice;
use crate::draft::section::Value;
use crate::format::xml::Element;
use crate::rules::{Constraint, Range, Rule, Set, Side};
use crate::words::{self, counted, quote, ranged};
use crate::{InputError, League};

const MOST_CONSTRAINTS: usize = 20_000;
const DEAREST: usize = 10_000;

type Read = Result<(String, Constraint), InputError>;
/// A type's name, its attributes beside `type` and `penalty`, and how it is read.
type Kind = (&'static str, &'static [&'static str], fn(&Reader<'_>) -> Read);

const KINDS: [Kind; 9] = [
    ("CA1", &["teams", "slots", "mode", "min", "max"], |it| it.venues()),
    ("CA2", &["teams1", "teams2", "slots", "mode1", "mode2", "min", "max"], |it| it.opponents()),
    ("CA3", &["teams1", "teams2", "intp", "mode1", "mode2", "min", "max"], |it| it.stretch()),
    ("CA4", &["teams1", "teams2", "slots", "mode1", "mode2", "min", "max"], |it| it.between_groups()),
    ("GA1", &["meetings", "slots", "min", "max"], |it| it.games()),
    ("BR1", &["teams", "slots", "intp", "mode1", "mode2"], |it| it.breaks()),
    ("BR2", &["teams", "slots", "intp", "homeMode", "mode2"], |it| it.all_breaks()),
    ("FA2", &["teams", "slots", "intp", "mode"], |it| it.balance()),
    ("SE1", &["teams", "min", "mode1"], |it| it.gap()),
];

pub fn read(constraints: &Element, league: &League) -> Result<Vec<Rule>, InputError> {
    let (mut rules, mut counts) = (Vec::new(), 0);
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
        let (is_hard, penalty) =
            (reader.choice("type", &["HARD", "SOFT"])? == "HARD", element.number("penalty", DEAREST)? as u32);
        counts += constraint.counts(league.rounds());
        if rules.len() == MOST_CONSTRAINTS || counts > League::MOST_COUNTS {
            let counts = League::MOST_COUNTS;
            return Err(element
                .error(&format!("is past the limit of {MOST_CONSTRAINTS} constraints that bound {counts} counts")));
        }
        let rule = Rule::new(
            format!("{sentence} ({name}, line {})", element.line),
            (!is_hard).then_some(penalty),
            vec![constraint],
        );
        // What costs nothing to break is no rule, even if it is called hard.
        rules.extend((penalty > 0).then_some(Rule { severity: penalty, ..rule }));
    }
    Ok(rules)
}

struct Reader<'a> {
    element: &'a Element,
    league: &'a League,
}

fn noun(side: Side, noun: &str) -> String {
    match side {
        Side::Home => format!("home {noun}"),
        Side::Away => format!("away {noun}"),
        Side::Either => noun.to_owned(),
    }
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

    /// The slots, and their name in a sentence.
    fn rounds(&self) -> Result<(Set, String), InputError> {
        let rounds = self.list("slots", |text| self.id(text, "slot", self.league.rounds()))?;
        Ok((rounds, words::rounds(self.league, rounds, "and")))
    }

    fn count(&self, key: &str) -> Result<usize, InputError> {
        self.element.number(key, Range::UNBOUNDED)
    }

    fn range(&self) -> Result<Range, InputError> {
        let range = Range { least: self.count("min")?, most: self.count("max")? };
        (range.least <= range.most).then_some(range).ok_or_else(|| self.element.error("has a `min` above its `max`"))
    }

    /// "at most 2 home games against A and B".
    fn games_against(&self, range: Range, side: Side, opponents: Set) -> String {
        let games = ranged(range, &noun(side, "game"));
        match opponents == self.league.everyone() {
            true => games,
            false => format!("{games} against {}", words::teams(self.league, opponents)),
        }
    }

    fn together(&self, teams: Set) -> String {
        let who =
            if teams == self.league.everyone() { "The teams".to_owned() } else { words::teams(self.league, teams) };
        format!("{who} {}", if teams.len() == 1 { "must have" } else { "together must have" })
    }

    fn any_two(&self, teams: Set) -> String {
        match teams == self.league.everyone() {
            true => "Any two teams".to_owned(),
            false => format!("Any two of {}", words::teams(self.league, teams)),
        }
    }

    fn venues(&self) -> Read {
        let (teams, (rounds, during), side, range) =
            (self.teams("teams")?, self.rounds()?, self.side("mode")?, self.range()?);
        let sentence =
            format!("{} must have {} in {during}", words::each(self.league, teams), ranged(range, &noun(side, "game")));
        Ok((sentence, Constraint::Venues { teams, rounds, side, range }))
    }

    fn opponents(&self) -> Read {
        self.choice("mode2", &["GLOBAL"])?;
        let (teams, opponents, (rounds, during)) = (self.teams("teams1")?, self.teams("teams2")?, self.rounds()?);
        let (side, range, each) = (self.side("mode1")?, self.range()?, words::each(self.league, teams));
        let sentence = format!("{each} must have {} in {during}", self.games_against(range, side, opponents));
        Ok((sentence, Constraint::Opponents { teams, opponents, rounds, side, range }))
    }

    fn stretch(&self) -> Read {
        self.choice("mode2", &["SLOTS"])?;
        let (teams, opponents) = (self.teams("teams1")?, self.teams("teams2")?);
        let (side, range, each) = (self.side("mode1")?, self.range()?, words::each(self.league, teams));
        let length = self.element.number("intp", self.league.rounds())?;
        if length == 0 {
            return Err(self.element.error("needs an `intp` of at least 1"));
        }
        let (games, rounds) = (self.games_against(range, side, opponents), counted(length, "round"));
        Ok((
            format!("{each} must have {games} in any {rounds} running"),
            Constraint::Stretch { teams, opponents, length, side, range },
        ))
    }

    fn between_groups(&self) -> Read {
        let (teams, opponents, (rounds, during)) = (self.teams("teams1")?, self.teams("teams2")?, self.rounds()?);
        let (side, range, is_total) =
            (self.side("mode1")?, self.range()?, self.choice("mode2", &["GLOBAL", "EVERY"])? == "GLOBAL");
        let each = Constraint::EachRound { teams, opponents, rounds, side, range };
        let during = match rounds.len() {
            _ if is_total => during,
            0 | 1 => during,
            _ if rounds == self.league.all_rounds() => "each round".to_owned(),
            _ => format!("each of {during}"),
        };
        let sentence = match teams == opponents && teams != self.league.everyone() {
            true => {
                format!(
                    "{} must have {} among them in {during}",
                    words::teams(self.league, teams),
                    ranged(range, "game")
                )
            }
            false => format!("{} {} in {during}", self.together(teams), self.games_against(range, side, opponents)),
        };
        let total = each.counted_games().filter(|_| is_total).map(|games| Constraint::Games { games, rounds, range });
        Ok((sentence, total.unwrap_or(each)))
    }

    fn games(&self) -> Read {
        let team = |text: &str| self.id(text, "team", self.league.teams.len());
        let mut games: Vec<_> = self.list("meetings", |text| match text.split_once(',') {
            Some((home, away)) if team(home)? != team(away)? => Ok((team(home)?, team(away)?)),
            _ => Err(Value::new(text, Some(self.element.line)).is_not("a meeting of two teams, such as `0,1`")),
        })?;
        games.sort_unstable();
        games.dedup();
        let ((rounds, during), range, name) =
            (self.rounds()?, self.range()?, |team: usize| &self.league.teams[team].name);
        let listed = words::list(games.iter().map(|&(home, away)| format!("{} v {}", name(home), name(away))), "and");
        let sentence = match (games.len(), range) {
            (1, Range { most: 0, .. }) => format!("{listed} must not be played in {during}"),
            (1, Range { least: 1, .. }) => {
                format!("{listed} must be played in {}", words::rounds(self.league, rounds, "or"))
            }
            _ => format!("Of {listed}, {} must be in {during}", ranged(range, "game")),
        };
        Ok((sentence, Constraint::Games { games, rounds, range }))
    }

    fn breaks(&self) -> Read {
        self.choice("mode1", &["LEQ"])?;
        let (teams, (rounds, during), side, most) =
            (self.teams("teams")?, self.rounds()?, self.side("mode2")?, self.count("intp")?);
        let (each, breaks) = (words::each(self.league, teams), ranged(Range::at_most(most), &noun(side, "break")));
        Ok((format!("{each} must have {breaks} in {during}"), Constraint::Breaks { teams, rounds, side, most }))
    }

    fn all_breaks(&self) -> Read {
        self.choice("homeMode", &["HA"]).and(self.choice("mode2", &["LEQ"]))?;
        let (teams, (rounds, during), most) = (self.teams("teams")?, self.rounds()?, self.count("intp")?);
        let sentence = format!("{} {} in {during}", self.together(teams), ranged(Range::at_most(most), "break"));
        Ok((sentence, Constraint::AllBreaks { teams, rounds, most }))
    }

    fn balance(&self) -> Read {
        self.choice("mode", &["H"])?;
        let (teams, (rounds, during), most) = (self.teams("teams")?, self.rounds()?, self.count("intp")?);
        let (who, games) = (self.any_two(teams), counted(most, "home game"));
        Ok((
            format!("{who} must differ by at most {games} so far in {during}"),
            Constraint::Balance { teams, rounds, most },
        ))
    }

    fn gap(&self) -> Read {
        self.choice("mode1", &["SLOTS"])?;
        let (teams, least) = (self.teams("teams")?, self.count("min")?);
        let sentence =
            format!("{} must have at least {} between their meetings", self.any_two(teams), counted(least, "round"));
        Ok((sentence, Constraint::Gap { teams, least }))
    }
}
