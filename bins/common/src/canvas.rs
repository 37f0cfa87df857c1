//! Pictures that replace one another in place on a terminal, and follow one another anywhere else.

use std::ops::Range;

use crate::output;

const CUT: &str = "Enlarge the terminal to see it all.";

/// A picture, with sentences below it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame<'a> {
    /// Lines that are cut, not wrapped, where the terminal is too small.
    pub picture: &'a str,
    /// The column and the line of the picture, from 0, that must stay in view.
    pub focus: (usize, usize),
    /// Lines that are wrapped to fit.
    pub caption: &'a str,
}

/// The rows that the last frame took.
#[derive(Debug, Default)]
pub struct Canvas {
    rows_drawn: usize,
}

impl Canvas {
    /// Draws `frame` over the last one, without clearing that first, which would flicker.
    ///
    /// # Errors
    /// If standard output cannot be written.
    pub fn draw(&mut self, frame: Frame<'_>) -> anyhow::Result<()> {
        let Some((columns, rows)) = output::screen().filter(|_| output::obeys_escapes()) else {
            return output::line(format_args!("{}{}", frame.picture, frame.caption));
        };
        let lines = frame.fitted(columns, rows);
        let back = if self.rows_drawn == 0 { String::new() } else { format!("\x1b[{}A", self.rows_drawn) };
        self.rows_drawn = lines.len();
        let erase = |line: &str| if width(line) < columns { "\x1b[K" } else { "" };
        let text: String = lines.iter().map(|line| format!("{line}{}\r\n", erase(line))).collect();
        output::print(format_args!("{back}\r{text}\x1b[J"))
    }
}

impl<'a> Frame<'a> {
    /// A `text` of which the last so many `lines` are the caption.
    pub fn with_legend(text: &'a str, lines: usize) -> Self {
        let end = text.rmatch_indices('\n').nth(lines).map_or(0, |(at, _)| at + 1);
        Self { picture: &text[..end], focus: (0, 0), caption: &text[end..] }
    }

    /// Leaves a row for the cursor, since a frame that scrolls cannot be drawn over.
    fn fitted(&self, columns: usize, rows: usize) -> Vec<String> {
        let wrap = |text: &str| {
            text.lines().flat_map(|line| textwrap::wrap(line, columns.max(1))).map(String::from).collect::<Vec<_>>()
        };
        let picture = self.picture.lines().collect::<Vec<_>>();
        let mut caption = wrap(self.caption);
        let rows = rows.max(3) - 1;
        let widest = picture.iter().map(|line| width(line)).max().unwrap_or(0);
        if picture.len() + caption.len() > rows || widest > columns {
            caption.retain(|line| !line.is_empty());
            caption.extend(wrap(CUT));
        }
        let shown = picture.len().min(rows.saturating_sub(caption.len()).max(rows / 2));
        let top = self.focus.1.saturating_sub(shown / 2).min(picture.len() - shown);
        let left = self.focus.0.saturating_sub(columns / 2).min(widest.saturating_sub(columns));
        // The last sentences say how things stand, so they are the ones to keep.
        caption.drain(..caption.len().saturating_sub(rows - shown));
        picture[top..top + shown].iter().map(|line| part_of(line, left..left + columns)).chain(caption).collect()
    }
}

/// These `columns` of a line of one-column characters, with all its changes of colour.
fn part_of(line: &str, columns: Range<usize>) -> String {
    let mut column = 0;
    let mut is_in_code = false;
    let is_kept = |&character: &char| {
        if is_in_code || character == '\x1b' {
            is_in_code = !character.is_ascii_alphabetic();
            return true;
        }
        column += 1;
        columns.contains(&(column - 1))
    };
    line.chars().filter(is_kept).collect()
}

fn width(line: &str) -> usize {
    textwrap::core::display_width(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_keeps_its_focus_and_its_words_on_a_small_screen() {
        let picture: String = (0..50).map(|row| format!("\x1b[1m{row}\x1b[0m\n")).collect();
        let frame =
            Frame { picture: &picture, focus: (0, 30), caption: "one two three four five six seven eight nine\n" };
        assert_eq!(frame.fitted(80, 60).len(), 51);
        let small = frame.fitted(40, 10);
        assert_eq!((small.len(), &small[3][..]), (9, "\x1b[1m30\x1b[0m"));
        assert_eq!(small[6..], ["one two three four five six seven eight", "nine", CUT]);
        assert_eq!(part_of("ab\x1b[1mcd\x1b[0mef", 3..5), "\x1b[1md\x1b[0me");
        assert!((0..12).all(|size| frame.fitted(size, size).len() < size.max(3)));
    }
}
