//! Every format, whole and damaged.

use proptest::prelude::*;
use reversi::eval::Weights;
use reversi::format::{self, Format};
use reversi::{Board, Book, Colour, Record};

use crate::{any_game, seeded};

fn wthor(moves: &[u8]) -> Vec<u8> {
    let mut bytes = vec![20, 25, 1, 1, 1, 0, 0, 0, 0, 0, 0xe9, 7, 8, 0, 24, 0, 0, 0, 0, 0, 1, 0, 64, 64];
    bytes.extend(moves);
    bytes.resize(16 + 68, 0);
    bytes
}

#[test]
fn faults_name_their_place_and_cause() {
    let start = Board::default().to_string();
    for (text, cause) in [
        ("f5d6\nf5a1".to_owned(), "line 2: move 2: a1 is illegal: White can play f4 d6 f6"),
        ("f5 z9".to_owned(), "`z9` is not a square"),
        (start[3..].to_owned(), "only 62 characters"),
        (start[..64].to_owned(), "the side to move"),
        (start.replacen('X', "?", 1), "square 29 of the board is '?'"),
        ("(;GM[Othello]B[f5]".to_owned(), "cut short"),
        ("(;TY[4]BO[4 ---- -O*- -*O- ---- *];)".to_owned(), "8 by 8"),
        ("(;W[f5];)".to_owned(), "not White's turn"),
        ("[Event \"x\"]\n1. f5 {d6\n".to_owned(), "never closed"),
        ("[Event \"a\"]\n[Position \"XO\"]".to_owned(), "line 2: "),
        ("(;B[f5];)\n(B[d3];)".to_owned(), "line 2: a game begins with"),
        ("f5\n".repeat(1_000_001), "more than 1,000,000 games"),
        ("% nothing".to_owned(), "no position or game"),
    ] {
        let message = format::read(&text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(format::read_state("........\n...WB..\n", Colour::Black).unwrap_err().to_string().starts_with("line 2"));
}

#[test]
fn nothing_of_a_game_is_dropped() {
    let game: Record = "[Black \"Al\"] [Result \"33-28\"] 1. f5 d6 ; a remark".parse().unwrap();
    assert_eq!((&game.transcript()[..], &game.players[0][..]), ("f5d6", "Al"));
    assert_eq!(reversi::format::write(&[game], Format::Pgn).parse::<Record>().unwrap().stated_margin, Some(5));
    let games = format::read_each("2 (;TY[4];)(;RE[-64.00:r]B[f5];)").unwrap();
    assert_eq!((games[0].is_err(), games[1].as_ref().unwrap().stated_margin), (true, Some(-64)));
    assert_eq!(format!("{} +10", Board::default()).parse(), Ok(Board::default()));
}

fn converted(text: &str, to: Format) -> String {
    format::write(&format::read(text).unwrap(), to)
}

#[test]
fn a_winner_without_a_margin_is_kept_in_ggf() {
    let wipe_out = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
    for (pgn, result) in [
        ("[Result \"1-0\"] f5 d6", "RE[+64.000:r]"),
        ("[Event \"x\"] f5 d6 0-1", "RE[-64.000:r]"),
        ("[Result \"1/2-1/2\"] f5 d6", "RE[+0.000:s]"),
        ("[Result \"0-1\"] [Termination \"time forfeit\"] f5 d6", "RE[-64.000:t]"),
        ("[Result \"*\"] f5 d6", "RE[?]"),
        (&format!("[Result \"1-0\"] {wipe_out}"), "RE[+64.000]"),
        (&format!("[Result \"0-1\"] {wipe_out}"), "RE[+64.000]"),
        (&format!("[Result \"0-1\"] [Termination \"time forfeit\"] {wipe_out}"), "RE[-64.000:t]"),
    ] {
        let ggf = converted(pgn, Format::Ggf);
        assert!(ggf.contains(result), "{pgn} became {ggf}");
        assert!(converted(&converted(&ggf, Format::Pgn), Format::Ggf).contains(result), "{pgn}");
    }
}

#[test]
fn ggf_keeps_its_exact_result_and_the_place_of_each_comment() {
    let moves = "B[F5/1.5/2]C[bold]W[D6]C[usual]";
    for result in ["RE[-2.500:s]", "RE[+70.500]", "RE[+2.000:x]", "RE[-2.000:s]"] {
        let ggf = converted(&format!("(;C[first]{result}{moves};)"), Format::Ggf);
        assert!(ggf.contains(&format!("PW[]C[first]TY[8]{result}BO[")), "{ggf}");
        assert!(ggf.to_uppercase().ends_with(&format!("*]{moves};)\n").to_uppercase()), "{ggf}");
    }
    let mut game: Record = format!("(;RE[-2.500:s]{moves};)").parse().unwrap();
    game.undo();
    game.play("f6".parse().unwrap()).unwrap();
    let ggf = format::write(&[game], Format::Ggf);
    assert!(ggf.contains("RE[?]") && ggf.contains("C[bold]") && !ggf.contains("usual"), "{ggf}");
}

#[test]
fn comments_pass_between_pgn_and_ggf_and_other_losses_are_named() {
    let ggf = converted("[Event \"x\"] {first} 1. f5 {see [1]} d6", Format::Ggf);
    assert!(ggf.contains("C[first]") && ggf.contains("]C[see (1)]W["), "{ggf}");
    let pgn = converted(&ggf, Format::Pgn);
    assert!(pgn.contains("{first}\n1. F5 {see (1)} D6"), "{pgn}");

    let losses = |text: &str, to| format::losses(&format::read(text).unwrap(), to);
    let served = "(;PB[Ann]TI[5:00]RE[-2.500:s]B[F5/1.5/2]C[bold];)";
    assert!(losses(served, Format::Ggf).is_empty() && losses("f5d6", Format::Transcript).is_empty());
    assert_eq!(losses(served, Format::Pgn), ["exact results", "evaluations and times of moves", "other tags"]);
    assert_eq!(losses(served, Format::Transcript)[..3], ["players' names", "stated results", "comments"]);
    let contradicted = "[Result \"0-1\"] e6 f4 e3 f6 g5 d6 e7 f5 c5";
    assert_eq!(losses(contradicted, Format::Ggf), ["results that the finished board contradicts"]);
}

#[test]
fn wthor_is_read_or_refused() {
    let bytes = wthor(&[65, 46, 35, 66, 57, 64, 75, 56, 53]);
    let names = ["Anne".to_owned(), "Bo".to_owned()];
    let game = format::read_wthor(&bytes, &names, &[]).unwrap().remove(0);
    assert_eq!(
        (game.margin(), game.stated_margin, &game.players, &game.date[..]),
        (Some(64), Some(64), &names, "2025")
    );
    assert!((0..bytes.len()).all(|cut| {
        format::read_wthor(&bytes[..cut], &[], &[]).is_err_and(|error| error.to_string().contains("cut off"))
    }));
    assert!(format::read_wthor(&wthor(&[11]), &[], &[]).unwrap_err().to_string().starts_with("game 1: a1 is illegal"));
}

#[test]
fn damaged_books_and_weights_are_refused() {
    let book = Book::built_in().to_bytes();
    let weights = Weights::default().to_bytes();
    assert!(Weights::from_bytes(&weights).unwrap().to_bytes() == weights);
    let refusal = |bytes: &[u8], is_book: bool| {
        if is_book { Book::from_bytes(bytes).err() } else { Weights::from_bytes(bytes).err() }.unwrap().to_string()
    };
    for (bytes, is_book) in [(&book, true), (&weights, false)] {
        let mut flipped = bytes.clone();
        flipped[bytes.len() / 2] ^= 4;
        assert!(
            [&flipped[..], &bytes[..bytes.len() - 1], &bytes[..10]]
                .iter()
                .all(|bytes| refusal(bytes, is_book).contains("damaged"))
        );
        assert!(refusal(bytes, !is_book).contains("is not a Searchlight"));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn games_survive_each_format(mut games in proptest::collection::vec(any_game(0..70), 1..4), name in "[a-zé\"\\];)(]{0,8}") {
        games[0].players[0] = name;
        for &format in Format::ALL {
            // Only GGF can say that a game stops just after a pass.
            let after_passes = |game: &Record| game.board().play(reversi::Move::Pass).unwrap_or(game.board());
            let read = format::read(&reversi::format::write(&games, format)).unwrap();
            prop_assert_eq!(read.iter().map(after_passes).collect::<Vec<_>>(), games.iter().map(after_passes).collect::<Vec<_>>());
        }
    }

    #[test]
    fn damage_gives_games_or_a_message(game in any_game(0..20), at in 0..200_usize, patch in "[-XO*a-h1-8é\\[\\]\"{;(. \n]{0,6}") {
        for &format in Format::ALL {
            let mut text = reversi::format::write(std::slice::from_ref(&game), format);
            text.replace_range(at.min(text.len())..(at + 3).min(text.len()), &patch);
            prop_assert!(format::read(&text).map_or_else(|error| !error.to_string().is_empty(), |games| !games.is_empty()));
        }
    }
}

#[test]
fn undoing_goes_back_through_every_board() {
    let mut game: Record = "f5d6c3d3c4".parse().unwrap();
    for (board, played) in game.turns().collect::<Vec<_>>().into_iter().rev() {
        assert_eq!((game.undo(), game.board()), (Some(played), board));
    }
    assert_eq!((game.undo(), game), (None, Record::default()));
}
