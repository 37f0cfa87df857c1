use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::str::FromStr;

use hitman::*;

use super::any;

fn release_0_1() {
    has!(check::Route: Clone + Debug + Eq + Send + Sync);
    let _: check::Route = check::Route::new(any::<Pose>());
    check::Route::record(any::<&mut check::Route>(), any::<Action>(), any::<&referee::Status>());
    let _: &[check::Step] = check::Route::steps(any::<&check::Route>());
    let _: Pose = check::Route::pose_after(any::<&check::Route>(), any::<usize>());
    let _: u64 = check::Route::penalty(any::<&check::Route>());
    let _: String = check::Route::letters(any::<&check::Route>());

    has!(check::Step: Copy + Debug + Eq + Send + Sync);
    let _: Action = any::<check::Step>().action;
    let _: bool = any::<check::Step>().ok;
    let _: Pose = any::<check::Step>().pose;
    let _: u64 = any::<check::Step>().penalty;

    has!(check::Replay: Clone + Debug + Eq + Send + Sync);
    let _: check::Route = any::<check::Replay>().route;
    let _: bool = any::<check::Replay>().is_complete;

    let _: check::Replay = check::replay(any::<&Map>(), any::<&[Action]>());

    let _: HashSet<Cell> = check::visible_cells(any::<&Map>());

    let _: bool = check::is_solvable(any::<&Map>());

    has!(explore::Agent: Debug);
    let _: explore::Agent = explore::Agent::new(any::<&referee::Status>(), any::<&explore::Options>());
    explore::Agent::observe(any::<&mut explore::Agent>(), any::<&referee::Status>());
    let _: Option<Action> = explore::Agent::next_action(any::<&mut explore::Agent>());
    let _: Vec<explore::Finding> = explore::Agent::findings(any::<&mut explore::Agent>());
    let _: String = explore::Agent::dimacs(any::<&explore::Agent>());
    let _: u64 = explore::Agent::sat_calls(any::<&explore::Agent>());

    has!(explore::Tuned: Clone + Debug + Send + Sync);
    let _: explore::Weights = any::<explore::Tuned>().weights;
    let _: u64 = any::<explore::Tuned>().before;
    let _: u64 = any::<explore::Tuned>().after;
    let _: u64 = any::<explore::Tuned>().trials;

    has!(explore::Tuner: Clone + Debug + Send + Sync);
    let _: explore::Tuner =
        explore::Tuner::new(any::<explore::Explorer>(), any::<explore::Weights>(), any::<usize>(), any::<u64>());
    let _: explore::Tuner = explore::Tuner::seed(any::<explore::Tuner>(), any::<u64>());
    let _: explore::Tuner = explore::Tuner::threads(any::<explore::Tuner>(), any::<NonZeroUsize>());
    let _: explore::Tuner = explore::Tuner::limits(any::<explore::Tuner>(), any::<Limits>());

    has!(explore::Weights: Clone + Debug + Default + Display + FromStr + PartialEq + Send + Sync);
    let _: explore::Weights = explore::Weights::untuned();

    has!(explore::Explorer: Copy + Debug + Default + Eq + Hash + Send + Sync);
    let _ = [explore::Explorer::Lookahead, explore::Explorer::Frontier, explore::Explorer::Score];
    let _: &[explore::Explorer] = explore::Explorer::ALL;
    let _: &'static str = explore::Explorer::name(any::<explore::Explorer>());

    has!(explore::Options: Clone + Debug + Default + Send + Sync);
    let _: explore::Options = explore::Options::explorer(any::<explore::Options>(), any::<explore::Explorer>());
    let _: explore::Options = explore::Options::weights(any::<explore::Options>(), any::<explore::Weights>());
    let _: explore::Options = explore::Options::without_sat(any::<explore::Options>());
    let _: explore::Options = explore::Options::seed(any::<explore::Options>(), any::<u64>());
    let _: explore::Options = explore::Options::budget(any::<explore::Options>(), any::<u64>());
    let _: explore::Options = explore::Options::limits(any::<explore::Options>(), any::<Limits>());
    let _: explore::Options = explore::Options::with_dimacs(any::<explore::Options>());

    has!(explore::Basis: Copy + Debug + Eq + Hash + Send + Sync);
    let (explore::Basis::Seen | explore::Basis::Deduced | explore::Basis::Guessed) = any::<explore::Basis>();
    let _: &'static str = explore::Basis::name(any::<explore::Basis>());

    has!(explore::Finding: Copy + Debug + Eq + Send + Sync);
    let _: Cell = any::<explore::Finding>().cell;
    let _: Content = any::<explore::Finding>().content;
    let _: explore::Basis = any::<explore::Finding>().basis;
    let _: usize = any::<explore::Finding>().since;

    has!(explore::Ending: Copy + Debug + Eq + Send + Sync);
    let _ = explore::Ending::Stopped(any::<Stop>());
    let _ = [explore::Ending::Complete, explore::Ending::NotWorthMore, explore::Ending::Budget];

    has!(explore::Exploration: Clone + Debug + Send + Sync);
    let _: check::Route = any::<explore::Exploration>().route;
    let _: Vec<explore::Finding> = any::<explore::Exploration>().findings;
    let _: usize = any::<explore::Exploration>().cells_right;
    let _: i64 = any::<explore::Exploration>().score;
    let _: explore::Ending = any::<explore::Exploration>().ending;
    let _: u64 = any::<explore::Exploration>().sat_calls;
    let _: Option<String> = any::<explore::Exploration>().dimacs;

    let _: Result<explore::Exploration, SolveError> = explore::explore(any::<&Map>(), any::<&explore::Options>());

    let _: Result<Vec<Action>, InputError> = format::read_plan(any::<&str>());

    has!(generate::Recipe: Clone + Debug + Send + Sync);
    let _: generate::Recipe = generate::Recipe::new(any::<usize>(), any::<usize>());
    let _: generate::Recipe = generate::Recipe::walls(any::<generate::Recipe>(), any::<usize>());
    let _: generate::Recipe = generate::Recipe::guards(any::<generate::Recipe>(), any::<usize>());
    let _: generate::Recipe = generate::Recipe::civilians(any::<generate::Recipe>(), any::<usize>());
    let _: generate::Recipe = generate::Recipe::seed(any::<generate::Recipe>(), any::<u64>());
    let _: Result<Map, InputError> = generate::Recipe::generate(any::<&generate::Recipe>());

    let _: Vec<Map> = generate::assorted(any::<usize>(), any::<u64>());

    let _: &str = pddl::DOMAIN;

    let _: String = pddl::problem(any::<&Map>());

    has!(plan::Planner: Copy + Debug + Default + Eq + Hash + Send + Sync);
    let _ = [plan::Planner::Whole, plan::Planner::Staged];
    let _: &[plan::Planner] = plan::Planner::ALL;
    let _: &'static str = plan::Planner::name(any::<plan::Planner>());

    has!(plan::Options: Clone + Debug + Default + Send + Sync);
    let _: usize = plan::Options::USUAL_MEMORY;
    let _: plan::Options = plan::Options::planner(any::<plan::Options>(), any::<plan::Planner>());
    let _: plan::Options = plan::Options::limits(any::<plan::Options>(), any::<Limits>());

    has!(plan::Mission: Clone + Debug + Send + Sync);
    let _: check::Route = any::<plan::Mission>().route;
    let _: bool = any::<plan::Mission>().is_optimal;
    let _: u64 = any::<plan::Mission>().lower_bound;
    let _: Option<Stop> = any::<plan::Mission>().stopped;

    has!(plan::Solution: Clone + Debug + Send + Sync);
    let _: Outcome<plan::Mission> = any::<plan::Solution>().outcome;
    let _: u64 = any::<plan::Solution>().expanded;
    let _: u64 = any::<plan::Solution>().estimate_expanded;

    let _: Result<plan::Solution, SolveError> = plan::plan(any::<&Map>(), any::<&plan::Options>());

    has!(referee::Referee: Clone + Debug + Send + Sync);
    let _: String = referee::Referee::answer(any::<&mut referee::Referee>(), any::<&str>());
    let _: referee::Referee = referee::Referee::new(any::<Map>());
    let _: Result<referee::Status, referee::Refusal> = referee::Referee::start_phase1(any::<&mut referee::Referee>());
    let _: Result<referee::Status, referee::Refusal> = referee::Referee::start_phase2(any::<&mut referee::Referee>());
    let _: Option<referee::Score> = referee::Referee::end_phase1(any::<&mut referee::Referee>());
    let _: Option<referee::Score> = referee::Referee::end_phase2(any::<&mut referee::Referee>());
    let _: Option<&Map> = referee::Referee::get_map(any::<&mut referee::Referee>());
    let _: Result<referee::Status, referee::Refusal> =
        referee::Referee::act(any::<&mut referee::Referee>(), any::<Action>());

    has!(referee::Kit: Copy + Debug + Default + Eq + Send + Sync);
    let _: bool = any::<referee::Kit>().has_suit;
    let _: bool = any::<referee::Kit>().is_suit_on;
    let _: bool = any::<referee::Kit>().has_weapon;
    let _: bool = any::<referee::Kit>().is_target_down;

    has!(referee::Status: Clone + Debug + Eq + Send + Sync);
    let _: bool = any::<referee::Status>().ok;
    let _: usize = any::<referee::Status>().phase;
    let _: usize = any::<referee::Status>().guards;
    let _: usize = any::<referee::Status>().civilians;
    let _: usize = any::<referee::Status>().width;
    let _: usize = any::<referee::Status>().height;
    let _: Pose = any::<referee::Status>().pose;
    let _: Vec<(Cell, Content)> = any::<referee::Status>().vision;
    let _: usize = any::<referee::Status>().hear;
    let _: u64 = any::<referee::Status>().penalties;
    let _: bool = any::<referee::Status>().is_in_guard_range;
    let _: bool = any::<referee::Status>().is_in_civil_range;
    let _: referee::Kit = any::<referee::Status>().kit;

    has!(referee::Score: Copy + Debug + Eq + Send + Sync);
    let _: i64 = any::<referee::Score>().score;
    let _: u64 = any::<referee::Score>().actions;

    has!(referee::Refusal: Copy + Eq + Error + Send + Sync);
    let _ = [referee::Refusal::InvalidPhase, referee::Refusal::AlreadyGuessed];

    let _: [render::Style; 2] = [render::Style::Plain, render::Style::Colour];

    has!(render::Picture<'_>: Clone + Debug + Send + Sync);
    let _: String = render::Picture::svg(any::<&render::Picture<'_>>());
    let _: String = render::Picture::text(any::<&render::Picture<'_>>(), any::<render::Style>());
    let _: render::Picture<'_> =
        render::Picture::of_findings(any::<&[explore::Finding]>(), any::<&check::Route>(), any::<usize>());
    let _: render::Picture<'_> = render::Picture::of_map(any::<&Map>(), any::<&check::Route>());
    let _: render::Picture<'_> = render::Picture::of_mission(any::<&Map>(), any::<&check::Route>(), any::<usize>());
    let _: render::Picture<'_> = render::Picture::without_guesses(any::<render::Picture<'_>>());

    has!(InputError: Clone + Eq + Error + Send + Sync);
    let _: [Option<usize>; 2] = [any::<InputError>().line(), any::<InputError>().column()];

    has!(SolveError: Clone + Eq + Error + Send + Sync);
    let _ = SolveError::Check(any::<String>());

    has!(Action: Copy + Debug + Eq + Hash + Send + Sync);
    let (Action::Move
    | Action::TurnClockwise
    | Action::TurnAntiClockwise
    | Action::TakeWeapon
    | Action::TakeSuit
    | Action::PutOnSuit
    | Action::KillTarget
    | Action::NeutralizeGuard
    | Action::NeutralizeCivil) = any::<Action>();
    let _: [Action; 9] = Action::ALL;
    let _: char = Action::letter(any::<Action>());
    let _: &'static str = Action::name(any::<Action>());

    has!(Cell: Copy + Debug + Default + Hash + Ord + Send + Sync);
    let _ = Cell { x: any::<usize>(), y: any::<usize>() };

    has!(Content: Copy + Debug + Eq + FromStr + Hash + Send + Sync);
    let _ = Content::Guard(any::<Facing>());
    let _ = Content::Civilian(any::<Facing>());
    let (Content::Empty
    | Content::Wall
    | Content::Target
    | Content::Suit
    | Content::Wire
    | Content::Guard(..)
    | Content::Civilian(..)) = any::<Content>();
    let _: &'static str = Content::token(any::<Content>());
    let _: bool = Content::is_open(any::<Content>());

    has!(Facing: Copy + Debug + Default + Eq + FromStr + Hash + Send + Sync);
    let (Facing::North | Facing::East | Facing::South | Facing::West) = any::<Facing>();
    let _: [Facing; 4] = Facing::ALL;
    let _: Facing = Facing::turned(any::<Facing>(), any::<usize>());
    let _: char = Facing::letter(any::<Facing>());

    has!(Map: Clone + Debug + Display + Eq + FromStr + Send + Sync);
    let _: usize = Map::MAX_SIDE;
    let _: usize = Map::width(any::<&Map>());
    let _: usize = Map::height(any::<&Map>());
    let _: Pose = Map::start(any::<&Map>());
    let _: Option<Content> = Map::get(any::<&Map>(), any::<Cell>());
    let _: Option<(Cell, Content)> = Map::cells(any::<&Map>()).next();

    has!(Pose: Copy + Debug + Default + Eq + Hash + Send + Sync);
    let _ = Pose { cell: any::<Cell>(), facing: any::<Facing>() };

    let _: CancelToken = any::<search_core::CancelToken>();

    let _: Limits = any::<search_core::Limits>();

    let _: Outcome<u8> = any::<search_core::Outcome<u8>>();

    let _: Stop = any::<search_core::Stop>();

    let _: &str = EXAMPLE;
}
