//! Tiles, boards and keyboards as text.

use anstyle::Ansi256Color;
use common::Style;

use crate::rules::{Colour, Row, is_stand_in};

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/// Letters beyond ASCII get rows of keys as long as QWERTY's top row.
const KEYS_PER_ROW: usize = 10;
/// An alphabet with more letters than this beyond ASCII, such as Chinese, would fill the screen, and gets no keys. Nor
/// does one whose letters are syllables.
const MAX_EXTRA_KEYS: usize = 80;

/// The columns that a tile takes.
const TILE_WIDTH: usize = 3;
const MARGIN: &str = "  ";
const BOARD_GAP: &str = "   ";
/// Four boards of five letters fit in 80 columns.
const MAX_BOARDS_ABREAST: usize = 4;

// The colours of the 256-colour palette that are used for tiles.
const BLACK: Ansi256Color = Ansi256Color(16);
const GREEN: Ansi256Color = Ansi256Color(71);
const YELLOW: Ansi256Color = Ansi256Color(178);
const DARK_GREY: Ansi256Color = Ansi256Color(239);
const LIGHT_GREY: Ansi256Color = Ansi256Color(250);

/// Draws tiles as text. By default it uses no colour, and assumes any width.
///
/// Without colour, a green tile is `[A]`, a yellow one is `(A)`, and a grey one is in lower case.
///
/// ```
/// let row = wordle::score("moist", "pouty", wordle::Accents::Distinct)?;
/// assert_eq!(wordle::Screen::default().row(&row), " m [O] i  s (T)");
/// # Ok::<(), wordle::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Screen {
    style: Style,
    columns: Option<usize>,
}

impl Screen {
    /// Sets whether tiles are drawn with ANSI colours.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Sets the width in characters, which limits how many boards stand side by side.
    pub fn columns(self, columns: usize) -> Self {
        Self { columns: Some(columns), ..self }
    }

    pub(crate) fn has_colour(self) -> bool {
        self.style == Style::Colour
    }

    /// The tiles of one row, without a line end.
    pub fn row(self, row: &Row) -> String {
        let tiles = row.written_letters().zip(row.pattern.colours());
        tiles.map(|(letter, colour)| self.tile(letter, &capital(letter, row.has_dotless_i), colour)).collect()
    }

    /// The rows of several boards, with up to four boards side by side. Each line has its line end.
    pub fn boards(self, boards: &[&[Row]]) -> String {
        let word_length = boards.iter().copied().flatten().next().map_or(0, |row| row.letters.len());
        let board_width = TILE_WIDTH * word_length;
        // The last board of a line needs no gap after it.
        let room = self.columns.unwrap_or(usize::MAX).saturating_add(BOARD_GAP.len() - MARGIN.len());
        let abreast = (room / (board_width + BOARD_GAP.len())).clamp(1, MAX_BOARDS_ABREAST);
        let bands: Vec<String> = boards.chunks(abreast).map(|band| self.side_by_side(band, board_width)).collect();
        bands.join("\n")
    }

    fn side_by_side(self, boards: &[&[Row]], board_width: usize) -> String {
        let turns = boards.iter().map(|rows| rows.len()).max().unwrap_or(0);
        let mut text = String::new();
        for turn in 0..turns {
            let cell = |rows: &&[Row]| rows.get(turn).map_or(" ".repeat(board_width), |row| self.row(row));
            let cells: Vec<String> = boards.iter().map(cell).collect();
            text += &format!("{MARGIN}{}\n", cells.join(BOARD_GAP).trim_end());
        }
        text
    }

    /// A keyboard for `alphabet`, with each letter in the best colour that it has in `rows`. Without colour, a dot
    /// replaces each grey letter. Each line has its line end.
    pub(crate) fn keyboard(self, alphabet: &[char], rows: &[&Row]) -> String {
        let mut lines: Vec<Vec<char>> = Vec::new();
        if alphabet.iter().any(char::is_ascii) {
            lines.extend(QWERTY.map(|line| line.chars().collect()));
        }
        let extra: Vec<char> = alphabet.iter().copied().filter(|letter| !letter.is_ascii()).collect();
        if extra.len() <= MAX_EXTRA_KEYS && !extra.iter().copied().any(is_stand_in) {
            lines.extend(extra.chunks(KEYS_PER_ROW).map(<[char]>::to_vec));
        }
        let mut text = String::new();
        for (index, letters) in lines.iter().enumerate() {
            // The first three lines are staggered, as on a real keyboard.
            let stagger = " ".repeat(index.min(QWERTY.len() - 1));
            let keys: String = letters.iter().map(|&letter| self.key(letter, alphabet.contains(&'ı'), rows)).collect();
            text += &format!("{MARGIN}{stagger}{keys}\n");
        }
        text
    }

    fn key(self, letter: char, has_dotless_i: bool, rows: &[&Row]) -> String {
        let name = letter.to_string();
        let capital = capital(&name, has_dotless_i);
        let tiles = rows.iter().flat_map(|row| row.tiles());
        match tiles.filter(|&(tried, _)| tried == letter).map(|(_, colour)| colour).max() {
            None => format!(" {capital} "),
            Some(Colour::Grey) if !self.has_colour() => " · ".to_owned(),
            Some(colour) => self.tile(&name, &capital, colour),
        }
    }

    fn tile(self, letter: &str, capital: &str, colour: Colour) -> String {
        if !self.has_colour() {
            return match colour {
                Colour::Green => format!("[{capital}]"),
                Colour::Yellow => format!("({capital})"),
                Colour::Grey => format!(" {letter} "),
            };
        }
        let style = match colour {
            Colour::Green => BLACK.on(GREEN),
            Colour::Yellow => BLACK.on(YELLOW),
            Colour::Grey => LIGHT_GREY.on(DARK_GREY),
        };
        let style = style.bold();
        format!("{style} {capital} {style:#}")
    }
}

/// A letter whose capital is several characters, such as ß, stays as it is, so that it fits its tile.
fn capital(letter: &str, has_dotless_i: bool) -> String {
    let capital = if has_dotless_i && letter == "i" { "İ".to_owned() } else { letter.to_uppercase() };
    if capital.chars().count() == letter.chars().count() { capital } else { letter.to_owned() }
}
