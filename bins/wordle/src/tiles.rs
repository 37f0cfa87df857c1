//! Rows, boards and keyboards for the terminal.

use anstyle::Ansi256Color;
use cli_common::output;
use wordle::{Colour, Row};

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/// Three columns wide. Without colour, green is `[A]`, yellow `(A)` and grey ` a `.
fn tile(letter: char, colour: Option<Colour>) -> String {
    let capital = letter.to_uppercase().next().filter(|_| letter.to_uppercase().len() == 1).unwrap_or(letter);
    let (ink, paper) = match (colour, output::wants_colour()) {
        (Some(Colour::Green), false) => return format!("[{capital}]"),
        (Some(Colour::Yellow), false) => return format!("({capital})"),
        (Some(Colour::Grey), false) => return format!(" {letter} "),
        (None, _) => return format!(" {capital} "),
        (Some(Colour::Green), true) => (16, 71),
        (Some(Colour::Yellow), true) => (16, 178),
        (Some(Colour::Grey), true) => (250, 239),
    };
    let style = Ansi256Color(ink).on(Ansi256Color(paper)).bold();
    format!("{style} {capital} {style:#}")
}

pub fn row(row: &Row) -> String {
    row.tiles().map(|(letter, colour)| tile(letter, Some(colour))).collect()
}

/// Boards side by side, four to a band or as many as fit the terminal.
pub fn boards(boards: &[&[Row]], word_length: usize) -> String {
    let band = |boards: &[&[Row]]| {
        let line = |turn: usize| {
            let cells = boards.iter().map(|rows| rows.get(turn).map_or(" ".repeat(3 * word_length), row));
            format!("  {}\n", cells.collect::<Vec<_>>().join("   ").trim_end())
        };
        (0..boards.iter().map(|rows| rows.len()).max().unwrap_or(0)).map(line).collect::<String>()
    };
    let abreast = output::screen().map_or(4, |(columns, _)| ((columns + 1) / (3 * word_length + 3)).clamp(1, 4));
    boards.chunks(abreast).map(band).collect::<Vec<_>>().join("\n")
}

/// Each letter in the best colour that it has had. Without colour, the grey ones are left out.
pub fn keyboard<'a>(alphabet: &[char], rows: impl Iterator<Item = &'a Row> + Clone) -> String {
    const MOST_KEYS: usize = 80;
    let mut lines: Vec<Vec<char>> = Vec::new();
    if alphabet.iter().any(char::is_ascii) {
        lines.extend(QWERTY.map(|line| line.chars().collect()));
    }
    let others: Vec<char> = alphabet.iter().copied().filter(|letter| !letter.is_ascii()).collect();
    lines.extend(others.chunks(10).map(<[char]>::to_vec).filter(|_| others.len() <= MOST_KEYS));
    let key = |&letter: &char| match rows
        .clone()
        .flat_map(Row::tiles)
        .filter(|&(tried, _)| tried == letter)
        .map(|(_, colour)| colour)
        .max()
    {
        Some(Colour::Grey) if !output::wants_colour() => " · ".to_owned(),
        colour => tile(letter, colour),
    };
    lines
        .iter()
        .enumerate()
        .map(|(at, line)| format!("{}{}\n", " ".repeat(2 + at.min(2)), line.iter().map(key).collect::<String>()))
        .collect()
}
