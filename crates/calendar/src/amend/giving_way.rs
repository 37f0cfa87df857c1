//! The rules that give way, so that a game which is lost or put off never forces others to move.

use crate::League;
use crate::model::{Bounds, Constraint, Game, Rule, Set, When};

/// What a rule costs once it is only a wish: as much as a few breaks, so that a repair still heeds it.
const WEIGHT: u32 = 5;

/// What has happened to a season.
pub struct Upheaval<'a> {
    pub league: &'a League,
    /// The teams that have lost games.
    pub short: Set,
    /// Those, and the teams whose games are no longer in the order that was planned.
    pub reordered: Set,
    /// The games that are not played in their round, or not at all.
    pub lapsed: Vec<Game>,
}

impl Upheaval<'_> {
    /// What is left of `rule`. A demand for games that have lapsed is dropped, and a rule on their order is a wish.
    pub fn ease(&self, rule: &Rule) -> Vec<Rule> {
        let with = |constraint| Rule { constraint, ..rule.clone() };
        let as_wish = |constraint| Rule { weight: rule.weight.or(Some(WEIGHT)), ..with(constraint) };
        let is_reordered = |teams: &Set| !teams.is_disjoint(&self.reordered);
        let has_lapsed = |teams: &Set| self.lapsed.iter().any(|game| teams.contains(game.home));
        let mut eased = rule.constraint.clone();
        let affected: Set = match &mut eased {
            Constraint::TeamGames { teams, when, bounds, .. } if bounds.least > 0 => {
                bounds.least = 0;
                teams.iter().filter(|&team| self.has_lost_a_game(team, when)).collect()
            }
            Constraint::PairGames { teams, opponents, bounds, .. }
                if is_reordered(teams) || is_reordered(opponents) =>
            {
                bounds.least = 0;
                return vec![with(eased)];
            }
            Constraint::Window { bounds, .. } if bounds.least > 0 => {
                bounds.least = 0;
                self.reordered.clone()
            }
            Constraint::GamesADay { bounds, .. } if bounds.least > 1 => {
                bounds.least = 0;
                self.reordered.clone()
            }
            Constraint::MinutesBetween { bounds, .. } if bounds.most < Bounds::UNBOUNDED => {
                bounds.most = Bounds::UNBOUNDED;
                self.reordered.clone()
            }
            Constraint::Run { .. } | Constraint::Breaks { .. } => {
                return split(rule, &self.reordered, rule.constraint.clone(), as_wish);
            }
            Constraint::Total { games, when, bounds } | Constraint::EachRound { games, when, bounds }
                if bounds.least > 0 =>
            {
                let has_leaver = self.short.iter().filter(|&team| self.has_left(team)).any(|leaver| {
                    let mut rivals = self.league.calendar_of(leaver).teams.iter();
                    rivals.any(|rival| games.contains(leaver, rival) || games.contains(rival, leaver))
                });
                if has_leaver || self.lapsed_during(when).any(|game| games.contains(game.home, game.away)) {
                    bounds.least = 0;
                }
                return vec![with(eased)];
            }
            Constraint::TotalBreaks { teams, .. }
            | Constraint::Balance { teams, .. }
            | Constraint::GameWindow { teams, .. }
            | Constraint::Streak { teams, .. }
            | Constraint::Repeats { teams, .. }
                if is_reordered(teams) =>
            {
                return vec![as_wish(eased)];
            }
            Constraint::Duty { hosts } if is_reordered(hosts) || has_lapsed(hosts) => return vec![as_wish(eased)],
            Constraint::Mirrored(division) | Constraint::Unmirrored(division) | Constraint::Phased(division)
                if is_reordered(&self.league.divisions[*division].teams) =>
            {
                return Vec::new();
            }
            Constraint::Timetable(_, games) => {
                let is_lost = |game: &Game| {
                    let teams = [game.home, game.away];
                    teams.iter().all(|&team| self.reordered.contains(team))
                        && (self.lapsed.contains(game) || teams.iter().any(|&team| self.has_left(team)))
                };
                games.retain(|game| !is_lost(game));
                return vec![with(eased)];
            }
            // These only forbid games, or are about teams whose season is whole.
            Constraint::TeamGames { .. }
            | Constraint::PairGames { .. }
            | Constraint::Window { .. }
            | Constraint::GameWindow { .. }
            | Constraint::EachRound { .. }
            | Constraint::Total { .. }
            | Constraint::Streak { .. }
            | Constraint::TotalBreaks { .. }
            | Constraint::Balance { .. }
            | Constraint::Repeats { .. }
            | Constraint::Mirrored(_)
            | Constraint::Unmirrored(_)
            | Constraint::Phased(_)
            | Constraint::GamesADay { .. }
            | Constraint::MinutesBetween { .. }
            | Constraint::Duty { .. } => return vec![rule.clone()],
            // These never give way.
            Constraint::Conditional { .. }
            | Constraint::Spending { .. }
            | Constraint::Separation { .. }
            | Constraint::Played { .. }
            | Constraint::Kept(_)
            | Constraint::PutOff { .. }
            | Constraint::Vacated { .. }
            | Constraint::Busy { .. }
            | Constraint::Held { .. }
            | Constraint::Pitches(_)
            | Constraint::Overflow(_)
            | Constraint::NeverTogether { .. }
            | Constraint::KickOff { .. }
            | Constraint::RestDays { .. } => return vec![rule.clone()],
        };
        split(rule, &affected, eased, with)
    }

    fn has_left(&self, team: usize) -> bool {
        self.league.teams[team].until.is_some()
    }

    /// The lapsed games that were due during `when`.
    fn lapsed_during<'s>(&'s self, when: &'s When) -> impl Iterator<Item = &'s Game> {
        self.lapsed.iter().filter(|game| {
            let round = &self.league.calendar_of(game.home).rounds[game.round];
            when.periods.contains(round.period) || round.days.iter().any(|&day| when.covers(round.period, Some(day)))
        })
    }

    fn has_lost_a_game(&self, team: usize, when: &When) -> bool {
        match when.periods.count() == self.league.periods.len() {
            true => self.short.contains(team),
            false => self.has_left(team) || self.lapsed_during(when).any(|game| game.home == team || game.away == team),
        }
    }
}

