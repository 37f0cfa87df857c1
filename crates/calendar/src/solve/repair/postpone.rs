//! Marking games as postponed without editing their file.

use crate::format::date;
use crate::model::Status;
use crate::value::Value;
use crate::words::{self, key, quote};
use crate::{InputError, Schedule};

impl Schedule<'_> {
    /// Postpones a game such as `Ash v Birch`, or `Ash v Birch on 2027-09-04` if Ash is to host
    /// Birch again; or, for a date alone, to all the games of that day. Games with a result are left as they are.
    ///
    /// # Errors
    /// If there is no such game, or it could be one of several.
    pub fn postpone(&mut self, games: &str) -> Result<(), InputError> {
        let read = |text: &str| date(&Value::new(text, None));
        let dated = games.rsplit_once(" on ").and_then(|(title, day)| Some((title, Some(read(day).ok()?))));
        let (title, day) = read(games).map_or(dated.unwrap_or((games, None)), |day| ("", Some(day)));
        let wanted = key(title).replace(" vs ", " v ");
        let is_open =
            |&at: &usize| !self.bookings[at].record.is_decided() && day.is_none_or(|_| self.bookings[at].date == day);
        let open: Vec<_> = (0..self.games.len()).filter(is_open).map(|at| (at, self.fixture(at))).collect();
        let found: Vec<_> = open.iter().filter(|(_, game)| wanted.is_empty() || key(&game.title()) == wanted).collect();
        if found.is_empty() || (wanted.is_empty() && day.is_none()) {
            let titles: Vec<String> = open.iter().map(|(_, game)| game.title()).collect();
            let hint = words::suggestion(title, titles.iter().map(String::as_str));
            return Err(InputError::unknown_name(format!(
                "{} is no game, or day with games, that is still to be played{hint}",
                quote(games)
            )));
        }
        if day.is_none() && found.len() > 1 {
            let dates = words::list(found.iter().map(|(_, game)| game.date.clone().unwrap_or_default()), "or");
            return Err(InputError::invalid(format!(
                "{} is played more than once; add ` on ` and its date, {dates}",
                quote(games)
            )));
        }
        for &(at, _) in found {
            let record = &mut self.bookings[at].record;
            match record.status_text.is_empty() {
                true => record.set_status(Status::Postponed),
                // A word of the organiser's own will still hold on the new date.
                false => record.status = Status::Postponed,
            }
        }
        Ok(())
    }
}
