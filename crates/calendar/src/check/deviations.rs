//! By how much a schedule misses each type of constraint, as RobinX defines it.

use super::ledger::{Ledger, Visit};
use crate::rules::{Constraint, Range, Set, Side};
use crate::words::{self, counted};

const MOST_GAMES_NAMED: usize = 4;

/// Is told of each breach: its deviation, and a way to put it in words.
type Report<'r> = dyn FnMut(usize, &dyn Fn() -> String) + 'r;

fn beyond(count: usize, range: Range) -> usize {
    count.saturating_sub(range.most) + range.least.saturating_sub(count)
}

fn games(count: usize, side: Side) -> String {
    let noun = match side {
        Side::Home => "home game",
        Side::Away => "away game",
        Side::Either => "game",
    };
    counted(count, noun)
}

impl Ledger<'_> {
    pub fn deviation(&self, constraint: &Constraint) -> usize {
        let mut total = 0;
        self.deviations(constraint, &mut |deviation, _| total += deviation);
        total
    }

    pub fn deviations(&self, constraint: &Constraint, report: &mut Report<'_>) {
        let report: &mut Report<'_> = &mut |deviation, detail| {
            if deviation > 0 {
                report(deviation, detail);
            }
        };
        match *constraint {
            Constraint::Venues { teams, rounds, side, range } => {
                self.team_games(teams, self.league.everyone(), rounds, side, range, report)
            }
            Constraint::Opponents { teams, opponents, rounds, side, range } => {
                self.team_games(teams, opponents, rounds, side, range, report)
            }
            Constraint::Stretch { teams, opponents, length, side, range } => {
                for end in length..=self.league.rounds() {
                    self.team_games(teams, opponents, (end - length..end).collect(), side, range, report);
                }
            }
            Constraint::Run { teams, longest } => self.long_runs(teams, longest, report),
            Constraint::EachRound { teams, opponents, rounds, side, range } => {
                self.round_games(teams, opponents, rounds, side, range, report)
            }
            Constraint::Games { ref games, rounds, range } => self.listed_games(games, rounds, range, report),
            Constraint::Breaks { teams, rounds, side, most } => {
                for team in teams.iter() {
                    let count = self
                        .breaks(team)
                        .filter(|visit| rounds.contains(visit.round) && side.includes(visit.at_home))
                        .count();
                    report(count.saturating_sub(most), &|| {
                        format!("{} has {}", self.name(team), counted(count, "break"))
                    });
                }
            }
            Constraint::AllBreaks { teams, rounds, most } => {
                let count = teams
                    .iter()
                    .flat_map(|team| self.breaks(team))
                    .filter(|visit| rounds.contains(visit.round))
                    .count();
                report(count.saturating_sub(most), &|| format!("they have {}", counted(count, "break")));
            }
            Constraint::Balance { teams, rounds, most } => self.imbalances(teams, rounds, most, report),
            Constraint::Gap { teams, least } => {
                for (a, b, gap) in self.gaps(teams) {
                    report(least.saturating_sub(gap), &|| {
                        format!("{} and {} have {} between them", self.name(a), self.name(b), counted(gap, "round"))
                    });
                }
            }
            Constraint::Mirrored | Constraint::Unmirrored => {
                self.mirroring(*constraint == Constraint::Mirrored, report)
            }
        }
    }

    fn name(&self, team: usize) -> &str {
        &self.league.teams[team].name
    }

    fn describe(&self, team: usize, visit: Visit) -> String {
        let (home, away) = if visit.at_home { (team, visit.opponent) } else { (visit.opponent, team) };
        format!("{} hosts {} in round {}", self.name(home), self.name(away), visit.round + 1)
    }

    fn team_games(&self, teams: Set, opponents: Set, rounds: Set, side: Side, range: Range, report: &mut Report<'_>) {
        for team in teams.iter() {
            let counts = |visit: &&Visit| {
                rounds.contains(visit.round) && side.includes(visit.at_home) && opponents.contains(visit.opponent)
            };
            let count = self.of(team).iter().filter(counts).count();
            report(beyond(count, range), &|| match self.of(team).iter().find(counts) {
                Some(&visit) if count == 1 && range.most == 0 => self.describe(team, visit),
                _ => format!(
                    "{} has {} in {}",
                    self.name(team),
                    if opponents == self.league.everyone() { games(count, side) } else { counted(count, "such game") },
                    words::rounds(self.league, rounds, "and")
                ),
            });
        }
    }

    fn long_runs(&self, teams: Set, longest: usize, report: &mut Report<'_>) {
        for (team, run) in teams.iter().flat_map(|team| self.runs(team).map(move |run| (team, run))) {
            report(run.len().saturating_sub(longest), &|| {
                let side = if run[0].at_home { Side::Home } else { Side::Away };
                format!("{} has {} running from round {}", self.name(team), games(run.len(), side), run[0].round + 1)
            });
        }
    }

    fn round_games(&self, teams: Set, opponents: Set, rounds: Set, side: Side, range: Range, report: &mut Report<'_>) {
        let counts = |team: usize, visit: Visit| {
            let counted_at_the_host =
                side == Side::Either && !visit.at_home && teams.contains(visit.opponent) && opponents.contains(team);
            side.includes(visit.at_home) && opponents.contains(visit.opponent) && !counted_at_the_host
        };
        let all = || {
            teams
                .iter()
                .flat_map(|team| self.of(team).iter().map(move |&visit| (team, visit)))
                .filter(|&(team, visit)| counts(team, visit))
        };
        let mut by_round = vec![0; self.league.rounds()];
        all().for_each(|(_, visit)| by_round[visit.round] += 1);
        for round in rounds.iter() {
            report(beyond(by_round[round], range), &|| {
                let who = all().filter(|(_, visit)| visit.round == round).map(|(team, _)| self.name(team));
                let who = if by_round[round] == 0 { String::new() } else { format!(": {}", words::list(who, "and")) };
                format!("round {} has {}{who}", round + 1, games(by_round[round], side))
            });
        }
    }

    fn listed_games(&self, listed: &[(usize, usize)], rounds: Set, range: Range, report: &mut Report<'_>) {
        let all = || {
            let played = |&(home, away): &(usize, usize)| {
                self.of(home)
                    .iter()
                    .filter(move |visit| visit.at_home && visit.opponent == away)
                    .map(move |&visit| (home, visit))
            };
            listed.iter().flat_map(played)
        };
        let count = all().filter(|(_, visit)| rounds.contains(visit.round)).count();
        report(beyond(count, range), &|| {
            let culprits = all().filter(|(_, visit)| rounds.contains(visit.round) == (count > range.most));
            if culprits.clone().count() > MOST_GAMES_NAMED {
                return format!("those rounds have {}", counted(count, "such game"));
            }
            let culprits = words::list(culprits.map(|(home, visit)| self.describe(home, visit)), "and");
            if culprits.is_empty() { "too few such games are in the schedule".to_owned() } else { culprits }
        });
    }

    fn imbalances(&self, teams: Set, rounds: Set, most: usize, report: &mut Report<'_>) {
        let hosted_by = |team: usize, round: usize| {
            self.of(team).iter().filter(|visit| visit.at_home && visit.round <= round).count()
        };
        let hosted: Vec<Vec<_>> = self
            .league
            .everyone()
            .iter()
            .map(|team| rounds.iter().map(|round| hosted_by(team, round)).collect())
            .collect();
        for (a, b) in self.pairs(teams) {
            let differences =
                rounds.iter().enumerate().map(|(at, round)| (hosted[a][at].abs_diff(hosted[b][at]), round));
            let (worst, round) = differences.max().unwrap_or_default();
            report(worst.saturating_sub(most), &|| {
                format!(
                    "{} and {} differ by {} after round {}",
                    self.name(a),
                    self.name(b),
                    games(worst, Side::Home),
                    round + 1
                )
            });
        }
    }

    fn mirroring(&self, wanted: bool, report: &mut Report<'_>) {
        let half = self.league.half();
        let mut unmirrored = vec![0; half];
        for team in self.league.everyone().iter() {
            for visit in self.of(team).iter().filter(|visit| visit.at_home && visit.round < half) {
                let image = Visit { round: visit.round + half, at_home: false, ..*visit };
                unmirrored[visit.round] += usize::from(!self.of(team).contains(&image));
            }
        }
        for (round, &count) in unmirrored.iter().enumerate() {
            let (deviation, verb) =
                if wanted { (count, "does not mirror") } else { (usize::from(count == 0), "mirrors") };
            report(deviation, &|| format!("round {} {verb} round {}", round + half + 1, round + 1));
        }
    }
}
