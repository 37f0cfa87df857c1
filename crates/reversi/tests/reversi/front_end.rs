//! What a front end needs: the game against a person, players in text, and the kinds of error.

use reversi::arena::{Dialect, PlayerSpec};
use reversi::eval::Weights;
use reversi::play::{Reply, Session};
use reversi::{Board, Book, Colour, ErrorKind, InputError, Limits, Options, Record, format, render::Style};

fn parse_player(text: &str) -> Result<PlayerSpec, InputError> {
    PlayerSpec::parse(text, 0, |_| Weights::from_bytes(b"junk"), |_| Ok(Book::default()))
}

#[test]
fn a_session_plays_undoes_and_leaves_files_to_its_front_end() {
    let limits = Limits::none();
    let mut session = Session::new(Record::default(), Colour::Black, 1, Options::default());
    assert_eq!(session.advance(&limits), None);
    assert!(session.draw_if_changed(Style::Plain).is_some());
    assert_eq!(session.handle("a1", &limits).unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(session.draw_if_changed(Style::Plain), None);

    assert_eq!(session.handle("f5", &limits), Ok(Reply::Done));
    assert_eq!(session.advance(&limits).map(|turn| turn.colour), Some(Colour::White));
    assert_eq!(session.handle("SAVE my game.ggf", &limits), Ok(Reply::Save("my game.ggf".to_owned())));
    assert_eq!(session.record_to_save().players, ["", "Searchlight level 1"]);
    assert_eq!(session.handle("undo", &limits), Ok(Reply::Done));
    assert_eq!(session.record().board(), Board::default());
}

#[test]
fn players_are_parsed_without_touching_files_or_programs() {
    assert!(matches!(parse_player(r"time=mirror, book=C:\my.book"), Ok(PlayerSpec::Mirror(_))));
    let Ok(PlayerSpec::External { dialect, program, arguments }) = parse_player("nboard@6:'my engine' x") else {
        panic!("it is an external engine");
    };
    assert_eq!(dialect, Dialect::Nboard(Some(6)));
    assert_eq!(program, "my engine");
    assert_eq!(arguments, ["x"]);
    assert!(parse_player("weights=any").unwrap_err().to_string().contains("not a Searchlight weights file"));
}

#[test]
fn errors_have_their_kinds() {
    let kind_of = |text: &str| format::read(text).unwrap_err().kind();
    assert_eq!(kind_of("f5z9"), ErrorKind::Malformed);
    assert_eq!(kind_of("f5a1"), ErrorKind::Invalid);
    assert_eq!(kind_of(&"f5\n".repeat(1_000_001)), ErrorKind::TooLarge);
    assert_eq!(parse_player("dept=3").unwrap_err().kind(), ErrorKind::UnknownName);

    let mut later_book = b"SLOTHBOK\x03\0\0\0".to_vec();
    later_book.extend(crc32fast::hash(&later_book).to_le_bytes());
    assert_eq!(Book::from_bytes(&later_book).unwrap_err().kind(), ErrorKind::UnsupportedVersion);
}