/// `rule` for its teams that are not `affected`, and what `make` makes of `eased` for those that are.
fn split(rule: &Rule, affected: &Set, mut eased: Constraint, make: impl Fn(Constraint) -> Rule) -> Vec<Rule> {
    let mut whole = rule.clone();
    let has_others = narrow(&mut whole.constraint, |team| !affected.contains(team));
    let has_affected = narrow(&mut eased, |team| affected.contains(team));
    has_others.then_some(whole).into_iter().chain(has_affected.then(|| make(eased))).collect()
}

/// Leaves `constraint` the teams to `keep`, if it can be split by team. False if it then has none.
fn narrow(constraint: &mut Constraint, keep: impl Fn(usize) -> bool) -> bool {
    match constraint {
        Constraint::TeamGames { teams, .. }
        | Constraint::Window { teams, .. }
        | Constraint::GamesADay { teams, .. }
        | Constraint::MinutesBetween { teams, .. }
        | Constraint::Run { teams, .. }
        | Constraint::Breaks { teams, .. } => {
            *teams = teams.iter().filter(|&team| keep(team)).collect();
            !teams.is_empty()
        }
        Constraint::PairGames { .. }
        | Constraint::GameWindow { .. }
        | Constraint::EachRound { .. }
        | Constraint::Total { .. }
        | Constraint::Conditional { .. }
        | Constraint::Spending { .. }
        | Constraint::Streak { .. }
        | Constraint::TotalBreaks { .. }
        | Constraint::Balance { .. }
        | Constraint::Separation { .. }
        | Constraint::Repeats { .. }
        | Constraint::Mirrored(_)
        | Constraint::Unmirrored(_)
        | Constraint::Phased(_)
        | Constraint::Timetable(..)
        | Constraint::Played { .. }
        | Constraint::Kept(_)
        | Constraint::PutOff { .. }
        | Constraint::Vacated { .. }
        | Constraint::Busy { .. }
        | Constraint::Held { .. }
        | Constraint::Pitches(_)
        | Constraint::Overflow(_)
        | Constraint::NeverTogether { .. }
        | Constraint::KickOff { .. }
        | Constraint::RestDays { .. }
        | Constraint::Duty { .. } => true,
    }
}
