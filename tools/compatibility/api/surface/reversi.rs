use std::cmp::Ordering;
use std::error::Error;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::process::Command;
use std::str::FromStr;
use std::time::Duration;

use reversi::*;

use super::any;

fn release_0_1() {
    has!(arena::Dialect: Copy + Debug + Eq + Send + Sync);
    let _ = arena::Dialect::Nboard(any::<Option<u32>>());
    let _ = [arena::Dialect::Gtp];

    has!(arena::Outsider: Debug + Send);
    let _: Result<arena::Outsider, arena::PlayerError> =
        arena::Outsider::start(any::<Command>(), any::<arena::Dialect>(), any::<Duration>());

    has!(arena::PlayerError: Clone + Eq + Error + From<InputError> + Send + Sync);
    let _: arena::PlayerError = arena::PlayerError::new(any::<&str>());

    has!(arena::Mirror: Debug + Send + Sync);
    let _: arena::Mirror = arena::Mirror::new(any::<Engine>());

    has!(arena::Match: Clone + Debug + Default + Send + Sync);
    let _: Vec<Record> = any::<arena::Match>().games;
    let _: Option<arena::PlayerError> = any::<arena::Match>().failure;
    let _: Result<arena::Match, InputError> = arena::Match::of(any::<Vec<Record>>());
    let _: Result<arena::Match, InputError> = arena::Match::join(any::<arena::Match>(), any::<arena::Match>());
    let _: bool = arena::Match::begins(any::<&arena::Match>(), any::<[&str; 2]>(), any::<&[Record]>());
    let _: Option<Duration> = arena::Match::pace(any::<&arena::Match>(), any::<usize>());
    let _: Option<i32> = arena::Match::margins(any::<&arena::Match>()).next();
    let _: [usize; 3] = arena::Match::tally(any::<&arena::Match>());
    let _: Interval = arena::Match::score(any::<&arena::Match>());
    let _: Interval = arena::Match::elo(any::<&arena::Match>());

    let _: Vec<Record> = arena::even_openings(any::<usize>(), any::<u64>());

    has!(calibrate::Calibration: Clone + Debug + Send + Sync);
    let _: Interval = any::<calibrate::Calibration>().backing_up;
    let _: Interval = any::<calibrate::Calibration>().ratio;
    let _: Interval = any::<calibrate::Calibration>().without_clock;
    let _: Interval = any::<calibrate::Calibration>().with_clock;
    let _: Interval = any::<calibrate::Calibration>().reading;
    let _: u64 = any::<calibrate::Calibration>().poll_interval;
    let _: Duration = any::<calibrate::Calibration>().safety_margin;

    has!(eval::Heuristic: Copy + Debug + Eq + Hash + Send + Sync);
    let _ = [
        eval::Heuristic::Squares,
        eval::Heuristic::Discs,
        eval::Heuristic::Stable,
        eval::Heuristic::Frontier,
        eval::Heuristic::Mobility,
        eval::Heuristic::Parity,
    ];
    let _: &[eval::Heuristic] = eval::Heuristic::ALL;
    let _: &'static str = eval::Heuristic::name(any::<eval::Heuristic>());

    has!(eval::Combiner: Copy + Debug + Default + Eq + Hash + Send + Sync);
    let _ = [eval::Combiner::Algebraic, eval::Combiner::Perceptron, eval::Combiner::Mlp, eval::Combiner::Patterns];
    let _: &[eval::Combiner] = eval::Combiner::ALL;
    let _: &'static str = eval::Combiner::name(any::<eval::Combiner>());

    has!(eval::Weights: Clone + Debug + Default + Send + Sync);
    let _: Result<eval::Weights, InputError> = eval::Weights::from_bytes(any::<&[u8]>());
    let _: Vec<u8> = eval::Weights::to_bytes(any::<&eval::Weights>());
    let _: f64 = eval::Weights::evaluate(any::<&eval::Weights>(), any::<eval::Combiner>(), any::<&Board>());
    let _: f64 = eval::Weights::heuristic(any::<&eval::Weights>(), any::<eval::Heuristic>(), any::<&Board>());

    let _: Result<Vec<Record>, InputError> = format::read_wthor(any::<&[u8]>(), any::<&[String]>(), any::<&[String]>());

    let _: Result<Vec<String>, InputError> = format::read_wthor_names(any::<&[u8]>());

    has!(format::Format: Copy + Debug + Eq + Send + Sync);
    let _ = [format::Format::Transcript, format::Format::Obf, format::Format::Pgn, format::Format::Ggf];
    let _: &[format::Format] = format::Format::ALL;
    let _: &'static str = format::Format::extension(any::<format::Format>());

    let _: String = format::write(any::<&[Record]>(), any::<format::Format>());

    let _: Result<Vec<Record>, InputError> = format::read(any::<&str>());

    let _: Result<Vec<Result<Record, InputError>>, InputError> = format::read_each(any::<&str>());

    let _: Result<Board, InputError> = format::read_state(any::<&str>(), any::<Colour>());

    has!(learn::Games: Clone + Debug + Default + Send + Sync);
    let _: Result<usize, InputError> = learn::Games::read(any::<&mut learn::Games>(), any::<&[u8]>());
    let _: usize = learn::Games::len(any::<&learn::Games>());
    let _: bool = learn::Games::is_empty(any::<&learn::Games>());

    has!(learn::SelfPlay: Clone + Debug + Send + Sync);
    let _: learn::SelfPlay = learn::SelfPlay::new(any::<eval::Weights>(), any::<u64>(), any::<u32>());
    let _: learn::SelfPlay = learn::SelfPlay::seed(any::<learn::SelfPlay>(), any::<u64>());
    let _: learn::SelfPlay = learn::SelfPlay::shard(any::<learn::SelfPlay>(), any::<Shard>());
    let _: learn::SelfPlay = learn::SelfPlay::threads(any::<learn::SelfPlay>(), any::<NonZeroUsize>());
    let _: u64 = learn::SelfPlay::missing(any::<&learn::SelfPlay>(), any::<&learn::Games>());

    has!(learn::Lesson: Clone + Debug + Send + Sync);
    let _: u64 = any::<learn::Lesson>().games;
    let _: f64 = any::<learn::Lesson>().error;
    let _: eval::Weights = any::<learn::Lesson>().weights;

    has!(learn::Trainer: Clone + Debug + Send + Sync);
    let _: learn::Trainer = learn::Trainer::new(any::<u64>(), any::<u32>());
    let _: learn::Trainer = learn::Trainer::replaying(any::<learn::Games>());
    let _: learn::Trainer = learn::Trainer::passes(any::<learn::Trainer>(), any::<u32>());
    let _: learn::Trainer = learn::Trainer::rate(any::<learn::Trainer>(), any::<f32>());
    let _: learn::Trainer = learn::Trainer::seed(any::<learn::Trainer>(), any::<u64>());
    let _: learn::Trainer = learn::Trainer::threads(any::<learn::Trainer>(), any::<NonZeroUsize>());
    let _: learn::Trainer = learn::Trainer::start(any::<learn::Trainer>(), any::<eval::Weights>());
    let _: u64 = learn::Trainer::games(any::<&learn::Trainer>());
    let _: Option<u64> = learn::Trainer::done_in(any::<&learn::Trainer>(), any::<&eval::Weights>());

    has!(protocol::Gtp: Debug + Send + Sync);
    let _: protocol::Gtp = protocol::Gtp::new(any::<Engine>(), any::<Option<Duration>>());

    has!(protocol::Nboard: Debug + Send + Sync);
    let _: protocol::Nboard = protocol::Nboard::new(any::<Engine>(), any::<Option<Duration>>());

    let _: [render::Style; 2] = [render::Style::Plain, render::Style::Colour];

    let _: String = render::board(any::<&Board>(), any::<Option<Move>>(), any::<render::Style>());

    let _: String = render::svg(any::<&[Verdict]>());

    has!(Board: Copy + Debug + Default + Display + Eq + FromStr + Hash + Send + Sync);
    let _: Board = Board::with_turn(any::<Board>(), any::<Colour>());
    let _: Colour = Board::to_move(any::<&Board>());
    let _: Option<Colour> = Board::get(any::<&Board>(), any::<Square>());
    let _: [[i8; 8]; 8] = Board::array(any::<&Board>());
    let _: u32 = Board::discs(any::<&Board>(), any::<Colour>());
    let _: u32 = Board::empties(any::<&Board>());
    let _: Option<Move> = Board::moves(any::<&Board>()).next();
    let _: Option<(Move, Board)> = Board::expand(any::<&Board>()).next();
    let _: Result<Board, InputError> = Board::play(any::<&Board>(), any::<Move>());
    let _: Option<i32> = Board::result(any::<&Board>());

    has!(Colour: Copy + Debug + Eq + FromStr + Hash + Send + Sync);
    let (Colour::Black | Colour::White) = any::<Colour>();
    let _: Colour = Colour::other(any::<Colour>());
    let _: &'static str = Colour::name(any::<Colour>());

    has!(Move: Copy + Debug + Display + FromStr + Hash + Ord + Send + Sync);
    let _ = Move::Place(any::<Square>());
    let (Move::Place(..) | Move::Pass) = any::<Move>();

    has!(Square: Copy + Debug + Display + Hash + Ord + Send + Sync);
    let _: Option<Square> = Square::new(any::<usize>(), any::<usize>());
    let _: usize = Square::column(any::<Square>());
    let _: usize = Square::row(any::<Square>());

    has!(Book: Clone + Debug + Default + Eq + Send + Sync);
    let _: Book = Book::built_in();
    let _: Result<Book, InputError> = Book::from_bytes(any::<&[u8]>());
    let _: Vec<u8> = Book::to_bytes(any::<&Book>());
    let _: usize = Book::len(any::<&Book>());
    let _: bool = Book::is_empty(any::<&Book>());
    let _: Option<Thought> = Book::thought(any::<&Book>(), any::<&Board>());

    has!(InputError: Clone + Eq + Error + Send + Sync);
    let _: [Option<usize>; 2] = [any::<InputError>().line(), any::<InputError>().column()];

    has!(Engine: Debug + Send + Sync);
    let _: Engine = Engine::new(any::<Options>());
    Engine::set_move_time(any::<&mut Engine>(), any::<Option<Duration>>());
    Engine::set_depth(any::<&mut Engine>(), any::<u32>(), any::<u32>());
    Engine::clear(any::<&mut Engine>());
    let _: Thought = Engine::think(any::<&mut Engine>(), any::<&Board>(), any::<&Limits>());
    let _: Thought = Engine::decide(any::<&mut Engine>(), any::<&Board>(), any::<usize>(), any::<&Limits>());

    has!(Line: Clone + Debug + PartialEq + Send + Sync);
    let _: Vec<Move> = any::<Line>().moves;
    let _: f64 = any::<Line>().discs;

    has!(Thought: Clone + Debug + PartialEq + Send + Sync);
    let _: Vec<Line> = any::<Thought>().lines;
    let _: f64 = any::<Thought>().discs;
    let _: bool = any::<Thought>().is_exact;
    let _: Option<Ordering> = any::<Thought>().outcome;
    let _: bool = any::<Thought>().is_from_book;
    let _: u32 = any::<Thought>().depth;
    let _: u64 = any::<Thought>().nodes;
    let _: Option<Stop> = any::<Thought>().stopped;
    let _: Option<Move> = Thought::best_move(any::<&Thought>());

    has!(Interval: Copy + Debug + PartialEq + Send + Sync);
    let _: f64 = any::<Interval>().mean;
    let _: f64 = any::<Interval>().low;
    let _: f64 = any::<Interval>().high;

    has!(Instructions: Copy + Debug + Default + Eq + Hash + Send + Sync);
    let _ = [Instructions::Portable, Instructions::Avx2, Instructions::Avx512];
    let _: &[Instructions] = Instructions::ALL;
    let _: &'static str = Instructions::name(any::<Instructions>());
    let _: bool = Instructions::is_available(any::<Instructions>());

    has!(Options: Clone + Debug + Default + Send + Sync);
    let _: u32 = Options::MAX_LEVEL;
    let _: Options = Options::weights(any::<Options>(), any::<eval::Weights>());
    let _: Options = Options::combiner(any::<Options>(), any::<eval::Combiner>());
    let _: Options = Options::book(any::<Options>(), any::<Option<Book>>());
    let _: Options = Options::depth(any::<Options>(), any::<u32>());
    let _: Options = Options::least_depth(any::<Options>(), any::<u32>());
    let _: Options = Options::exact_empties(any::<Options>(), any::<u32>());
    let _: Options = Options::level(any::<Options>(), any::<u32>());
    let _: Options = Options::full_width(any::<Options>());
    let _: Options = Options::move_time(any::<Options>(), any::<Duration>());
    let _: Options = Options::safety_margin(any::<Options>(), any::<Duration>());
    let _: Options = Options::poll_interval(any::<Options>(), any::<u64>());
    let _: Options = Options::table_bytes(any::<Options>(), any::<usize>());
    let _: Options = Options::seed(any::<Options>(), any::<u64>());
    let _: Options = Options::threads(any::<Options>(), any::<NonZeroUsize>());
    let _: Options = Options::instructions(any::<Options>(), any::<Instructions>());

    let _: Outcome<u64> = perft(any::<&Board>(), any::<u32>(), any::<Instructions>(), any::<&Limits>());

    has!(Record: Clone + Debug + Default + Eq + FromStr + Send + Sync);
    let _: [String; 2] = any::<Record>().players;
    let _: String = any::<Record>().event;
    let _: String = any::<Record>().date;
    let _: Option<i32> = any::<Record>().stated_margin;
    let _: Record = Record::new(any::<Board>());
    let _: Board = Record::start(any::<&Record>());
    let _: &[Move] = Record::moves(any::<&Record>());
    let _: Option<(Board, Move)> = Record::turns(any::<&Record>()).next();
    let _: Board = Record::board(any::<&Record>());
    let _: Result<(), InputError> = Record::play(any::<&mut Record>(), any::<Move>());
    let _: Option<Move> = Record::undo(any::<&mut Record>());
    let _: Option<i32> = Record::margin(any::<&Record>());
    let _: String = Record::transcript(any::<&Record>());

    has!(Verdict: Copy + Debug + PartialEq + Send + Sync);
    let _: usize = any::<Verdict>().number;
    let _: Colour = any::<Verdict>().colour;
    let _: Move = any::<Verdict>().played;
    let _: Move = any::<Verdict>().best;
    let _: f64 = any::<Verdict>().loss;
    let _: f64 = any::<Verdict>().black_discs;
    let _: bool = any::<Verdict>().is_exact;

    has!(Reversi: Copy + Debug + Send + Sync);
    let _ = Reversi;

    let _: CancelToken = any::<search_core::CancelToken>();

    let _: Limits = any::<search_core::Limits>();

    let _: Outcome<u8> = any::<search_core::Outcome<u8>>();

    let _: Shard = any::<search_core::Shard>();

    let _: game::Player = any::<search_core::game::Player>();

    let _: Stop = any::<search_core::Stop>();
}
