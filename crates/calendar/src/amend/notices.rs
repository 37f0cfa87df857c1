//! What an organiser should know about the state of a schedule, though no rule is broken.

use super::gaps;
use crate::Schedule;
use crate::model::{Booking, Entrant, Game, Set, Source};
use crate::words::counted;

impl Schedule<'_> {
    /// Names the games that wait for a date, those that are not where the league would have them, the gaps at which
    /// rules give way, and the teams that have no games.
    pub fn notices(&self) -> Vec<String> {
        let is_waiting = |_, booking: &Booking| booking.record.is_waiting() && !booking.record.is_decided();
        let is_off = |game: Game, booking: &Booking| {
            // A time that is only missing is not another time.
            let usual = || self.league.host_times(game.home, false)[0];
            let timed = Booking { kick_off: booking.kick_off.or_else(usual), ..booking.clone() };
            let is_explained = booking.record.is_waiting() || booking.record.source == Source::Repair;
            !self.league.is_inferred && !is_explained && !timed.is_offered(self.league, game)
        };
        let waiting = self.first_of(is_waiting).map(|games| format!("{games} has no date yet; `reschedule` finds one"));
        let off =
            self.first_of(is_off).map(|games| format!("{games} is not at the league's date, time, pitch or ground"));
        waiting.into_iter().chain(off).chain(self.loose_ends()).chain(self.newcomer_advice()).collect()
    }

    /// Those of the [notices](Self::notices) that a repair does not settle: rules that give way at gaps, and events
    /// that wait for a date or come before a game that decides their teams.
    pub fn loose_ends(&self) -> Vec<String> {
        let mut notices: Vec<String> = self.gap_notice().into_iter().collect();
        let mut last_games = vec![None; self.league.divisions.len()];
        for (at, (game, booking)) in self.entries().enumerate().filter(|(_, (_, it))| !it.record.is_waiting()) {
            let last = &mut last_games[self.league.teams[game.home].division.0];
            *last = Some((booking.date, self.span(at).end, at)).max(*last);
        }
        for event in &self.events {
            let deciding =
                |side: &Entrant| if let Entrant::Place { division, .. } = side { last_games[division.0] } else { None };
            if event.record.is_waiting() {
                notices.push(format!("{} waits for a date; type one into its row", event.name));
            } else if let Some((Some(date), end, at)) = event.sides.iter().filter_map(deciding).max()
                && event.span().is_some_and(|span| end > span.start)
            {
                let game = self.fixture(at).title();
                notices.push(format!("{} comes before {game} on {date}, which may decide who plays in it", event.name));
            }
        }
        notices
    }

    /// "Ash v Birch in round 3, like 2 more,".
    fn first_of(&self, is_such: impl Fn(Game, &Booking) -> bool) -> Option<String> {
        let mut such = self.entries().filter(|&(game, booking)| is_such(game, booking));
        let (game, booking) = such.next()?;
        let others = match such.count() {
            0 => String::new(),
            more => format!(", like {more} more,"),
        };
        Some(format!("{} in round {}{others}", self.fixture_of(game, booking).title(), game.round + 1))
    }

    fn gap_notice(&self) -> Option<String> {
        let lost: usize = gaps::find(self).values().map(|&(lost, _)| lost).sum();
        (lost > 0).then(|| {
            format!(
                "{} will not be played, so the format's rules on runs, legs and home games give way for the teams concerned",
                counted(lost, "game")
            )
        })
    }

    /// What to do about teams that are in the league, and neither in the schedule nor said to join late.
    pub(crate) fn newcomer_advice(&self) -> Option<String> {
        let league = self.league;
        let present: Set = self.all_entries().flat_map(|(game, _)| [game.home, game.away]).collect();
        let is_unexplained = |&team: &usize| league.teams[team].from.or(league.teams[team].until).is_none();
        let absent: Set = league.everyone().difference(&present).filter(is_unexplained).collect();
        (!absent.is_empty()).then(|| {
            format!(
                "the schedule has no game of {}; give a team that joins late its first day as `from`, and rounds are \
                 added for it",
                league.team_names(&absent)
            )
        })
    }
}
