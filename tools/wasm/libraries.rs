//! A search of each library as a page runs it: under a time limit, in slices, and where no thread can be started.
//!
//! `.ci/wasm` runs these on `wasm32-unknown-unknown`. They are ordinary tests too.

use std::num::NonZeroUsize;
use std::time::{Duration, UNIX_EPOCH};

use search_core::game::{AlphaBeta, Expectimax, Mcts, TwoPlayers};
use search_core::graph::{Algorithm, Query, space_fn};
use search_core::guess::{Exact, Greedy, GuessingGame, Knowledge};
use search_core::{Limits, Outcome, Stop};
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// A search must do without the threads that it asks for.
const THREADS: NonZeroUsize = NonZeroUsize::new(2).unwrap();

fn milliseconds(count: u64) -> Limits {
    Limits::none().timeout(Duration::from_millis(count))
}

/// Work that is the same on every machine, with the clock running.
fn slice(expansions: u64) -> Limits {
    milliseconds(600_000).max_expansions(expansions)
}

/// The first result of `work`, which must take more than one call.
fn in_slices<T>(mut work: impl FnMut() -> Option<T>) -> T {
    assert!(work().is_none(), "one slice was enough");
    std::iter::repeat_with(work).take(100_000).flatten().next().expect("the slices make no progress")
}

#[test]
fn search_core_keeps_its_time_limits() {
    let endless = space_fn(|&n: &u64| [n + 1]);
    let report = Query::new(&endless, 0, |_| false).limits(milliseconds(20)).run(Algorithm::AStar);
    assert_eq!(report.outcome, Outcome::Stopped(Stop::Timeout));

    let board = reversi::Board::default();
    let rules = TwoPlayers(reversi::Reversi);
    let stops = [
        AlphaBeta::new(reversi::Reversi, ()).threads(THREADS).search(&board, &milliseconds(20)).stopped(),
        Mcts::new(rules).threads(THREADS).search(&board, &milliseconds(20)).unwrap().stopped(),
        Expectimax::new(rules, |_, _| 0.5).search(&board, &milliseconds(20)).unwrap().stopped(),
    ];
    assert_eq!(stops, [Some(Stop::Timeout); 3]);
}

#[test]
fn maze_finds_its_route_in_slices() {
    let maze: maze::Maze = maze::EXAMPLE.parse().unwrap();
    let map = maze::Map::prepared(maze.grid().clone(), maze::Moves::Eight);
    let mut solver = maze::Solver::new();
    for &algorithm in maze::Algorithm::ALL {
        let options = maze::Options::default().algorithm(algorithm);
        let mut expansions = [Vec::new(), Vec::new()];
        let whole = solver.solve_watched(&map, maze.start(), maze.exits(), &options, |seen| expansions[0].push(seen));
        let options = options.limits(slice(2));
        let sliced = in_slices(|| {
            let solution = solver.advance(&map, maze.start(), maze.exits(), &options, |seen| expansions[1].push(seen));
            Some(solution.unwrap().outcome).filter(|outcome| *outcome != Outcome::Stopped(Stop::Expansions))
        });
        assert_eq!((sliced, &expansions[1]), (whole.unwrap().outcome, &expansions[0]), "{algorithm}");
    }
    let recording =
        maze::record::Recorder::default().with_count().solve(&maze, maze::Moves::Four, &maze::Options::default());
    assert!(recording.unwrap().report().to_string().contains("exactly"));
}

#[test]
fn portal_finds_its_plan_in_slices() {
    let board = portal::EXAMPLE.parse().unwrap();
    for &algorithm in portal::Algorithm::ALL {
        let mut search = portal::Search::new(&board, portal::Rules::default(), portal::Aim::Bonus, algorithm);
        assert_eq!(in_slices(|| search.advance(&slice(500)).unwrap().outcome.solved()).plan().len(), 19);
    }
}

#[test]
fn mastermind_proves_its_strategy_in_slices() {
    let game = mastermind::Game::new(mastermind::Rules::new(3, 6, true).unwrap()).unwrap();
    let start = Knowledge::new(&game);
    let whole = Exact::new(&game).best(&start).outcome.solved().unwrap();
    let search = Exact::new(&game).threads(THREADS).limits(slice(20));
    let sliced = in_slices(|| search.best(&start).outcome.solved().filter(|plan| plan.is_optimal));
    assert_eq!(sliced.tree.total(), whole.tree.total());
}

