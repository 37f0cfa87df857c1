//! `wordle assist`.

use anyhow::{Context, bail, ensure};
use cli_common::{Status, input, output};
use wordle::{Assistant, Game, Pattern, suggest_for_boards};

use crate::lists::Lists;
use crate::suggest::{Ranking, table_of, words_left};
use crate::tiles;

#[derive(clap::Args)]
pub struct Assist {
    /// How many boards get each guess: 2 for Dordle, 4 for Quordle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=32))]
    boards: u8,
    #[command(flatten)]
    ranking: Ranking,
    #[command(flatten)]
    lists: Lists,
}

impl Assist {
    pub fn run(self) -> anyhow::Result<Status> {
        let game = self.lists.load()?;
        let mut boards = vec![Assistant::new(&game); self.boards.into()];
        let each = if boards.len() > 1 { ", once for each open board" } else { "" };
        output::line(format_args!(
            "Type your guess and its colours{each}: G green, Y yellow, B grey, or pasted emoji.\n\
             Colours alone mean the first suggestion. Also: undo, words, quit.\n"
        ))?;
        loop {
            let suggested = self.show(&boards, &game)?;
            if boards.iter().all(Assistant::is_won) {
                return Ok(Status::Answered);
            }
            loop {
                let Some(line) = input::prompt("> ")? else { return Ok(Status::Answered) };
                match line.to_lowercase().as_str() {
                    "" => {}
                    word if input::is_quit(word) => return Ok(Status::Answered),
                    "words" => boards.iter().try_for_each(|board| {
                        output::line(format_args!(
                            "{}\n({})",
                            board.candidates().join(" "),
                            board.less_likely().join(" ")
                        ))
                    })?,
                    "undo" | "u" => break undo(&mut boards),
                    _ => match with_row(&boards, &game, &line, suggested) {
                        Ok(next) => break boards = next,
                        Err(error) => output::line(format_args!("Not taken: {error:#}. Try again, or undo."))?,
                    },
                }
            }
        }
    }

    /// Returns the first suggestion.
    fn show<'g>(&self, boards: &[Assistant<'g>], game: &Game) -> anyhow::Result<Option<&'g str>> {
        output::print(tiles::boards(&boards.iter().map(Assistant::rows).collect::<Vec<_>>(), game.word_length()))?;
        let suggestions = match boards {
            [only] => self.ranking.suggest(only, wordle::Limits::none),
            several => suggest_for_boards(several, self.ranking.top()),
        };
        for (number, board) in (1..).zip(boards) {
            output::print(format_args!(
                "{}{}",
                if boards.len() > 1 { format!("Board {number}. ") } else { String::new() },
                words_left(board)
            ))?;
        }
        output::print(table_of(&suggestions))?;
        Ok(suggestions.first().map(|suggestion| suggestion.word))
    }
}

/// A board that was won earlier did not get the last guess.
fn undo(boards: &mut [Assistant<'_>]) {
    let turns = boards.iter().map(|board| board.rows().len()).max();
    for board in boards.iter_mut().filter(|board| Some(board.rows().len()) == turns) {
        board.undo();
    }
}

/// The boards after the row in `line`, which all of them must accept.
fn with_row<'g>(
    boards: &[Assistant<'g>],
    game: &Game,
    line: &str,
    suggested: Option<&str>,
) -> anyhow::Result<Vec<Assistant<'g>>> {
    let open = boards.iter().filter(|board| !board.is_won()).count();
    let fields: Vec<&str> = line
        .split(|sign: char| sign.is_whitespace() || "=:,".contains(sign))
        .filter(|field| !field.is_empty())
        .collect();
    let (guess, colours) = match (&fields[..], suggested) {
        ([first, ..], Some(suggested)) if fields.len() == open && first.parse::<Pattern>().is_ok() => {
            (suggested, &fields[..])
        }
        ([guess, colours @ ..], _) => (*guess, colours),
        ([], _) => bail!("there is no guess"),
    };
    ensure!(
        colours.len() == open,
        "give the guess and then {} of colours, such as BBYBG",
        cli_common::table::counted(open, "row")
    );
    let mut next = boards.to_vec();
    for ((number, board), colours) in (1..).zip(&mut next).filter(|(_, board)| !board.is_won()).zip(colours) {
        let added = game.row(guess, colours).map_err(anyhow::Error::from).and_then(|row| Ok(board.add(row)?));
        if boards.len() > 1 { added.context(format!("board {number}")) } else { added }?;
    }
    Ok(next)
}
