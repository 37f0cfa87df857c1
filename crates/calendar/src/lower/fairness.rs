//! The terms that share out times, overflow, spare dates and rests.

use std::collections::BTreeSet;

use super::problem::Problem;
use super::term::{Count, Counted, Kind, Penalty, Scope, Sequence, Slots, Tier};
use crate::model::{Bounds, Set, Side, SlotKind, When};

/// One game too many at some time weighs about as much as a team's games bunched by half an interval.
const SHARE_WEIGHT: u32 = 16;
/// A host's own time, and a pitch for every game, come before even shares.
const PREFERENCE_WEIGHT: u32 = 20 * SHARE_WEIGHT;

pub fn add(problem: &mut Problem<'_>) {
    let league = problem.league;
    let games_of = |teams: &Set, side| Counted::EachTeam { teams: teams.clone(), opponents: None, side };
    for calendar in &league.calendars {
        let teams = &calendar.teams;
        let grounds = || teams.iter().filter_map(|host| Some((host, league.ground_of(host)?)));
        let has_overflow = grounds().any(|(_, ground)| ground.allows_overflow);
        if grounds().any(|(_, ground)| ground.allows_overflow && (ground.weight.is_none() || ground.capacity.is_some()))
        {
            let overflow =
                Kind::bounded(games_of(teams, Side::Home), Slots::Of(SlotKind::Overflow), Bounds::at_most(0));
            problem.add(Tier::Fairness, PREFERENCE_WEIGHT, overflow);
        }
        // A published season keeps its times, however they are shared.
        if problem.is_rescheduling() {
            continue;
        }
        let is_one_day = calendar.rounds[0].kick_off.is_some();
        let mut times = BTreeSet::new();
        for (host, ground) in grounds().filter(|(_, ground)| !ground.kick_offs.is_empty() && !is_one_day) {
            match league.teams[host].kick_off {
                None if ground.kick_offs.len() > 1 => times.extend(&ground.kick_offs),
                None => {}
                Some(own) => {
                    let games = games_of(&Set::from_iter([host]), Side::Home);
                    problem.add(
                        Tier::Fairness,
                        PREFERENCE_WEIGHT,
                        Kind::bounded(
                            games,
                            Slots::Outside(own..=own, When::periods(&league.all_periods())),
                            Bounds::at_most(0),
                        ),
                    );
                }
            }
        }
        let shared = times.into_iter().map(|time| (1, Slots::KickOff(time)));
        // Going without a pitch matters more than any time.
        let overflow = has_overflow.then_some((4, Slots::Of(SlotKind::Overflow)));
        let spare = (!calendar.spare.is_empty()).then_some((1, Slots::Of(SlotKind::Spare)));
        for (factor, slots) in shared.chain(overflow).chain(spare) {
            let count =
                Count { games: games_of(teams, Side::Either), slots, scope: Scope::Season, penalty: Penalty::Convex };
            problem.add(Tier::Fairness, factor * SHARE_WEIGHT, Kind::Count(count));
        }
        if calendar.is_by_date || calendar.rounds.len() > calendar.min_rounds {
            problem.add(Tier::Fairness, 1, Kind::Sequence(teams.clone(), Sequence::Spread));
        }
    }
}
