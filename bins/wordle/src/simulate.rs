//! `wordle simulate`.

use cli_common::{Status, display, output};
use serde_json::json;
use wordle::chain::{self, Chain};
use wordle::{Game, Host, Row};

use crate::lists::Lists;
use crate::strategies::{ASSIGNMENT, Settings};
use crate::tiles;

#[derive(clap::Args)]
pub struct Simulate {
    /// The answer [default: one drawn by the seed]
    answer: Option<String>,
    /// Links joined by commas, as in `wordle compare`
    #[arg(long, visible_alias = "strategy", value_name = "LINKS", default_value = ASSIGNMENT)]
    chain: String,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    lists: Lists,
}

impl Simulate {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        let chain = self.settings.seeded(Chain::parse(&self.chain, &game)?);
        let mut host = self.host(&game)?;
        let (mut choices, mut failure) = (Vec::new(), None);
        while !host.is_won() && failure.is_none() && choices.len() < self.settings.max_guesses.into() {
            match chain.choose_word(&game, host.rows()) {
                Ok(choice) => {
                    host.guess(game.word(choice.word))?;
                    choices.push(choice);
                }
                Err(error) => failure = Some(error.to_string()),
            }
        }
        let turns = host.rows().iter().zip(&choices);
        if self.settings.json {
            let describe = |(row, choice): (&Row, &chain::Choice)| {
                json!({
                    "guess": row.guess(),
                    "feedback": row.pattern().to_string(),
                    "link": choice.link,
                    "trail": choice.trail,
                })
            };
            output::json(&json!({
                "answer": host.answer(),
                "won": host.is_won(),
                "failure": failure,
                "turns": turns.map(describe).collect::<Vec<_>>(),
            }))?;
        } else {
            for (row, choice) in turns {
                let trail: Vec<_> = choice.trail.iter().map(|(link, left)| format!("{link} {left}")).collect();
                let left = if trail.is_empty() {
                    String::new()
                } else {
                    format!("; words left by each link: {}", trail.join(", "))
                };
                output::line(format_args!("{}  chosen at {}{left}", tiles::row(row), choice.link))?;
            }
            let reason = failure.map_or(String::new(), |failure| format!(": {failure}"));
            output::line(format_args!(
                "{} {} after {}{reason}.",
                if host.is_won() { "Found" } else { "Missed" },
                host.answer(),
                display::counted(choices.len(), "turn")
            ))?;
        }
        Ok(if host.is_won() { Status::Answered } else { Status::Stopped })
    }

    fn host<'g>(&self, game: &'g Game) -> anyhow::Result<Host<'g>> {
        let Some(answer) = &self.answer else {
            output::notice("no answer was given, so this is an example");
            return Ok(Host::drawn(game, 1, self.settings.seed.unwrap_or(0)).remove(0));
        };
        let host = Host::new(game, answer)?;
        if !game.code(answer).is_ok_and(|code| game.answers().contains(&code)) {
            output::notice(format_args!(
                "{} is not on the answer list, from which a chain takes its words",
                host.answer()
            ));
        }
        Ok(host)
    }
}
