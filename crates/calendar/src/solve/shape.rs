//! What the hard terms demand of a whole division, whichever team is which.

use crate::lower::{Count, Counted, Kind, Meetings, Penalty, Problem, Related, Scope, Sequence, Slots, Tier};
use crate::model::{Bounds, Division, Game, Selection, Set, Side};

/// A division as a round robin of anonymous teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub teams: usize,
    pub legs: usize,
    pub phased: bool,
    pub longest_run: usize,
    pub least_gap: usize,
    /// Whether every round, or none, must mirror its round of the leg before.
    pub mirrored: Option<bool>,
}

impl Shape {
    /// The shape of each division.
    pub fn all(problem: &Problem<'_>) -> Vec<Self> {
        let league = problem.league;
        let bare = |division: &Division| Self {
            teams: division.teams.count(),
            legs: division.meetings.most,
            phased: division.phased,
            longest_run: usize::MAX,
            least_gap: 0,
            mirrored: None,
        };
        let mut shapes: Vec<Self> = league.divisions.iter().map(bare).collect();
        for term in problem.terms_of(Tier::Hard) {
            let (Kind::Sequence(teams, _) | Kind::Meetings(teams, _) | Kind::Related(teams, _)) = &term.kind else {
                continue;
            };
            let divisions = shapes.iter_mut().zip(&league.divisions);
            for (shape, division) in divisions.filter(|(_, division)| division.teams.is_subset(teams)) {
                // Any other term only narrows the seasons of this shape.
                match &term.kind {
                    Kind::Meetings(_, Meetings::Separation(least)) => shape.least_gap = shape.least_gap.max(*least),
                    Kind::Meetings(_, Meetings::Mirrored(_)) => {
                        shape.mirrored = Some(true);
                        shape.phased = true;
                    }
                    // If each game recurs in the next leg, a pair's games are one in each.
                    Kind::Meetings(_, Meetings::Repeated { partners, .. }) if division.is_compact => {
                        let leg = |round: usize| round / division.leg_length();
                        let recurs = |round: usize| partners[round].iter().any(|&later| leg(later) == leg(round) + 1);
                        shape.phased |= shape.legs > 1 && (0..partners.len() - division.leg_length()).all(recurs);
                    }
                    Kind::Related(_, Related::Unmirrored(_)) => shape.mirrored = Some(false),
                    _ => {}
                }
            }
        }
        for (shape, division) in shapes.iter_mut().zip(&league.divisions) {
            let [home, away] = [Side::Home, Side::Away].map(|side| longest_run(problem, &division.teams, side));
            shape.longest_run = home.max(away);
        }
        shapes
    }

    pub fn is_odd(self) -> bool {
        self.teams % 2 == 1
    }

    /// The rounds of one leg.
    pub fn leg_length(self) -> usize {
        self.teams.next_multiple_of(2) - 1
    }

    /// No season of this shape in full rounds has fewer breaks. `docs/calendar-method.md` has the proofs.
    pub fn min_breaks(self) -> usize {
        let Self { teams, legs, .. } = self;
        let is_mirrored = self.mirrored == Some(true);
        let is_not_inverted = self.mirrored == Some(false) || self.least_gap > 0;
        match (self.is_odd(), self.phased) {
            (false, true) if is_mirrored => (2 * legs - 1) * (teams - 2),
            (false, true) => legs * (teams - 2),
            (false, false) => teams - 2,
            (true, true) if is_mirrored => (legs - 1) * teams,
            // With more legs, a leg need not reverse every host of the one before, and then it may have no break.
            (true, true) => usize::from(is_not_inverted && legs == 2),
            (true, false) => 0,
        }
    }
}

/// The most games running that the hard terms let each of `teams` have on one side.
pub fn longest_run(problem: &Problem<'_>, teams: &Set, side: Side) -> usize {
    let limits = problem.terms_of(Tier::Hard).filter_map(|term| run_limit(problem, &term.kind, teams));
    limits
        .filter(|&(limited, _)| limited == side || limited == Side::Either)
        .map(|(_, most)| most)
        .min()
        .unwrap_or(usize::MAX)
}

/// The side on which `kind` limits the runs of all of `teams`, and to how many games, if that is all that it does.
pub fn run_limit(problem: &Problem<'_>, kind: &Kind, teams: &Set) -> Option<(Side, usize)> {
    let league = problem.league;
    let (subjects, opponents, side, length, bounds) = match kind {
        Kind::Sequence(subjects, Sequence::Run(longest)) => {
            return teams.is_subset(subjects).then_some((Side::Either, *longest));
        }
        Kind::Sequence(subjects, Sequence::Window { opponents, side, length, bounds }) => {
            (subjects, opponents, *side, *length, *bounds)
        }
        Kind::Count(Count {
            games: Counted::EachTeam { teams: subjects, opponents, side },
            slots: Slots::Any,
            scope: Scope::Windows(length),
            penalty: Penalty::Beyond(bounds),
        }) if teams.iter().all(|team| league.never_rests(team)) => (subjects, opponents, *side, *length, *bounds),
        _ => return None,
    };
    let rivals = &league.calendar_of(teams.iter().next()?).teams;
    let is_general =
        teams.is_subset(subjects) && opponents.as_ref().is_none_or(|opponents| rivals.is_subset(opponents));
    (is_general && side != Side::Either && bounds == Bounds::at_most(length - 1)).then_some((side, bounds.most))
}

/// For each division, the games that hard terms fix in a round.
pub fn pinned_games(problem: &Problem<'_>) -> Vec<Vec<Game>> {
    let mut pinned = vec![Vec::new(); problem.league.divisions.len()];
    for term in problem.terms_of(Tier::Hard) {
        if let Kind::Count(Count { games: Counted::Together(Selection::Listed(games)), slots, penalty, .. }) =
            &term.kind
            && let (&[(home, away)], &Slots::At { round, .. }, Penalty::Beyond(Bounds { least: 1.., .. })) =
                (&games[..], slots, penalty)
        {
            pinned[problem.league.teams[home].division.0].push(Game { round, home, away });
        }
    }
    for games in &mut pinned {
        games.sort_unstable();
        games.dedup();
    }
    pinned
}

/// The breaks in `games`, which are in the order of their rounds.
pub fn breaks_in(games: &[Game]) -> usize {
    let mut last_at_home = std::collections::HashMap::new();
    let sides = games.iter().flat_map(|game| [(game.home, true), (game.away, false)]);
    sides.filter(|&(team, at_home)| last_at_home.insert(team, at_home) == Some(at_home)).count()
}
