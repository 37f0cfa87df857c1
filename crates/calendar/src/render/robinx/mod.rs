//! RobinX XML.

mod constraints;
mod instance;
mod markup;
mod objective;
mod structure;

use quick_xml::escape::escape;

use crate::model::{Booking, Numbering};
use crate::{Audit, Game, Schedule, check};
pub use instance::{Export, robinx_export, robinx_instance};
use markup::DECLARATION;

/// A RobinX solution. Teams are numbered from 0 in the league's order, and slot 0 is the first round, or in a season by
/// date the first day. Its objective includes the breaks at their weight, as [`robinx_instance`] has it.
pub fn robinx_solution(schedule: &Schedule<'_>) -> String {
    let name = escape(schedule.league.name());
    let Audit { infeasibility, signed_cost: objective, .. } = check(schedule);
    let numbering = Numbering::of(schedule.league);
    let game = |(game, booking): (Game, &Booking)| {
        let slot = numbering.slot(game.home, game.round, booking.date);
        format!("    <ScheduledMatch home=\"{}\" away=\"{}\" slot=\"{slot}\"/>\n", game.home, game.away)
    };
    let games: String = schedule.entries().map(game).collect();
    format!(
        r#"{DECLARATION}
<Solution>
  <MetaData>
    <SolutionName>{name}</SolutionName>
    <InstanceName>{name}</InstanceName>
    <ObjectiveValue infeasibility="{infeasibility}" objective="{objective}"/>
  </MetaData>
  <Games>
{games}  </Games>
</Solution>
"#
    )
}
