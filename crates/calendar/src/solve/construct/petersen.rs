//! Seats the teams of like divisions in one template, so that two teams that share a ground are never both at home.
//!
//! Take a graph with a node for each division, and an edge for each two teams that share. By Petersen's theorem (1891)
//! it splits into as many sets of paths and cycles as the template has complementary pairs of rows. As in the proof,
//! the edges are oriented along trails, and then coloured as a bipartite graph from tails to heads.

use search_core::local::Random;

use super::canonical::Rows;
use crate::lower::{Count, Counted, Kind, Penalty, Problem, Scope};
use crate::model::{Bounds, DivisionId, Selection, Set, Side};
use crate::order::OrderByKey;

/// For each of `divisions`, the team in each row.
pub fn seat(problem: &Problem<'_>, divisions: &[DivisionId], rows: &Rows, random: &mut Random) -> Vec<Vec<usize>> {
    let league = problem.league;
    let mut node_of = vec![None; league.teams.len()];
    for (node, &id) in divisions.iter().enumerate() {
        league.divisions[id].teams.iter().for_each(|team| node_of[team] = Some(node));
    }
    let node = |team: usize| node_of[team].unwrap_or_default();
    let partners = partners(problem, |team| node_of[team].is_some(), random);
    let mut colouring =
        Colouring { ends: vec![[vec![None; rows.pairs.len()], vec![None; rows.pairs.len()]]; divisions.len()] };
    for edge in orient(partners, divisions.len(), node) {
        colouring.add(edge, node);
    }
    let mut pairs = rows.pairs.clone();
    random.shuffle(&mut pairs);
    let seat_division = |(ends, &id): (&[Vec<Option<Edge>>; 2], &DivisionId)| {
        let mut seats = vec![None; league.divisions[id].teams.count()];
        for (end, edges) in ends.iter().enumerate() {
            edges.iter().zip(&pairs).for_each(|(edge, pair)| seats[pair[end]] = edge.map(|teams| teams[end]));
        }
        let mut others: Vec<usize> =
            league.divisions[id].teams.iter().filter(|&team| !seats.contains(&Some(team))).collect();
        random.shuffle(&mut others);
        seats.into_iter().filter_map(|seat| seat.or_else(|| others.pop())).collect()
    };
    colouring.ends.iter().zip(divisions).map(seat_division).collect()
}

/// Two teams: the tail and the head.
type Edge = [usize; 2];

/// Pairs of teams that should not both be at home. Hard terms and small groups choose first.
fn partners(problem: &Problem<'_>, is_seated_here: impl Fn(usize) -> bool, random: &mut Random) -> Vec<Edge> {
    let groups = problem.terms.iter().filter_map(|term| match &term.kind {
        Kind::Count(Count {
            games: Counted::Together(Selection::Between { teams, opponents: None, side: Side::Home }),
            scope: Scope::EachPeriod | Scope::EachInstant,
            penalty: Penalty::Beyond(Bounds { most: 1.., .. }),
            ..
        }) => Some((term.tier, teams)),
        _ => None,
    });
    let mut groups: Vec<_> = groups.collect();
    groups.order_by_key(|&(tier, teams)| (tier, teams.count()));
    let mut paired = Set::new();
    let mut edges = Vec::new();
    for (_, teams) in groups {
        let mut members: Vec<usize> = teams.difference(&paired).filter(|&team| is_seated_here(team)).collect();
        random.shuffle(&mut members);
        for pair in members.chunks_exact(2) {
            paired.extend(pair.iter().copied());
            edges.push([pair[0], pair[1]]);
        }
    }
    edges
}

/// Walks trails, first from the nodes of odd degree, so that each node has as many tails as heads, or one more.
fn orient(edges: Vec<Edge>, nodes: usize, node: impl Fn(usize) -> usize) -> Vec<Edge> {
    let mut incident = vec![Vec::new(); nodes];
    for (at, edge) in edges.iter().enumerate() {
        edge.iter().for_each(|&team| incident[node(team)].push(at));
    }
    let mut oriented = Vec::new();
    for wants_odd in [true, false] {
        for start in 0..nodes {
            let mut here = start;
            while let Some(&at) =
                incident[here].last().filter(|_| here != start || !wants_odd || incident[here].len() % 2 == 1)
            {
                let [one, other] = edges[at];
                let edge = if node(one) == here { [one, other] } else { [other, one] };
                edge.iter().for_each(|&team| incident[node(team)].retain(|&other| other != at));
                oriented.push(edge);
                here = node(edge[1]);
            }
        }
    }
    oriented
}

/// An edge colouring of a bipartite graph, by König's alternating paths.
struct Colouring {
    /// For each node, as a tail and as a head, its edge of each colour.
    ends: Vec<[Vec<Option<Edge>>; 2]>,
}

impl Colouring {
    /// An edge is left out if one of its ends has no colour to spare.
    fn add(&mut self, edge: Edge, node: impl Fn(usize) -> usize) {
        let spare = |end: usize| self.ends[node(edge[end])][end].iter().position(Option::is_none);
        let (Some(colour), Some(other)) = (spare(0), spare(1)) else { return };
        // Exchanging the two colours along the path from the head frees the tail's colour there.
        let mut path = Vec::new();
        let (mut here, mut end) = (node(edge[1]), 1);
        while let Some(next) = self.ends[here][end][if end == 1 { colour } else { other }] {
            path.push((next, if end == 1 { [colour, other] } else { [other, colour] }));
            end = 1 - end;
            here = node(next[end]);
        }
        let mut paint =
            |edge: Edge, colour: usize, value| (0..2).for_each(|end| self.ends[node(edge[end])][end][colour] = value);
        path.iter().for_each(|&(edge, [old, _])| paint(edge, old, None));
        path.iter().for_each(|&(edge, [_, new])| paint(edge, new, Some(edge)));
        paint(edge, colour, Some(edge));
    }
}
