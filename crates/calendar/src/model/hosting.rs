//! The days and times at which a team can host a game.

use jiff::civil::{Date, Time, Weekday};

use super::calendar::Round;
use super::league::League;
use super::slots::{DEFAULT_MINUTES, Slot, SlotKind, Span, day_number, minute_of_day};
use crate::order::OrderByKey;

impl League {
    /// The days on which `host` can play at home in `round`.
    pub(crate) fn host_days(&self, host: usize, round: &Round) -> Vec<Date> {
        let days = round.days.iter().copied();
        let own = self.teams[host].weekday;
        let ground = self.ground_of(host).filter(|ground| !ground.is_always_open());
        let chosen: Vec<Date> = match (own, ground) {
            (Some(own), _) => days.filter(|day| day.weekday() == own).collect(),
            (None, _) if self.calendar_of(host).is_by_date => days.collect(),
            (None, Some(ground)) if round.date.is_some_and(|usual| !ground.is_open(usual)) => {
                days.filter(|&day| ground.is_open(day)).collect()
            }
            (None, _) => Vec::new(),
        };
        if chosen.is_empty() && !self.calendar_of(host).is_by_date { round.date.into_iter().collect() } else { chosen }
    }

    /// The times at which `host` can kick off, its own first. The one time is `None` if nothing gives any.
    pub(crate) fn host_times(&self, host: usize, is_midweek: bool) -> Vec<Option<Time>> {
        let calendar = self.calendar_of(host);
        let own = self.teams[host].kick_off;
        let listed = self.ground_of(host).map_or(&[][..], |ground| &ground.kick_offs);
        if is_midweek && calendar.midweek_kick_off.is_some() {
            return vec![calendar.midweek_kick_off];
        }
        if listed.is_empty() {
            return vec![own.or(calendar.kick_off)];
        }
        let mut times: Vec<_> = listed.iter().copied().map(Some).collect();
        times.extend(own.filter(|own| !listed.contains(own)).map(Some));
        times.order_by_key(|&time| time != own);
        times
    }

    /// The slots of `host` for a game of this round, the most natural first.
    pub(crate) fn slots(&self, host: usize, round: usize) -> Vec<Slot> {
        let calendar = self.calendar_of(host);
        let mut slots = self.slots_in(host, &calendar.rounds[round]);
        for &(date, _) in &calendar.spare {
            let is_midweek = !matches!(date.weekday(), Weekday::Saturday | Weekday::Sunday);
            let slot = |kick_off| Slot { date: Some(date), kick_off, kind: SlotKind::Spare };
            slots.extend(self.host_times(host, is_midweek).into_iter().map(slot));
        }
        slots
    }

    /// The same without the spare dates.
    pub(crate) fn slots_in(&self, host: usize, round: &Round) -> Vec<Slot> {
        let calendar = self.calendar_of(host);
        let mut times = self.host_times(host, round.is_midweek);
        times.retain(|&time| round.kick_off.is_none() || time == round.kick_off);
        let mut days: Vec<_> = self.host_days(host, round).into_iter().map(Some).collect();
        if round.date.is_none() {
            days.push(None);
        }
        let mut slots = Vec::new();
        for &date in &days {
            slots.extend(times.iter().map(|&kick_off| Slot { date, kick_off, kind: SlotKind::Usual }));
        }
        if let Some(ground) = self.ground_of(host).filter(|ground| ground.allows_overflow && !times.is_empty()) {
            let is_one_time = times.len() == 1 || round.kick_off.is_some();
            // On a single pitch, only another time shows that a game is not the one that holds it.
            let usual = self.teams[host].kick_off.or(calendar.kick_off);
            let apart = usual.filter(|_| !ground.pitch_names.is_empty() || !times.contains(&usual));
            let kick_off = if is_one_time { times[0] } else { apart };
            slots.extend(days.iter().map(|&date| Slot { date, kick_off, kind: SlotKind::Overflow }));
        }
        slots
    }

    /// The length of a game of `host` that begins at `kick_off`.
    pub(crate) fn minutes(&self, host: usize, kick_off: Option<Time>) -> usize {
        let until_next = || {
            let listed = &self.ground_of(host)?.kick_offs;
            let at = listed.binary_search(&kick_off?).ok()?;
            Some((minute_of_day(*listed.get(at + 1)?) - minute_of_day(listed[at])) as usize)
        };
        self.calendar_of(host).minutes.unwrap_or_else(|| until_next().unwrap_or(DEFAULT_MINUTES).min(DEFAULT_MINUTES))
    }

    /// Without a date, each round is taken for a week.
    pub(crate) fn span(
        &self,
        host: usize,
        round: usize,
        date: Option<Date>,
        kick_off: Option<Time>,
        minutes: usize,
    ) -> Span {
        let day = date.map_or_else(|| 7 * round as i32 + self.undated_weekday(host), day_number);
        Span::on_day(day, kick_off, minutes)
    }

    pub(crate) fn slot_span(&self, host: usize, round: usize, slot: Slot) -> Span {
        self.span(host, round, slot.date, slot.kick_off, self.minutes(host, slot.kick_off))
    }

    /// If one team at a ground names no weekday, it may be that of any other, so they all count as one.
    fn undated_weekday(&self, host: usize) -> i32 {
        let is_known = |team: usize| self.teams[team].weekday.is_some();
        let own = self.teams[host].weekday;
        let own = own.filter(|_| self.ground_of(host).is_none_or(|ground| ground.tenants.iter().all(is_known)));
        own.map_or(0, |weekday| weekday.to_monday_zero_offset().into())
    }
}
