//! Our map format, in which a [`Map`] parses and prints itself.
//!
//! A later version of the map format will begin with the line `version 2`. A file without such a
//! line is version 1, so none is written.

use std::fmt;
use std::str::FromStr;

use common::words::{quote, suggestion};

use crate::{Cell, Content, Facing, InputError, Map, Pose};

/// A line that is not blank, as words with their columns.
struct Line<'a> {
    number: usize,
    words: Vec<(usize, &'a str)>,
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str) -> Self {
        let mut column = 1;
        let placed = text.split(char::is_whitespace).map(|word| {
            let start = column;
            column += word.chars().count() + 1;
            (start, word)
        });
        Self { number, words: placed.filter(|(_, word)| !word.is_empty()).collect() }
    }

    /// Places `error` at a word or, if there are fewer, after the last.
    fn place(&self, word: usize, error: InputError) -> InputError {
        let end = self.words.last().map_or(1, |(column, last)| column + last.chars().count());
        error.placed(self.number, self.words.get(word).map_or(end, |&(column, _)| column))
    }

    fn error(&self, word: usize, message: impl Into<String>) -> InputError {
        self.place(word, InputError::new(message))
    }

    fn begins_with(&self, keyword: &str) -> bool {
        self.words[0].1.eq_ignore_ascii_case(keyword)
    }

    /// Requires the keyword and the number of words of `form`.
    fn expect(&self, form: &str) -> Result<(), InputError> {
        let wanted: Vec<_> = form.split(' ').collect();
        match self.begins_with(wanted[0]) {
            true if self.words.len() == wanted.len() => Ok(()),
            true => Err(self.error(wanted.len(), format!("expected `{form}`"))),
            false => Err(self.error(0, format!("expected `{form}`"))),
        }
    }

    fn number(&self, word: usize) -> Result<usize, InputError> {
        let text = self.words[word].1;
        text.parse().map_err(|_| self.error(word, format!("expected a whole number, and found {}", quote(text))))
    }

    fn parsed<T: FromStr<Err = InputError>>(&self, word: usize) -> Result<T, InputError> {
        self.words[word].1.parse().map_err(|error| self.place(word, error))
    }
}

impl FromStr for Content {
    type Err = InputError;

    fn from_str(token: &str) -> Result<Self, InputError> {
        Self::all().find(|content| content.token().eq_ignore_ascii_case(token)).ok_or_else(|| {
            // A token that looks like a person is compared only with the tokens of people.
            let looks_like_person = token.len() > 1 || "GCgc".contains(token);
            let candidates = Self::all().filter(|content| !looks_like_person || content.is_person());
            let hint = suggestion(token, candidates.map(Self::token));
            InputError::new(format!(
                "{} is not a cell{hint} They are . # T D P, and G or C with N, E, S or W",
                quote(token)
            ))
        })
    }
}

impl FromStr for Facing {
    type Err = InputError;

    fn from_str(letter: &str) -> Result<Self, InputError> {
        let found = Self::ALL.into_iter().find(|facing| facing.letter().to_string().eq_ignore_ascii_case(letter));
        found.ok_or_else(|| InputError::new(format!("{} is not N, E, S or W", quote(letter))))
    }
}

impl FromStr for Pose {
    type Err = InputError;

    /// Reads `X,Y,FACING`, with commas or spaces. The facing is north if it is left out.
    fn from_str(text: &str) -> Result<Self, InputError> {
        let malformed = || InputError::new("expected X,Y and a facing, such as 0,0,N");
        let parts: Vec<&str> = text.split([',', ' ']).filter(|part| !part.is_empty()).collect();
        let (x, y, facing) = match parts[..] {
            [x, y] => (x, y, Facing::North),
            [x, y, facing] => (x, y, facing.parse()?),
            _ => return Err(malformed()),
        };
        Ok(Self {
            cell: Cell { x: x.parse().map_err(|_| malformed())?, y: y.parse().map_err(|_| malformed())? },
            facing,
        })
    }
}

impl Map {
    /// Reads our format. A `given` start replaces the file's.
    pub(super) fn from_rows(text: &str, given: Option<Pose>) -> Result<Self, InputError> {
        let all = (1..).zip(text.lines()).map(|(number, line)| Line::new(number, line));
        let mut lines = all.filter(|line| !line.words.is_empty()).peekable();
        if let Some(line) = lines.next_if(|line| line.begins_with("version")) {
            line.expect("version NUMBER")?;
            if line.number(1)? != 1 {
                return Err(
                    line.place(1, InputError::unsupported_version("this release reads version 1 of the map format"))
                );
            }
        }
        let size = lines.next().ok_or(InputError::new("expected `size WIDTH HEIGHT`").placed(1, 1))?;
        size.expect("size WIDTH HEIGHT")?;
        let width = size.number(1)?;
        let height = size.number(2)?;
        Self::check_size(width, height).map_err(|error| size.place(1, error))?;
        let start = lines.next().ok_or(size.error(3, "the map ends here, without `start X Y FACING`"))?;
        start.expect("start X Y FACING")?;
        let pose = Pose { cell: Cell { x: start.number(1)?, y: start.number(2)? }, facing: start.parsed(3)? };

        let lines: Vec<_> = lines.take(height + 1).collect();
        let read_row = |line: &Line<'_>| {
            let row = (0..line.words.len()).map(|word| line.parsed(word)).collect::<Result<Vec<Content>, _>>()?;
            let misfit = || line.error(width, format!("the map is {width} wide, and this row has {} cells", row.len()));
            if row.len() == width { Ok(row) } else { Err(misfit()) }
        };
        let rows = lines.iter().take(height).map(read_row).collect::<Result<Vec<_>, _>>()?;
        let last = lines.last().unwrap_or(&start);
        match lines.len() {
            found if found < height => {
                Err(last.error(usize::MAX, format!("the map is {height} high, and ends here after {found} rows")))
            }
            found if found > height => {
                Err(last.error(0, format!("the map is {height} high, and this row is one too many")))
            }
            _ => Self::new(width, height, given.unwrap_or(pose), |cell| rows[height - 1 - cell.y][cell.x])
                .map_err(|error| if given.is_some() { error } else { start.place(1, error) }),
        }
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pose { cell, facing } = self.start();
        writeln!(f, "size {} {}\nstart {} {} {}", self.width(), self.height(), cell.x, cell.y, facing.letter())?;
        for row in self.contents.chunks(self.width()).rev() {
            let tokens: Vec<_> = row.iter().map(|content| format!("{:2}", content.token())).collect();
            writeln!(f, "{}", tokens.join(" ").trim_end())?;
        }
        Ok(())
    }
}
