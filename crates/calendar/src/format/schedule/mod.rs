//! Schedules as files: ours, edited or not; those of league platforms; public results; and clingo's atoms.

mod atoms;
mod dates;
mod events;
mod inference;
mod json;
mod labels;
mod named;
mod provenance;
mod record;
mod rounds;
mod row;
mod table;
mod work;

use super::robinx;
use crate::builder::{self, Dates, PastGame};
use crate::platform::Layout;
use crate::{InputError, League, Schedule};
pub(super) use atoms::is_atoms;
use named::Named;
pub use work::Successor;

/// The games in a file, before they are matched with a league.
#[derive(Clone, Debug)]
pub struct Listing(Source);

#[derive(Clone, Debug)]
enum Source {
    Named(Box<Named>),
    /// Its teams may be numbers, or names as a logic program spells them.
    Atoms(Box<Named>),
    Numbered(robinx::Solution),
}

impl Listing {
    /// Reads our JSON, or a season of openfootball's.
    ///
    /// # Errors
    /// If it is neither, or is of a later version.
    pub fn from_json(text: &str) -> Result<Self, InputError> {
        json::read(text).map(Self::named)
    }

    /// Reads a table with the columns `home` and `away`, and perhaps `round`, `division`, `date`, `kick_off`, `ground`,
    /// `pitch`, `duty`, `home_score`, `away_score` and `status`; or one in a platform's [`Layout`]. Any other columns
    /// are the organiser's own, and are kept.
    ///
    /// # Errors
    /// If there is no such header, or a row does not fit it.
    pub fn from_csv(text: &str) -> Result<Self, InputError> {
        table::from_csv(text).map(Self::named)
    }

    /// Reads the same from an xlsx or ods workbook.
    ///
    /// # Errors
    /// If it is not a workbook, or not exactly one of its visible sheets has such a header.
    pub fn from_xlsx(bytes: &[u8]) -> Result<Self, InputError> {
        table::from_workbook(bytes, None).map(Self::named)
    }

    /// Reads the same from the sheet of this name.
    ///
    /// # Errors
    /// If there is no such sheet, or it has no such header.
    pub fn from_sheet(bytes: &[u8], name: &str) -> Result<Self, InputError> {
        table::from_workbook(bytes, Some(name)).map(Self::named)
    }

    /// Says whether day or month comes first in its dates, by a style such as `dd/mm/yyyy`. A league that is worked out
    /// from it then has that style.
    ///
    /// # Errors
    /// If that is no such style.
    pub fn date_style(mut self, style: &str) -> Result<Self, InputError> {
        if let Source::Named(named) = &mut self.0 {
            named.stated_order = builder::style(&Dates::default().date_style(style))?.order;
            named.date_style = Some(style.to_owned());
        }
        Ok(self)
    }

    /// Reads a RobinX solution, whose teams are numbered from 0 in the league's order.
    ///
    /// # Errors
    /// If it is not one.
    pub fn from_robinx(xml: &str) -> Result<Self, InputError> {
        Ok(Self(Source::Numbered(robinx::Solution::parse(xml)?)))
    }

    /// Reads clingo's output, or facts: `game(Host,Guest,Round)`, or the one other predicate that has three arguments.
    /// Teams are names, or numbers from 1 in the league's order. Of several answers, the last is read.
    ///
    /// ```
    /// let listing = calendar::Listing::from_atoms("Answer: 1\ngame(1,2,1) game(2,3,2) game(3,1,3)\nSATISFIABLE")?;
    /// assert_eq!(listing.league()?.teams().len(), 3);
    /// # Ok::<(), calendar::InputError>(())
    /// ```
    ///
    /// # Errors
    /// If it has no such atoms, or it is not clear which are the games or which argument is the round.
    pub fn from_atoms(text: &str) -> Result<Self, InputError> {
        Ok(Self(Source::Atoms(Box::new(atoms::read(text)?))))
    }

    fn named(named: Named) -> Self {
        Self(Source::Named(Box::new(named)))
    }

    pub(super) fn past_games(&self) -> Result<Vec<PastGame>, InputError> {
        match &self.0 {
            Source::Named(named) => Ok(named.past_games()),
            Source::Atoms(_) | Source::Numbered(_) => {
                Err(InputError::invalid("`previous` needs a schedule whose teams have names"))
            }
        }
    }

    /// A league of the teams and divisions listed, whose only rule is the format that their games suggest.
    ///
    /// # Errors
    /// If there are too few teams or too many.
    pub fn league(&self) -> Result<League, InputError> {
        self.league_in(None)
    }

    /// The same, with this time zone in place of any that the schedule names.
    ///
    /// # Errors
    /// As [`league`](Self::league), or if there is no such zone.
    pub fn league_in(&self, time_zone: Option<&str>) -> Result<League, InputError> {
        match &self.0 {
            Source::Named(named) | Source::Atoms(named) => {
                let dates = Dates { date_style: named.date_style.clone(), ..Dates::default() };
                inference::league(named, dates.time_zone(time_zone.unwrap_or_default()))
            }
            Source::Numbered(numbered) => numbered.league(),
        }
    }

    /// The schedule of `league` that this is. A game whose date is empty gets the league's, and one without a
    /// round gets that of its date. Each that was changed by hand since it was written gets its next revision.
    ///
    /// # Errors
    /// If a team or a round is not the league's, or a date or a time cannot be read.
    pub fn schedule<'a>(&self, league: &'a League) -> Result<Schedule<'a>, InputError> {
        match &self.0 {
            Source::Named(named) => named.schedule(league),
            Source::Atoms(named) => atoms::with_teams_of(league, named).schedule(league),
            Source::Numbered(numbered) => numbered.schedule(league),
        }
    }

    /// Names the first score, status, agreed date or cell of the organiser's own that would be lost if this file were
    /// replaced by `successor`, perhaps in a platform's `layout`.
    pub fn work_lost(&self, league: &League, successor: Successor<'_>, layout: Option<Layout>) -> Option<String> {
        match &self.0 {
            Source::Named(named) => named.work_lost(league, successor, layout),
            Source::Atoms(_) | Source::Numbered(_) => None,
        }
    }

    /// How the file was read where that was a choice, and what it says that its `schedule` does not bear out.
    pub fn notices(&self, schedule: &Schedule<'_>) -> Vec<String> {
        match &self.0 {
            Source::Named(named) | Source::Atoms(named) => named.notices.clone(),
            Source::Numbered(numbered) => numbered.notices(schedule),
        }
    }
}
