//! Beam search over seasons, a game at a time (Frohner, Neumann and Raidl, 2020).
//!
//! A part of a season is judged by its travel so far, and by the least that each team has left on its own. Only the
//! best so many are extended. Some noise, and an order of the teams, make each search find another season.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use search_core::local::Random;

use super::heuristic::{DEAD_END, Heuristic, Progress};
use super::tournament::Tournament;
use crate::model::Game;
use crate::solve::trips::members;

const TEAMS: usize = Progress::MAX_TEAMS;
/// The bytes that a search takes for each unit of its width.
pub const BYTES_PER_WIDTH: usize = 330;
/// A rank is in this fraction of a fare, so that noise can break ties.
const GRAIN: i64 = 16;
/// The most noise, in mean fares.
const NOISE: f64 = 0.02;

/// The rounds that are complete, the last first. Seasons share them, so those of dropped seasons are freed.
struct History {
    /// Each team's venue, which is its own at home.
    sites: [u8; TEAMS],
    earlier: Option<Rc<History>>,
}

#[derive(Clone)]
struct Node {
    teams: [Progress; TEAMS],
    /// The travel so far, and the least that is left.
    estimate: i32,
    /// The teams that have no game yet in this round.
    free: u32,
    history: Option<Rc<History>>,
}

/// A node and one more game.
#[derive(Clone, Copy)]
struct Successor {
    rank: i32,
    estimate: i32,
    parent: u32,
    host: u8,
    guest: u8,
}

pub struct Beam<'b, 'a> {
    tournament: &'a Tournament,
    heuristic: &'b mut Heuristic<'a>,
    width: usize,
    /// The first free one of these gets the next game.
    order: Vec<usize>,
    noise: usize,
    random: Random,
    successors: Vec<Successor>,
    ranks: Vec<i32>,
    /// No successor with this rank or more can be among the best.
    cut_off: i32,
}

impl<'b, 'a> Beam<'b, 'a> {
    pub fn new(tournament: &'a Tournament, heuristic: &'b mut Heuristic<'a>, width: usize, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut order: Vec<usize> = (0..tournament.teams).collect();
        random.shuffle(&mut order);
        let noise = 1 + (NOISE * tournament.mean_fare * GRAIN as f64) as usize;
        Self {
            tournament,
            heuristic,
            width,
            order,
            noise,
            random,
            successors: Vec::new(),
            ranks: Vec::new(),
            cut_off: 0,
        }
    }

    /// The best season that it reaches. `goes_on` is told the nodes of each layer.
    pub fn search(&mut self, mut goes_on: impl FnMut(usize) -> bool) -> Option<Vec<Game>> {
        let count = self.tournament.teams;
        let rounds = self.tournament.rounds();
        let teams: [Progress; TEAMS] = std::array::from_fn(|team| Progress::start(team, count));
        let estimate = (0..count).map(|team| self.heuristic.estimate(team, teams[team], rounds)).sum();
        let everyone = (1 << count) - 1;
        let mut nodes = vec![Node { teams, estimate, free: everyone, history: None }];
        let mut next = Vec::new();
        for games_left in (1..=rounds).rev() {
            for _ in 0..count / 2 {
                goes_on(nodes.len()).then_some(())?;
                expand(self, &nodes, games_left);
                next.clear();
                next.reserve_exact(self.successors.len());
                next.extend(self.successors.iter().map(|successor| child(&nodes, successor)));
                std::mem::swap(&mut nodes, &mut next);
            }
            next.clear();
            drop_duplicates(&mut nodes);
            for node in &mut nodes {
                let sites = std::array::from_fn(|team| node.teams[team].site(team));
                node.history = Some(Rc::new(History { sites, earlier: node.history.take() }));
                node.free = everyone;
            }
        }
        let best = nodes.iter().min_by_key(|node| node.estimate)?;
        let history = std::iter::successors(best.history.as_deref(), |round| round.earlier.as_deref());
        let games = (0..rounds).rev().zip(history).flat_map(|(round, History { sites, .. })| {
            (0..count).map(move |away| Game { round, home: sites[away].into(), away })
        });
        Some(games.filter(|game| game.home != game.away).collect())
    }

