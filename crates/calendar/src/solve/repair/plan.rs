//! What a repair may do with each published game, as a league that the engines can solve.

use std::collections::{HashMap, HashSet};

use jiff::ToSpan;
use jiff::civil::Date;

use super::make_up::{self, Reach};
use super::standing::Standing;
use crate::lower::Problem;
use crate::model::{
    Booking, Bounds, Constraint, Entry, Game, Record, Rule, Selection, Set, Side, Slot, Source, Span, Status, When,
};
use crate::solve::{Options, placement};
use crate::{League, Schedule, amend, words};

pub struct Plan<'a> {
    /// With the cancelled games that are to be played after all, which are `restored`.
    pub published: Schedule<'a>,
    pub restored: HashSet<Game>,
    /// For each published game.
    pub standings: Vec<Standing>,
    /// For each calendar, the instant up to which the season is past, as a [`Span`] has it.
    pub horizons: Vec<i32>,
    pub league: League,
    /// The games that are not dropped, as the engines see them.
    pub entries: Vec<Entry>,
}

impl<'a> Plan<'a> {
    pub fn new(published: &Schedule<'a>, played: usize, options: &Options) -> Self {
        let played = played.min(published.league.rounds());
        let horizons = horizons(published, played, options.today);
        let (published, restored) = restore(published, &horizons);
        let standings = (0..published.games.len()).map(|at| standing(&published, at, played, &horizons)).collect();
        let mut plan =
            Self { published, restored, standings, horizons, league: League::default(), entries: Vec::new() };
        plan.lay_out(played, Reach::Near);
        if options.extends {
            for at in plan.places_of(placement::displaced(&Problem::new(&plan.league, &plan.entries))) {
                let is_weekly = plan.league.calendar_of(plan.published.games[at].home).is_weekly();
                if is_weekly && matches!(plan.standings[at], Standing::Anchored | Standing::Free) {
                    plan.standings[at] = Standing::Waiting;
                }
            }
            plan.lay_out(played, Reach::Near);
        }
        if plan.first_without_a_date().is_some() {
            plan.lay_out(played, Reach::All);
        }
        plan
    }

    /// The places in the published schedule of these `entries`.
    pub fn places_of(&self, entries: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let live: Vec<usize> =
            (0..self.standings.len()).filter(|&at| self.standings[at] != Standing::Dropped).collect();
        entries.into_iter().map(|at| live[at]).collect()
    }

    /// A game that is put off, and that the bans and the settled games leave no date.
    pub fn first_without_a_date(&self) -> Option<usize> {
        let is_put_off = |rule: &Rule| matches!(rule.constraint, Constraint::PutOff { .. });
        self.league.rules.iter().any(is_put_off).then_some(())?;
        let problem = Problem::new(&self.league, &self.entries);
        let openings = placement::Openings::new(&problem);
        let is_stuck = |(at, entry): &(usize, &Entry)| {
            make_up::is_needed(&self.published, &self.standings, *at) && openings.for_game(entry).is_empty()
        };
        self.places_of(0..self.entries.len()).into_iter().zip(&self.entries).find(is_stuck).map(|(at, _)| at)
    }

    /// Whether some game that may move is due at a ground that is closed on its date.
    pub fn has_lost_a_ground(&self) -> bool {
        let closures =
            self.league.rules.iter().filter(|rule| rule.is_hard()).filter_map(|rule| match &rule.constraint {
                Constraint::Total { games: Selection::Between { teams, side: Side::Home, .. }, when, bounds }
                    if bounds.most == 0 =>
                {
                    Some((teams, when))
                }
                _ => None,
            });
        let free: Vec<Entry> = self.all(Standing::Free).collect();
        closures.into_iter().any(|(hosts, when)| {
            free.iter().any(|(game, booking)| hosts.contains(game.home) && when.has_date(booking.date))
        })
    }

