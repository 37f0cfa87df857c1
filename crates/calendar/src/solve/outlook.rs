//! What counting says of a season, before any search.

use jiff::civil::Date;

use super::counting;
use super::domains::Domains;
use crate::lower::Problem;
use crate::{League, amend};

/// The size of a season, and whether it fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// Its games.
    pub games: usize,
    /// Its rounds, in the division that has most.
    pub rounds: usize,
    /// The last day that any round offers, if the rounds have dates.
    pub last_day: Option<Date>,
    /// The grounds that teams compete for, the fullest first.
    pub grounds: Vec<GroundLoad>,
    /// Why there can be no season and what would mend that, if counting shows it. A search may find other reasons.
    pub shortage: Option<String>,
}

/// How full a ground will be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GroundLoad {
    /// Its name.
    pub name: String,
    /// The games that it is sure to hold.
    pub games: usize,
    /// The games that it has room for.
    pub slots: usize,
}

/// Counts the games of `league` against the room for them.
///
/// ```
/// let league = calendar::Draft::from_csv("team,ground\nAsh,Park\nBirch,Park\nCedar,Park\nDamson,Hill")?.build()?;
/// let outlook = calendar::outlook(&league);
/// assert_eq!((outlook.games, outlook.grounds[0].games, outlook.grounds[0].slots), (12, 9, 6));
/// assert!(outlook.shortage.is_some());
/// # Ok::<(), calendar::InputError>(())
/// ```
pub fn outlook(league: &League) -> Outlook {
    let league = &amend::before_the_season(league);
    let problem = Problem::new(league, &[]);
    let mut grounds: Vec<_> = counting::loads(&problem, &Domains::new(&problem))
        .into_iter()
        .filter_map(|load| Some(GroundLoad { name: load.ground?.name.clone(), games: load.needed, slots: load.room }))
        .filter(|load| !load.name.is_empty())
        .collect();
    grounds.sort_by(|a, b| (b.games * a.slots).cmp(&(a.games * b.slots)));
    let last_days = league.calendars.iter().flat_map(|calendar| {
        let last = calendar.rounds.len().checked_sub(1);
        last.into_iter().flat_map(|round| calendar.teams.iter().flat_map(move |host| league.slots(host, round)))
    });
    let is_spare = |date: &Date| league.calendars.iter().any(|calendar| calendar.spare_period(Some(*date)).is_some());
    Outlook {
        games: league.teams.iter().map(|team| team.all_games()).sum::<usize>() / 2,
        rounds: league.rounds(),
        last_day: last_days.filter_map(|slot| slot.date).filter(|date| !is_spare(date)).max(),
        grounds,
        shortage: counting::shortage(&problem),
    }
}
