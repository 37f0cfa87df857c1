//! What a repair may do with each published game, as a league that the engines can solve.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{make_up, placement};
use crate::lower::Problem;
use crate::model::{Booking, Constraint, Entry, Game, Record, Rule, Slot, Source, Span, Status};
use crate::solve::Options;
use crate::{League, Schedule, amend, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Played,
    /// Fixed, or moved by hand.
    Kept,
    /// It stays unless it must move, wherever the league would have it.
    Anchored,
    /// It follows the league, and moves only if it must.
    Free,
    /// It needs a date.
    Waiting,
    /// It is cancelled, since one of its teams has withdrawn.
    Dropped,
}

pub struct Plan<'s, 'a> {
    pub published: &'s Schedule<'a>,
    /// For each published game.
    pub standings: Vec<Standing>,
    /// For each calendar, the instant up to which the season is past, as a [`Span`] has it.
    pub horizons: Vec<i32>,
    pub league: League,
    /// The games that are not dropped, as the engines see them.
    pub entries: Vec<Entry>,
}

impl<'s, 'a> Plan<'s, 'a> {
    pub fn new(published: &'s Schedule<'a>, played: usize, options: &Options) -> Self {
        let played = played.min(published.league.rounds());
        let horizons = horizons(published, played, options.today);
        let standings = (0..published.games.len()).map(|at| standing(published, at, played, &horizons)).collect();
        let mut plan = Self { published, standings, horizons, league: League::default(), entries: Vec::new() };
        plan.lay_out(played);
        // A game that was put off once, and cannot stay, needs a date of that kind again.
        let may_wait = |at: usize| {
            published.league.calendar_of(published.games[at].home).is_weekly()
                && matches!(plan.standings[at], Standing::Anchored | Standing::Free)
                && (options.extends || published.bookings[at].record.source == Source::Repair)
        };
        if (0..published.games.len()).any(may_wait) {
            let live: Vec<usize> =
                (0..published.games.len()).filter(|&at| plan.standings[at] != Standing::Dropped).collect();
            let displaced = placement::displaced(&Problem::new(&plan.league, &plan.entries));
            let evicted: Vec<usize> = displaced.into_iter().map(|at| live[at]).filter(|&at| may_wait(at)).collect();
            if !evicted.is_empty() {
                evicted.into_iter().for_each(|at| plan.standings[at] = Standing::Waiting);
                plan.lay_out(played);
            }
        }
        plan
    }

    pub fn horizon(&self, team: usize) -> i32 {
        self.horizons[self.published.league.division_of(team).calendar.0]
    }

    /// The published games of this standing.
    pub fn all(&self, standing: Standing) -> impl Iterator<Item = Entry> {
        let entries = self.published.entries().zip(&self.standings).filter(move |(_, own)| **own == standing);
        entries.map(|((game, booking), _)| (game, booking.clone()))
    }

    /// Sets `league` and `entries` from the standings.
    fn lay_out(&mut self, played: usize) {
        let published = self.published;
        let mut make_up_slots = make_up::slots(self);
        for (&at, slots) in &mut make_up_slots {
            let game = published.games[at];
            let until = last_day(published.league, game);
            slots.retain(|slot| until.is_none_or(|until| slot.date <= Some(until)));
            if slots.is_empty() && until.is_some() {
                self.standings[at] = Standing::Dropped;
            }
        }
        make_up_slots.retain(|&at, _| self.standings[at] == Standing::Waiting);
        let live = (0..published.games.len()).filter(|&at| self.standings[at] != Standing::Dropped);
        self.entries = live.clone().map(|at| (published.games[at], self.as_searched(at))).collect();
        let current = Schedule {
            games: live.clone().map(|at| published.games[at]).collect(),
            bookings: live.clone().map(|at| self.as_amended(at)).collect(),
            cancelled: published.cancelled.iter().cloned().chain(self.all(Standing::Dropped)).collect(),
            ..published.clone()
        };
        let dates = |(&at, slots): (&usize, &Vec<Slot>)| -> Vec<(Game, Date)> {
            slots.iter().filter_map(|slot| Some((published.games[at], slot.date?))).collect()
        };
        let candidates: Vec<_> = make_up_slots.iter().flat_map(dates).collect();
        self.league = amend::league(&current, &candidates).into_owned();
        self.league.anchored = self.all(Standing::Anchored).collect();
        let rules: Vec<Rule> = live.filter_map(|at| self.rule_for(at, make_up_slots.remove(&at))).collect();
        self.league.rules.extend(rules.into_iter().chain(self.played_rule(played)));
    }

