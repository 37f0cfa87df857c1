use std::time::Duration;

use reversi::arena::{Match, Player};
use reversi::eval::{Combiner, Weights};
use reversi::learn::{Games, SelfPlay, Trainer};
use reversi::protocol::{Gtp, Protocol};
use reversi::{Board, Book, Deadline, Engine, Limits, Move, Options, Record, Reversi, calibrate, format};

use crate::{Checked, stored};

#[test]
fn stored_files_open_whole() -> Checked {
    let weights = Weights::from_bytes(stored!(bytes "reversi/weights-1.bin"))?;
    // These are the scores that the release gave.
    let opening: Board = "f5d6c3d3c4f4f6f3e6e7".parse()?;
    let ending: Board = "-XXXXX--O-XOXX-OOXXXOXO-OXXXXOXXOXXXOOO-OOXOOOOOO--O-O---------- X".parse()?;
    for read in [&weights, &Weights::from_bytes(&weights.to_bytes())?] {
        assert_eq!([opening, ending].map(|board| read.evaluate(Combiner::Patterns, &board)), [-2.65625, 7.390625]);
        assert_eq!(read.evaluate(Combiner::Mlp, &opening), -3.3828125);
    }
    let wider = Weights::from_bytes(stored!(bytes "reversi/weights-2.bin"))?;
    assert_eq!(wider.evaluate(Combiner::Patterns, &opening), 3.1796875);
    let mut book = Book::from_bytes(stored!(bytes "reversi/book-1.bin"))?;
    assert_eq!((book.len(), book.thought(&Default::default()).map(|thought| thought.depth)), (12, Some(4)));
    assert_eq!(Book::from_bytes(&book.to_bytes())?, book);
    let second = Book::from_bytes(stored!(bytes "reversi/book-2.bin"))?;
    assert_eq!(second.to_bytes(), stored!(bytes "reversi/book-2.bin"));
    book.extend(13, 2, &Options::default(), &Limits::none(), |_| ());
    assert!(book.len() > 12);

    let mut games = Games::default();
    let file = stored!(bytes "reversi/selfplay-1.games");
    assert_eq!((games.read(file)?, games.len()), (file.len(), 3));
    SelfPlay::new(weights, 3, 1).run(&games, &Limits::none(), |_| Err("they were played already"))?;

    let played = format::read(stored!("reversi/match.ggf"))?;
    assert_eq!(format::read(stored!("reversi/match.pgn"))?, played);
    assert!(played.iter().map(Record::transcript).eq(stored!("reversi/match.txt").lines()));
    assert_eq!(Match::of(played)?.margins().sum::<i32>(), 72);
    Ok(())
}

struct FirstMove;

impl Player for FirstMove {
    fn choose(
        &mut self,
        record: &Record,
        _: Option<Duration>,
        _: &Deadline,
    ) -> Result<Move, reversi::arena::PlayerError> {
        Ok(record.board().moves().next().unwrap_or(Move::Pass))
    }
}

#[test]
fn a_player_of_ours_meets_the_engine() -> Checked {
    let mut engine = Engine::new(Options::default().depth(2));
    let limits = Limits::none();
    let start = Board::default();
    let played = Match::default().play(
        [("ours", &mut FirstMove), ("engine", &mut engine)],
        &[Record::default()],
        &limits,
        |_| (),
    );
    let record = &played.games[0];
    assert_eq!(
        reversi::review(record, &mut engine, &limits, |_| ()).len(),
        record.turns().filter(|&(_, played)| played != Move::Pass).count()
    );
    assert_eq!(engine.analyse(&start, 4, &limits, |_| ()).lines.len(), start.expand().count());
    assert!(engine.think_aloud(&start, &limits, |_| ()).is_from_book);
    assert_eq!(search_core::game::perft(&Reversi, &start, 3), 56);
    assert!(Gtp::new(engine, None).handle("name", &limits, &mut |_: &str| ()) && !Gtp::interrupts("name"));
    Ok(())
}

#[test]
fn long_jobs_take_limits_and_callbacks() {
    let trainer = Trainer::new(5, 1);
    let stopped = Limits::none().timeout(Duration::ZERO);
    let weights = trainer.run(&stopped, |lesson| panic!("{} games were learnt", lesson.games));
    assert_eq!(trainer.done_in(&trainer.resume(&weights, &stopped, |_| ())).unwrap_or(0), 0);
    assert!(calibrate::calibrate(&Options::default(), 3, 0, |_| ()).poll_interval > 0);
}

#[test]
fn games_of_other_programs_open() -> Checked {
    for text in [stored!("reversi/game.sgf"), stored!("reversi/quest.json")] {
        let game: Record = text.parse()?;
        assert_eq!(game.players, ["Ann", "Bob"]);
        assert_eq!((game.transcript().as_str(), game.stated_margin), ("f5d6c3d3", Some(-64)));
    }
    let club = format::read(stored!("reversi/club.csv"))?;
    assert_eq!(club[1].players, ["Bob", "Ann"]);
    let rows = stored!("reversi/club.csv").lines().skip(1);
    assert!(club.iter().map(Record::transcript).eq(rows.filter_map(|row| row.rsplit(',').next())));
    Ok(())
}
