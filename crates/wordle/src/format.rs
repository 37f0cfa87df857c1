//! Decision trees as text, in the two forms that the community uses.

use common::InputError;
use common::words::{numbered_lines, quote};
use search_core::guess::{Code, GuessingGame, Tree};

use crate::rules::{Game, Pattern};

/// What may separate the guesses of a path, once a spreadsheet has saved it.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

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
///
/// ```
/// use wordle::format::{Format, read_tree, write_tree};
///
/// let game = wordle::Game::built_in(wordle::BuiltIn::Original);
/// let tree = read_tree(&game, "batch\nbatch,catch")?;
/// assert_eq!(write_tree(&game, &tree, Format::Selby), "batch BGGGG1 catch GGGGG2\n      GGGGG1\n");
/// # Ok::<(), wordle::InputError>(())
/// ```
pub fn write_tree(game: &Game, tree: &Tree, format: Format) -> String {
    match format {
        Format::Paths => write_paths(game, tree),
        Format::Selby => write_selby(game, tree),
    }
}

fn write_paths(game: &Game, tree: &Tree) -> String {
    let line = |path: &Vec<Code>| path.iter().map(|&guess| game.word(guess)).collect::<Vec<_>>().join(",") + "\n";
    tree.paths().iter().map(line).collect()
}

fn write_selby(game: &Game, tree: &Tree) -> String {
    let fields = |path: &Vec<Code>| {
        let mut fields = Vec::new();
        for (number, &guess) in (1..).zip(path) {
            fields.push(game.word(guess).to_owned());
            fields.push(format!("{}{number}", pattern_on_path(game, guess, path)));
        }
        fields
    };
    let mut lines: Vec<Vec<String>> = tree.paths().iter().map(fields).collect();
    lines.sort();
    let mut text = String::new();
    let mut above: &[String] = &[];
    for line in &lines {
        let shared = line.iter().zip(above).take_while(|(field, above)| field == above).count();
        text.extend(line[..shared].iter().map(|field| " ".repeat(field.chars().count() + 1)));
        text.extend([line[shared..].join(" ").as_str(), "\n"]);
        above = line;
    }
    text
}

/// The colours that `guess` gets from the answer in which `path` ends.
fn pattern_on_path(game: &Game, guess: Code, path: &[Code]) -> Pattern {
    Pattern::new(game.feedback(guess, path[path.len() - 1]), game.word_length())
}

/// Reads either format. Use [`Tree::check`] to find out whether the tree wins every game.
///
/// # Errors
/// If a word is not on the guess list, or a line's colours or numbers are not those of its guesses.
pub fn read_tree(game: &Game, text: &str) -> Result<Tree, InputError> {
    let is_selby = numbered_lines(text)
        .next()
        .is_some_and(|(_, line)| !line.contains(SEPARATORS) && line.split_whitespace().nth(1).is_some());
    let mut paths = Vec::new();
    // The previous line, with its blank fields filled in.
    let mut above = String::new();
    for (number, line) in numbered_lines(text) {
        let path = if is_selby {
            let blank = line.chars().take_while(|&character| character == ' ').count();
            above = above.chars().take(blank).chain(line.chars().skip(blank)).collect();
            read_selby_path(game, &above)
        } else {
            // A spreadsheet may quote the cells, and pads short rows with empty ones.
            let cells = line.trim_end_matches(|character: char| {
                character.is_whitespace() || character == '"' || SEPARATORS.contains(&character)
            });
            if cells.is_empty() {
                continue;
            }
            cells.split(SEPARATORS).map(|word| game.code(word.trim().trim_matches('"'))).collect()
        };
        paths.push(path.map_err(|error| error.on_line(number))?);
    }
    Tree::new(paths).ok_or(InputError::new("there is no tree in it"))
}

fn read_selby_path(game: &Game, line: &str) -> Result<Vec<Code>, InputError> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let (turns, []) = fields.as_chunks::<2>() else {
        return Err(InputError::new("a line has a guess and its colours in turn, and this one ends in a guess"));
    };
    let path = turns.iter().map(|[word, _]| game.code(word)).collect::<Result<Vec<_>, _>>()?;
    for (number, (&guess, [word, colours])) in (1_usize..).zip(path.iter().zip(turns)) {
        let expected = pattern_on_path(game, guess, &path);
        if colours.strip_suffix(&number.to_string()).and_then(|colours| colours.parse::<Pattern>().ok())
            != Some(expected)
        {
            return Err(InputError::invalid(format!(
                "{} is followed by {}, where {expected}{number} is due",
                quote(word),
                quote(colours)
            )));
        }
    }
    Ok(path)
}