    /// Whether some weekly calendar has rounds after its last game.
    pub fn has_unused_weeks(&self) -> bool {
        self.league.calendars.iter().filter(|calendar| calendar.is_weekly()).any(|calendar| {
            let is_last = |game: &Game| calendar.teams.contains(game.home) && game.round + 1 == calendar.rounds.len();
            !self.published.games.iter().any(is_last)
        })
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
    fn lay_out(&mut self, played: usize, reach: Reach) {
        let mut make_up_slots = make_up::slots(&self.published, &self.standings, |team| self.horizon(team), reach);
        let published = &self.published;
        for (&at, slots) in &mut make_up_slots {
            let game = published.games[at];
            let until = last_day(published.league, game);
            slots.retain(|slot| until.is_none_or(|until| slot.date <= Some(until)));
            if slots.is_empty() && until.is_some() && self.standings[at] == Standing::Waiting {
                self.standings[at] = Standing::Dropped;
            }
        }
        make_up_slots.retain(|&at, _| self.standings[at] != Standing::Dropped);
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
        let mut rules = self.pairings();
        for at in live {
            let constraints = self.constraints_for(at, make_up_slots.remove(&at));
            rules.extend(constraints.into_iter().map(|constraint| Rule::new(self.sentence_for(at), None, constraint)));
        }
        rules.extend(self.played_rule(played));
        self.league.rules.extend(rules);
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

    fn constraints_for(&self, at: usize, make_up_slots: Option<Vec<Slot>>) -> Vec<Constraint> {
        let game = self.published.games[at];
        let booking = &self.published.bookings[at];
        match (self.standings[at], make_up_slots) {
            (Standing::Kept, _) => vec![Constraint::Kept(Box::new((game, booking.clone())))],
            (_, Some(slots)) => vec![Constraint::PutOff { game, slots }],
            (Standing::Waiting, None) if !booking.record.is_date_open => {
                let date = booking.date.filter(|_| self.league.calendar_of(game.home).is_by_date);
                let reversed = Game { home: game.away, away: game.home, ..game };
                // The other game of a double-header may still be on.
                let round = self.published.games.partition_point(|other| other.round < game.round);
                let that_week = self.published.entries().skip(round).take_while(|(other, _)| other.round == game.round);
                let mut that_day =
                    that_week.filter(|(other, its)| [game, reversed].contains(other) && its.date == date);
                let kick_off = booking.kick_off.filter(|_| that_day.any(|(_, its)| !its.record.is_waiting()));
                [game, reversed].map(|game| Constraint::Vacated { game, date, kick_off }).into()
            }
            _ => Vec::new(),
        }
    }

    /// Where the format leaves the opponents open, a whole season keeps those that it was published with.
    fn pairings(&self) -> Vec<Rule> {
        let league = &self.league;
        let mut counts = vec![0; league.teams.len()];
        let mut met: HashMap<(usize, usize), usize> = HashMap::new();
        for &(Game { home, away, .. }, _) in &self.entries {
            [home, away].into_iter().for_each(|team| counts[team] += 1);
            *met.entry((home.min(away), home.max(away))).or_default() += 1;
        }
        let is_sound = |(&(a, b), &count): (&(usize, usize), &usize)| league.meetings(a, b).deviation(count) == 0;
        let is_whole =
            league.teams.iter().zip(counts).all(|(team, count)| team.all_games() == count) && met.iter().all(is_sound);
        let mut open: Vec<_> =
            met.into_iter().filter(|&((a, b), count)| is_whole && league.meetings(a, b).least < count).collect();
        open.sort_unstable();
        let rule = |((a, b), count): ((usize, usize), usize)| {
            let sentence = format!(
                "{} and {} meet {}, as published",
                league.teams[a].name,
                league.teams[b].name,
                words::times(count)
            );
            let games = Selection::listed([(a, b), (b, a)]);
            Rule::new(
                sentence,
                None,
                Constraint::Total {
                    games,
                    when: When::periods(&league.all_periods()),
                    bounds: Bounds::at_least(count),
                },
            )
        };
        open.into_iter().map(rule).collect()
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
            (Standing::Anchored, _) => format!("{title}, of round {}, has been put off", fixture.round),
            (_, Status::Fixed) => format!("{title} is fixed for {when}{place}"),
            _ => format!("{title} was moved by hand to {when}{place}"),
        }
    }

    fn played_rule(&self, played: usize) -> Option<Rule> {
        let entries: Vec<Entry> = self.all(Standing::Played).collect();
        let games = || self.published.games.iter().zip(&self.standings);
        let first_open =
            games().filter(|(_, standing)| **standing != Standing::Played).map(|(game, _)| game.round).min();
        // Only in full rounds does a round whose games all have results have no room left.
        let first_open = first_open.filter(|_| self.league.divisions.iter().all(|division| division.is_compact));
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
            let mut playing = vec![Set::new(); calendar.rounds.len()];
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

/// `schedule` with the games that a withdrawal no longer cancels, and those games. One whose date has passed needs
/// another.
fn restore<'a>(schedule: &Schedule<'a>, horizons: &[i32]) -> (Schedule<'a>, HashSet<Game>) {
    let league = schedule.league;
    let mut cancelled = schedule.cancelled.clone();
    let mut entries = schedule.to_entries();
    let mut restored = HashSet::new();
    for at in amend::restorable(schedule).into_iter().rev() {
        let (game, mut booking) = cancelled.remove(at);
        let is_past = booking.span(league, game).start <= horizons[league.division_of(game.home).calendar.0];
        let is_too_soon = [game.home, game.away]
            .map(|team| &league.teams[team])
            .iter()
            .any(|team| team.name_on(booking.date) != team.name);
        booking.record.set_status(if is_past || is_too_soon { Status::Postponed } else { Status::Open });
        booking.record.source = Source::League;
        booking.revision = booking.revision.saturating_add(1);
        restored.insert(game);
        entries.push((game, booking));
    }
    let Schedule { games, bookings, .. } = Schedule::from_entries(league, entries);
    (Schedule { games, bookings, cancelled, ..schedule.clone() }, restored)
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
    // A day that has been skipped since was not played, and its round is still to come.
    let is_put_back =
        league.calendar_of(game.home).skipped.iter().any(|days| booking.date.is_some_and(|date| days.contains(&date)));
    let has_no_team = booking
        .date
        .is_some_and(|date| [game.home, game.away].iter().any(|&team| league.teams[team].is_vacant_on(date)));
    let standing = match record.source {
        _ if record.is_decided() => return Standing::Played,
        _ if record.status == Status::Postponed || (record.is_date_open && league.is_dated()) => Standing::Waiting,
        _ if has_no_team => Standing::Waiting,
        _ if is_played => Standing::Played,
        _ if record.status == Status::Fixed => Standing::Kept,
        Source::Hand => Standing::Kept,
        Source::Repair => Standing::Anchored,
        Source::League if (is_past && !is_put_back) || is_before_replacement => Standing::Anchored,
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
