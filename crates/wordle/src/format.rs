//! Decision trees as text, in the two forms that the community uses.

use search_core::guess::{Code, GuessingGame, Tree};

use crate::{Game, InputError, Pattern};
use common::words::{numbered_lines, quote};

/// A way to write a tree down, a line for each answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `salet,brond,aback`: the upload format of Cyrus Freshman's leaderboard.
    Paths,
    /// `salet BBBBB1 courd BBBBB2 ...`, with what a line shares with the one above left blank: Alex Selby's.
    Selby,
}

/// Writes `tree`, which must be of `game`.
pub fn write_tree(game: &Game, tree: &Tree, format: Format) -> String {
    if format == Format::Paths {
        return tree
            .paths()
            .iter()
            .map(|path| path.iter().map(|&guess| game.word(guess)).collect::<Vec<_>>().join(",") + "\n")
            .collect();
    }
    let fields = |path: &Vec<Code>| -> Vec<String> {
        let turn = |(number, &guess): (usize, &Code)| {
            let pattern = game.row_of((guess, game.feedback(guess, path[path.len() - 1]))).pattern();
            [game.word(guess).to_owned(), format!("{pattern}{number}")]
        };
        (1..).zip(path).flat_map(turn).collect()
    };
    let mut lines: Vec<Vec<String>> = tree.paths().iter().map(fields).collect();
    lines.sort();
    let (mut text, mut above) = (String::new(), &[][..]);
    for line in &lines {
        let shared = line.iter().zip(above).take_while(|(field, above)| field == above).count();
        text.extend(line[..shared].iter().map(|field| " ".repeat(field.chars().count() + 1)));
        text.extend([line[shared..].join(" ").as_str(), "\n"]);
        above = line;
    }
    text
}

/// Reads either format. Whether the tree wins is for [`Tree::check`] to say.
///
/// # Errors
/// If a word is not on the guess list, or a line's colours or numbers are not those of its guesses.
pub fn read_tree(game: &Game, text: &str) -> Result<Tree, InputError> {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    let is_selby = numbered_lines(text)
        .next()
        .is_some_and(|(_, line)| !line.contains(SEPARATORS) && line.split_whitespace().nth(1).is_some());
    let (mut paths, mut above) = (Vec::new(), String::new());
    for (number, line) in numbered_lines(text) {
        let path = if is_selby {
            let blank = line.chars().take_while(|&sign| sign == ' ').count();
            above = above.chars().take(blank).chain(line.chars().skip(blank)).collect();
            selby_path(game, &above)
        } else {
            // A spreadsheet may quote the cells, and pads short rows with empty ones.
            let cells =
                line.trim_end_matches(|sign: char| sign.is_whitespace() || sign == '"' || SEPARATORS.contains(&sign));
            if cells.is_empty() {
                continue;
            }
            cells.split(SEPARATORS).map(|word| game.code(word.trim().trim_matches('"'))).collect()
        };
        paths.push(path.map_err(|error| error.on_line(number))?);
    }
    Tree::new(paths).ok_or(InputError::new("there is no tree in it"))
}

fn selby_path(game: &Game, line: &str) -> Result<Vec<Code>, InputError> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let (turns, []) = fields.as_chunks::<2>() else {
        return Err(InputError::new("a line has a guess and its colours in turn, and this one ends in a guess"));
    };
    let path = turns.iter().map(|[word, _]| game.code(word)).collect::<Result<Vec<_>, _>>()?;
    for (number, (&guess, [word, colours])) in (1_usize..).zip(path.iter().zip(turns)) {
        let due = game.row_of((guess, game.feedback(guess, path[path.len() - 1]))).pattern();
        if colours.strip_suffix(&number.to_string()).and_then(|colours| colours.parse::<Pattern>().ok()) != Some(due) {
            return Err(InputError::new(format!(
                "{} is followed by {}, where {due}{number} is due",
                quote(word),
                quote(colours)
            )));
        }
    }
    Ok(path)
}
