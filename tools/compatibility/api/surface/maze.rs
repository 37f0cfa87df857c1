use std::error::Error;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;
use std::time::Duration;

use maze::*;

use super::any;

fn release_0_1() {
    has!(check::Violation: Clone + Error + PartialEq + Send + Sync);
    let _ = check::Violation::WrongEnd(any::<Cell>());
    let _ = check::Violation::NotFree(any::<Cell>());
    let _ = check::Violation::NotAMove(any::<Cell>(), any::<Cell>());
    let _ = check::Violation::CutsCorner(any::<Cell>(), any::<Cell>());
    let _ = check::Violation::WrongCost(any::<f64>(), any::<f64>());
    let _ = check::Violation::Reachable(any::<Cell>());
    let _ = [check::Violation::WrongStart];

    let _: Result<(), check::Violation> =
        check::solution(any::<&Grid>(), any::<Moves>(), any::<Cell>(), any::<&[Cell]>(), any::<&Solution>());

    let _: Result<Scenario, InputError> = format::read_scenario(any::<&str>(), any::<&Grid>());

    has!(format::Format: Copy + Debug + Eq + Send + Sync);
    let _ = [format::Format::Text, format::Format::MovingAi, format::Format::Prolog];

    has!(format::Document: Clone + Debug + Eq + Send + Sync);
    let _: format::Format = any::<format::Document>().format;
    let _: Grid = any::<format::Document>().grid;
    let _: Option<Cell> = any::<format::Document>().start;
    let _: Vec<Cell> = any::<format::Document>().exits;
    let _: Result<Maze, RulesError> = format::Document::into_maze(any::<format::Document>());

    let _: Result<format::Document, InputError> = format::read(any::<&str>());

    let _: Result<String, InputError> = format::write(any::<&Maze>(), any::<format::Format>());

    has!(generate::Kind: Copy + Debug + Default + Display + Eq + Hash + Send + Sync);
    let _ = [
        generate::Kind::Backtracker,
        generate::Kind::Prim,
        generate::Kind::Braided,
        generate::Kind::Rooms,
        generate::Kind::Caves,
        generate::Kind::Random,
    ];
    let _: &[generate::Kind] = generate::Kind::ALL;
    let _: &'static str = generate::Kind::name(any::<generate::Kind>());

    has!(generate::Recipe: Clone + Debug + Eq + Send + Sync);
    let _: generate::Recipe = generate::Recipe::new(any::<generate::Kind>(), any::<u32>(), any::<u32>());
    let _: generate::Recipe = generate::Recipe::seed(any::<generate::Recipe>(), any::<u64>());
    let _: generate::Recipe = generate::Recipe::exits(any::<generate::Recipe>(), any::<usize>());
    let _: generate::Recipe = generate::Recipe::sealed_exits(any::<generate::Recipe>(), any::<usize>());
    let _: generate::Recipe = generate::Recipe::wall_percent(any::<generate::Recipe>(), any::<u8>());
    let _: generate::Recipe = generate::Recipe::with_terrain(any::<generate::Recipe>());
    let _: Result<Maze, InputError> = generate::Recipe::generate(any::<&generate::Recipe>());

    let _: [render::Style; 2] = [render::Style::Plain, render::Style::Colour];

    has!(render::Picture<'_>: Clone + Debug + Send + Sync);
    let _: String = render::Picture::svg(any::<&render::Picture<'_>>());
    let _: String = render::Picture::animated_svg(any::<&render::Picture<'_>>(), any::<&[Cell]>());
    let _: String =
        render::Picture::text(any::<&render::Picture<'_>>(), any::<render::Style>(), any::<usize>(), any::<usize>());
    let _: render::Picture<'_> = render::Picture::new(any::<&Maze>());
    let _: bool = render::Picture::explore(any::<&mut render::Picture<'_>>(), any::<Cell>());
    render::Picture::show(any::<&mut render::Picture<'_>>(), any::<&Solution>());

    has!(InputError: Clone + Eq + Error + Send + Sync);
    let _: [Option<usize>; 2] = [any::<InputError>().line(), any::<InputError>().column()];

    has!(Map: Clone + Debug + Send + Sync);
    let _: Map = Map::new(any::<Grid>(), any::<Moves>());
    let _: Map = Map::prepared(any::<Grid>(), any::<Moves>());
    let _: &Grid = Map::grid(any::<&Map>());
    let _: Moves = Map::moves(any::<&Map>());
    let _: Result<Terrain, RulesError> = Map::set(any::<&mut Map>(), any::<Cell>(), any::<Terrain>());

    has!(Algorithm: Copy + Debug + Default + Display + Eq + Hash + Send + Sync);
    let _ = [
        Algorithm::Auto,
        Algorithm::Bfs,
        Algorithm::Dfs,
        Algorithm::Iddfs,
        Algorithm::Dijkstra,
        Algorithm::Bidirectional,
        Algorithm::Greedy,
        Algorithm::Beam,
        Algorithm::WeightedAStar,
        Algorithm::AStar,
        Algorithm::IdaStar,
        Algorithm::Jps,
    ];
    let _: &[Algorithm] = Algorithm::ALL;
    let _: &'static str = Algorithm::name(any::<Algorithm>());

    has!(Options: Clone + Debug + Default + Send + Sync);
    let _: Options = Options::algorithm(any::<Options>(), any::<Algorithm>());
    let _: Options = Options::limits(any::<Options>(), any::<Limits>());
    let _: Options = Options::weight(any::<Options>(), any::<f64>());
    let _: Options = Options::beam_width(any::<Options>(), any::<usize>());

    has!(Cell: Copy + Debug + Display + Hash + Ord + Send + Sync);
    let _ = Cell { x: any::<u32>(), y: any::<u32>() };
    let _: Cell = Cell::new(any::<u32>(), any::<u32>());

    has!(Grid: Clone + Debug + Eq + Send + Sync);
    let _: u64 = Grid::MAX_CELLS;
    let _: Result<Grid, RulesError> = Grid::filled(any::<u32>(), any::<u32>(), any::<Terrain>());
    let _: u32 = Grid::width(any::<&Grid>());
    let _: u32 = Grid::height(any::<&Grid>());
    let _: Option<Terrain> = Grid::get(any::<&Grid>(), any::<Cell>());
    let _: bool = Grid::is_free(any::<&Grid>(), any::<Cell>());
    let _: Result<Terrain, RulesError> = Grid::set(any::<&mut Grid>(), any::<Cell>(), any::<Terrain>());

    has!(Maze: Clone + Debug + Eq + FromStr + Send + Sync);
    let _: Result<Maze, RulesError> = Maze::new(any::<Grid>(), any::<Cell>(), any::<Vec<Cell>>());
    let _: &Grid = Maze::grid(any::<&Maze>());
    let _: Cell = Maze::start(any::<&Maze>());
    let _: &[Cell] = Maze::exits(any::<&Maze>());

    has!(Moves: Copy + Debug + Default + Eq + Hash + Send + Sync);
    let _ = [Moves::Four, Moves::Eight];

    has!(RulesError: Clone + Eq + Error + Send + Sync);
    if let RulesError::Size { width, height, .. } = any() {
        let _: (u64, u64) = (width, height);
    }
    if let RulesError::Outside { role, cell, width, height, .. } = any() {
        let _: (&'static str, Cell, u32, u32) = (role, cell, width, height);
    }
    if let RulesError::Blocked { role, cell, .. } = any() {
        let _: (&'static str, Cell) = (role, cell);
    }
    let _ = [RulesError::NoStart, RulesError::NoExit];

    has!(Terrain: Copy + Debug + Eq + Hash + Send + Sync);
    let _: Terrain = Terrain::WALL;
    let _: Terrain = Terrain::FREE;
    let _: Option<Terrain> = Terrain::with_cost(any::<u8>());
    let _: Option<u8> = Terrain::cost(any::<Terrain>());

    has!(Scenario: Clone + Debug + PartialEq + Send + Sync);
    let _: &[ScenarioQuery] = Scenario::queries(any::<&Scenario>());

    has!(ScenarioQuery: Copy + Debug + PartialEq + Send + Sync);
    let _: usize = any::<ScenarioQuery>().line;
    let _: Cell = any::<ScenarioQuery>().start;
    let _: Cell = any::<ScenarioQuery>().goal;
    let _: f64 = any::<ScenarioQuery>().length;
    let _: bool = ScenarioQuery::accepts(any::<&ScenarioQuery>(), any::<f64>());

    has!(ScenarioReport: Clone + Debug + Send + Sync);
    let _: Vec<Outcome<f64>> = any::<ScenarioReport>().lengths;
    let _: Vec<usize> = any::<ScenarioReport>().mismatches;
    let _: Duration = any::<ScenarioReport>().search_time;
    let _: u64 = any::<ScenarioReport>().expanded;

    let _: CancelToken = any::<search_core::CancelToken>();

    let _: Limits = any::<search_core::Limits>();

    let _: Outcome<u8> = any::<search_core::Outcome<u8>>();

    let _: Stats = any::<search_core::Stats>();

    let _: Stop = any::<search_core::Stop>();

    has!(Expansion: Copy + Debug + PartialEq + Send + Sync);
    let _: Cell = any::<Expansion>().cell;
    let _: f64 = any::<Expansion>().g;
    let _: f64 = any::<Expansion>().h;
    let _: f64 = any::<Expansion>().f;
    let _: u64 = any::<Expansion>().round;

    has!(Route: Clone + Debug + PartialEq + Send + Sync);
    let _: Option<Cell> = Route::cells(any::<&Route>()).next();
    let _: Cell = Route::end(any::<&Route>());
    let _: usize = Route::steps(any::<&Route>());
    let _: f64 = Route::cost(any::<&Route>());
    let _: bool = Route::is_optimal(any::<&Route>());

    has!(Solution: Clone + Debug + PartialEq + Send + Sync);
    let _: Outcome<Route> = any::<Solution>().outcome;
    let _: Option<Route> = any::<Solution>().closest;
    let _: Algorithm = any::<Solution>().algorithm;
    let _: Stats = any::<Solution>().stats;

    has!(SolveError: Clone + Error + PartialEq + Send + Sync);
    let _ = SolveError::Input(any::<RulesError>());
    let _ = SolveError::Check(any::<check::Violation>());

    has!(Solver: Debug + Default + Send + Sync);
    let _: Solver = Solver::new();
    let _: Result<Solution, SolveError> =
        Solver::solve(any::<&mut Solver>(), any::<&Map>(), any::<Cell>(), any::<&[Cell]>(), any::<&Options>());
    let _: Result<Solution, RulesError> = Solver::solve_unchecked(
        any::<&mut Solver>(),
        any::<&Map>(),
        any::<Cell>(),
        any::<&[Cell]>(),
        any::<&Options>(),
    );

    let _: Result<Solution, SolveError> = solve(any::<&Maze>(), any::<Moves>(), any::<&Options>());

    let _: &str = EXAMPLE;
}
