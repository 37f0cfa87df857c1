//! The assistant as a conversation: typed lines in, text out.

use std::collections::VecDeque;

use common::InputError;
use common::display::counted;
use search_core::Limits;

use crate::assistant::{Assistant, Ranking, Rule, rank};
use crate::render::Screen;
use crate::report::{suggestion_table, words_left};
use crate::rules::{Game, Heading, Mode, Pattern, Row, with_emoji};

/// Follows a game on one board or several, from the lines that its player types.
///
/// A line is a guess and its colours on each open board. Colours alone, as letters, stand for the first suggestion of
/// the last [`rank`](Self::rank). The lines of a shared result may be pasted, and their words are then asked for.
/// The commands are `undo` and `words`.
///
/// ```
/// use wordle::{BuiltIn, Dialogue, Game, Reply};
///
/// let game = Game::built_in(BuiltIn::Original);
/// let mut dialogue = Dialogue::new(&game, 1);
/// assert_eq!(dialogue.enter("crane BBBBB"), Reply::BoardsChanged);
/// assert_eq!(dialogue.enter("⬛🟩⬛⬛🟨"), Reply::Nothing);
/// assert_eq!(dialogue.prompt(), "Which word got ⬛🟩⬛⬛🟨? ");
/// assert_eq!(dialogue.enter("moist"), Reply::BoardsChanged);
/// assert_eq!(dialogue.boards()[0].candidates().len(), 9);
/// ```
#[derive(Clone, Debug)]
pub struct Dialogue<'g> {
    game: &'g Game,
    boards: Vec<Assistant<'g>>,
    /// The rows of a shared result whose words are still to be asked for.
    shared_rows: VecDeque<String>,
    first_suggestion: Option<&'g str>,
}

/// What a front end should do after a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// Show the boards and rank the guesses again, since a row was added or taken back.
    BoardsChanged,
    /// Show this text, and ask for another line.
    Message(String),
    /// Just ask for another line.
    Nothing,
}

impl<'g> Dialogue<'g> {
    /// A dialogue about this many empty boards.
    pub fn new(game: &'g Game, boards: usize) -> Self {
        Self { game, boards: vec![Assistant::new(game); boards], shared_rows: VecDeque::new(), first_suggestion: None }
    }

    /// The boards.
    pub fn boards(&self) -> &[Assistant<'g>] {
        &self.boards
    }

    /// Whether every board is won.
    pub fn is_won(&self) -> bool {
        self.boards.iter().all(Assistant::is_won)
    }

    /// The instructions to show at the start.
    pub fn introduction(&self) -> String {
        let each = if self.boards.len() > 1 { ", once for each open board" } else { "" };
        format!(
            "Type your guess and its colours{each}: G green, Y yellow, B grey, or pasted emoji.\n\
             Those letters alone mean the first suggestion. Also: undo, words, quit.\n"
        )
    }

    /// The request for the next line.
    pub fn prompt(&self) -> String {
        match self.shared_rows.front() {
            Some(colours) => format!("Which word got {colours}? "),
            None => "> ".to_owned(),
        }
    }

    /// The rows so far, as tiles. Each line has its line end.
    pub fn draw(&self, screen: Screen) -> String {
        let boards: Vec<&[Row]> = self.boards.iter().map(Assistant::rows).collect();
        screen.boards(&boards)
    }

