use std::error::Error;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;
use std::time::Duration;

use search_core::*;

use super::any;

fn release_0_1() {
    has!(game::Budget: Debug + Send + Sync);
    let _: game::Budget = game::Budget::new(any::<&Limits>(), any::<u64>());
    let _: Result<(), Stop> = game::Budget::spend(any::<&mut game::Budget>());
    game::Budget::add(any::<&mut game::Budget>(), any::<u64>());

    has!(game::Probe: Copy + Debug + Eq + Send + Sync);
    let _: game::Probe = game::Probe::new(any::<u32>(), any::<i32>());
    let _: game::Probe = game::Probe::sure_lead(any::<game::Probe>(), any::<i32>());

    has!(game::Round: Copy + Debug + Default + Ord + Send + Sync);
    let game::Round { depth, caution, .. } = any();
    let _: game::Round = game::Round::new(depth, caution);

    has!(game::Score: Copy + Debug + Hash + Ord + Send + Sync);
    let _: Option<i16> = game::Score::margin(any::<game::Score>());
    let _: Option<u32> = game::Score::plies(any::<game::Score>());
    let _: Option<i32> = game::Score::estimate(any::<game::Score>());

    has!(game::Player: Copy + Debug + Eq + Hash + Send + Sync);
    let (game::Player::First | game::Player::Second) = any::<game::Player>();
    let _: game::Player = game::Player::other(any::<game::Player>());

    has!(graph::Algorithm: Copy + Debug + Default + PartialEq + Send + Sync);
    let _ = graph::Algorithm::Iddfs(any::<graph::Duplicates>());
    let _ = graph::Algorithm::WeightedAStar(any::<f64>());
    let _ = graph::Algorithm::Beam(any::<usize>());
    let _ = graph::Algorithm::IdaStar(any::<graph::Duplicates>());
    let _ = [
        graph::Algorithm::Bfs,
        graph::Algorithm::Dfs,
        graph::Algorithm::Dijkstra,
        graph::Algorithm::AStar,
        graph::Algorithm::Greedy,
    ];

    has!(graph::Duplicates: Copy + Debug + Default + Eq + Hash + Send + Sync);
    let _ = [graph::Duplicates::Parent, graph::Duplicates::Path, graph::Duplicates::Table];

    has!(graph::FloatCost: Copy + Debug + Default + Display + Hash + Ord + Send + Sync);
    let _: Option<graph::FloatCost> = graph::FloatCost::new(any::<f64>());
    let _: f64 = graph::FloatCost::get(any::<graph::FloatCost>());

    has!(graph::Guarantee: Copy + Debug + Eq + Hash + Send + Sync);
    let _ = [
        graph::Guarantee::Cheapest,
        graph::Guarantee::FewestSteps,
        graph::Guarantee::WithinWeight,
        graph::Guarantee::None,
    ];

    has!(graph::Dense: Copy + Debug + Send + Sync);

    has!(graph::Hashed: Copy + Debug + Send + Sync);

    has!(guess::Plan: Clone + Debug + Eq + Send + Sync);
    let _: guess::Tree = any::<guess::Plan>().tree;
    let _: bool = any::<guess::Plan>().is_optimal;
    let _: Option<Stop> = any::<guess::Plan>().stopped;

    has!(guess::Progress: Copy + Debug + Eq + Send + Sync);
    let _: [usize; 2] = [any::<guess::Progress>().tried, any::<guess::Progress>().openers];

    has!(guess::Greedy: Copy + Debug + Eq + Hash + Send + Sync);
    let _ = [
        guess::Greedy::FirstCandidate,
        guess::Greedy::WorstCase,
        guess::Greedy::ExpectedSize,
        guess::Greedy::Entropy,
        guess::Greedy::MostParts,
    ];

    has!(guess::Contradiction: Copy + Eq + Error + Send + Sync);

    has!(guess::Tally: Clone + Debug + Default + Eq + Send + Sync);
    let _: Vec<usize> = any::<guess::Tally>().histogram;
    let _: usize = any::<guess::Tally>().lost;
    let _: usize = guess::Tally::wins(any::<&guess::Tally>());
    let _: usize = guess::Tally::total(any::<&guess::Tally>());
    let _: usize = guess::Tally::worst(any::<&guess::Tally>());

    has!(guess::Transcript: Clone + Debug + Eq + Send + Sync);
    let _: guess::Code = any::<guess::Transcript>().secret;
    let _: Vec<(guess::Code, guess::Feedback)> = any::<guess::Transcript>().turns;
    let _: bool = guess::Transcript::is_won(any::<&guess::Transcript>());

    has!(guess::Tree: Clone + Debug + Eq + Send + Sync);
    let _: Option<guess::Tree> = guess::Tree::new(any::<Vec<Vec<guess::Code>>>());
    let _: &[Vec<guess::Code>] = guess::Tree::paths(any::<&guess::Tree>());
    let _: guess::Code = guess::Tree::opener(any::<&guess::Tree>());
    let _: usize = guess::Tree::total(any::<&guess::Tree>());
    let _: guess::Tally = guess::Tree::tally(any::<&guess::Tree>());

    has!(guess::TreeError: Copy + Eq + Error + Send + Sync);
    let _ = guess::TreeError::Missing(any::<guess::Code>());
    let _ = guess::TreeError::Repeated(any::<guess::Code>());
    let _ = guess::TreeError::NotACandidate(any::<guess::Code>());
    let _ = guess::TreeError::TooLong(any::<guess::Code>());
    let _ = guess::TreeError::WonEarlier(any::<guess::Code>());
    if let guess::TreeError::Illegal { secret, guess, .. } = any() {
        let _: (guess::Code, guess::Code) = (secret, guess);
    }
    let _ = guess::TreeError::Inconsistent(any::<guess::Code>(), any::<guess::Code>());

    has!(local::Random: Clone + Debug + Send + Sync);
    let _: local::Random = local::Random::new(any::<u64>());
    let _: u64 = local::Random::bits(any::<&mut local::Random>());
    let _: usize = local::Random::below(any::<&mut local::Random>(), any::<usize>());
    let _: f64 = local::Random::fraction(any::<&mut local::Random>());

    has!(local::Annealer: Clone + Debug + Send + Sync);
    let _: local::Annealer = local::Annealer::new(any::<u64>());
    let _: local::Annealer = local::Annealer::cooling(any::<local::Annealer>(), any::<f64>(), any::<f64>());
    let _: local::Annealer = local::Annealer::restarts(any::<local::Annealer>(), any::<u32>());
    let _: local::Annealer = local::Annealer::target(any::<local::Annealer>(), any::<i64>());
    let _: local::Annealer = local::Annealer::seed(any::<local::Annealer>(), any::<u64>());
    let _: local::Annealer = local::Annealer::limits(any::<local::Annealer>(), any::<Limits>());

    has!(Deadline: Clone + Debug + Send + Sync);
    let _: Option<Stop> = Deadline::reached(any::<&Deadline>());
    let _: Option<Duration> = Deadline::time_left(any::<&Deadline>());

    has!(CancelToken: Clone + Debug + Default + Send + Sync);
    let _: CancelToken = CancelToken::new();
    CancelToken::cancel(any::<&CancelToken>());
    let _: bool = CancelToken::is_cancelled(any::<&CancelToken>());

    has!(Limits: Clone + Debug + Default + Send + Sync);
    let _: Deadline = Limits::deadline(any::<&Limits>());
    let _: Limits = Limits::until(any::<Limits>(), any::<&Deadline>());
    let _: Limits = Limits::none();
    let _: Limits = Limits::max_expansions(any::<Limits>(), any::<u64>());
    let _: Limits = Limits::max_stored(any::<Limits>(), any::<usize>());
    let _: Limits = Limits::max_memory(any::<Limits>(), any::<usize>());
    let _: Limits = Limits::timeout(any::<Limits>(), any::<Duration>());
    let _: Limits = Limits::cancel_on(any::<Limits>(), any::<CancelToken>());

    has!(Stats: Copy + Debug + Default + Eq + Send + Sync);
    let _: u64 = any::<Stats>().expanded;
    let _: u64 = any::<Stats>().generated;
    let _: u64 = any::<Stats>().evaluated;
    let _: u64 = any::<Stats>().reopened;
    let _: u64 = any::<Stats>().peak_frontier;
    let _: u64 = any::<Stats>().peak_stored;
    let _: u64 = any::<Stats>().peak_bytes;
    let _: u64 = any::<Stats>().iterations;

    has!(Stop: Copy + Debug + Display + Eq + Hash + Send + Sync);
    let _ = [
        Stop::Expansions,
        Stop::Memory,
        Stop::Timeout,
        Stop::Cancelled,
        Stop::Observer,
        Stop::Depth,
        Stop::CostBound,
        Stop::CostOverflow,
        Stop::BeamWidth,
        Stop::SpaceChanged,
    ];
    let _: bool = Stop::is_pause(any::<Stop>());

    has!(NotAShard: Clone + Eq + Error + Send + Sync);

    has!(Shard: Copy + Debug + Default + Display + Eq + FromStr + Hash + Send + Sync);
    let _: bool = Shard::contains(any::<Shard>(), any::<u64>());
}