    /// Keeps the successors of the lowest ranks, in their order.
    fn narrow(&mut self) {
        if self.successors.len() > self.width {
            self.ranks.clear();
            self.ranks.extend(self.successors.iter().map(|successor| successor.rank));
            self.cut_off = *self.ranks.select_nth_unstable(self.width).1;
            let mut ties = self.ranks[..self.width].iter().filter(|&&rank| rank == self.cut_off).count();
            self.successors.retain(|successor| {
                let is_kept_tie = successor.rank == self.cut_off && ties > 0;
                ties -= usize::from(is_kept_tie);
                successor.rank < self.cut_off || is_kept_tie
            });
        }
    }
}

/// Lists the best successors of `nodes`, whose free teams have so many games left.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn expand(beam: &mut Beam<'_, '_>, nodes: &[Node], games_left: usize) {
    let tournament = beam.tournament;
    let least = nodes.iter().map(|node| node.estimate).min().unwrap_or(0);
    beam.successors.clear();
    beam.cut_off = i32::MAX;
    for (parent, node) in nodes.iter().enumerate() {
        let Some(&team) = beam.order.iter().find(|&&team| node.free >> team & 1 == 1) else { continue };
        let rank_of = |estimate: i32| (i64::from(estimate - least) * GRAIN).min(i64::from(i32::MAX / 2)) as i32;
        // What a game adds to the estimate for one of its teams.
        let rise = |heuristic: &mut Heuristic<'_>, team: usize, opponent: usize, at_home: bool| {
            let before = node.teams[team];
            let after = before.after(opponent, at_home);
            if after.run() > tournament.longest_runs[usize::from(at_home)] {
                return DEAD_END;
            }
            tournament.fare(before.site(team), after.site(team)) + heuristic.estimate(team, after, games_left - 1)
                - heuristic.estimate(team, before, games_left)
        };
        let own = node.teams[team];
        let banned = 1 << team | u64::from(tournament.bans_repeaters) << own.opponent();
        let hosting = node.estimate + rise(beam.heuristic, team, team, true);
        for other in members(u64::from(node.free) & !banned) {
            let can_visit = [own.unvisited() >> other & 1 == 1, node.teams[other].unvisited() >> team & 1 == 1];
            for at_home in [false, true].into_iter().filter(|&at_home| can_visit[usize::from(at_home)]) {
                let mut estimate =
                    if at_home { hosting } else { node.estimate + rise(beam.heuristic, team, other, false) };
                if estimate >= DEAD_END / 2 || rank_of(estimate) >= beam.cut_off {
                    continue;
                }
                estimate += rise(beam.heuristic, other, team, !at_home);
                let rank = rank_of(estimate) + beam.random.below(beam.noise) as i32;
                if estimate < DEAD_END / 2 && rank < beam.cut_off {
                    let (host, guest) = if at_home { (team as u8, other as u8) } else { (other as u8, team as u8) };
                    beam.successors.push(Successor { rank, estimate, parent: parent as u32, host, guest });
                }
            }
        }
        if beam.successors.len() >= 2 * beam.width {
            beam.narrow();
        }
    }
    beam.narrow();
}

fn child(nodes: &[Node], &Successor { estimate, parent, host, guest, .. }: &Successor) -> Node {
    let mut node = Node { estimate, ..nodes[parent as usize].clone() };
    for (team, opponent, at_home) in [(host, guest, true), (guest, host, false)] {
        node.teams[usize::from(team)] = node.teams[usize::from(team)].after(opponent.into(), at_home);
        node.free ^= 1 << team;
    }
    node
}

/// Of the nodes whose teams are all in the same states, keeps the best.
fn drop_duplicates(nodes: &mut Vec<Node>) {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let mut keys: Vec<_> =
        nodes.iter().enumerate().map(|(at, node)| (hasher.hash_one(node.teams), node.estimate, at as u32)).collect();
    keys.sort_unstable();
    let mut is_kept = vec![false; nodes.len()];
    keys.chunk_by(|a, b| a.0 == b.0).for_each(|alike| is_kept[alike[0].2 as usize] = true);
    let mut is_kept = is_kept.into_iter();
    nodes.retain(|_| is_kept.next() == Some(true));
}