    /// Ranks guesses as [`rank`] does, and remembers the first.
    pub fn rank(&mut self, rule: Rule, count: usize, limits: &Limits) -> Ranking<'g> {
        let ranking = rank(&self.boards, rule, count, limits);
        self.first_suggestion = ranking.suggestions.first().map(|suggestion| suggestion.word);
        ranking
    }

    /// The words left on each board, and `ranking` as a table.
    pub fn advice(&self, ranking: &Ranking<'_>) -> String {
        let mut lines = Vec::new();
        for (number, board) in (1..).zip(&self.boards) {
            let label = if self.boards.len() > 1 { format!("Board {number}. ") } else { String::new() };
            lines.push(label + &words_left(board));
        }
        lines.extend(suggestion_table(&ranking.suggestions));
        lines.join("\n")
    }

    /// Acts on one typed line. A line that is refused changes nothing.
    pub fn enter(&mut self, line: &str) -> Reply {
        let line = with_emoji(line.trim());
        let line = line.as_str();
        match line.to_lowercase().as_str() {
            "" => Reply::Nothing,
            "words" => Reply::Message(self.all_words()),
            "undo" | "u" => self.undo(),
            _ if let Some(heading) = Heading::find(line) => {
                if heading.is_hard && self.game.mode() == Mode::Normal {
                    return Reply::Message(
                        "That game was in hard mode. For guesses that obey it, give --mode hard.".to_owned(),
                    );
                }
                Reply::Nothing
            }
            _ if is_shared_row(line) => {
                self.shared_rows.push_back(line.to_owned());
                Reply::Nothing
            }
            _ => match self.add_row(line) {
                Ok(()) => Reply::BoardsChanged,
                Err(error) => Reply::Message(format!("Not taken: {error}. Try again, or undo.")),
            },
        }
    }

    /// Ends the dialogue at the end of the input.
    ///
    /// # Errors
    /// If the words of a shared result were never given.
    pub fn finish(self) -> Result<(), InputError> {
        if self.shared_rows.is_empty() {
            return Ok(());
        }
        Err(InputError::new("a shared result has no words; give each row as its word and its colours"))
    }

    fn all_words(&self) -> String {
        let words = |board: &Assistant<'_>| {
            let less_likely = board.less_likely();
            let others = if less_likely.is_empty() { String::new() } else { format!("\n({})", less_likely.join(" ")) };
            board.candidates().join(" ") + &others
        };
        self.boards.iter().map(words).collect::<Vec<_>>().join("\n")
    }

    /// Drops a shared result that is waiting for its words, or else takes back the last guess.
    fn undo(&mut self) -> Reply {
        if !self.shared_rows.is_empty() {
            self.shared_rows.clear();
            return Reply::Nothing;
        }
        // A board that was won earlier did not get the last guess.
        let turns = self.boards.iter().map(|board| board.rows().len()).max();
        for board in self.boards.iter_mut().filter(|board| Some(board.rows().len()) == turns) {
            board.undo();
        }
        self.first_suggestion = None;
        Reply::BoardsChanged
    }

    /// Adds the row in `line` to every open board, or to none if one of them refuses it.
    fn add_row(&mut self, line: &str) -> Result<(), InputError> {
        let open_boards = self.boards.iter().filter(|board| !board.is_won()).count();
        let shared_colours = self.shared_rows.front().map_or("", String::as_str);
        let mut fields: Vec<&str> = split_fields(line).chain(split_fields(shared_colours)).collect();
        let Some(&first) = fields.first() else { return Err(InputError::new("there is no guess")) };
        let has_only_colours = fields.len() == open_boards && first.parse::<Pattern>().is_ok();
        let guess = match self.first_suggestion {
            Some(suggestion) if has_only_colours => suggestion,
            _ => fields.remove(0),
        };
        if fields.len() != open_boards {
            let rows = counted(open_boards, "row");
            return Err(InputError::new(format!("give the guess and then {rows} of colours, such as BBYBG")));
        }

        let mut boards = self.boards.clone();
        let open = (1..).zip(&mut boards).filter(|(_, board)| !board.is_won());
        for ((number, board), colours) in open.zip(fields) {
            let locate = |error: InputError| {
                if self.boards.len() > 1 { error.within(format_args!("board {number}")) } else { error }
            };
            let row = self.game.row(guess, colours).map_err(locate)?;
            board.add(row).map_err(|conflict| locate(InputError::invalid(conflict.to_string())))?;
        }
        self.boards = boards;
        self.shared_rows.pop_front();
        self.first_suggestion = None;
        Ok(())
    }
}

fn split_fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| character.is_whitespace() || "=:,".contains(character))
        .filter(|field| !field.is_empty())
}

/// Whether a line is emoji alone. Those come from a finished game, whose words need not be the suggested ones.
fn is_shared_row(line: &str) -> bool {
    !line.is_ascii() && line.split_whitespace().all(|field| field.parse::<Pattern>().is_ok())
}
