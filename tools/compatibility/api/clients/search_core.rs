use std::ops::ControlFlow;
use std::time::Duration;

use search_core::game::{self, AlphaBeta, Analysis, Budget, Evaluator, Game, Line, Player, Probe, Round, Score};
use search_core::graph::{
    Algorithm, Bidirectional, Cost, Dense, Duplicates, Event, FloatCost, Goal, Guarantee, Hashed, Heuristic, Indexed,
    Layout, Observer, Path, PathOf, Query, Reached, Reversible, Searcher, StateSpace, Storage, Targets, space_fn,
};
use search_core::guess::{
    self, Code, Exact, Feedback, Greedy, GuessingGame, Knowledge, Plan, Strategy, Tally, TreeError,
};
use search_core::local::{Annealed, Annealer, Landscape, Random};
use search_core::{CancelToken, Limits, Outcome, Report, Stats, Stop};

use crate::{Checked, ONE};

fn shared<T: Send + Sync>(value: T) -> T {
    value
}

/// The numbers below 10, with steps of 1 at a cost of 2 and steps of 3 at a cost of 5. It has only what is required.
struct Ladder;

impl StateSpace for Ladder {
    type State = u8;
    type Action = u8;
    type Cost = u32;

    fn successors(&self, &at: &u8, mut emit: impl FnMut(u8, u8, u32)) {
        [(1, 2), (3, 5)]
            .into_iter()
            .filter(|(step, _)| at + step < 10)
            .for_each(|(step, cost)| emit(step, at + step, cost));
    }
}

impl Indexed for Ladder {
    fn state_count(&self) -> usize {
        10
    }

    fn index(&self, &at: &u8) -> usize {
        at.into()
    }

    fn state(&self, index: usize) -> u8 {
        index as u8
    }
}

impl Reversible for Ladder {
    fn predecessors(&self, &at: &u8, mut emit: impl FnMut(u8, u32)) {
        [(1, 2), (3, 5)].into_iter().filter(|&(step, _)| at >= step).for_each(|(step, cost)| emit(at - step, cost));
    }
}

fn run_with<M: Storage<Ladder>>(
    searcher: &mut Searcher<u8, u32, M>,
    query: Query<'_, Ladder, impl Goal<u8>, impl Heuristic<u8, u32>, impl Observer<u8, u32>>,
) -> Option<u32> {
    Some(searcher.run(Algorithm::AStar, query).outcome.solved()?.cost())
}

#[test]
fn graph_queries() {
    let query = || Query::new(&Ladder, 0, |&at| at == 9).heuristic(|&at| u32::from(9 - at));
    let report: Report<PathOf<Ladder>> = query().max_cost(15).max_depth(3).run(Algorithm::default());
    let path: Path<u8, u8, u32> = shared(report.outcome.solved().unwrap());
    assert_eq!((path.states(), path.actions(), path.end()), (&[0, 3, 6, 9][..], &[3, 3, 3][..], &9));
    assert_eq!((path.steps(), path.clone().into_parts().2), (3, 15));
    for (algorithm, guarantee) in [
        (Algorithm::Bfs, Guarantee::FewestSteps),
        (Algorithm::Iddfs(Duplicates::Path), Guarantee::FewestSteps),
        (Algorithm::Dijkstra, Guarantee::Cheapest),
        (Algorithm::IdaStar(Duplicates::Table), Guarantee::Cheapest),
        (Algorithm::WeightedAStar(1.5), Guarantee::WithinWeight),
        (Algorithm::Beam(5), Guarantee::None),
    ] {
        assert_eq!(
            query().first_depth(1).run(algorithm).outcome.map(|path| path.guarantee()),
            Outcome::Solved(guarantee)
        );
    }
    let (mut hashed, mut dense): (Searcher<u8, u32, Hashed>, Searcher<u8, u32, Dense>) =
        (Searcher::new(), Searcher::dense());
    assert_eq!(run_with(&mut hashed, query().also_from([8])), Some(2));
    assert_eq!(run_with(&mut dense, query().pruning_heuristic(|&at| (at != 3).then_some(0))), Some(16));
    let between = || -> Query<'_, Ladder, Targets<u8>> { Query::between(&Ladder, 0, [9]) };
    let mut both = shared(Bidirectional::new());
    assert_eq!(
        both.run(between().limits(Limits::none().max_expansions(1))).outcome,
        Outcome::Stopped(Stop::Expansions)
    );
    assert_eq!(both.resume(between()).outcome.solved().unwrap().cost(), 15);
    assert_eq!(Bidirectional::dense().run(between()).outcome.solved().unwrap().cost(), 15);
    assert_eq!(Ladder.step(&0, &3), Some((3, 5)));
    Ladder.successors_after(&0, &8, |_, next, _| assert_eq!(next, 9));
    shared((hashed, dense));
}

