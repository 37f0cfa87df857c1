//! reversi.

use std::time::Duration;

use reversi::eval::Weights;
use reversi::format::{self, Format};
use reversi::learn::Games;
use reversi::protocol::{Gtp, Nboard, Protocol};
use reversi::{Board, Book, Colour, Engine, Limits, Options, Record};

pub fn games(text: &str) {
    let _ = format::read_state(text, Colour::White);
    let Ok(games) = format::read(text) else { return };
    let boards = |games: &[Record]| games.iter().map(Record::board).collect::<Vec<_>>();
    for &to in Format::ALL {
        assert_eq!(format::read(&format::write(&games, to)).map(|again| boards(&again)), Ok(boards(&games)), "{to:?}");
    }
}

pub fn protocols(text: &str) {
    let engine = || Engine::new(Options::default().table_bytes(1 << 12));
    let cap = Some(Duration::from_secs(1));
    let mut gtp = Gtp::new(engine(), cap);
    let mut nboard = Nboard::new(engine(), cap);
    let limits = Limits::none().max_expansions(50);
    for line in text.lines() {
        gtp.handle(line, &limits, &mut |_| ());
        nboard.handle(line, &limits, &mut |_| ());
    }
}

/// The checksums are made right, or else no change would get past them.
pub fn binary(bytes: &[u8]) {
    let sealed = |head: &[u8], contents: &[u8]| {
        let body = [head, contents].concat();
        [&body[..], &crc32fast::hash(&body).to_le_bytes()].concat()
    };
    let _ = format::read_wthor(bytes, &format::read_wthor_names(bytes).unwrap_or_default(), &[]);
    let resealed = sealed(&bytes[..bytes.len().saturating_sub(4)], &[]);
    let _ = Weights::from_bytes(&resealed);
    if let Ok(book) = Book::from_bytes(&resealed) {
        let board = Board::default();
        assert!(
            book.thought(&board).and_then(|thought| thought.best_move()).is_none_or(|best| board.play(best).is_ok())
        );
        assert_eq!(Book::from_bytes(&book.to_bytes()), Ok(book));
    }
    let head = b"SLOTHGAM\x01\0\0\0";
    let parcel = resealed.get(32..resealed.len() - 4).unwrap_or_default();
    let parcel = sealed(head, parcel);
    for file in [bytes, &[sealed(head, &(parcel.len() as u32).to_le_bytes()), parcel].concat()] {
        assert!(Games::default().read(file).ok().is_none_or(|whole| whole <= file.len()));
    }
}
