//! Describes a league in Rust. League files, team lists and RobinX instances are read into the same [`Builder`].
//!
//! ```
//! use calendar::builder::{Dates, Format, Ground, Rule, RuleKind, Team};
//! use calendar::civil::{date, time};
//! use calendar::{League, Options};
//!
//! let clubs = ["Ash", "Birch", "Cedar", "Damson"];
//! let side = |club, age| Team::new(format!("{club} {age}")).division(age).ground("Rec");
//! let league = League::builder()
//!     .teams(clubs.map(|club| side(club, "U9")))
//!     .teams(clubs.map(|club| side(club, "U11")))
//!     .format(Format::default().legs(1))
//!     .dates(Dates::default().first_day(date(2027, 9, 4)))
//!     .ground(Ground::new("Rec").pitches(2).kick_offs([time(9, 0, 0, 0), time(11, 0, 0, 0)]))
//!     .rule(Rule::new(RuleKind::NeverTogether).teams(["Ash U9", "Ash U11"]))
//!     .rule(Rule::new(RuleKind::HomeGame).teams(["Birch U9"]).rounds([1]).weight(5))
//!     .build()?;
//!
//! let season = calendar::solve(&league, &Options::default(), |_| ())?.outcome.solved().unwrap();
//! assert_eq!((season.schedule.games().len(), season.audit.objective), (12, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod calendars;
mod description;
mod divisions;
mod events;
mod format_rules;
mod ground_rules;
mod grounds;
mod kinds;
mod match_days;
mod membership;
mod roster;
mod rules;
mod scope;
mod settings;
mod size;
mod travel;
mod values;

use crate::asp::OwnRules;
pub use crate::model::TieBreak;
use crate::model::{Scoring, Style};
use crate::{InputError, League, zones};
pub use description::Builder;
pub use kinds::RuleKind;
pub(crate) use scope::round_forms;
pub(crate) use settings::Origin;
pub use settings::{Dates, Division, Event, Format, Ground, Points, Rule, Team};
pub(crate) use size::Workload;
pub use values::{Days, Mirroring, Order, PastGame, Rounds};

impl Builder {
    /// Validates the league.
    ///
    /// # Errors
    /// The first fault: an unknown name, settings that contradict each other, or a size past a limit.
    pub fn build(&self) -> Result<League, InputError> {
        let lines = membership::successions(&self.teams)?;
        Self { teams: lines.iter().map(membership::Succession::current).collect(), ..self.clone() }.validate(&lines)
    }

    /// Its teams are the current ones of `lines`.
    fn validate(&self, lines: &[membership::Succession]) -> Result<League, InputError> {
        let Points { win, draw, loss, tie_breaks, .. } = self.points.clone();
        let usual = Scoring::default();
        let mut league = League {
            name: roster::name(&self.origin, "name", &self.name)?.unwrap_or_else(|| "League".to_owned()),
            season: roster::name(&self.origin, "season", &self.season)?,
            notices: self.notices.clone(),
            style: style(&self.dates)?,
            scoring: Scoring {
                win: win.unwrap_or(usual.win),
                draw: draw.unwrap_or(usual.draw),
                loss: loss.unwrap_or(usual.loss),
                tie_breaks: tie_breaks.unwrap_or(usual.tie_breaks),
            },
            ..League::default()
        };
        let venues = self.events.iter().map(|event| &event.ground);
        let venues = venues.chain(lines.iter().flat_map(membership::Succession::former_grounds));
        roster::add(&self.teams, &self.grounds, venues.flatten(), &mut league)?;
        let mut plans = divisions::add(self, &mut league)?;
        membership::add(lines, &mut plans, &mut league)?;
        grounds::describe(&self.grounds, &self.teams, &plans, &mut league)?;
        calendars::add(&plans, &self.rules, &mut league)?;
        travel::add(&self.teams, &self.grounds, &plans, &mut league)?;
        if let Some(zone) = self.dates.time_zone.as_deref().filter(|zone| !zone.is_empty()) {
            let rounds = league.calendars.iter().flat_map(|calendar| &calendar.rounds);
            let days: Vec<_> = rounds.filter_map(|round| round.date).collect();
            league.zone = Some(zones::time_zone(&self.dates.origin.value("time_zone", zone), &days)?);
        }
        let mut workload = Workload::new(&league)?;
        format_rules::add(&plans, &self.rules, &mut league)?;
        ground_rules::add(&mut league);
        for rule in &self.rules {
            for part in rules::read(rule, &mut league)? {
                workload.add(&league, &part.constraint, rule.origin.line)?;
                league.rules.push(part);
            }
        }
        events::add(&self.events, &mut league)?;
        if let Some((name, program)) = &self.asp {
            league.own_rules = Some(OwnRules::read(name, program, size::asp_vocabulary(name, &league)?)?);
        }
        Ok(league)
    }
}

pub(crate) fn style(dates: &Dates) -> Result<Style, InputError> {
    let read = |pattern: &String| {
        let expected = "a `date_style`, such as \"dd/mm/yyyy\", \"mm/dd/yy\" or \"ddd d mmm\"";
        Style::of_dates(pattern).ok_or_else(|| dates.origin.value("date_style", pattern).is_not(expected))
    };
    let mut style = dates.date_style.as_ref().map(read).transpose()?.unwrap_or_default();
    style.has_twelve_hours = match dates.clock {
        None | Some(24) => false,
        Some(12) => true,
        Some(_) => return Err(dates.origin.error("clock", "`clock` is 12 or 24")),
    };
    Ok(style)
}