/// The goal, the heuristic and the observer, which pauses at once.
struct Top;

impl Goal<u8> for Top {
    fn is_goal(&mut self, &at: &u8) -> bool {
        at == 9
    }
}

impl Heuristic<u8, u32> for Top {
    fn estimate(&mut self, &at: &u8) -> Option<u32> {
        Some(u32::from(9 - at))
    }
}

impl Observer<u8, u32> for Top {
    fn event(&mut self, _: Event<'_, u8, u32>) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}

#[test]
fn graph_types_of_ones_own() {
    struct Kept<M: Layout>(Searcher<u8, u32, M>);
    let query = || -> Query<'_, Ladder, Top, Top> { Query::with_goal(&Ladder, 0, Top).with_heuristic(Top) };
    assert_eq!(run_with(&mut Kept(Searcher::dense()).0, query()), Some(15));
    assert!(!query().with_observer(Top).run(Algorithm::AStar).outcome.is_solved());
}

#[test]
fn graph_control() {
    let (mut searcher, token, mut seen) = (Searcher::default(), CancelToken::new(), 0);
    let query = || Query::new(&Ladder, 0, |&at| at == 9).heuristic(|&at| u32::from(9 - at));
    let limits = Limits::none().timeout(Duration::from_secs(999)).cancel_on(token).max_memory(1 << 20).max_stored(99);
    let watched = query().limits(limits).observer(|event| {
        seen += match event {
            Event::Expanded { state, cost, estimate, total, .. } => u32::from(cost + estimate == total && *state == 0),
            Event::Generated { parent, state, step, .. } => u32::from(parent > state || step == 0),
            Event::Iteration { number, .. } => u32::from(number > 1_u64),
            _ => 0,
        };
        ControlFlow::Break(())
    });
    assert_eq!(searcher.run(Algorithm::AStar, watched).outcome, Outcome::Stopped(Stop::Observer));
    assert_eq!((seen, searcher.closest(&Ladder).unwrap().states()[0]), (1, 0));
    assert_eq!(searcher.resume(query()).map(|path| path.cost()).outcome.as_ref(), Outcome::Solved(&15));

    let reached: Reached<'_, Ladder, Hashed> = searcher.explore(Query::new(&Ladder, 0, |_| false));
    assert_eq!((reached.cost_to(&4), reached.path_to(&4).unwrap().steps(), reached.iter().count()), (Some(7), 2, 10));
    assert_eq!((reached.stopped(), reached.stats().expanded), (None, 10));
    match Report::new(Outcome::<u8>::Unsolvable, Stats::default()).outcome {
        Outcome::Unsolvable => {}
        Outcome::Solved(_) | Outcome::Stopped(_) => panic!("there are three outcomes"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cents(u16);

impl Cost for Cents {
    const ZERO: Self = Self(0);

    fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }
}

#[test]
fn costs() {
    fn three_steps<C: Cost>(cost: C) -> C {
        let line = space_fn(|&at: &u8| [(at + 1, cost)]);
        Query::new(&line, 0, |&at| at == 3).run(Algorithm::Dijkstra).outcome.solved().unwrap().cost()
    }
    assert_eq!((three_steps(1_u8), three_steps(1_u16), three_steps(1_u64), three_steps(1_usize)), (3, 3, 3, 3));
    assert_eq!((three_steps((1_u32, 2_u8)), three_steps(Cents(2))), ((3, 6), Cents(6)));
    assert_eq!(three_steps(FloatCost::new(0.5).unwrap()).get(), 1.5);
    assert!(4_u32.scaled(1.5) == 6 && 4_u32.rank() < 5_u32.rank());
}

/// Take one to three; who takes the last wins.
#[derive(Clone, Copy)]
struct Pile;

type Turn = (u32, Player);

impl Game for Pile {
    type State = Turn;
    type Move = u32;
    type Key = u32;

    fn to_move(&self, state: &Turn) -> Player {
        state.1
    }

    fn moves(&self, state: &Turn, emit: impl FnMut(u32)) {
        (1..=state.0.min(3)).for_each(emit);
    }

    fn play(&self, state: &Turn, taken: u32) -> Turn {
        (state.0 - taken, state.1.other())
    }

    fn result(&self, state: &Turn) -> Option<i16> {
        (state.0 == 0).then_some(-1)
    }

    fn key(&self, state: &Turn) -> u32 {
        state.0
    }
}

struct Modest;

impl Evaluator<Pile> for Modest {
    fn evaluate(&mut self, _: &Pile, _: &Turn) -> i32 {
        0
    }
}

#[derive(Clone)]
struct Thorough;

impl Evaluator<Pile> for Thorough {
    const UNITS_A_POINT: Option<i32> = Some(10);
    const MARGIN_STEP: u8 = 1;
    const TRIES_KILLERS: bool = true;

    fn evaluate(&mut self, _: &Pile, _: &Turn) -> i32 {
        0
    }

    fn order(&mut self, _: &Pile, _: &Turn, _: u32, moves: &mut [u32]) -> bool {
        moves.reverse();
        true
    }

    fn sorting_depth(&self, _: &Pile, _: &Turn, _: u32) -> Option<u32> {
        None
    }

    fn sorting_bonus(&self, _: &Pile, _: &Turn, _: u32) -> i32 {
        0
    }

    fn seeks_transpositions(&self, _: &Pile, _: &Turn, _: u32) -> bool {
        true
    }

    fn probe(&mut self, _: &Pile, _: &Turn, round: Round) -> Option<Probe> {
        (round.caution > 100).then(|| Probe::new(1, 5).sure_lead(9))
    }

    fn solve(
        &mut self,
        _: &Pile,
        state: &Turn,
        _: u32,
        _: (i16, i16),
        budget: &mut Budget,
    ) -> Option<Result<i16, Stop>> {
        (state.0 == 4).then(|| budget.spend().map(|()| -1))
    }

    fn next_round(&self, _: &Pile, _: &Turn, last: Round) -> Round {
        Round::new(last.depth + 1, 0)
    }

    fn clear(&mut self) {}
}

#[test]
fn games() {
    let start = (9, Player::First);
    let search = AlphaBeta::new(Pile, Thorough).table_bytes(1 << 12).aspiration(5).poll_interval(16).threads(ONE);
    let mut search = shared(search);
    search.set_depths(1..=20);
    search.set_lines(2);
    search.set_only_winner(false);
    search.clear();
    let analysis: Analysis<u32> = search.search_with(&start, &Limits::none(), |_| ControlFlow::Continue(()));
    let Line { moves, score, .. } = &analysis.lines()[0];
    assert_eq!((analysis.best_move(), moves[0], score.margin(), analysis.is_exact()), (Some(1), 1, Some(1), true));
    assert!(analysis.depth() > 0_u32 && analysis.nodes() > 0_u64 && analysis.stopped().is_none());
    let plain: Score = game::minimax(search.game(), &mut Modest, &start, 9);
    assert_eq!(AlphaBeta::new(Pile, ()).search(&start, &Limits::none()).score(), plain);
    assert_eq!((game::perft(&Pile, &start, 2), Pile.moves_left(&start), Pile.enter(|| 7)), (9, None, 7));
}

/// Higher or lower, among seven numbers.
struct Numbers;

impl GuessingGame for Numbers {
    fn code_count(&self) -> u32 {
        7
    }

    fn feedback_count(&self) -> u32 {
        3
    }

    fn feedback(&self, guess: Code, secret: Code) -> Feedback {
        (secret.cmp(&guess) as i32 + 1) as u32
    }
}

struct Lowest;

impl Strategy<Numbers> for Lowest {
    fn choose(&self, knowledge: &Knowledge<'_, Numbers>) -> Option<Code> {
        knowledge.candidates().first().copied()
    }
}

#[test]
fn guessing() -> Checked {
    let (start, mut later) =
        (shared(Knowledge::new(&Numbers)), Knowledge::among(&Numbers, vec![1, 2, 5], vec![1, 2, 5])?);
    later.observe(5, 0)?;
    assert_eq!((later.candidates(), later.legal(), later.history()), (&[1, 2][..], &[1, 2, 5][..], &[(5, 0)][..]));
    assert!(later.undo() && later.is_candidate(5) && later.split(2).len() == 3 && later.game().secrets().len() == 7);

    let exact = Exact::new(&Numbers)
        .max_guesses(3)
        .threads(ONE)
        .limits(Limits::none())
        .on_progress(&|done| assert!(done.tried <= done.openers));
    let Plan { tree, is_optimal: optimal, .. } = exact.best(&start).outcome.solved().unwrap();
    tree.check(&start, 3)?;
    assert_eq!((tree.total(), optimal, exact.after(&start, 0).outcome), (17, true, Outcome::Unsolvable));
    let visit = |_: Code, total: Result<usize, usize>| assert_eq!(total, Ok(17));
    assert_eq!(exact.survey(&start, &[3], 17, visit).outcome, Outcome::Solved(()));
    assert!(shared(exact).breadth(ONE).best(&start).outcome.solved().is_some());
    assert!(TreeError::Missing(2).describe(|code| format!("#{code}")).contains("#2"));

    assert_eq!((Greedy::WorstCase.ranking(&start)[0], Greedy::Entropy.scores(&start).len()), (3, 7));
    for (strategy, total) in [(&Lowest as &dyn Strategy<Numbers>, 28), (&tree, 17), (&Greedy::WorstCase, 17)] {
        let games = guess::play_all(&start, strategy, 9, ONE, &Limits::none()).solved().unwrap();
        assert!(games.iter().collect::<Tally>().total() == total && guess::play(&start, strategy, 4, 9).is_won());
    }
    Numbers.rows(&[0], &[0], |row: &[Feedback]| assert_eq!(row, [1]));
    Numbers.drop_symmetric(&[], &[0], &mut vec![0]);
    assert!(Numbers.restrict(0, 1, &[0]).is_none() && Numbers.least_total(&[0], 1) <= Some(1));
    Ok(())
}

/// The distance from zero.
struct Slope(i64);

impl Landscape for Slope {
    type Move = i64;
    type Solution = i64;

    fn cost(&self) -> i64 {
        self.0.abs()
    }

    fn propose(&mut self, random: &mut Random) -> Option<i64> {
        Some(random.below(3) as i64 - 1)
    }

    fn price(&mut self, step: &mut i64, _: i64) -> Option<i64> {
        Some((self.0 + *step).abs() - self.cost())
    }

    fn apply(&mut self, step: i64) {
        self.0 += step;
    }

    fn solution(&self) -> i64 {
        self.0
    }
}

#[test]
fn annealing() {
    let Annealed { best, cost, stopped, attempts, priced, made, rounds, .. } =
        Annealer::new(1000).cooling(1.0, 0.1).target(0).run(&mut Slope(20));
    assert_eq!((best, cost, stopped, rounds), (0, 0, None, 1_u64));
    assert!(attempts >= priced && priced >= made && made >= 20_u64);
    let (mut random, mut items) = (Random::new(1), [1, 2, 3]);
    random.shuffle(&mut items);
    Slope(0).restart(&mut random);
    assert_eq!(items.iter().sum::<i32>(), 6);
}
