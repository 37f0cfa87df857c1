//! Proofs of impossibility for a build without clingo, such as the browser's.
//!
//! The hard terms are relaxed to [cardinality constraints](cardinality) on who is at home and who is away in each slot,
//! and on those games that some rule names. That is freer than any season, so a conflict in it is a proof. It finds the
//! clashes that organisers make between a few rules, but not those that need a whole season to be tried.

mod cardinality;

use std::collections::{BTreeMap, HashMap};

use super::tables::{ANYONE, Member, Tables};
use crate::lower::{Kind, Penalty, Problem, Sequence, SlotId, Tier};
use crate::model::Bounds;
use cardinality::{System, Variable};

/// A rule that is about more games than this says little about any one of them, and is left out.
const MAX_NAMED_GAMES: usize = 400;

/// Whether `problem` is proved to have no season. It gives up within some hundredths of a second.
pub fn is_refuted(problem: &Problem<'_>) -> bool {
    if problem.league.has_open_totals {
        return false;
    }
    let tables = Tables::down_to(problem, Tier::Hard);
    let mut relaxation = Relaxation::new(&tables);
    relaxation.add_counters();
    relaxation.add_teams();
    relaxation.add_calendars();
    relaxation.add_games();
    relaxation.system.is_refuted()
}

struct Relaxation<'a> {
    tables: &'a Tables<'a>,
    system: System,
    /// By team, and then by venue with home first: its slots in order, each with the variable for playing there.
    seats: Vec<[Vec<(SlotId, Variable)>; 2]>,
    /// By host, guest and slot.
    games: BTreeMap<(usize, usize, SlotId), Variable>,
}

impl<'a> Relaxation<'a> {
    fn new(tables: &'a Tables<'a>) -> Self {
        let problem = tables.problem;
        let mut system = System::default();
        let mut seats_of = |team| {
            let home = problem.slots.offered(team).iter().map(|&slot| (slot, system.new_variable())).collect();
            [home, problem.slots_of(team).map(|slot| (slot, system.new_variable())).collect()]
        };
        let seats = (0..problem.league.teams.len()).map(&mut seats_of).collect();
        Self { tables, system, seats, games: BTreeMap::new() }
    }

    fn seat(&self, team: usize, at_home: bool, slot: SlotId) -> Option<Variable> {
        let seats = &self.seats[team][usize::from(!at_home)];
        seats.binary_search_by_key(&slot, |&(slot, _)| slot).ok().map(|at| seats[at].1)
    }

    /// The variables of `team` at one venue, by round.
    fn seats_by_round(&self, team: usize, at_home: bool) -> Vec<Vec<Variable>> {
        let problem = self.tables.problem;
        let mut rounds = vec![Vec::new(); problem.league.calendar_of(team).rounds.len()];
        for &(slot, variable) in &self.seats[team][usize::from(!at_home)] {
            rounds[problem.slots[slot].round].push(variable);
        }
        rounds
    }

    /// The variables whose sum is what `member` adds to its counter.
    fn variables_of(&mut self, Member { team, at_home, slot, opponents }: Member) -> Vec<Variable> {
        let team = usize::from(team);
        if opponents == ANYONE {
            return self.seat(team, at_home, slot).into_iter().collect();
        }
        let tables = self.tables;
        let rivals = tables.calendar_teams[tables.calendar_of(team)].iter().copied();
        let named = rivals.filter(|&rival| rival != team && tables.opponents[opponents as usize].contains(rival));
        let game = |rival| if at_home { (team, rival, slot) } else { (rival, team, slot) };
        named.map(|rival| *self.games.entry(game(rival)).or_insert_with(|| self.system.new_variable())).collect()
    }

    fn add_counters(&mut self) {
        let tables = self.tables;
        for (number, counter) in tables.counters.iter().enumerate() {
            let members = &tables.members[number];
            let named = members.iter().filter(|member| member.opponents != ANYONE);
            let named_games: usize = named.map(|member| tables.opponents[member.opponents as usize].count()).sum();
            // The counters of other kinds of term count something else than their members.
            if let (Penalty::Beyond(bounds), Kind::Count(_)) =
                (counter.penalty, &tables.problem.terms[counter.term].kind)
                && named_games <= MAX_NAMED_GAMES
            {
                let variables = members.iter().flat_map(|&member| self.variables_of(member)).collect();
                self.system.demand(variables, bounds);
            }
        }
    }

    /// A team plays once in a round at most, hosts and visits its share of games, and keeps to its longest run.
    fn add_teams(&mut self) {
        let league = self.tables.problem.league;
        for team in 0..league.teams.len() {
            let venues = [true, false].map(|at_home| self.seats_by_round(team, at_home));
            let least = league.min_games_each_way(team);
            for rounds in &venues {
                let most = league.teams[team].all_games().saturating_sub(least);
                self.system.assume(rounds.concat(), Bounds { least, most });
            }
            if league.calendar_of(team).is_by_date {
                continue;
            }
            for (home, away) in venues[0].iter().zip(&venues[1]) {
                let bounds = Bounds { least: league.never_rests(team).into(), most: 1 };
                self.system.assume([&home[..], away].concat(), bounds);
            }
            for term in self.tables.team_terms[team].iter().filter(|_| !self.tables.is_unordered[team]) {
                if let Kind::Sequence(_, Sequence::Run(longest)) = term.kind {
                    for window in venues.iter().flat_map(|rounds| rounds.windows(longest + 1)) {
                        self.system.assume(window.concat(), Bounds::at_most(longest));
                    }
                }
            }
        }
    }

