//! `wordle assist`.

use std::collections::VecDeque;

use anyhow::{Context, bail, ensure};
use cli_common::{Status, input, output};
use wordle::{Assistant, Game, Limits, Pattern};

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
             Those letters alone mean the first suggestion. Also: undo, words, quit.\n"
        ))?;
        // Rows of a shared result, whose words are still to be asked for.
        let mut shared = VecDeque::new();
        loop {
            let suggested = self.show(&boards, &game)?;
            if boards.iter().all(Assistant::is_won) {
                return Ok(Status::Answered);
            }
            loop {
                let question = shared.front().map_or("> ".to_owned(), |colours| format!("Which word got {colours}? "));
                let Some(line) = input::prompt(&question)? else {
                    ensure!(
                        shared.is_empty(),
                        "a shared result has no words; give each row as its word and its colours"
                    );
                    return Ok(Status::Answered);
                };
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
                    "undo" | "u" if !shared.is_empty() => shared.clear(),
                    "undo" | "u" => break undo(&mut boards),
                    heading if is_share_heading(heading) => {}
                    _ if is_shared_row(&line) => shared.push_back(line),
                    _ => match with_row(
                        &boards,
                        &game,
                        &format!("{line} {}", shared.front().map_or("", String::as_str)),
                        suggested,
                    ) {
                        Ok(next) => {
                            shared.pop_front();
                            break boards = next;
                        }
                        Err(error) => output::line(format_args!("Not taken: {error:#}. Try again, or undo."))?,
                    },
                }
            }
        }
    }

    /// Returns the first suggestion.
    fn show<'g>(&self, boards: &[Assistant<'g>], game: &Game) -> anyhow::Result<Option<&'g str>> {
        output::print(tiles::boards(&boards.iter().map(Assistant::rows).collect::<Vec<_>>(), game.word_length()))?;
        let (suggestions, _) = self.ranking.suggest(boards, Limits::none().timeout(self.ranking.time_limit));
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

/// As in `wordle 1,234 3/6`.
fn is_share_heading(line: &str) -> bool {
    line.starts_with("wordle ") && line.contains('/')
}

/// Emoji alone come from a game that was played already, with words that may not have been suggested.
fn is_shared_row(line: &str) -> bool {
    !line.is_ascii() && line.split_whitespace().all(|field| field.parse::<Pattern>().is_ok())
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
        cli_common::display::counted(open, "row")
    );
    let mut next = boards.to_vec();
    for ((number, board), colours) in (1..).zip(&mut next).filter(|(_, board)| !board.is_won()).zip(colours) {
        let added = game.row(guess, colours).map_err(anyhow::Error::from).and_then(|row| Ok(board.add(row)?));
        if boards.len() > 1 { added.context(format!("board {number}")) } else { added }?;
    }
    Ok(next)
}
