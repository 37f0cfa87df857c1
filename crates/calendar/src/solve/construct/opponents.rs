//! Chooses the opponents of a round robin whose home-away patterns are given: the second half of "first break, then
//! schedule" (Nemhauser and Trick, 1998).
//!
//! It is an exact cover: each pair takes one round of each leg, and each team one game a round. The legs go in twos,
//! within which a pair takes turns to host.

use search_core::local::Random;

use super::canonical::keeps_rematches;
use crate::model::Game;
use crate::solve::shape::Shape;

const NODES_PER_MEETING: usize = 4;
/// Every meeting begins with this many conflicts, so that the first few do not outweigh its number of rounds.
const PRIOR_CONFLICTS: u32 = 16;

/// Rounds, as bits.
pub type Rounds = u128;

/// The rounds in which a team is at home, and those in which it is away.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pattern {
    pub home: Rounds,
    pub away: Rounds,
}

impl Pattern {
    /// Whether the rounds of a season of this shape fit in the bits, and its legs are free of each other.
    pub fn suits(shape: Shape) -> bool {
        shape.legs * shape.leg_length() < Rounds::BITS as usize && shape.mirrored != Some(true)
    }

    pub fn of_rows(teams: usize, games: &[Game]) -> Vec<Self> {
        let mut patterns = vec![Self::default(); teams];
        for game in games {
            patterns[game.home].home |= 1 << game.round;
            patterns[game.away].away |= 1 << game.round;
        }
        patterns
    }
}

/// A round robin with these patterns that keeps the shape's rules on rematches, if one is found in so many short
/// searches. A search that has gone wrong early seldom recovers. Each pair tries its rounds in `near` first.
pub fn choose(
    shape: Shape,
    patterns: &[Pattern],
    near: &[Game],
    restarts: usize,
    random: &mut Random,
) -> Option<Vec<Game>> {
    let length = shape.leg_length();
    let mut originals = vec![None; shape.teams * shape.teams * shape.legs];
    for game in near {
        originals
            [(game.home.min(game.away) * shape.teams + game.home.max(game.away)) * shape.legs + game.round / length] =
            Some(game.round);
    }
    let meeting = |teams @ [a, b]: [usize; 2], leg: usize| {
        let in_leg = ((1 << length) - 1) << (leg * length);
        let hosted = [patterns[a].home & patterns[b].away & in_leg, patterns[a].away & patterns[b].home & in_leg];
        Meeting {
            teams,
            leg,
            hosted,
            rounds: hosted[0] | hosted[1],
            original: originals[(a * shape.teams + b) * shape.legs + leg],
        }
    };
    let pairs = (0..shape.teams).flat_map(|a| (a + 1..shape.teams).map(move |b| [a, b]));
    let mut meetings: Vec<Meeting> =
        pairs.flat_map(|teams| (0..shape.legs).map(move |leg| meeting(teams, leg))).collect();
    for twins in meetings.chunks_mut(shape.legs).flat_map(|legs| legs.chunks_exact_mut(2)) {
        for (leg, host) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            twins[leg].rounds &= if twins[1 - leg].hosted[1 - host] == 0 { !twins[leg].hosted[host] } else { !0 };
        }
    }
    let free: Vec<Rounds> = patterns.iter().map(|pattern| pattern.home | pattern.away).collect();
    let mut conflicts = vec![1; meetings.len()];
    for _ in 0..restarts {
        let nodes_left = NODES_PER_MEETING * meetings.len();
        let mut cover = Cover {
            shape,
            meetings: meetings.clone(),
            free: free.clone(),
            placed: Vec::new(),
            nodes_left,
            conflicts: &mut conflicts,
            random,
        };
        let mut open: Vec<usize> = (0..meetings.len()).collect();
        cover.random.shuffle(&mut open);
        let is_exhaustive = !cover.unsettle(&open);
        if cover.complete(&mut open) {
            cover.placed.sort_unstable();
            if keeps_rematches(shape, &cover.placed) {
                return Some(cover.placed);
            }
        } else if cover.nodes_left > 0 && is_exhaustive {
            break;
        }
    }
    None
}

/// A pair's meeting in one leg. Those of a pair stand side by side.
#[derive(Clone, Copy)]
struct Meeting {
    teams: [usize; 2],
    leg: usize,
    /// The rounds in which each of the teams could host it.
    hosted: [Rounds; 2],
    /// Those that are left to it.
    rounds: Rounds,
    /// The round that is tried first.
    original: Option<usize>,
}

struct Cover<'a> {
    shape: Shape,
    meetings: Vec<Meeting>,
    /// For each team, the rounds in which it still lacks a game.
    free: Vec<Rounds>,
    placed: Vec<Game>,
    nodes_left: usize,
    /// For each meeting, how often it has been left with no round, in this search and the earlier ones.
    conflicts: &'a mut [u32],
    random: &'a mut Random,
}