    /// Each host needs a guest, so at most half the teams are at home in a round, and at most half away.
    fn add_calendars(&mut self) {
        let tables = self.tables;
        let calendars = tables.calendar_teams.iter().zip(&tables.problem.league.calendars);
        for (teams, calendar) in calendars.filter(|(_, calendar)| !calendar.is_by_date) {
            for at_home in [true, false] {
                let seats: Vec<_> = teams.iter().map(|&team| self.seats_by_round(team, at_home)).collect();
                for round in 0..calendar.rounds.len() {
                    let variables = seats.iter().flat_map(|rounds| rounds[round].iter().copied()).collect();
                    self.system.assume(variables, Bounds::at_most(teams.len() / 2));
                }
            }
        }
    }

    /// A named game takes its two seats, which no other game can then have, and is one of its pair's meetings.
    fn add_games(&mut self) {
        let problem = self.tables.problem;
        let league = problem.league;
        let mut by_seat: BTreeMap<Variable, Vec<Variable>> = BTreeMap::new();
        let mut by_host: HashMap<[usize; 2], Vec<(usize, Variable)>> = HashMap::new();
        for (&(home, away, slot), &game) in &self.games {
            let (Some(host), Some(guest)) = (self.seat(home, true, slot), self.seat(away, false, slot)) else {
                self.system.assume(vec![game], Bounds::at_most(0));
                continue;
            };
            for seat in [host, guest] {
                by_seat.entry(seat).or_default().push(game);
            }
            by_host.entry([home, away]).or_default().push((problem.slots[slot].round, game));
        }
        for (seat, games) in by_seat {
            self.system.at_most_one_and_only_if(games, seat);
        }
        for pair in &self.tables.pairs {
            let [first, second] = pair.teams;
            let sides = [[first, second], [second, first]].map(|teams| by_host.remove(&teams).unwrap_or_default());
            let meetings = sides.concat();
            if meetings.is_empty() {
                continue;
            }
            let mut cap = |games: &[(usize, Variable)], is_counted: &dyn Fn(usize) -> bool, most| {
                let counted = games.iter().filter(|&&(round, _)| is_counted(round)).map(|&(_, game)| game);
                self.system.assume(counted.collect(), Bounds::at_most(most));
            };
            cap(&meetings, &|_| true, pair.meetings.most);
            cap(&sides[0], &|_| true, pair.meetings.most.saturating_sub(league.min_hosted(second, first)));
            cap(&sides[1], &|_| true, pair.meetings.most.saturating_sub(league.min_hosted(first, second)));
            // The rules on rematches are about pairs of one division.
            let has_gaps =
                league.teams[first].division == league.teams[second].division && !league.calendar_of(first).is_by_date;
            for start in (0..self.tables.rounds).filter(|_| has_gaps) {
                cap(&meetings, &|round| (start..=start + pair.least_gap).contains(&round), 1);
                if let Some(length) = pair.leg_length.filter(|&length| start.is_multiple_of(length)) {
                    cap(&meetings, &|round| (start..start + length).contains(&round), 1);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::League;

    fn is_impossible(rules: &str) -> bool {
        let teams =
            "team = [{ name = 'A', ground = 'G' }, { name = 'B', ground = 'G' }, { name = 'C' }, { name = 'D' },
            { name = 'E' }, { name = 'F' }]";
        let league: League = format!("{teams}\nrule = [{rules}]").parse().unwrap();
        is_refuted(&Problem::new(&league, &[]))
    }

    #[test]
    fn teams_of_two_divisions_may_meet_in_rounds_that_follow() {
        let league: League = "format = { cross_games = 4 }
            team = [{ name = 'A', division = 'X' }, { name = 'B', division = 'X' },
                { name = 'C', division = 'Y' }, { name = 'D', division = 'Y' }]
            rule = [{ kind = 'fixed_game', home = 'A', away = 'C', round = 3 },
                { kind = 'fixed_game', home = 'C', away = 'A', round = 4 }]"
            .parse()
            .unwrap();
        assert!(!is_refuted(&Problem::new(&league, &[])));
    }

    #[test]
    fn the_usual_clashes_are_refuted_and_their_near_misses_are_not() {
        let fixed = |home, away, rounds| {
            format!("{{ kind = 'fixed_game', home = '{home}', away = '{away}', rounds = {rounds} }}")
        };
        let venue = |kind, teams, rounds| format!("{{ kind = '{kind}', teams = {teams}, rounds = {rounds} }}");
        for (impossible, possible) in [
            (venue("home_game", "['A', 'B']", "3"), venue("home_game", "['A', 'C']", "3")),
            (venue("no_home_game", "'C'", "'2-4'"), venue("no_home_game", "'C'", "'2-3'")),
            (venue("away_game", "['A', 'C', 'D', 'E']", "1"), venue("away_game", "['A', 'C', 'D']", "1")),
            (fixed("C", "D", "2") + "," + &fixed("E", "D", "2"), fixed("C", "D", "2") + "," + &fixed("E", "D", "3")),
            (fixed("C", "D", "1") + "," + &fixed("D", "C", "4"), fixed("C", "D", "1") + "," + &fixed("D", "C", "7")),
            (
                fixed("A", "C", "[1, 2]") + "," + &venue("away_game", "'A'", "[1, 2]"),
                fixed("A", "C", "[1, 2]") + "," + &venue("away_game", "'A'", "1"),
            ),
        ] {
            assert!(is_impossible(&impossible), "{impossible}");
            assert!(!is_impossible(&possible), "{possible}");
        }
    }
}