    /// The booking by which the league is amended. A game that follows the league returns to its own ground.
    fn as_amended(&self, at: usize) -> Booking {
        let mut booking = self.published.bookings[at].clone();
        match self.standings[at] {
            Standing::Free if self.published.league.ground_of(self.published.games[at].home).is_some() => {
                booking.elsewhere = None
            }
            Standing::Waiting => booking.record.status = Status::Postponed,
            _ => {}
        }
        booking
    }

    fn as_searched(&self, at: usize) -> Booking {
        let booking = self.published.bookings[at].clone();
        let status = match self.standings[at] {
            Standing::Played | Standing::Kept | Standing::Anchored => return booking,
            Standing::Waiting if !booking.record.is_date_open => Status::Postponed,
            _ => Status::Open,
        };
        Booking { record: Record { status, ..Record::default() }, ..booking }
    }

    fn rule_for(&self, at: usize, make_up_slots: Option<Vec<Slot>>) -> Option<Rule> {
        let game = self.published.games[at];
        let booking = &self.published.bookings[at];
        let constraint = match (self.standings[at], make_up_slots) {
            (Standing::Kept, _) => Constraint::Kept(Box::new((game, booking.clone()))),
            (Standing::Waiting, Some(slots)) => Constraint::PutOff { game, slots },
            (Standing::Waiting, None) if !booking.record.is_date_open => {
                let date = booking.date.filter(|_| self.league.calendar_of(game.home).is_by_date);
                let is_doubled =
                    self.published.entries().filter(|(other, its)| *other == game && its.date == date).count() > 1;
                Constraint::Vacated { game, date, kick_off: booking.kick_off.filter(|_| is_doubled) }
            }
            _ => return None,
        };
        Some(Rule::new(self.sentence_for(at), None, constraint))
    }

    /// Why the game at this place stays, or cannot.
    pub fn sentence_for(&self, at: usize) -> String {
        let fixture = self.published.fixture(at);
        let title = fixture.title();
        let when = if fixture.date.is_some() { fixture.when() } else { format!("round {}", fixture.round) };
        let place = Some(fixture.place())
            .filter(|place| !place.is_empty())
            .map_or(String::new(), |place| format!(" at {place}"));
        match (self.standings[at], self.published.bookings[at].record.status) {
            (Standing::Waiting, Status::Postponed) => format!("{title} is postponed from {when}"),
            (Standing::Waiting, _) => format!("{title}, of round {}, needs a date", fixture.round),
            (_, Status::Fixed) => format!("{title} is fixed for {when}{place}"),
            _ => format!("{title} was moved by hand to {when}{place}"),
        }
    }

    fn played_rule(&self, played: usize) -> Option<Rule> {
        let entries: Vec<Entry> = self.all(Standing::Played).collect();
        let games = || self.published.games.iter().zip(&self.standings);
        let first_open =
            games().filter(|(_, standing)| **standing != Standing::Played).map(|(game, _)| game.round).min();
        let rounds = played.max(first_open.unwrap_or(0).min(entries.last().map_or(0, |(game, _)| game.round + 1)));
        let sentence = match rounds {
            _ if entries.iter().any(|(game, _)| game.round >= rounds) || (rounds == 0 && !entries.is_empty()) => {
                "The games that have been played stay, and no other can move to before them".to_owned()
            }
            0 if self.horizons.iter().all(|&horizon| horizon == i32::MIN) => return None,
            0 => "No game can move into the past".to_owned(),
            _ if rounds == self.league.rounds() => "The season has been played".to_owned(),
            1 => "Round 1 has been played".to_owned(),
            _ => format!("{} have been played", words::capitalised(&words::rounds(0..rounds, "and"))),
        };
        Some(Rule::new(sentence, None, Constraint::Played { rounds, horizons: self.horizons.clone(), entries }))
    }

