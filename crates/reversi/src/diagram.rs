//! A board as text.

use anstyle::Ansi256Color;
use common::Style;

use crate::{Board, Colour, Move, Square};

const BLACK: Ansi256Color = Ansi256Color(16);
const WHITE: Ansi256Color = Ansi256Color(231);
const YELLOW: Ansi256Color = Ansi256Color(226);
const GREEN: Ansi256Color = Ansi256Color(29);
const DARK_GREEN: Ansi256Color = Ansi256Color(22);

/// The board with its legal moves marked, and the `last` move in brackets.
pub fn board(board: &Board, last: Option<Move>, style: Style) -> String {
    let cell = |square: Square| {
        let is_legal = board.moves().any(|legal| legal == Move::Place(square));
        let (plain, drawn, ink) = match board.get(square) {
            Some(Colour::Black) => ('X', '●', BLACK),
            Some(Colour::White) => ('O', '●', WHITE),
            None if is_legal => ('+', '+', YELLOW),
            None => ('.', '·', DARK_GREEN),
        };
        let [open, close] = if last == Some(Move::Place(square)) { ['(', ')'] } else { [' '; 2] };
        let paint = ink.on(GREEN);
        if style == Style::Colour {
            format!("{paint}{open}{drawn}{close}{paint:#}")
        } else {
            format!("{open}{plain}{close}")
        }
    };
    let mut text = "   a  b  c  d  e  f  g  h\n".to_owned();
    for row in 0..8 {
        let cells: String = (0..8).map(|column| cell(Square(8 * row + column))).collect();
        text += &format!("{} {}\n", row + 1, cells.trim_end());
    }
    text
}

/// A sentence that says who has won, or `None` if the game is not over.
pub(crate) fn final_result(board: &Board) -> Option<String> {
    let winner = match board.result()? * board.to_move().sign() {
        1.. => "Black wins",
        0 => "a draw",
        _ => "White wins",
    };
    let [black, white] = [Colour::Black, Colour::White].map(|colour| board.discs(colour));
    Some(format!("The game is over: {winner}, with Black {black} and White {white}."))
}
