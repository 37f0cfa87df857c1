//! `supercard duel` and `supercard duo`.

use anyhow::ensure;
use cli_common::display::{count, counted, table as render};
use cli_common::{Status, output};
use serde_json::{Value, json};
use supercard::advice::{self, Place};
use supercard::{Card, Duel};

use crate::cards::{self, describe};
use crate::table::{Files, names};

pub const DUEL_EXAMPLES: &str = "\
Examples:
  supercard duel \"John Cena@Goliath:30\" \"La Marea@Gothic:20\"
  supercard duel _ \"John Cena\"             which cards beat him
  supercard duel \"John Cena\" _@Monster     which he beats, of those at Monster";

pub const DUO_EXAMPLES: &str = "\
Examples:
  supercard duo \"John Cena\" \"Comet Kid\" \"Big Tundra\" \"Glitter Gale\"
  supercard duo \"John Cena\" _ \"Big Tundra\" \"Glitter Gale\"    which partners let him win";

const MOST_OPEN: usize = 2;
/// The ways of filling the open places that are tried, and the answers that are listed, at most.
const MOST_TRIED: usize = 100_000_000;
const MOST_LISTED: usize = 50_000;

#[derive(clap::Args)]
pub struct Single {
    /// The first card, and the second
    #[arg(value_names = ["A", "B"], num_args = 2)]
    cards: Vec<String>,
    #[command(flatten)]
    files: Files,
}

impl Single {
    pub fn run(self) -> anyhow::Result<Status> {
        play(&self.cards, &[cards::EXAMPLE, "La Marea@Gothic:14"], &self.files)
    }
}

#[derive(clap::Args)]
pub struct Double {
    /// The first duo, and the second
    #[arg(value_names = ["A", "B", "C", "D"], num_args = 4)]
    cards: Vec<String>,
    #[command(flatten)]
    files: Files,
}

impl Double {
    pub fn run(self) -> anyhow::Result<Status> {
        play(&self.cards, &["John Cena", "Comet Kid", "Big Tundra", "Glitter Gale"], &self.files)
    }
}

fn play(given: &[String], example: &[&str], files: &Files) -> anyhow::Result<Status> {
    if given.is_empty() {
        output::notice("no cards were given, so this is an example");
    }
    let texts = if given.is_empty() { example.to_vec() } else { given.iter().map(|text| text.trim()).collect() };
    ensure!(texts.len() == example.len(), "this takes {} cards, and {} were given", example.len(), texts.len());
    let (table, half) = (files.load()?, texts.len() / 2);
    let is_open = |text: &str| ["_", "?"].contains(&text.split('@').next().unwrap_or(text));
    let choices = |(at, &text): (usize, &&str)| match text.split_once('@').map(|(_, grade)| grade) {
        grade if is_open(text) => table.pool(grade),
        _ => Ok(vec![if at < half { table.own(text) } else { table.opponent(text) }?]),
    };
    let choices = texts.iter().enumerate().map(choices).collect::<Result<Vec<_>, _>>()?;
    for (side, texts) in choices.chunks(half).zip(texts.chunks(half)) {
        if let ([first, second], false) = (side, texts.iter().any(|text| is_open(text))) {
            first[0].duo(&second[0])?;
        }
    }
    let open: Vec<usize> = (0..texts.len()).filter(|&at| is_open(texts[at])).collect();
    if open.is_empty() {
        let cards: Vec<_> = choices.into_iter().flatten().collect();
        let stats = |side: &[Card]| if let [first, second] = side { first.duo(second) } else { Ok(side[0].stats()) };
        return explain(
            cards.split_at(half),
            Duel::between(stats(&cards[..half])?, stats(&cards[half..])?),
            files.json,
        );
    }
    ensure!(open.len() <= MOST_OPEN, "at most {MOST_OPEN} places can be left open");
    ensure!(
        choices.iter().map(Vec::len).product::<usize>() <= MOST_TRIED,
        "that is over {} duels; leave one place open",
        count(MOST_TRIED)
    );
    let places: Vec<_> = choices
        .iter()
        .zip(&texts)
        .map(|(cards, text)| if is_open(text) { Place::Open(cards) } else { Place::Taken(&cards[0]) })
        .collect();
    list(&places, &open, files.json)
}

pub fn score(duel: Duel) -> String {
    let [first, second] = duel.wins();
    format!("{first}-{second}")
}

fn explain((first, second): (&[Card], &[Card]), duel: Duel, json: bool) -> anyhow::Result<Status> {
    let margin = |[a, b]: [u64; 2]| a as i64 - b as i64;
    if json {
        let contests: Value = duel
            .rows()
            .map(|(name, values)| json!({ "contest": name, "values": values, "margin": margin(values) }))
            .collect();
        let [first, second] = [first, second].map(|side| side.iter().map(describe).collect::<Value>());
        let winner = duel.winner().map(|side| ["first", "second"][side]);
        output::json(
            &json!({ "wins": duel.wins(), "winner": winner, "first": first, "second": second, "contests": contests }),
        )?;
        return Ok(Status::Answered);
    }
    let row = |(name, values): (&str, [u64; 2])| {
        let (sign, taker) = [("-", "second"), ("", "nobody"), ("+", "first")][(margin(values).signum() + 1) as usize];
        [
            name.to_owned(),
            count(values[0]),
            count(values[1]),
            format!("{sign}{}", count(margin(values).abs())),
            taker.to_owned(),
        ]
    };
    let (sides, wins) = ([names(first), names(second)], duel.wins());
    let verdict =
        duel.winner().map_or(format!("Neither wins: {}, and a win takes six contests.", score(duel)), |side| {
            format!(
                "{} {} {}-{}.",
                sides[side],
                if first.len() == 1 { "wins" } else { "win" },
                wins[side],
                wins[1 - side]
            )
        });
    let rows = render(&["Contest", ">First", ">Second", ">Margin", "Taken by"], duel.rows().map(row));
    output::line(format_args!("First:  {}\nSecond: {}\n\n{rows}\n\n{verdict}", sides[0], sides[1]))?;
    Ok(Status::Answered)
}

fn list(places: &[Place<'_>], open: &[usize], json: bool) -> anyhow::Result<Status> {
    let (first, second) = places.split_at(places.len() / 2);
    let mut all = advice::answers(first, second);
    let mut answers: Vec<_> = all.by_ref().take(MOST_LISTED).collect();
    let total = answers.len() + all.count();
    if total > answers.len() {
        output::notice(format_args!("only the first {} answers are listed", count(answers.len())));
    }
    answers.sort_by_key(|(_, duel)| (std::cmp::Reverse(duel.wins()[0]), duel.wins()[1]));
    if json {
        let answer = |(cards, duel): &(Vec<&Card>, Duel)| {
            json!({
                "cards": open.iter().map(|&at| describe(cards[at])).collect::<Value>(),
                "wins": duel.wins(),
            })
        };
        output::json(&json!({ "count": total, "answers": answers.iter().map(answer).collect::<Value>() }))?;
    } else if answers.is_empty() {
        output::line("No choice lets the first side win: all were tried.")?;
    } else {
        let titles: Vec<_> = open.iter().map(|&at| ["A", "B", "C", "D"][at]).chain([">Contests"]).collect();
        let row = |(cards, duel): &(Vec<&Card>, Duel)| {
            open.iter().map(|&at| cards[at].to_string()).chain([score(*duel)]).collect::<Vec<_>>()
        };
        output::line(format_args!(
            "{}\n\n{} in which the first side wins.",
            render(&titles, answers.iter().map(row)),
            counted(total, "answer")
        ))?;
    }
    Ok(Status::Answered)
}
