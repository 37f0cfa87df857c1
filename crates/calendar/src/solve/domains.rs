//! The slots that are left to each team by the hard terms that bar it from some outright.

use std::collections::HashMap;

use crate::lower::{Count, Counted, Kind, Penalty, Problem, Scope, SlotId, Slots, Tier};
use crate::model::{Bounds, Selection, Set, Side};

pub struct Domains {
    /// For each team, the slots in which it can host, in order.
    pub home: Vec<Vec<SlotId>>,
    /// For each team, the slots in which it cannot be a guest, counted from the first of its calendar.
    barred_away: Vec<Set>,
    /// By host and guest, the slots that are barred to just those two.
    barred_games: HashMap<(usize, usize), Vec<Slots>>,
}

impl Domains {
    pub fn new(problem: &Problem<'_>) -> Self {
        let teams = 0..problem.league.teams.len();
        let home = teams.clone().map(|team| problem.slots.offered(team).to_vec()).collect();
        let mut domains = Self { home, barred_away: vec![Set::new(); teams.len()], barred_games: HashMap::new() };
        for term in problem.terms_of(Tier::Hard) {
            let Kind::Count(Count {
                games,
                slots,
                scope: Scope::Season | Scope::EachPeriod,
                penalty: Penalty::Beyond(Bounds { most: 0, .. }),
            }) = &term.kind
            else {
                continue;
            };
            if let Counted::Together(Selection::Listed(games)) = games {
                games.iter().for_each(|&game| domains.barred_games.entry(game).or_default().push(slots.clone()));
            }
            let (Counted::EachTeam { teams, opponents: None, side }
            | Counted::Together(Selection::Between { teams, opponents: None, side })) = games
            else {
                continue;
            };
            for team in teams {
                domains.home[team].retain(|&slot| *side == Side::Away || !slots.contains(&problem.slots[slot]));
                if *side != Side::Home {
                    let barred =
                        problem.slots_of(team).enumerate().filter(|&(_, slot)| slots.contains(&problem.slots[slot]));
                    domains.barred_away[team].extend(barred.map(|(at, _)| at));
                }
            }
        }
        domains
    }

    /// Whether `home` can host `away` in `slot`.
    pub fn allows(&self, problem: &Problem<'_>, home: usize, away: usize, slot: SlotId) -> bool {
        let mut bans = self.barred_games.get(&(home, away)).into_iter().flatten();
        self.home[home].binary_search(&slot).is_ok()
            && problem.slots_of(away).contains(&slot)
            && self.can_visit(problem, away, slot)
            && !bans.any(|slots| slots.contains(&problem.slots[slot]))
    }

    /// Whether `team` can be a guest in a slot of its calendar.
    #[inline]
    pub fn can_visit(&self, problem: &Problem<'_>, team: usize, slot: SlotId) -> bool {
        !self.barred_away[team].contains((slot - problem.slots_of(team).start) as usize)
    }

    /// The slots in which `team` can play at all.
    pub fn of_team<'a>(&'a self, problem: &Problem<'_>, team: usize) -> impl Iterator<Item = SlotId> + use<'a> {
        let is_open = move |&(at, slot): &(usize, SlotId)| {
            !self.barred_away[team].contains(at) || self.home[team].binary_search(&slot).is_ok()
        };
        problem.slots_of(team).enumerate().filter(is_open).map(|(_, slot)| slot)
    }
}
