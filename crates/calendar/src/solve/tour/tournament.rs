//! A problem as a travelling tournament, if it is exactly one.

use crate::lower::{Kind, Meetings, Problem, Sequence, Tier};
use crate::model::{Bounds, Side, Site, Trips};
use crate::solve::shape;

pub struct Tournament {
    pub teams: usize,
    /// The fare from each team's venue to each, in rows of [`Self::MAX_TEAMS`].
    fares: Box<[i32; Self::MAX_TEAMS * Self::MAX_TEAMS]>,
    pub mean_fare: f64,
    /// The most games running away, and at home.
    pub longest_runs: [usize; 2],
    /// Whether a pair may not meet in consecutive rounds.
    pub bans_repeaters: bool,
    pub is_mirrored: bool,
}

impl Tournament {
    /// A team's venues then fit in 128 bits.
    pub const MAX_TEAMS: usize = 64;
    /// The general engines prove the least travel of fewer.
    const MIN_TEAMS: usize = 6;

    /// It is played in the first rounds. Any that follow are left for the general engines to use as byes.
    pub fn of(problem: &Problem<'_>) -> Option<Self> {
        let league = problem.league;
        let [division] = &league.divisions[..] else { return None };
        let teams = league.teams.len();
        let has_plain_rounds = |team: usize| {
            problem.slots.offered(team).iter().map(|&slot| problem.slots[slot].round).eq(0..league.rounds())
        };
        let fits = (Self::MIN_TEAMS..=Self::MAX_TEAMS).contains(&teams)
            && teams.is_multiple_of(2)
            && division.meetings == Bounds::exactly(2)
            && league.rounds() >= 2 * (teams - 1)
            && league.pairings.is_empty()
            && league.own_rules.is_none()
            && !league.calendars[0].is_by_date
            && problem.slots.are_rounds_in_order(division.calendar)
            && (0..teams).all(has_plain_rounds);
        let longest = |side| shape::longest_run(problem, &division.teams, side).min(teams - 1);
        let mut tournament = fits.then(|| Self {
            teams,
            fares: Box::new([0; _]),
            mean_fare: 0.0,
            longest_runs: [Side::Away, Side::Home].map(longest),
            bans_repeaters: false,
            is_mirrored: false,
        })?;
        for term in problem.terms.iter().filter(|term| term.tier != Tier::Fairness) {
            match (term.tier, &term.kind) {
                (Tier::Wish, Kind::Sequence(_, Sequence::Travel(fares))) if fares.trips == Trips::Touring => {
                    for (from, to) in (0..teams).flat_map(|from| (0..teams).map(move |to| (from, to))) {
                        let fare = fares.between(Site::Venue(from), Site::Venue(to));
                        (fare == fares.between(Site::Home(from), Site::Venue(to))).then_some(())?;
                        tournament.fares[from * Self::MAX_TEAMS + to] = fare as i32;
                    }
                    tournament.mean_fare = fares.mean();
                }
                (Tier::Hard, Kind::Meetings(all, Meetings::Separation(least @ 0..=1))) if *all == division.teams => {
                    tournament.bans_repeaters |= *least == 1;
                }
                (Tier::Hard, Kind::Meetings(_, Meetings::Mirrored(_))) => tournament.is_mirrored = true,
                (Tier::Hard, kind) => _ = shape::run_limit(problem, kind, &division.teams)?,
                _ => return None,
            }
        }
        let can_tour = tournament.mean_fare > 0.0 && tournament.longest_runs.iter().all(|&longest| longest > 1);
        (can_tour && (tournament.is_mirrored || !division.phased)).then_some(tournament)
    }

    pub fn rounds(&self) -> usize {
        2 * (self.teams - 1)
    }

    #[inline(always)]
    pub fn fare(&self, from: u8, to: u8) -> i32 {
        self.fares[usize::from(from) % Self::MAX_TEAMS * Self::MAX_TEAMS + usize::from(to) % Self::MAX_TEAMS]
    }
}
