//! A league as a RobinX instance.

use quick_xml::escape::escape;

use super::constraints::Constraints;
use super::markup::{DECLARATION, lines};
use super::{objective, structure};
use crate::lower::Problem;
use crate::model::Numbering;
use crate::render::RenderError;
use crate::{League, amend};

/// The groups of constraints, and how the names of their types begin.
const GROUPS: [(&str, &str); 6] =
    [("Basic", "BA"), ("Capacity", "CA"), ("Game", "GA"), ("Break", "BR"), ("Fairness", "FA"), ("Separation", "SE")];

/// As much of a league as RobinX can state.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The instance. Its `Remarks` list what is left out too.
    pub xml: String,
    /// Each rule or setting that the instance lacks, in words.
    pub left_out: Vec<String>,
}

/// The same as [`robinx_export`], for a league that must lose nothing.
///
/// # Errors
/// As that, or if RobinX cannot state one of the league's rules. The message names them.
pub fn robinx_instance(league: &League) -> Result<String, RenderError> {
    match robinx_export(league)? {
        Export { xml, left_out } if left_out.is_empty() => Ok(xml),
        Export { left_out, .. } => {
            Err(RenderError::Format(format!("RobinX has no way to state:\n  - {}", left_out.join("\n  - "))))
        }
    }
}

/// A RobinX instance with the league's teams, format, rules and costs. Its slots are the league's rounds, or the days of
/// a season by date. Dates, times and grounds appear only through the rules that they make.
///
/// # Errors
/// If some divisions play by date and others in rounds, or the season has more slots than an instance may.
pub fn robinx_export(league: &League) -> Result<Export, RenderError> {
    let league = &amend::before_the_season(league);
    let numbering = Numbering::of(league);
    if !numbering.is_by_day() && league.calendars.iter().any(|calendar| calendar.is_by_date) {
        return Err(RenderError::Format(
            "RobinX has one kind of slot, and only some of these divisions play by date".to_owned(),
        ));
    }
    if numbering.count() > League::MAX_ROUNDS {
        return Err(RenderError::Format(format!(
            "an instance has at most {} slots, and this season has {} days",
            League::MAX_ROUNDS,
            numbering.count()
        )));
    }
    let problem = Problem::new(league, &[]);
    let mut constraints = Constraints::new(&problem);
    let structure = structure::write(league, &mut constraints);
    constraints.add_rules();
    let (objective, data) = objective::write(league, &mut constraints);
    let Constraints { tags, mut left_out, .. } = constraints;
    left_out.extend(league.own_rules.iter().map(|own| format!("The rules in {}", own.name)));
    left_out.extend(
        league
            .calendars
            .iter()
            .find(|calendar| !calendar.spare.is_empty())
            .map(|_| "The spare dates, without which the rest may be impossible".to_owned()),
    );
    left_out
        .extend(league.teams.iter().filter_map(|team| Some(format!("{} withdraws after {}", team.name, team.until?))));

    let name = escape(league.name());
    let leagues = lines(league.divisions.iter().enumerate().map(|(id, division)| {
        format!(
            "league id=\"{id}\" name=\"{}\"",
            if division.name.is_empty() { name.clone() } else { escape(&division.name) }
        )
    }));
    let teams =
        lines(league.teams.iter().enumerate().map(|(id, team)| {
            format!("team id=\"{id}\" league=\"{}\" name=\"{}\"", team.division.0, escape(&team.name))
        }));
    let slots = lines((0..numbering.count()).map(|id| {
        let name = numbering.day(id).map_or_else(|| format!("Round {}", id + 1), |day| day.to_string());
        format!("slot id=\"{id}\" name=\"{name}\"")
    }));
    let group = |(group, prefix): (&str, &str)| {
        let members = lines(tags.iter().filter(|tag| tag.starts_with(prefix)).cloned());
        format!("    <{group}Constraints>\n{members}    </{group}Constraints>\n")
    };
    let constraints = GROUPS.map(group).concat();
    let remarks = match left_out.is_empty() {
        true => String::new(),
        false => format!("    <Remarks>Left out: {}.</Remarks>\n", escape(left_out.join("; "))),
    };
    let xml = format!(
        r#"{DECLARATION}
<Instance>
  <MetaData>
    <InstanceName>{name}</InstanceName>
    <DataType>R</DataType>
    <Contributor>Searchlight</Contributor>
{remarks}  </MetaData>
  <Structure>
{structure}  </Structure>
  <ObjectiveFunction>
    <Objective>{objective}</Objective>
  </ObjectiveFunction>
{data}  <Resources>
    <Leagues>
{leagues}    </Leagues>
    <Teams>
{teams}    </Teams>
    <Slots>
{slots}    </Slots>
  </Resources>
  <Constraints>
{constraints}  </Constraints>
</Instance>
"#
    );
    Ok(Export { xml, left_out })
}