#[test]
fn hitman_explores_and_plans_in_slices() {
    let map: hitman::Map = hitman::EXAMPLE.parse().unwrap();
    let options = hitman::explore::Options::default().limits(milliseconds(600_000));
    assert_eq!(hitman::explore::explore(&map, &options).unwrap().cells_right, 42);

    let mut planning = hitman::plan::Planning::new(&map, hitman::plan::Planner::Whole);
    let mut limits = [milliseconds(0)].into_iter().chain(std::iter::repeat(milliseconds(5)));
    let mission = in_slices(|| {
        planning.advance(&limits.next()?).unwrap().outcome.solved().filter(|mission| mission.stopped.is_none())
    });
    assert_eq!((mission.route.penalty(), mission.is_optimal), (46, true));
}

#[test]
fn reversi_goes_deeper_in_slices() {
    let board = reversi::Board::default();
    let mut engine = reversi::Engine::new(reversi::Options::default().book(None).depth(10).threads(THREADS));
    let thought = in_slices(|| Some(engine.think(&board, &slice(3000))).filter(|thought| thought.depth == 10));
    assert!(board.play(thought.best_move().unwrap()).is_ok());
}

#[test]
fn reversi_s_vector_kernel_searches_as_the_portable_one_does() {
    let kernels = [reversi::Instructions::Portable, reversi::Instructions::default()];
    #[cfg(target_family = "wasm")]
    assert_ne!(kernels[0], kernels[1]);
    let mut engines = kernels.map(|kernel| {
        reversi::Engine::new(reversi::Options::default().book(None).depth(6).exact_empties(14).instructions(kernel))
    });
    let mut board = reversi::Board::default();
    while board.result().is_none() {
        let [plain, fast] = engines.each_mut().map(|engine| engine.think(&board, &Limits::none()));
        assert_eq!((&plain.lines, plain.nodes), (&fast.lines, fast.nodes), "{board}");
        board = board.play(plain.best_move().unwrap()).unwrap();
    }
}

#[test]
fn wordle_suggests_and_proves_in_slices() {
    let game = wordle::Game::built_in(wordle::BuiltIn::Original);
    let mut assistant = wordle::Assistant::new(&game);
    assistant.add(game.row("crane", "BBBBB").unwrap()).unwrap();
    assert_eq!(assistant.suggest(Greedy::Entropy, 3).len(), 3);

    let search = Exact::new(&game).limits(slice(5));
    let mut position = Knowledge::new(&game);
    let [guess, answer] = ["crane", "pouty"].map(|word| game.code(word).unwrap());
    position.observe(guess, game.feedback(guess, answer)).unwrap();
    let plan = in_slices(|| search.best(&position).outcome.solved().filter(|plan| plan.is_optimal));
    assert!(plan.tree.total() < 3 * assistant.candidates().len());
}

#[test]
fn supercard_plans_and_mixes() {
    let rules = supercard::Rules::default();
    let catalogue = supercard::Deck::built_in(&rules).unwrap();
    let cards = ["Rookie Rex", "John Cena"].map(|name| catalogue.card(name, &rules).unwrap());
    let upgrade = |limits| supercard::upgrade::line_up(&cards[..1], &[cards[1].stats()], &rules, &limits).unwrap();
    assert!(matches!(upgrade(milliseconds(0)), Outcome::Stopped(Stop::Timeout)));
    assert!(upgrade(milliseconds(600_000)).is_solved());
    let payoff = supercard::Payoff::default();
    assert!(supercard::Mix::between(&cards, &cards, payoff, &milliseconds(600_000)).is_ok());
}

#[test]
fn calendar_improves_a_season_in_slices_and_writes_it() {
    let team = |at| format!("{{ name = 'T{at}', latitude = {}, longitude = {} }}", 50 + at % 4, at * 7 % 5);
    let teams: Vec<_> = (0..10).map(team).collect();
    let settings = "dates = { first_day = 2027-09-04 }\nformat = { touring = true, travel_weight = 1 }";
    let league: calendar::League = format!("{settings}\nteam = [{}]", teams.join(", ")).parse().unwrap();
    let solve = |options: calendar::Options| {
        calendar::solve(&league, &options.threads(THREADS), |_| ()).unwrap().outcome.solved().unwrap()
    };

    let first = solve(calendar::Options::default().limits(milliseconds(600_000)).first_only());
    let mut season = first.clone();
    for seed in 0..3 {
        let next =
            solve(calendar::Options::default().start(&season.schedule).seed(seed).budget(Duration::from_millis(700)));
        assert!(next.audit.cost <= season.audit.cost);
        season = next;
    }
    assert!(season.audit.cost < first.audit.cost);
    let timed = solve(calendar::Options::default().start(&season.schedule).limits(milliseconds(50)));
    for extension in ["html", "xlsx", "csv", "json", "ics"] {
        let format = calendar::render::FileFormat::of_extension(extension).unwrap();
        assert!(format.render(&timed.schedule, UNIX_EPOCH).unwrap().len() > 1000);
    }
}
