//! WTHOR, the French federation's database. A file is a header of 16 bytes, followed by games of 68 bytes each, or by
//! names of 20 (players) or 26 (tournaments).

use super::shared::check_count;
use crate::{InputError, Move, Record, Square};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;

fn split(bytes: &[u8]) -> Result<(&[u8; HEADER_BYTES], &[u8]), InputError> {
    bytes.split_first_chunk().ok_or(InputError::new("this WTHOR file is cut off inside its header"))
}

/// Reads the names of a `.JOU` or a `.TRN` file.
///
/// # Errors
/// If its length does not fit its header.
pub fn read_wthor_names(bytes: &[u8]) -> Result<Vec<String>, InputError> {
    let (header, names) = split(bytes)?;
    let count = usize::from(u16::from_le_bytes([header[8], header[9]]));
    let width = [20, 26].into_iter().find(|width| width * count == names.len());
    let width = width.ok_or_else(|| {
        InputError::new(format!("this WTHOR file is cut off or damaged: its length does not fit {count} names"))
    })?;
    // Latin-1 is the first 256 characters of Unicode.
    Ok(names
        .chunks(width)
        .map(|name| name.iter().take_while(|&&byte| byte != 0).copied().map(char::from).collect())
        .collect())
}

/// Reads the games of a `.wtb` file. The lists of names may be empty.
///
/// # Errors
/// If its length does not fit its header, its boards are not 8 by 8, or a move is illegal.
pub fn read_wthor(bytes: &[u8], players: &[String], events: &[String]) -> Result<Vec<Record>, InputError> {
    let (header, games) = split(bytes)?;
    if ![0, 8].contains(&header[12]) || header[13] != 0 {
        return Err(InputError::invalid("only WTHOR games on boards of 8 by 8 can be read"));
    }
    let count = u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize;
    if games.len() / GAME_BYTES != count || games.len() % GAME_BYTES != 0 {
        return Err(InputError::new(format!(
            "this WTHOR file is cut off or damaged: it announces {count} games, and has room for {}",
            games.len() / GAME_BYTES
        )));
    }
    check_count(count)?;
    let read = |(number, game): (usize, &[u8])| {
        let name = |names: &[String], index: usize| {
            names.get(usize::from(u16::from_le_bytes([game[index], game[index + 1]]))).cloned().unwrap_or_default()
        };
        let mut record = Record::default();
        record.event = name(events, 0);
        record.players = [name(players, 2), name(players, 4)];
        record.date = u16::from_le_bytes([header[10], header[11]]).to_string();
        record.stated_margin = Some(2 * i32::from(game[6].min(64)) - 64);
        for &code in game[8..].iter().take_while(|&&code| code != 0) {
            let square = Square::new(usize::from(code % 10).wrapping_sub(1), usize::from(code / 10).wrapping_sub(1));
            let played = square
                .ok_or_else(|| InputError::new(format!("{code} is not a square")))
                .and_then(|square| record.append(Move::Place(square)));
            played.map_err(|error| error.within(format_args!("game {number}")))?;
        }
        Ok(record)
    };
    (1..).zip(games.chunks(GAME_BYTES)).map(read).collect()
}
