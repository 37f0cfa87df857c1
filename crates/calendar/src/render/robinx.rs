//! RobinX XML, as far as the competition ITC2021 used it.

use std::fmt::Write;

use quick_xml::escape::escape;

use super::RenderError;
use crate::lower::Problem;
use crate::model::{Bounds, Side};
use crate::solve::compact::{Constraint, RoundRobin, Set};
use crate::{Audit, League, Schedule, check};

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
/// The groups of constraints, and how the names of their types begin.
const GROUPS: [(&str, &str); 6] =
    [("Basic", "BA"), ("Capacity", "CA"), ("Game", "GA"), ("Break", "BR"), ("Fairness", "FA"), ("Separation", "SE")];

/// A RobinX solution. Teams are numbered from 0 in the league's order, and slot 0 is the first round. Its
/// objective includes the breaks at their weight, as [`robinx_instance`] has it.
pub fn robinx_solution(schedule: &Schedule<'_>) -> String {
    let name = escape(schedule.league.name());
    let Audit { infeasibility, cost: objective, .. } = check(schedule);
    let game = |game: &crate::Game| {
        format!("    <ScheduledMatch home=\"{}\" away=\"{}\" slot=\"{}\"/>\n", game.home, game.away, game.round)
    };
    let games: String = schedule.games.iter().map(game).collect();
    format!(
        r#"{DECLARATION}
<Solution>
  <MetaData>
    <SolutionName>{name}</SolutionName>
    <InstanceName>{name}</InstanceName>
    <ObjectiveValue infeasibility="{infeasibility}" objective="{objective}"/>
  </MetaData>
  <Games>
{games}  </Games>
</Solution>
"#
    )
}

/// A RobinX instance with the league's rules, but without its dates and grounds.
///
/// # Errors
/// If the league has what ITC2021 had not: divisions, byes, other than two legs, rules that go by more than rounds, a
/// rule about mirroring, rules in ASP, or a balance among only some of the teams, on which the official validator aborts.
pub fn robinx_instance(league: &League) -> Result<String, RenderError> {
    let lacks = |what: &str| RenderError::Format(format!("the RobinX of ITC2021 has no way to state {what}"));
    let division = &league.divisions[0];
    let obstacles = [
        (league.divisions.len() > 1, "divisions"),
        (division.meetings.most == 1, "a season of one leg"),
        (division.meetings != Bounds::exactly(2), "a season of other than two legs"),
        (league.teams.len() % 2 == 1, "an odd number of teams"),
        (!division.is_compact, "a season with byes, or by date"),
        (league.own_rules.is_some(), "rules in ASP"),
    ];
    if let Some((_, what)) = obstacles.into_iter().find(|&(is_there, _)| is_there) {
        return Err(lacks(what));
    }
    let round_robin = RoundRobin::of(&Problem::new(league, &[]))
        .ok_or_else(|| lacks("spare dates, rules about days and times, or more than 40 teams"))?;
    let breaks = Constraint::TotalBreaks { teams: round_robin.everyone(), rounds: round_robin.all_rounds(), most: 0 };
    let all = round_robin.rules.iter().flat_map(|rule| {
        rule.constraints.iter().map(move |constraint| (constraint, rule.is_hard(), league.rules[rule.id].penalty()))
    });
    let mut elements = Vec::new();
    for (constraint, is_hard, penalty) in
        all.chain((division.break_weight > 0).then_some((&breaks, false, division.break_weight)))
    {
        let kind = if is_hard { "HARD" } else { "SOFT" };
        let tags = tags(&round_robin, constraint).map_err(lacks)?;
        elements.extend(tags.into_iter().map(|tag| format!("{tag} penalty=\"{penalty}\" type=\"{kind}\"")));
    }
    let [mut teams, mut slots, mut constraints] = [const { String::new() }; 3];
    for (id, name) in league.teams().enumerate() {
        let _ = writeln!(teams, "      <team id=\"{id}\" league=\"0\" name=\"{}\"/>", escape(name));
    }
    for id in 0..league.rounds() {
        let _ = writeln!(slots, "      <slot id=\"{id}\" name=\"Round {}\"/>", id + 1);
    }
    for (group, prefix) in GROUPS {
        let members: String =
            elements.iter().filter(|tag| tag.starts_with(prefix)).map(|tag| format!("      <{tag}/>\n")).collect();
        let _ = writeln!(constraints, "    <{group}Constraints>\n{members}    </{group}Constraints>");
    }
    let name = escape(league.name());
    let mode = if division.phased { "P" } else { "NULL" };
    Ok(format!(
        r#"{DECLARATION}
<Instance>
  <MetaData>
    <InstanceName>{name}</InstanceName>
    <DataType>R</DataType>
    <Contributor>Searchlight</Contributor>
  </MetaData>
  <Structure>
    <Format leagueIds="0">
      <numberRoundRobin>2</numberRoundRobin>
      <compactness>C</compactness>
      <gameMode>{mode}</gameMode>
    </Format>
  </Structure>
  <ObjectiveFunction>
    <Objective>SC</Objective>
  </ObjectiveFunction>
  <Resources>
    <Leagues>
      <league id="0" name="{name}"/>
    </Leagues>
    <Teams>
{teams}    </Teams>
    <Slots>
{slots}    </Slots>
  </Resources>
  <Constraints>
{constraints}  </Constraints>
</Instance>
"#
    ))
}

