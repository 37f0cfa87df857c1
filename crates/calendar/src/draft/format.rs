//! `[format]`: the shape of the season. What it leaves out is as in the assignment.

use super::section::Section;
use crate::rules::{Constraint, Range, Rule, Side};
use crate::words::counted;
use crate::{InputError, League};

const LONGEST_RUN: usize = 2;
const LEAST_GAP: usize = 1;

pub fn apply(section: &Section, league: &mut League) -> Result<(), InputError> {
    section.allow("[format]", &["legs", "phased", "mirrored", "longest_run", "least_gap", "break_weight"])?;
    league.legs = section.number("legs", 1..=2)?.unwrap_or(2);
    league.phased = section.flag("phased")?.unwrap_or(true) && league.legs == 2;
    league.break_weight = section.number("break_weight", 0..=10_000)?.unwrap_or(1) as u32;
    let mirrored = match section.one("mirrored")? {
        Some(value) if value.text.eq_ignore_ascii_case("either") => None,
        Some(value) => {
            section.flag("mirrored").map_err(|_| value.is_not("true, false or \"either\", as `mirrored` must be"))?
        }
        None => league.phased.then_some(false),
    };
    let gap = section.number("least_gap", 0..=100)?;
    if mirrored == Some(true) && !league.phased {
        return Err(section.error("a mirrored season has two legs and is phased"));
    }
    if league.legs == 1 && gap.is_some_and(|gap| gap > 0) {
        return Err(section.error("`least_gap` needs two legs, since teams meet only once in one"));
    }

    let mut add = |key: &str, rule: Rule| {
        let origin = if section.has(&[key]) { String::new() } else { format!(" (the default; see `{key}`)") };
        league.rules.push(Rule { sentence: rule.sentence + &origin, ..rule });
    };
    let (teams, count) = (crate::rules::Set::first(league.teams.len()), league.teams.len());
    let mut longest = section.number("longest_run", 1..=100)?;
    if longest.is_none() && count == 4 && mirrored == Some(true) {
        longest = Some(LONGEST_RUN + 1);
        league.notices.push(
            "four teams cannot play a mirrored season without three home or away games running, so that is allowed"
                .to_owned(),
        );
    }
    let longest = longest.unwrap_or(LONGEST_RUN);
    let sentence = format!("No team plays more than {} running at home, or away", counted(longest, "game"));
    add("longest_run", Rule::new(sentence, None, vec![Constraint::Run { teams, longest }]));

    let least = gap.unwrap_or(LEAST_GAP);
    if league.legs == 2 && least > 0 {
        let sentence = format!("Two teams have at least {} between their meetings", counted(least, "round"));
        add("least_gap", Rule::new(sentence, None, vec![Constraint::Gap { teams, least }]));
    }
    match mirrored.filter(|_| league.legs == 2) {
        Some(true) => {
            add("mirrored", Rule::new("The second half mirrors the first".to_owned(), None, vec![Constraint::Mirrored]))
        }
        Some(false) => {
            let sentence = "No round of the second half mirrors its round of the first".to_owned();
            add("mirrored", Rule::new(sentence, None, vec![Constraint::Unmirrored]));
        }
        None => {}
    }
    if league.legs == 1 {
        let range = Range { least: (count - 1) / 2, most: count / 2 };
        let constraint = Constraint::Venues { teams, rounds: league.all_rounds(), side: Side::Home, range };
        league.rules.push(Rule::new(
            "Each team plays half its games at home, as nearly as can be".to_owned(),
            None,
            vec![constraint],
        ));
    }
    Ok(())
}
