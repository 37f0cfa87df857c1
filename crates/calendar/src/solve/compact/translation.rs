//! States a problem's terms by rounds and venues alone, or refuses.

use super::constraint::{Constraint, Rule};
use super::round_robin::RoundRobin;
use super::set::Set;
use crate::League;
use crate::lower::{Columns, Count, Kind, Meetings, Problem, Related, Sequence, Slots, Tier};
use crate::model::{self, Bounds, CalendarId, Selection, Side, When};
use crate::solve::shape::Shape;

impl RoundRobin {
    /// `None` unless every term can be stated exactly. Fairness is left to the polish that follows any engine.
    pub fn of(problem: &Problem<'_>) -> Option<Self> {
        let league = problem.league;
        let [division] = &league.divisions[..] else { return None };
        let is_one_day = |host: usize, round: usize| {
            let mut dates = problem.slots.offered_in(host, round).iter().map(|&slot| problem.slots[slot].slot.date);
            dates.next().is_some_and(|first| dates.all(|date| date == first))
        };
        let fits = division.is_compact
            && league.calendars[0].spare.is_empty()
            && division.legs() <= 2
            && league.teams.len() <= Self::MAX_TEAMS
            && problem.slots.are_rounds_in_order(CalendarId(0))
            && (0..league.teams.len()).all(|host| (0..league.rounds()).all(|round| is_one_day(host, round)));
        let shape = fits.then(|| Shape::all(problem)[0])?;
        let mut round_robin = Self {
            name: league.name.clone(),
            teams: league.teams().map(str::to_owned).collect(),
            shape,
            legs: division.legs(),
            phased: shape.phased,
            rules: Vec::new(),
            break_weight: division.break_weight,
            own_rules: league.own_rules.clone(),
            published: problem.places.iter().map(|place| place.0).collect(),
        };
        let translator = Translator { league, columns: Columns::new(problem), everyone: round_robin.everyone() };
        for term in &problem.terms {
            let weight = match term.tier {
                Tier::Hard => None,
                Tier::Wish => Some(term.weight),
                // These are the published games, whose times are kept when they are booked.
                Tier::Move | Tier::Spare if matches!(term.kind, Kind::Count(Count { slots: Slots::At { .. }, .. })) => {
                    continue;
                }
                Tier::Move | Tier::Spare => return None,
                Tier::Fairness => continue,
            };
            let constraints = translator.constraints(&term.kind)?;
            match (term.rule, round_robin.rules.last_mut()) {
                (None, _) if constraints.is_empty() => {}
                (None, _) => return None,
                (Some(id), Some(last)) if last.id == id => last.constraints.extend(constraints),
                (Some(id), _) => round_robin.rules.push(Rule { id, weight, constraints }),
            }
        }
        Some(round_robin)
    }
}

fn small(set: &model::Set) -> Set {
    set.iter().collect()
}

struct Translator<'a> {
    league: &'a League,
    columns: Columns<'a>,
    everyone: Set,
}

impl Translator<'_> {
    fn constraints(&self, kind: &Kind) -> Option<Vec<Constraint>> {
        Some(vec![match kind {
            Kind::Count(count) => {
                return Some(self.columns.restate(count)?.into_iter().flat_map(|it| self.count(it)).collect());
            }
            // This is the round robin's own `break_weight`.
            Kind::Sequence(_, Sequence::EachBreak) => return Some(Vec::new()),
            Kind::Sequence(teams, Sequence::Run(longest)) => Constraint::Run { teams: small(teams), longest: *longest },
            Kind::Sequence(teams, Sequence::Breaks { periods, side, bounds: Bounds { least: 0, most } }) => {
                Constraint::Breaks { teams: small(teams), rounds: small(periods), side: *side, most: *most }
            }
            Kind::Meetings(teams, Meetings::Separation(least)) => {
                Constraint::Separation { teams: small(teams), least: *least }
            }
            Kind::Meetings(_, Meetings::Mirrored(_)) => Constraint::Mirrored,
            Kind::Related(_, Related::Unmirrored(_)) => Constraint::Unmirrored,
            Kind::Related(teams, Related::TotalBreaks { periods, bounds: Bounds { least: 0, most } }) => {
                Constraint::TotalBreaks { teams: small(teams), rounds: small(periods), most: *most }
            }
            Kind::Related(teams, Related::Balance { periods, side: Side::Home, most, .. }) => {
                Constraint::Balance { teams: small(teams), rounds: small(periods), most: *most }
            }
            Kind::Sequence(..) | Kind::Meetings(..) | Kind::Related(..) => return None,
        }])
    }

    /// `counted` is one of those that [`Columns`] makes.
    fn count(&self, counted: model::Constraint) -> Vec<Constraint> {
        use model::Constraint::{EachRound, TeamGames, Total, Window};
        let anyone = |opponents: Option<model::Set>| opponents.as_ref().map_or(self.everyone, small);
        let each_round = |teams, opponents, side, when: When, range| Constraint::EachRound {
            teams: small(&teams),
            opponents: anyone(opponents),
            rounds: small(&when.periods),
            side,
            range,
        };
        let listed = |games: &Selection, rounds, range| Constraint::Games {
            games: self.league.games_of(games).collect(),
            rounds,
            range,
        };
        vec![match counted {
            TeamGames { teams, opponents: None, side, when, bounds } => {
                Constraint::Venues { teams: small(&teams), rounds: small(&when.periods), side, range: bounds }
            }
            TeamGames { teams, opponents, side, when, bounds } => Constraint::Opponents {
                teams: small(&teams),
                opponents: anyone(opponents),
                rounds: small(&when.periods),
                side,
                range: bounds,
            },
            Window { teams, opponents, side, length, bounds } => {
                Constraint::Window { teams: small(&teams), opponents: anyone(opponents), length, side, range: bounds }
            }
            EachRound { games: Selection::Between { teams, opponents, side }, when, bounds }
            | Total {
                games: Selection::Between { teams, opponents: opponents @ None, side },
                when,
                bounds: bounds @ Bounds { most: 0, .. },
            } => each_round(teams, opponents, side, when, bounds),
            EachRound { games, when, bounds } => {
                return when.periods.iter().map(|round| listed(&games, Set::only(round), bounds)).collect();
            }
            Total { games, when, bounds } => listed(&games, small(&when.periods), bounds),
            _ => unreachable!("a count is restated as a count"),
        }]
    }
}
