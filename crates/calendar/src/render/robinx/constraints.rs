//! A league's rules as the constraints of an instance.

use crate::League;
use crate::lower::{Columns, Kind, Problem};
use crate::model::{Bounds, Constraint, Numbering, Occasion, Rule, RuleId, Selection, Set, Side, When};

pub struct Constraints<'a> {
    problem: &'a Problem<'a>,
    league: &'a League,
    numbering: Numbering<'a>,
    /// The name and the attributes of each.
    pub tags: Vec<String>,
    /// What RobinX cannot state, in words.
    pub left_out: Vec<String>,
}

impl<'a> Constraints<'a> {
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let league = problem.league;
        Self { problem, league, numbering: Numbering::of(league), tags: Vec::new(), left_out: Vec::new() }
    }

    /// The periods of `constraint` are slots.
    pub fn add_hard(&mut self, constraint: &Constraint) {
        self.add(self.tags_of(constraint).unwrap_or_default(), "HARD", 1);
    }

    pub fn add_soft(&mut self, constraint: &Constraint, penalty: i64) {
        self.add(self.tags_of(constraint).filter(|_| penalty != 0).unwrap_or_default(), "SOFT", penalty);
    }

    fn add(&mut self, tags: Vec<String>, kind: &str, penalty: i64) {
        self.tags.extend(tags.into_iter().map(|tag| format!("{tag} penalty=\"{penalty}\" type=\"{kind}\"")));
    }

    pub fn add_rules(&mut self) {
        let league = self.league;
        let columns = Columns::new(self.problem);
        for host in 0..league.teams.len() {
            let when = When::periods(&columns.closed_to(host));
            if !when.periods.is_empty() {
                let teams = Set::from_iter([host]);
                self.add_hard(&Constraint::TeamGames {
                    teams,
                    opponents: None,
                    side: Side::Home,
                    when,
                    bounds: Bounds::at_most(0),
                });
            }
        }
        let mut terms = self.problem.terms.iter().peekable();
        for (at, rule) in league.rules.iter().enumerate() {
            let own: Vec<&Kind> = std::iter::from_fn(|| terms.next_if(|term| term.rule == Some(RuleId(at))))
                .map(|term| &term.kind)
                .collect();
            let counts = || {
                let each =
                    own.iter().map(|kind| if let Kind::Count(count) = kind { columns.restate(count) } else { None });
                Some(each.collect::<Option<Vec<_>>>()?.concat())
            };
            let restated = self.by_slots(rule).or_else(counts);
            match restated
                .and_then(|all| all.iter().map(|constraint| self.tags_of(constraint)).collect::<Option<Vec<_>>>())
            {
                Some(tags) => {
                    self.add(tags.concat(), if rule.is_hard() { "HARD" } else { "SOFT" }, rule.penalty().into())
                }
                None => self.left_out.push(format!("{}{}", rule.sentence, remedy(&rule.constraint))),
            }
        }
        league.rewards.iter().for_each(|(reward, constraint)| self.add_soft(constraint, -i64::from(*reward)));
    }

    /// `rule` as constraints whose periods are slots, where that needs no look at its games' times.
    fn by_slots(&self, rule: &Rule) -> Option<Vec<Constraint>> {
        let league = self.league;
        let is_by_day = self.numbering.is_by_day();
        let has_rounds = |teams: &Set| teams.iter().all(|team| self.numbering.has_rounds_of(team));
        let is_in_step = |teams: &Set| {
            let last_round = |team| league.calendar_of(team).rounds.iter().enumerate().next_back();
            !is_by_day && teams.iter().filter_map(last_round).all(|(number, round)| round.period == number)
        };
        let mut constraint = rule.constraint.clone();
        match &mut constraint {
            Constraint::Breaks { periods, .. } | Constraint::TotalBreaks { periods, .. } if is_by_day => {
                (*periods == league.all_periods()).then_some(())?;
                *periods = (0..self.numbering.count()).collect();
            }
            Constraint::Balance { .. } if is_by_day => return None,
            Constraint::RestDays { teams, least } if is_by_day && rule.is_hard() => {
                let length = (*least + 1).min(self.numbering.count());
                constraint = Constraint::Window {
                    teams: teams.clone(),
                    opponents: None,
                    side: Side::Either,
                    length,
                    bounds: Bounds::at_most(1),
                };
            }
            // A team plays once in a slot.
            Constraint::GamesADay { bounds: Bounds { least: 0..=1, most: 1 }, .. } if rule.is_hard() => {
                return Some(Vec::new());
            }
            // These are a `gameMode`.
            Constraint::Mirrored(_) | Constraint::Repeats { swaps_hosts: true, .. } => return Some(Vec::new()),
            Constraint::Window { teams, bounds, .. } => {
                (has_rounds(teams) || (is_in_step(teams) && rule.is_hard() && bounds.least == 0)).then_some(())?;
            }
            Constraint::Separation { teams, .. } => is_in_step(teams).then_some(())?,
            Constraint::TeamGames { when, .. }
            | Constraint::PairGames { when, .. }
            | Constraint::EachRound { when, .. }
            | Constraint::Total { when, .. } => {
                (when.dates.is_empty() && !is_by_day).then_some(())?;
            }
            _ => self.tags_of(&rule.constraint).map(drop)?,
        }
        Some(vec![constraint])
    }

    /// The name and attributes of each element that states `constraint`, if RobinX has such.
    fn tags_of(&self, constraint: &Constraint) -> Option<Vec<String>> {
        let league = self.league;
        let everyone = league.everyone();
        let ids = |key: &str, ids: &mut dyn Iterator<Item = usize>| {
            format!("{key}=\"{}\"", ids.map(|id| id.to_string()).collect::<Vec<_>>().join(";"))
        };
        let teams_as = |key: &str, teams: &Set| ids(key, &mut teams.iter());
        // Spare dates are periods after the last slot.
        let slots_as =
            |key: &str, slots: &Set| ids(key, &mut slots.iter().filter(|&slot| slot < self.numbering.count()));
        let scope = |teams: &Set, slots: &Set| format!("{} {}", teams_as("teams", teams), slots_as("slots", slots));
        let range =
            |bounds: &Bounds| format!("min=\"{}\" max=\"{}\"", bounds.least, bounds.most.min(Bounds::UNBOUNDED));
        let between = |teams: &Set, opponents: Option<&Set>, side: Side, bounds: &Bounds| {
            let opponents = teams_as("teams2", opponents.unwrap_or(&everyone));
            format!("{} {opponents} mode1=\"{}\" {}", teams_as("teams1", teams), mode(side), range(bounds))
        };
        let pairs = |pairs: &[(usize, usize)]| pairs.iter().map(|(a, b)| format!("{a},{b};")).collect::<String>();
        let listed = |games: &[(usize, usize)], slots: &Set, bounds: &Bounds| {
            format!("GA1 meetings=\"{}\" {} {}", pairs(games), slots_as("slots", slots), range(bounds))
        };
        let compared = |key: &str, bounds: &Bounds| {
            format!("intp=\"{}\" {key}=\"{}\"", bounds.most, if bounds.least > 0 { "EQ" } else { "LEQ" })
        };
        let game_window = |teams: &Set, opponents, side, length: usize, bounds: &Bounds| {
            // The official validator aborts on a team that has fewer games.
            let teams: Set = teams.iter().filter(|&team| league.teams[team].all_games() >= length).collect();
            (!teams.is_empty())
                .then(|| format!("CA3 {} intp=\"{length}\" mode2=\"GAMES\"", between(&teams, opponents, side, bounds)))
        };
        let occasion = |Occasion { games, periods }: &Occasion, [own, other, side_key, slots]: [&str; 4]| {
            let Selection::Between { teams, opponents, side } = games else { return None };
            let opponents = teams_as(other, opponents.as_ref().unwrap_or(&everyone));
            Some(format!(
                "{} {opponents} {side_key}=\"{}\" {}",
                teams_as(own, teams),
                mode(*side),
                slots_as(slots, periods)
            ))
        };
        Some(vec![match constraint {
            Constraint::TeamGames { when, bounds, .. } | Constraint::Total { when, bounds, .. }
                if bounds.least == 0 && when.periods.is_empty() =>
            {
                return Some(Vec::new());
            }
            Constraint::TeamGames { teams, opponents: None, side, when, bounds } => {
                format!("CA1 {} mode=\"{}\" {}", scope(teams, &when.periods), mode(*side), range(bounds))
            }
            Constraint::TeamGames { teams, opponents, side, when, bounds } => {
                format!(
                    "CA2 {} {} mode2=\"GLOBAL\"",
                    between(teams, opponents.as_ref(), *side, bounds),
                    slots_as("slots", &when.periods)
                )
            }
            Constraint::PairGames { teams, opponents, side, when, bounds } => {
                format!(
                    "CA2 {} {} mode2=\"EVERY\"",
                    between(teams, Some(opponents), *side, bounds),
                    slots_as("slots", &when.periods)
                )
            }
            Constraint::Window { teams, opponents, side, length, bounds } => {
                format!("CA3 {} intp=\"{length}\" mode2=\"SLOTS\"", between(teams, opponents.as_ref(), *side, bounds))
            }
            Constraint::GameWindow { teams, opponents, side, length, bounds } => {
                return Some(game_window(teams, opponents.as_ref(), *side, *length, bounds).into_iter().collect());
            }
            Constraint::Run { teams, longest } => {
                let window = |side| game_window(teams, None, side, longest + 1, &Bounds::at_most(*longest));
                return Some([Side::Home, Side::Away].into_iter().filter_map(window).collect());
            }
            Constraint::EachRound { games: Selection::Between { teams, opponents, side }, when, bounds }
            | Constraint::Total { games: Selection::Between { teams, opponents, side }, when, bounds } => {
                let scope = if matches!(constraint, Constraint::Total { .. }) { "GLOBAL" } else { "EVERY" };
                format!(
                    "CA4 {} {} mode2=\"{scope}\"",
                    between(teams, opponents.as_ref(), *side, bounds),
                    slots_as("slots", &when.periods)
                )
            }
            Constraint::EachRound { games: Selection::Listed(games), when, bounds } => {
                return Some(when.periods.iter().map(|slot| listed(games, &Set::from_iter([slot]), bounds)).collect());
            }
            Constraint::Total { games: Selection::Listed(games), when, bounds } => listed(games, &when.periods, bounds),
            Constraint::Conditional { premise, consequence, is_wanted } => format!(
                "GA2 {} mode2=\"{}\" {}",
                occasion(premise, ["teams1", "teams2", "mode1", "slots1"])?,
                if *is_wanted { "EQ" } else { "NEQ" },
                occasion(consequence, ["teams3", "teams4", "mode3", "slots2"])?
            ),
            Constraint::Breaks { teams, periods, side, bounds } => {
                format!("BR1 {} {} mode2=\"{}\"", scope(teams, periods), compared("mode1", bounds), mode(*side))
            }
            Constraint::TotalBreaks { teams, periods, bounds } => {
                format!("BR2 {} homeMode=\"HA\" {}", scope(teams, periods), compared("mode2", bounds))
            }
            Constraint::Streak { teams, periods, most } => format!("FA1 {} intp=\"{most}\"", scope(teams, periods)),
            // The official validator aborts on an FA2 among only some of the teams.
            Constraint::Balance { teams, periods, side, most, spans_divisions }
                if *teams == everyone && (*spans_divisions || league.divisions.len() == 1) =>
            {
                format!("FA2 {} intp=\"{most}\" mode=\"{}\"", scope(teams, periods), mode(*side))
            }
            Constraint::Spending { periods, most, .. } => format!("FA6 {} intp=\"{most}\"", slots_as("slots", periods)),
            Constraint::Separation { teams, least } => {
                format!("SE1 {} min=\"{least}\" mode1=\"SLOTS\"", teams_as("teams", teams))
            }
            Constraint::Repeats { teams, rounds, swaps_hosts: false } => {
                format!("SE2 {} slotPairs=\"{}\"", teams_as("teams", teams), pairs(rounds))
            }
            _ => return None,
        }])
    }
}

/// What the organiser could change, so that `constraint` need not be left out.
fn remedy(constraint: &Constraint) -> &'static str {
    match constraint {
        Constraint::Unmirrored(_) => ": to allow mirroring, set `mirrored = \"either\"`",
        Constraint::Phased(_) => ": with byes to spare, set `phased = false`",
        Constraint::Balance { .. } => ": an FA2 is about all the teams, in rounds",
        _ => "",
    }
}

fn mode(side: Side) -> &'static str {
    match side {
        Side::Home => "H",
        Side::Away => "A",
        Side::Either => "HA",
    }
}