/// The name and attributes of each element that states `constraint`; or else what cannot be stated.
fn tags(league: &RoundRobin, constraint: &Constraint) -> Result<Vec<String>, &'static str> {
    let ids = |key: &str, set: Set| {
        format!("{key}=\"{}\"", set.iter().map(|id| id.to_string()).collect::<Vec<_>>().join(";"))
    };
    let mode = |key: &str, side: Side| match side {
        Side::Home => format!("{key}=\"H\""),
        Side::Away => format!("{key}=\"A\""),
        Side::Either => format!("{key}=\"HA\""),
    };
    let bounds = |range: Bounds| format!("min=\"{}\" max=\"{}\"", range.least, range.most);
    let between = |teams, opponents, side, range| {
        [ids("teams1", teams), ids("teams2", opponents), mode("mode1", side), bounds(range)].join(" ")
    };
    let scope = |teams, rounds| format!("{} {}", ids("teams", teams), ids("slots", rounds));
    Ok(vec![match *constraint {
        Constraint::Venues { teams, rounds, side, range } => {
            format!("CA1 {} {} {}", scope(teams, rounds), mode("mode", side), bounds(range))
        }
        Constraint::Opponents { teams, opponents, rounds, side, range } => {
            format!("CA2 {} {} mode2=\"GLOBAL\"", between(teams, opponents, side, range), ids("slots", rounds))
        }
        Constraint::Window { teams, opponents, length, side, range } => {
            format!("CA3 {} intp=\"{length}\" mode2=\"SLOTS\"", between(teams, opponents, side, range))
        }
        Constraint::Run { teams, longest } if longest < league.rounds() => {
            let window = |side| Constraint::Window {
                teams,
                opponents: league.everyone(),
                length: longest + 1,
                side,
                range: Bounds::at_most(longest),
            };
            return Ok([tags(league, &window(Side::Home))?, tags(league, &window(Side::Away))?].concat());
        }
        Constraint::EachRound { teams, opponents, rounds, side, range } => {
            format!("CA4 {} {} mode2=\"EVERY\"", between(teams, opponents, side, range), ids("slots", rounds))
        }
        Constraint::Games { ref games, rounds, range } => {
            let meetings: String = games.iter().map(|(home, away)| format!("{home},{away};")).collect();
            format!("GA1 meetings=\"{meetings}\" {} {}", ids("slots", rounds), bounds(range))
        }
        Constraint::Breaks { teams, rounds, side, most } => {
            format!("BR1 {} intp=\"{most}\" mode1=\"LEQ\" {}", scope(teams, rounds), mode("mode2", side))
        }
        Constraint::TotalBreaks { teams, rounds, most } => {
            format!("BR2 {} intp=\"{most}\" homeMode=\"HA\" mode2=\"LEQ\"", scope(teams, rounds))
        }
        Constraint::Balance { teams, .. } if teams != league.everyone() => {
            return Err("a `balance` rule (FA2) among only some of the teams; take its `teams` away");
        }
        Constraint::Balance { teams, rounds, most } => {
            format!("FA2 {} intp=\"{most}\" mode=\"H\"", scope(teams, rounds))
        }
        Constraint::Separation { teams, least } => {
            format!("SE1 {} min=\"{least}\" mode1=\"SLOTS\"", ids("teams", teams))
        }
        Constraint::Run { .. } => return Ok(Vec::new()),
        Constraint::Mirrored | Constraint::Unmirrored => {
            return Err("a rule about mirroring; set `mirrored = \"either\"` under [format]");
        }
    }])
}
