use std::error::Error;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use portal::*;

use super::any;

fn release_0_1() {
    has!(check::Replay: Clone + Debug + Eq + Send + Sync);
    let _: &[Board] = check::Replay::boards(any::<&check::Replay>());
    let _: &Plan = check::Replay::plan(any::<&check::Replay>());
    let _: Standing = check::Replay::standing(any::<&check::Replay>());

    let _: check::Replay = check::replay(any::<&Board>(), any::<Rules>(), any::<&[Direction]>());

    has!(generate::Recipe: Clone + Debug + Send + Sync);
    let _: u32 = generate::Recipe::MAX_MOVES;
    let _: generate::Recipe = generate::Recipe::new(any::<u32>());
    let _: generate::Recipe = generate::Recipe::needs_hammer(any::<generate::Recipe>());
    let _: generate::Recipe = generate::Recipe::allows_bonus(any::<generate::Recipe>());
    let _: generate::Recipe = generate::Recipe::has_rival(any::<generate::Recipe>());
    let _: generate::Recipe = generate::Recipe::rules(any::<generate::Recipe>(), any::<Rules>());
    let _: generate::Recipe = generate::Recipe::seed(any::<generate::Recipe>(), any::<u64>());
    let _: generate::Recipe = generate::Recipe::limits(any::<generate::Recipe>(), any::<Limits>());

    has!(generate::Generated: Clone + Debug + Send + Sync);
    let _: Board = any::<generate::Generated>().board;
    let _: check::Replay = any::<generate::Generated>().solution;
    let _: bool = any::<generate::Generated>().fits;
    let _: bool = any::<generate::Generated>().needs_hammer;
    let _: bool = any::<generate::Generated>().allows_bonus;
    let _: Option<Stop> = any::<generate::Generated>().stopped;

    let _: String = render::svg(any::<&check::Replay>());

    let _: [render::Style; 2] = [render::Style::Plain, render::Style::Colour];

    let _: String = render::board(any::<&Board>(), any::<render::Style>());

    let _: String = render::strip(any::<&check::Replay>(), any::<render::Style>(), any::<usize>());

    let _: String = render::caption(any::<&check::Replay>(), any::<usize>());

    has!(Board: Copy + Debug + Display + Eq + FromStr + Hash + Send + Sync);
    let _: bool = Board::has_rival(any::<&Board>());
    let _: Board = Board::without_rival(any::<&Board>());
    let _: (usize, usize) = Board::monster(any::<&Board>());
    let _: u32 = Board::gems(any::<&Board>());
    let _: bool = Board::is_armed(any::<&Board>());
    let _: Option<u32> = Board::lower_bound(any::<&Board>(), any::<Rules>(), any::<Aim>());
    let _: (Board, Standing) = Board::tilt(any::<&Board>(), any::<Rules>(), any::<Direction>());

    has!(Standing: Copy + Debug + Eq + Hash + Send + Sync);
    let _ = [Standing::Playing, Standing::Won, Standing::WonWithBonus, Standing::Caught];
    let _: &'static str = Standing::name(any::<Standing>());

    has!(InputError: Clone + Eq + Error + Send + Sync);
    let _: [Option<usize>; 2] = [any::<InputError>().line(), any::<InputError>().column()];

    has!(Game: Clone + Debug + Send + Sync);
    let _: Game = Game::new(any::<&Board>(), any::<Rules>());
    let _: &Board = Game::board(any::<&Game>());
    let _: Standing = Game::standing(any::<&Game>());
    let _: Plan = Game::plan(any::<&Game>());
    let _: bool = Game::tilt(any::<&mut Game>(), any::<Direction>());
    let _: bool = Game::undo(any::<&mut Game>());
    let _: Result<Outcome<Plan>, SolveError> = Game::prospect(any::<&Game>(), any::<Aim>(), any::<&Limits>());

    let _: Vec<Board> = levels();

    has!(Direction: Copy + Debug + Hash + Ord + Send + Sync);
    let (Direction::North | Direction::East | Direction::South | Direction::West) = any::<Direction>();
    let _: [Direction; 4] = Direction::ALL;
    let _: char = Direction::letter(any::<Direction>());
    let _: &'static str = Direction::name(any::<Direction>());

    has!(Plan: Clone + Debug + Default + Display + Eq + FromStr + Hash + Send + Sync);

    has!(Aim: Copy + Debug + Default + Eq + Hash + Send + Sync);
    let _ = [Aim::Portal, Aim::Bonus];
    let _: bool = Aim::is_met(any::<Aim>(), any::<Standing>());

    has!(Rules: Copy + Debug + Default + Eq + Hash + Send + Sync);
    let _: bool = Rules::has(any::<Rules>(), any::<Switch>());

    has!(Switch: Copy + Debug + Display + Eq + FromStr + Hash + Send + Sync);
    let _ = [Switch::SmashIce, Switch::StopOnPortal, Switch::FloorFixtures, Switch::DiagonalBonus, Switch::AllObjects];
    let _: &[Switch] = Switch::ALL;
    let _: &'static str = Switch::name(any::<Switch>());

    let _: CancelToken = any::<search_core::CancelToken>();

    let _: Limits = any::<search_core::Limits>();

    let _: Outcome<u8> = any::<search_core::Outcome<u8>>();

    let _: Report<u8> = any::<search_core::Report<u8>>();

    let _: Stats = any::<search_core::Stats>();

    let _: graph::Algorithm = any::<search_core::graph::Algorithm>();

    let _: Stop = any::<search_core::Stop>();

    has!(Algorithm: Copy + Debug + Default + Display + Eq + Hash + Send + Sync);
    let _ = [Algorithm::Bfs, Algorithm::Iddfs, Algorithm::AStar, Algorithm::IdaStar];
    let _: &[Algorithm] = Algorithm::ALL;
    let _: &'static str = Algorithm::name(any::<Algorithm>());

    has!(Options: Clone + Debug + Default + Send + Sync);
    let _: Options = Options::algorithm(any::<Options>(), any::<Algorithm>());
    let _: Options = Options::aim(any::<Options>(), any::<Aim>());
    let _: Options = Options::limits(any::<Options>(), any::<Limits>());

    has!(SolveError: Clone + Eq + Error + Send + Sync);
    let _ = SolveError::Check(any::<String>());

    let _: Report<u64> = count_states(any::<&Board>(), any::<Rules>(), any::<&Limits>());

    let _: Result<Report<check::Replay>, SolveError> = solve(any::<&Board>(), any::<Rules>(), any::<&Options>());

    has!(Packed: Copy + Debug + Eq + Hash + Send + Sync);

    has!(PackedSpace: Clone + Debug + Send + Sync);
    let _: Option<PackedSpace> = PackedSpace::new(any::<&Board>(), any::<Rules>(), any::<Aim>());
    let _: Packed = PackedSpace::start(any::<&PackedSpace>());
    let _: bool = PackedSpace::is_goal(any::<&PackedSpace>(), any::<&Packed>());
    let _: Board = PackedSpace::board(any::<&PackedSpace>(), any::<&Packed>());

    let _: &str = EXAMPLE;
}
