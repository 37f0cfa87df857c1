//! The rules that count games: a bank for each team's own, and one for those about several teams.

use super::bank::{Bank, Bound};
use super::grid::{Change, Grid, Match, Seat};
use super::lanes::Rise;
use super::prices::{Kind, Price, Scale, Visitor};
use super::rounds::Rounds;
use super::venues;
use crate::model::{Bounds, Side};
use crate::solve::compact::constraint::Constraint;
use crate::solve::compact::round_robin::RoundRobin;
use crate::solve::compact::set::Set;

/// A count that is too large for a byte.
struct Large {
    /// By key.
    is_counted: Vec<bool>,
    rounds: Set,
    range: Bounds,
    count: i32,
    price: Price,
}

impl Large {
    fn step(&self, game: Match, teams: usize) -> i32 {
        (self.is_counted[game.home() * teams + game.away()] && self.rounds.contains(game.round())).into()
    }

    fn count_after(&self, change: &Change, teams: usize) -> i32 {
        let sum = |matches: &[Match]| matches.iter().map(|&game| self.step(game, teams)).sum::<i32>();
        self.count + sum(change.added()) - sum(change.removed())
    }

    fn deviation(&self, count: i32) -> i32 {
        (count - self.range.most as i32).max(0) + (self.range.least as i32 - count).max(0)
    }
}

pub struct Tallies {
    teams: usize,
    /// The keys are seats.
    own: Vec<Bank>,
    /// The keys are host and guest.
    shared: Bank,
    large: Vec<Large>,
}

/// The bounds that `range` puts on a count of at most `highest`, which must fit in a byte. A lower bound
/// beyond that is missed by any schedule, so by how much more makes no difference.
fn bounds(keys: &[u16], rounds: Set, range: Bounds, highest: usize, price: Price) -> impl Iterator<Item = Bound> {
    let sides = [
        (range.most < highest).then_some((1, range.most)),
        (range.least > 0).then_some((-1, range.least.min(highest + 1))),
    ];
    sides.into_iter().flatten().map(move |(sign, limit)| Bound {
        keys: keys.to_vec(),
        rounds,
        sign,
        limit: limit as i8,
        price,
    })
}

fn seats(opponents: Set, side: Side) -> Vec<u16> {
    let all = opponents.iter().flat_map(|opponent| [true, false].map(|at_home| Seat::new(opponent, at_home)));
    all.filter(|seat| side.includes(seat.at_home())).map(|seat| seat.number() as u16).collect()
}

impl Tallies {
    pub fn new<R: Rounds>(league: &RoundRobin, scale: Scale, grid: &Grid<R>) -> Self {
        let (teams, mut shared, mut large) = (grid.teams, Vec::new(), Vec::new());
        let mut own: Vec<Vec<Bound>> = (0..teams).map(|_| Vec::new()).collect();
        for (constraint, price) in
            league.rules.iter().flat_map(|rule| rule.constraints.iter().map(|it| (it, scale.price(rule))))
        {
            let mut of_each = |subjects: Set, keys: &[u16], rounds: Set, range| {
                subjects.iter().for_each(|team| own[team].extend(bounds(keys, rounds, range, rounds.len(), price)));
            };
            let mut of_all = |rounds: Set, range| {
                let games = constraint.counted_games().unwrap_or_default();
                let keys: Vec<_> = games.iter().map(|&(home, away)| (home * teams + away) as u16).collect();
                let hosts = games.chunk_by(|a, b| a.0 == b.0).count();
                match hosts.min(teams / 2) * rounds.len() {
                    highest @ ..=126 => shared.extend(bounds(&keys, rounds, range, highest, price)),
                    _ => {
                        let is_counted =
                            (0..(teams * teams) as u16).map(|key| keys.binary_search(&key).is_ok()).collect();
                        large.push(Large { is_counted, rounds, range, count: 0, price });
                    }
                }
            };
            match *constraint {
                _ if venues::takes(league, constraint) => {}
                Constraint::Venues { teams, rounds, side, range } => {
                    of_each(teams, &seats(league.everyone(), side), rounds, range)
                }
                Constraint::Opponents { teams, opponents, rounds, side, range } => {
                    of_each(teams, &seats(opponents, side), rounds, range)
                }
                Constraint::Window { teams, opponents, length, side, range } => {
                    let keys = seats(opponents, side);
                    (length..=grid.rounds).for_each(|end| of_each(teams, &keys, (end - length..end).collect(), range));
                }
                Constraint::EachRound { rounds, range, .. } => {
                    rounds.iter().for_each(|round| of_all(Set::only(round), range))
                }
                Constraint::Games { rounds, range, .. } => of_all(rounds, range),
                _ => {}
            }
        }
        let own = own.into_iter().map(|bounds| Bank::new(bounds, 2 * teams, grid.rounds)).collect();
        let mut tallies = Self { teams, own, shared: Bank::new(shared, teams * teams, grid.rounds), large };
        for game in grid.matches() {
            game.seats().into_iter().for_each(|(team, seat)| tallies.own[team].add(game.round(), seat.number()));
            tallies.shared.add(game.round(), game.home() * teams + game.away());
            tallies.large.iter_mut().for_each(|large| large.count += large.step(game, teams));
        }
        tallies
    }