    /// The league with only as many added rounds as late teams need if they fill the byes; `None` if that is all.
    pub fn shortened(&self) -> Option<League> {
        let mut lengths = Vec::new();
        for calendar in &self.league.calendars {
            let mut playing = vec![crate::model::Set::new(); calendar.rounds.len()];
            for (game, _) in self.entries.iter().filter(|(game, _)| calendar.teams.contains(game.home)) {
                playing[game.round].extend([game.home, game.away]);
            }
            let needs = |team: usize| {
                let from = self.league.teams[team].from?;
                let has = playing.iter().filter(|teams| teams.contains(team)).count();
                let is_open = |&round: &usize| {
                    let day = calendar.rounds[round].date.filter(|&day| day >= from);
                    day.is_some_and(|day| Span::on(day, None, 0).start > self.horizon(team))
                        && !playing[round].contains(team)
                        && playing[round].count() + 1 < calendar.teams.count()
                };
                let missing = self.league.teams[team].all_games().checked_sub(has + 1)?;
                Some((0..playing.len()).filter(is_open).nth(missing).map_or(playing.len(), |last| last + 1))
            };
            let used = playing.iter().rposition(|teams| !teams.is_empty()).map_or(0, |last| last + 1);
            let needed = calendar.teams.iter().filter(|_| calendar.is_weekly()).filter_map(needs).max();
            lengths.push(needed.map_or(playing.len(), |needed| needed.max(used).max(calendar.regular_rounds)));
        }
        self.league.calendars.iter().zip(&lengths).any(|(calendar, &length)| length < calendar.rounds.len()).then(
            || {
                let mut league = self.league.clone();
                league
                    .calendars
                    .iter_mut()
                    .zip(lengths)
                    .for_each(|(calendar, length)| calendar.rounds.truncate(length));
                league
            },
        )
    }
}

/// The last day of whichever team of `game` withdraws first.
fn last_day(league: &League, game: Game) -> Option<Date> {
    [game.home, game.away].into_iter().filter_map(|team| league.teams[team].until).min()
}

/// Whether a game is where its round is, and so was played with it.
fn is_with_its_round(schedule: &Schedule<'_>, at: usize) -> bool {
    let booking = &schedule.bookings[at];
    let calendar = schedule.league.calendar_of(schedule.games[at].home);
    let days = &calendar.rounds[schedule.games[at].round].days;
    let is_put_off = booking.record.source != Source::League && booking.date.is_some_and(|date| !days.contains(&date));
    !booking.record.is_waiting() && !is_put_off && calendar.spare_period(booking.date).is_none()
}

/// The start of the latest game that is known to have been played; or the eve of `today`, if that is given.
fn horizons(schedule: &Schedule<'_>, played: usize, today: Option<Date>) -> Vec<i32> {
    let league = schedule.league;
    let eve = today.filter(|_| league.is_dated()).map(|today| Span::on(today.saturating_sub(1.day()), None, 0).end - 1);
    let mut horizons = vec![eve.unwrap_or(i32::MIN); league.calendars.len()];
    for (at, (game, booking)) in schedule.entries().enumerate() {
        let has_result = booking.record.is_decided() && booking.record.status != Status::Awarded && eve.is_none();
        let own = league.division_of(game.home).calendar.0;
        let concerned = match has_result {
            true if league.is_dated() => 0..horizons.len(),
            _ if has_result || (game.round < played && is_with_its_round(schedule, at)) => own..own + 1,
            _ => continue,
        };
        horizons[concerned].iter_mut().for_each(|horizon| *horizon = schedule.span(at).start.max(*horizon));
    }
    horizons
}

fn standing(schedule: &Schedule<'_>, at: usize, played: usize, horizons: &[i32]) -> Standing {
    let league = schedule.league;
    let game = schedule.games[at];
    let booking = &schedule.bookings[at];
    let record = &booking.record;
    let is_past = schedule.span(at).start <= horizons[league.division_of(game.home).calendar.0];
    let is_played = game.round < played && (is_with_its_round(schedule, at) || is_past || played == league.rounds());
    let is_before_replacement = [game.home, game.away].into_iter().any(|team| {
        let team = &league.teams[team];
        team.name_on(booking.date) != team.name
    });
    let standing = match record.source {
        _ if record.is_decided() => return Standing::Played,
        _ if record.status == Status::Postponed || (record.is_date_open && league.is_dated()) => Standing::Waiting,
        _ if is_played => Standing::Played,
        _ if record.status == Status::Fixed => Standing::Kept,
        Source::Hand => Standing::Kept,
        Source::Repair => Standing::Anchored,
        Source::League if is_past || is_before_replacement => Standing::Anchored,
        Source::League => Standing::Free,
    };
    let follows_league = standing == Standing::Free && !booking.is_offered(league, game);
    let date = if follows_league {
        league.slots(game.home, game.round).first().and_then(|slot| slot.date)
    } else {
        booking.date
    };
    let is_lost = last_day(league, game).is_some_and(|last| {
        let has_no_time_left = Span::on(last, None, 0).end - 1 <= horizons[league.division_of(game.home).calendar.0];
        date > Some(last) || (standing == Standing::Waiting && has_no_time_left)
    });
    if is_lost { Standing::Dropped } else { standing }
}