impl Cover<'_> {
    /// If no round may be mirrored, bars one game of each that would be. Says whether it barred any.
    fn unsettle(&mut self, order: &[usize]) -> bool {
        let length = self.shape.leg_length();
        let mirrored = |at: usize| {
            self.meetings[at]
                .original
                .filter(|&round| self.meetings[at].leg > 0 && self.meetings[at - 1].original == Some(round - length))
        };
        let mut by_round = vec![Vec::new(); Rounds::BITS as usize];
        for &at in order.iter().filter(|_| self.shape.mirrored == Some(false)) {
            mirrored(at).into_iter().for_each(|round| by_round[round].push(at));
        }
        let whole: Vec<_> =
            by_round.iter().enumerate().filter(|(_, games)| games.len() == self.shape.teams / 2).collect();
        for &(round, games) in &whole {
            let leg_back = self.random.below(2);
            self.meetings[games[0] - leg_back].rounds &= !(1 << (round - leg_back * length));
        }
        !whole.is_empty()
    }

    fn rounds_for(&self, at: usize) -> Rounds {
        let Meeting { teams: [a, b], rounds, .. } = self.meetings[at];
        rounds & self.free[a] & self.free[b]
    }

    /// The ways to fill a round of a team that has only one, or else the meeting that has fewest for its conflicts so
    /// far: the heuristic dom/wdeg (Boussemart and others, 2004). Each is a place in `open`, and a round.
    fn choices(&mut self, open: &[usize]) -> Vec<(usize, usize)> {
        let mut once: Vec<Rounds> = vec![0; self.free.len()];
        let mut twice = once.clone();
        let mut tightest = (u32::MAX, 0);
        for (place, &at) in open.iter().enumerate() {
            let rounds = self.rounds_for(at);
            if rounds == 0 {
                self.conflicts[at] += 1;
                return Vec::new();
            }
            let choices = rounds.count_ones();
            tightest = tightest.min((
                if choices == 1 { 0 } else { (choices << 16) / (PRIOR_CONFLICTS + self.conflicts[at]) + 1 },
                place,
            ));
            for team in self.meetings[at].teams {
                twice[team] |= once[team] & rounds;
                once[team] |= rounds;
            }
        }
        if self.free != once {
            return Vec::new();
        }
        if let Some(team) = (0..once.len()).find(|&team| once[team] != twice[team] && tightest.0 > 0) {
            let round = (once[team] & !twice[team]).trailing_zeros() as usize;
            let fits = |&at: &usize| self.meetings[at].teams.contains(&team) && self.rounds_for(at) >> round & 1 == 1;
            return open.iter().position(fits).map(|place| (place, round)).into_iter().collect();
        }
        let at = open[tightest.1];
        let left = self.rounds_for(at);
        let mut rounds: Vec<usize> = (left.trailing_zeros()..=left.ilog2())
            .map(|round| round as usize)
            .filter(|round| left >> round & 1 == 1)
            .collect();
        self.random.shuffle(&mut rounds);
        rounds.sort_by_key(|&round| Some(round) != self.meetings[at].original);
        rounds.into_iter().map(|round| (tightest.1, round)).collect()
    }

    /// Plays the meeting `at` in `round`, and returns its pair's meetings as they were.
    fn place(&mut self, at: usize, round: usize) -> Vec<Meeting> {
        let Meeting { teams, hosted, leg, .. } = self.meetings[at];
        let host = usize::from(hosted[0] >> round & 1 == 0);
        let gap = self.shape.least_gap;
        let too_near = (round.saturating_sub(gap)..(round + gap + 1).min(Rounds::BITS as usize))
            .fold(0, |near: Rounds, round| near | 1 << round);
        let of_pair = &mut self.meetings[at - leg..][..self.shape.legs];
        let before = of_pair.to_vec();
        for other in of_pair.iter_mut().filter(|other| other.leg != leg) {
            other.rounds &= !too_near & if other.leg == leg ^ 1 { other.hosted[1 - host] } else { !0 };
        }
        teams.into_iter().for_each(|team| self.free[team] ^= 1 << round);
        self.placed.push(Game { round, home: teams[host], away: teams[1 - host] });
        before
    }

    /// Depth-first search. The meetings of `open` that have been placed stand first in it.
    fn complete(&mut self, open: &mut [usize]) -> bool {
        // For each depth, the choices that are left; and for the one that was made, what undoes it.
        let mut untried = vec![self.choices(open).into_iter()];
        let mut trail: Vec<(usize, Vec<Meeting>)> = Vec::new();
        while let Some(choices) = untried.last_mut().filter(|_| self.nodes_left > 0) {
            let depth = trail.len();
            if let Some((place, round)) = choices.next() {
                self.nodes_left -= 1;
                open.swap(depth, depth + place);
                trail.push((place, self.place(open[depth], round)));
                if trail.len() == open.len() {
                    return true;
                }
                untried.push(self.choices(&open[depth + 1..]).into_iter());
                continue;
            }
            untried.pop();
            if let (Some((place, before)), Some(game)) = (trail.pop(), self.placed.pop()) {
                let first = open[depth - 1] - self.meetings[open[depth - 1]].leg;
                self.meetings[first..][..before.len()].copy_from_slice(&before);
                [game.home, game.away].into_iter().for_each(|team| self.free[team] ^= 1 << game.round);
                open.swap(depth - 1, depth - 1 + place);
            }
        }
        false
    }
}
