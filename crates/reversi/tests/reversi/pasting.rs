//! Games as players paste them.

use reversi::format::{self, Format};
use reversi::{Board, Record, Termination};

fn transcripts(text: &str) -> String {
    format::write(&format::read(text).unwrap_or_else(|error| panic!("{text}: {error}")), Format::Transcript)
}

#[test]
fn every_form_gives_the_same_game() {
    for text in [
        "f5 d6\nc3 d3",
        "f5\nd6\nc3\nd3",
        "1. f5! d6?! 2. c3 d3 (33-31)",
        "Game #12, what a mess: f5d6c3d3. Any advice?",
        "We played f5, d6, c3, d3 and so on",
        "https://example.org/play?id=a1b2&moves=F5D6C3D3#end",
        "Sent from my phone\nDate: 1 May\n\nMoves: f5d6c3d3\n\nA (B) 4:4 (W) B",
        "Moves: f5d6c3d3\nPlay at https://example.org/app",
        "f5d6c3d3\nBlack: b2c3\nNotes: c4 was better",
        "Here it is:\n[Event \"x\"]\n1. f5 $1 d6 (1... f6 {a :) b} (1... f4)\n2. e6) 2. c3! d3 *",
        "1. f5 d6 (1... f6) 2. c3 {good} d3",
        "Here it is:\n(;GM[Othello]B[f5]W[d6]B[c3]W[d3];)",
        "(;FF[4]GM[2]SZ[8]C[a \\] (b)];B[fe];W[df](;B[c3];W[d3])(;B[c5]))",
        r#"5:::{"args":[{"position":{"startPos":"f5","moves":[{"m":"d6"},{"m":"c3"},{"m":"d3"},{"s":"SCORE:2"}]}}]}"#,
        r#"["f5", "d6", "c3", "d3"]"#,
        "Game;Moves;Result\n1;\"f5 d6 c3 d3\";1\n;;",
        "```csv\nid,moves\n1,f5d6c3d3\n```\n",
        "7,-1,f5d6c3d3",
    ] {
        assert_eq!(transcripts(text), "f5d6c3d3\n", "{text}");
    }
}

#[test]
fn a_set_up_is_followed_by_its_moves() {
    let start: Board = "f5".parse().unwrap();
    for text in [
        format!("{start}\nf6 e6"),
        format!("Position: {start}\nMoves: f6e6"),
        format!("Setup: {start}\nMoves: f6 e6"),
        format!("{start}; 1. f6 e6"),
        format!("moves,board\nf6e6,{start}"),
        "[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1. f6 e6".to_owned(),
        "[FEN \"8/8/8/3Pp3/3ppp2/8/8/8 w - - 0 1\"]\n1. f6 e6".to_owned(),
        "(;GM[2]AB[e4][d5][e5][f5]AW[d4];W[f6];B[e6])".to_owned(),
    ] {
        assert_eq!(transcripts(&text), format!("{start} f6e6\n"), "{text}");
    }
}

#[test]
fn names_and_endings_are_kept() {
    for text in [
        "Black: Ann\nWhite: Bob\nf5d6\n\nBlack: Cy\nf5f6",
        "f5d6\nBlack: Ann\nWhite: Bob\nf5f6\nBlack: Cy",
        "f5d6\n\nBlack: Ann\nWhite: Bob\n\nf5f6\n\nBlack: Cy",
        "f5d6\nBlack: Ann\nWhite: Bob\n\nBlack: Cy\nf5f6",
        "white,black,game_moves\nBob,Ann,f5d6\n,Cy,f5f6",
        "(;GM[2]PB[Ann]PW[Bob];B[f5];W[d6])(;GM[2]PB[Cy];B[f5])",
    ] {
        let names: Vec<_> = format::read(text).unwrap().iter().map(|game| game.players.join("/")).collect();
        assert_eq!(names, ["Ann/Bob", "Cy/"], "{text}");
    }
    for text in [r#"{"position":{"moves":[{"m":"f5"},{"s":"LOSE:TIMEUP"}]}}"#, "(;GM[2]RE[B+T];B[f5])"] {
        let game: Record = text.parse().unwrap();
        assert_eq!((game.stated_margin, game.termination), (Some(64), Some(Termination::Timeout)), "{text}");
    }
    for text in ["Black: Ann\nf5d6\nResult: 20-44", "result,moves\n20-44,f5d6", r#"{"moves":"f5","result":"20:44"}"#] {
        assert_eq!(text.parse::<Record>().unwrap().stated_margin, Some(-24), "{text}");
    }
    let annotated = format::read("[Event \"x\"]\n1. f5! d6 (1... f6) *").unwrap();
    assert!(format::write(&annotated, Format::Pgn).contains("1. F5 {!} D6 {(1... f6)}"));
}

#[test]
fn no_move_is_dropped_in_silence() {
    for (text, cause) in [
        ("Hello\nmy game: f5d6c3z3c4", "line 2: move 4"),
        ("f5d6\nit went f5 d6 c3 z3 c4", "line 2: move 4"),
        ("f5 d6\nc3 d3\na1", "line 3: move 5: a1 is illegal"),
        ("f5d6\n(;B[f5]W[f6];)", "line 2: "),
        ("id,moves\n1,f5d6\n2,f5a1", "line 3: move 2"),
        ("id,moves\n1,f5,d6", "more cells than the heading"),
        (r#"{"moves":[{"m":"f5"},{"m":19}]}"#, "game 1: move 2"),
        (r#"{"moves":["f5""#, "cut short"),
        ("(;GM[2];B[f5];W[a1])", "game 1: move 2"),
        ("(;GM[1]FF[4];B[dd])", "Othello is 2"),
        ("[Event \"x\"]\n1. f5 (1. d3", "never closed"),
        ("https://example.org/game/k3j2h4", "spells out the moves"),
        ("https://example.org/?moves=f5d6c3\nhttps://example.org/game/k3j2h4", "line 2: the link"),
        ("Moves: f5d6c3d3c4\nnext time try b3d7f4", "a line of their own"),
        ("black,white,moves\n\"Ann,Bob,f5d6\nBob,Ann,f5f4\n\"A\",B,f5f6", "line 2: a quote"),
        ("[Black \"a\"]\n1. f5 {oops *\n[Black \"b\"]\n1. f5 {ok} d6 *", "never closed"),
        (r#"{"games":[{"moves":"f5d6"},{"move":"f5f6"}]}"#, "entry 2"),
        (&format!("{};f5d6c9", Board::default()), "move 3"),
        ("Thanks for the game", "no position or game"),
    ] {
        let message = format::read(text).map(|games| games.len()).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
