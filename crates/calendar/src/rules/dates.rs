//! The day, time and pitch of a game, which follow from its round and its host.

use jiff::ToSpan;
use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;

use super::{Game, League, Team};

#[derive(Clone, Debug)]
pub struct Dates {
    /// One for each round.
    pub days: Vec<MatchDay>,
    pub kick_off: Option<Time>,
    pub midweek_kick_off: Option<Time>,
}

/// What turns a game's date and time into the start and the end of an event, as far as it is stated.
#[derive(Clone, Debug, Default)]
pub struct Timing {
    pub zone: Option<TimeZone>,
    pub minutes: Option<usize>,
}

impl Timing {
    pub const USUAL_MINUTES: usize = 120;

    pub fn zone_name(&self) -> Option<&str> {
        self.zone.as_ref()?.iana_name()
    }

    pub fn length(&self) -> usize {
        self.minutes.unwrap_or(Self::USUAL_MINUTES)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchDay {
    pub date: Date,
    pub is_midweek: bool,
}

impl MatchDay {
    /// When `host` plays at home in this round: on its own weekday, the nearest one, unless the
    /// round is midweek.
    pub fn for_host(self, host: &Team) -> Date {
        let weekday = host.weekday.filter(|_| !self.is_midweek);
        let shift = weekday.map_or(0, |weekday| (weekday.since(self.date.weekday()) + 3) % 7 - 3);
        self.date.saturating_add(i64::from(shift).days())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Booking {
    pub date: Option<Date>,
    pub kick_off: Option<Time>,
    pub pitch: Option<usize>,
    pub revision: u32,
}

/// Completes `kept`, which has a place for each of `games`.
pub fn book(league: &League, games: &[Game], mut kept: Vec<Option<Booking>>) -> Vec<Booking> {
    // For each team, the sum of the places of its kick-offs in the day; those who have had late
    // ones get the early ones next.
    let mut lateness = vec![0; league.teams.len()];
    for round in 0..league.rounds() {
        let mut in_round: Vec<usize> = (0..games.len()).filter(|&at| games[at].round == round).collect();
        in_round.sort_by_key(|&at| (std::cmp::Reverse(lateness[games[at].home] + lateness[games[at].away]), games[at]));
        for &at in &in_round {
            let ground = league.teams[games[at].home].ground;
            let neighbours = in_round.iter().filter(|&&other| league.teams[games[other].home].ground == ground);
            let taken: Vec<Booking> = neighbours.filter_map(|&other| kept[other]).collect();
            let booking = *kept[at].get_or_insert_with(|| first_free(league, games[at], &taken));
            let slots = ground.map_or(&[][..], |ground| &league.grounds[ground].kick_offs);
            let place = slots.iter().position(|&slot| Some(slot) == booking.kick_off).unwrap_or(0);
            lateness[games[at].home] += place;
            lateness[games[at].away] += place;
        }
    }
    kept.into_iter().flatten().collect()
}

/// The earliest time and lowest pitch that is not `taken`. A ground that is over its capacity, which
/// only a wish allows, leaves the pitch open.
fn first_free(league: &League, game: Game, taken: &[Booking]) -> Booking {
    let (plain, places) = places(league, game);
    places.into_iter().find(|free| taken.iter().all(|other| other.place() != free.place())).unwrap_or(plain)
}

impl Booking {
    pub fn place(&self) -> (Option<Date>, Option<Time>, Option<usize>) {
        (self.date, self.kick_off, self.pitch)
    }

    /// Whether `league` could have given `game` this booking. What the league leaves open is free.
    pub fn is_offered(&self, league: &League, game: Game) -> bool {
        let (plain, places) = places(league, game);
        // Without a pitch, a game is over the ground's capacity.
        let overflow = (places.is_empty() || self.pitch.is_none()).then_some(&plain);
        places.iter().chain(overflow).any(|place| {
            place.date.is_none_or(|date| self.date == Some(date))
                && place.kick_off.is_none_or(|time| self.kick_off == Some(time))
                && place.pitch.unwrap_or(1) == self.pitch.unwrap_or(1)
        })
    }
}

/// The booking of a game without a pitch, and those that its ground offers, the best first.
fn places(league: &League, game: Game) -> (Booking, Vec<Booking>) {
    let host = &league.teams[game.home];
    let day = league.dates.as_ref().map(|dates| (dates, dates.days[game.round]));
    let usual = match day {
        Some((dates, day)) if day.is_midweek => dates.midweek_kick_off.or(host.kick_off).or(dates.kick_off),
        _ => host.kick_off.or(day.and_then(|(dates, _)| dates.kick_off)),
    };
    let plain = Booking { date: day.map(|(_, day)| day.for_host(host)), kick_off: usual, ..Booking::default() };
    let Some(ground) = host.ground.map(|ground| &league.grounds[ground]) else { return (plain, Vec::new()) };

    let mut times: Vec<_> = ground.kick_offs.iter().copied().map(Some).collect();
    times.sort_by_key(|&time| time != host.kick_off);
    if times.is_empty() {
        times.push(usual);
    }
    let places = times.into_iter().flat_map(|kick_off| {
        (1..=ground.pitches).map(move |pitch| Booking {
            kick_off,
            pitch: (ground.pitches > 1).then_some(pitch),
            ..plain
        })
    });
    (plain, places.collect())
}