    #[inline(always)]
    fn shift_own<const PRICES: bool, const WRITES: bool, const UNDOES: bool>(
        &mut self,
        grid: &Grid<impl Rounds>,
        change: &Change,
    ) -> i32 {
        let mut rise = Rise::default();
        for game in change.added() {
            for (team, seat) in game.seats() {
                let (new, old) = (seat.number(), grid.seat(game.round(), team).number());
                let (new, old) = if UNDOES { (old, new) } else { (new, old) };
                self.own[team].shift::<PRICES, WRITES, 1>(game.round(), [new], [old], &mut rise);
            }
        }
        rise.total()
    }

    #[inline(always)]
    fn shift_shared<const PRICES: bool, const WRITES: bool>(&mut self, added: &[Match], removed: &[Match]) -> i32 {
        let teams = self.teams;
        let mut rise = Rise::default();
        let key = |game: Match| game.home() * teams + game.away();
        let mut at = 0;
        while at < added.len() {
            // A game that is alone in its round goes with itself, replaced by itself.
            let is_alone = added.get(at + 1).is_none_or(|next| next.round() != added[at].round());
            let second = if is_alone { (0, 0) } else { (key(added[at + 1]), key(removed[at + 1])) };
            self.shared.shift::<PRICES, WRITES, 2>(
                added[at].round(),
                [key(added[at]), second.0],
                [key(removed[at]), second.1],
                &mut rise,
            );
            at += 2 - usize::from(is_alone);
        }
        rise.total()
    }

    /// The rise in what the teams' own rules cost. `grid` has not been changed.
    #[inline(always)]
    pub fn price_own(&mut self, grid: &Grid<impl Rounds>, change: &Change) -> i32 {
        if change.is_in_one_round() {
            return self.shift_own::<true, false, false>(grid, change);
        }
        let rise = self.shift_own::<true, true, false>(grid, change);
        self.shift_own::<false, true, true>(grid, change);
        rise
    }

    #[inline(always)]
    pub fn price_shared(&mut self, change: &Change) -> i32 {
        let mut rise = 0;
        for large in &self.large {
            rise += large
                .price
                .times(large.deviation(large.count_after(change, self.teams)) - large.deviation(large.count));
        }
        if change.is_in_one_round() && change.added().len() <= 2 {
            return rise + self.shift_shared::<true, false>(change.added(), change.removed());
        }
        rise += self.shift_shared::<true, true>(change.added(), change.removed());
        self.shift_shared::<false, true>(change.removed(), change.added());
        rise
    }

    /// `grid` has not been changed yet.
    #[inline(always)]
    pub fn apply(&mut self, grid: &Grid<impl Rounds>, change: &Change) {
        self.shift_own::<false, true, false>(grid, change);
        self.shift_shared::<false, true>(change.added(), change.removed());
        self.large.iter_mut().for_each(|large| large.count = large.count_after(change, self.teams));
    }

    #[inline(always)]
    pub fn cost(&self) -> i64 {
        let mut cost = self.large.iter().map(|large| i64::from(large.price.times(large.deviation(large.count)))).sum();
        for bank in self.own.iter().chain([&self.shared]) {
            cost += bank.cost();
        }
        cost
    }

    /// Shows only the hard prices.
    #[inline(always)]
    pub fn visit(&mut self, visitor: &mut impl Visitor) {
        for bank in self.own.iter_mut().chain([&mut self.shared]) {
            bank.visit(visitor);
        }
        for large in self.large.iter_mut().filter(|large| large.price.is_hard) {
            let deviation = large.deviation(large.count);
            visitor(Kind::Rule, &mut large.price, deviation);
        }
    }
}
