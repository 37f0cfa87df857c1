//! Giving games the first slots and pitches that are free.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::booking::Booking;
use super::game::Game;
use super::ids::GroundId;
use super::league::League;
use super::slots::{Slot, SlotKind, Span};
use crate::order::OrderByKey;

/// Completes `kept`, which has a place for each of `games`, with the first slot and pitch that is free in the
/// game's round. Where none is, the game overflows if its ground allows that, and otherwise clashes.
pub fn book(league: &League, games: &[Game], mut kept: Vec<Option<Booking>>) -> Vec<Booking> {
    let mut diaries = Diaries::new(league);
    for (&game, booking) in games.iter().zip(&kept) {
        booking.iter().for_each(|booking| diaries.add(game, booking));
    }
    // For each team, the sum of the places of its slots. Those who have had late ones get the early ones next.
    let mut lateness = vec![0; league.teams.len()];
    let mut order: Vec<usize> = (0..games.len()).filter(|&at| kept[at].is_none()).collect();
    order.order_by_key(|&at| games[at].round);
    for round in order.chunk_by_mut(|&a, &b| games[a].round == games[b].round) {
        round.order_by_key(|&at| (Reverse(lateness[games[at].home] + lateness[games[at].away]), games[at]));
        for &at in &*round {
            let (place, booking) = diaries.first_free(games[at]);
            diaries.add(games[at], &booking);
            lateness[games[at].home] += place;
            lateness[games[at].away] += place;
            kept[at] = Some(booking);
        }
    }
    kept.into_iter().flatten().collect()
}

#[derive(PartialEq, Eq, Hash)]
enum Holder {
    Team(usize),
    Ground(GroundId),
}

/// The time of a game, and its pitch.
type Use = (Span, Option<usize>);

/// What is booked so far, by holder and day.
pub struct Diaries<'a> {
    league: &'a League,
    taken: HashMap<(Holder, i32), Vec<Use>>,
}

impl<'a> Diaries<'a> {
    pub fn new(league: &'a League) -> Self {
        Self { league, taken: HashMap::new() }
    }

    /// Whether a team of `game` has a game on the day of `span`.
    pub fn is_busy_that_day(&self, game: Game, span: Span) -> bool {
        [game.home, game.away].into_iter().any(|team| self.taken.contains_key(&(Holder::Team(team), span.day())))
    }

    pub fn add(&mut self, game: Game, booking: &Booking) {
        let span = booking.span(self.league, game);
        let ground = booking.ground(self.league, game).map(Holder::Ground);
        for holder in [Holder::Team(game.home), Holder::Team(game.away)].into_iter().chain(ground) {
            self.taken.entry((holder, span.day())).or_default().push((span, booking.pitch));
        }
    }

    /// The pitch of each game that `holder` has during `span`.
    fn pitches_in_use(&self, holder: Holder, span: Span) -> Vec<Option<usize>> {
        let that_day = self.taken.get(&(holder, span.day())).into_iter().flatten();
        that_day.filter(|(other, _)| other.overlaps(span)).map(|&(_, pitch)| pitch).collect()
    }

    /// `game` in `slot`, on the first free pitch; `None` if there is none, or a team is playing then.
    pub fn free(&self, game: Game, slot: Slot) -> Option<Booking> {
        let league = self.league;
        let mut booking = Booking::in_slot(league, game.home, slot);
        let span = booking.span(league, game);
        let is_idle = |team| self.pitches_in_use(Holder::Team(team), span).is_empty();
        if let Some(id) = booking.ground(league, game) {
            let ground = &league.grounds[id];
            let in_use = self.pitches_in_use(Holder::Ground(id), span);
            (in_use.len() < ground.pitch_count).then_some(())?;
            booking.pitch = (0..ground.pitch_names.len()).find(|&pitch| !in_use.contains(&Some(pitch)));
        }
        (is_idle(game.home) && is_idle(game.away)).then_some(booking)
    }

    /// The booking, and the place of its slot among the host's.
    fn first_free(&self, game: Game) -> (usize, Booking) {
        let league = self.league;
        let slots = league.slots(game.home, game.round);
        let usual = slots.iter().enumerate().filter(|(_, slot)| slot.kind != SlotKind::Spare);
        usual.into_iter().find_map(|(place, &slot)| Some((place, self.free(game, slot)?))).unwrap_or_else(|| {
            let date = league.calendar_of(game.home).rounds[game.round].date;
            let slot = slots.first().copied().unwrap_or(Slot { date, kick_off: None, kind: SlotKind::Usual });
            (0, Booking::in_slot(league, game.home, slot))
        })
    }
}
