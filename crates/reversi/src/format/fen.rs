//! Forsyth-Edwards notation as Edax writes it: `p` is black and `P` is white.

use crate::{Board, Colour, InputError};

/// The board with row 8 first, as in chess and Edax, and then the one with row 1 first, as Othello boards are drawn.
pub fn boards(text: &str) -> Result<[Board; 2], InputError> {
    let unreadable = || InputError::new("a FEN has 8 rows of 8 squares, of p, P and counts, and then b or w");
    let mut fields = text.split_whitespace();
    let rows: Vec<&str> = fields.next().ok_or_else(unreadable)?.split('/').collect();
    let to_move = match fields.next() {
        Some("b") if rows.len() == 8 => Colour::Black,
        Some("w") if rows.len() == 8 => Colour::White,
        _ => return Err(unreadable()),
    };
    let (mut black, mut white) = (0_u64, 0_u64);
    for (row, squares) in rows.into_iter().enumerate() {
        let mut column = 0;
        for square in squares.bytes() {
            match square {
                b'1'..=b'8' => column += usize::from(square - b'1'),
                b'p' if column < 8 => black |= 1 << (8 * row + column),
                b'P' if column < 8 => white |= 1 << (8 * row + column),
                _ => return Err(unreadable()),
            }
            column += 1;
        }
        if column != 8 {
            return Err(unreadable());
        }
    }
    let boards = [Board::from_sets(black.swap_bytes(), white.swap_bytes()), Board::from_sets(black, white)];
    Ok(boards.map(|board| board.with_turn(to_move)))
}
