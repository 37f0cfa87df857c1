//! A round robin as facts for the ASP programs. Teams and rounds count from 1 there.

use std::fmt::Write;

use crate::Encoding;
use crate::asp::programs::{self, BOUNDS, COST, OPPONENTS, RULES, TERMS, TEXTBOOK, VENUES, remark};
use crate::model::{Bounds, Game, RuleId, Side};
use crate::solve::compact::constraint::Constraint;
use crate::solve::compact::round_robin::RoundRobin;
use crate::solve::compact::set::Set;

/// The whole problem as one program, with each rule's `sentence` in a comment.
pub fn standalone(league: &RoundRobin, encoding: Encoding, sentence: impl Fn(RuleId) -> String) -> String {
    let choices: &[&str] = if encoding == Encoding::Textbook { &[TEXTBOOK] } else { &[VENUES, OPPONENTS, BOUNDS] };
    let own = league.own_rules.as_ref().map(|own| own.program.as_str());
    let (format, rules) = (format_facts(league), rule_facts(league, sentence));
    let parts = [&format, &rules, TERMS].into_iter().chain(choices.iter().copied()).chain([RULES, COST]).chain(own);
    parts.collect::<Vec<_>>().join("\n")
}

pub fn format_facts(league: &RoundRobin) -> String {
    let (count, legs, half, weight) = (league.teams.len(), league.legs, league.half(), league.break_weight);
    let mut facts =
        format!("% {}\n\nteams({count}). legs({legs}). half({half}). break_weight({weight}).", remark(&league.name));
    facts.push_str(if league.phased { " phased.\n" } else { "\n" });
    facts + &programs::name_facts(&league.teams)
}

pub fn rule_facts(league: &RoundRobin, sentence: impl Fn(RuleId) -> String) -> String {
    let (mut facts, mut numbers) = (String::new(), 1..);
    for (number, rule) in (1..).zip(&league.rules) {
        let kind = rule.weight.map_or(format!("hard({number})"), |weight| format!("wish({number},{weight})"));
        let _ = writeln!(facts, "% {}.\n{kind}.", remark(&sentence(rule.id)));
        for (constraint, id) in rule.constraints.iter().zip(&mut numbers) {
            let mut writer = Writer { league, id, facts: &mut facts };
            writer.fact("of", number);
            writer.constraint(constraint);
            facts.push('\n');
        }
    }
    facts
}

/// `name(Host,Guest,Round)` for each game.
pub fn game_facts(name: &str, games: &[Game]) -> String {
    programs::game_facts(name, games.iter().map(Game::numbers))
}

struct Writer<'a> {
    league: &'a RoundRobin,
    id: usize,
    facts: &'a mut String,
}

impl Writer<'_> {
    fn flag(&mut self, name: &str) {
        let _ = write!(self.facts, "{name}({}). ", self.id);
    }

    fn fact(&mut self, name: &str, value: impl std::fmt::Display) {
        let _ = write!(self.facts, "{name}({},{value}). ", self.id);
    }

    fn set(&mut self, name: &str, set: Set) {
        let numbers: Vec<usize> = set.iter().map(|member| member + 1).collect();
        for span in numbers.chunk_by(|a, b| a + 1 == *b) {
            match span {
                [first, .., last] => self.fact(name, format_args!("{first}..{last}")),
                _ => self.fact(name, span[0]),
            }
        }
    }

    fn scope(&mut self, teams: Set, rounds: Set, side: Side) {
        self.set("subject", teams);
        self.set("during", rounds);
        for (_, venue) in [(true, "home"), (false, "away")].into_iter().filter(|&(at_home, _)| side.includes(at_home)) {
            self.fact("side", venue);
        }
    }

    fn opponents(&mut self, opponents: Set) {
        if opponents == self.league.everyone() {
            return self.flag("any_opponent");
        }
        self.flag("by_opponent");
        self.set("opponent", opponents);
    }

    /// The bounds of a count that can be `highest` at most.
    fn range(&mut self, range: Bounds, highest: usize) {
        if range.least > 0 {
            self.fact("least", range.least);
        }
        if range.most < highest {
            self.fact("most", range.most);
        }
        self.fact("worst", range.least.max(highest.saturating_sub(range.most)));
    }

    fn listed(&mut self, constraint: &Constraint, rounds: Set) -> usize {
        let games = constraint.counted_games().unwrap_or_default();
        for (home, away) in &games {
            self.fact("listed", format_args!("{},{}", home + 1, away + 1));
        }
        self.set("during", rounds);
        games.len()
    }

    fn constraint(&mut self, constraint: &Constraint) {
        let (league, games_a_round) = (self.league, self.league.teams.len() / 2);
        match *constraint {
            Constraint::Venues { teams, rounds, side, range } => {
                self.flag("ca1");
                self.scope(teams, rounds, side);
                self.range(range, rounds.len());
            }
            Constraint::Opponents { teams, opponents, rounds, side, range } => {
                self.flag("ca2");
                self.scope(teams, rounds, side);
                self.opponents(opponents);
                self.range(range, rounds.len());
            }
            Constraint::Window { teams, opponents, length, side, range } => {
                self.fact("ca3", length);
                self.scope(teams, league.all_rounds(), side);
                self.opponents(opponents);
                self.range(range, length);
            }
            Constraint::Run { teams, longest } => {
                self.fact("run", longest);
                self.set("subject", teams);
            }
            Constraint::EachRound { teams, opponents, rounds, side: Side::Home, range }
                if opponents == league.everyone() =>
            {
                self.flag("hosts");
                self.scope(teams, rounds, Side::Home);
                self.range(range, teams.len());
            }
            Constraint::EachRound { rounds, range, .. } => {
                self.flag("ca4");
                self.listed(constraint, rounds);
                self.range(range, games_a_round);
            }
            Constraint::Games { rounds, range, .. } => {
                self.flag("ga1");
                let count = self.listed(constraint, rounds);
                self.range(range, count.min(games_a_round * rounds.len()));
            }
            Constraint::Breaks { teams, rounds, side, most } => {
                self.flag("br1");
                self.scope(teams, rounds, side);
                self.range(Bounds::at_most(most), rounds.len());
            }
            Constraint::TotalBreaks { teams, rounds, most } => {
                self.flag("br2");
                self.scope(teams, rounds, Side::Either);
                self.range(Bounds::at_most(most), teams.len() * rounds.len());
            }
            Constraint::Balance { teams, rounds, most } => {
                self.fact("fa2", most);
                self.scope(teams, rounds, Side::Home);
                self.fact("worst", league.teams.len());
            }
            Constraint::Separation { teams, least } => {
                self.fact("se1", least);
                self.set("subject", teams);
                self.range(Bounds::at_most(1), 2);
            }
            Constraint::Mirrored => self.flag("mirrored"),
            Constraint::Unmirrored => self.flag("unmirrored"),
        }
    }
}
