use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::SystemTime;

use calendar::*;

use super::any;

fn release_0_1() {
    let _: Result<String, render::RenderError> = render::html(any::<&Schedule<'_>>());

    let _: Result<String, render::RenderError> = render::icalendar(any::<&Schedule<'_>>(), any::<SystemTime>());

    let _: Result<Vec<(String, String)>, render::RenderError> =
        render::team_icalendars(any::<&Schedule<'_>>(), any::<SystemTime>());

    let _: Result<String, render::RenderError> = render::robinx_instance(any::<&League>());

    let _: String = render::robinx_solution(any::<&Schedule<'_>>());

    let _: Result<String, render::RenderError> = render::csv(any::<&Schedule<'_>>());

    let _: Result<Vec<u8>, render::RenderError> = render::xlsx(any::<&Schedule<'_>>());

    has!(render::RenderError: Clone + Eq + Error + Send + Sync);
    let _ = render::RenderError::Format(any::<String>());
    let _ = [render::RenderError::Undated];

    let _: Result<String, render::RenderError> = render::json(any::<&Schedule<'_>>());

    has!(Audit: Clone + Debug + Eq + Send + Sync);
    let _: u64 = any::<Audit>().infeasibility;
    let _: u64 = any::<Audit>().objective;
    let _: usize = any::<Audit>().breaks;
    let _: Option<usize> = any::<Audit>().smallest_gap;
    let _: usize = any::<Audit>().longest_run;
    let _: usize = any::<Audit>().largest_imbalance;
    let _: bool = any::<Audit>().phased;
    let _: bool = any::<Audit>().mirrored;
    let _: Vec<Violation> = any::<Audit>().violations;
    let _: Vec<TeamAudit> = any::<Audit>().teams;

    has!(TeamAudit: Clone + Debug + Eq + Send + Sync);
    let _: String = any::<TeamAudit>().name;
    let _: String = any::<TeamAudit>().pattern;
    let _: usize = any::<TeamAudit>().home;
    let _: usize = any::<TeamAudit>().away;
    let _: usize = any::<TeamAudit>().breaks;
    let _: usize = any::<TeamAudit>().longest_run;

    has!(Violation: Clone + Debug + Eq + Send + Sync);
    let _: String = any::<Violation>().rule;
    let _: String = any::<Violation>().detail;
    let _: bool = any::<Violation>().hard;
    let _: u64 = any::<Violation>().cost;

    let _: Audit = check(any::<&Schedule<'_>>());

    has!(InputError: Clone + Eq + Error + Send + Sync);
    let _: [Option<usize>; 2] = [any::<InputError>().line(), any::<InputError>().column()];

    has!(Draft: Clone + Debug + Default + Send + Sync);
    let _: Result<(), InputError> = Draft::set(any::<&mut Draft>(), any::<&str>(), any::<&str>());
    let _: Option<&str> = Draft::asp_file(any::<&Draft>());
    Draft::set_asp(any::<&mut Draft>(), any::<&str>(), any::<&str>());
    let _: Result<League, InputError> = Draft::build(any::<&Draft>());
    let _: Result<Draft, InputError> = Draft::from_toml(any::<&str>());
    let _: String = Draft::starter_file(any::<&Draft>());
    let _: Result<Draft, InputError> = Draft::from_csv(any::<&str>());
    let _: Result<Draft, InputError> = Draft::from_xlsx(any::<&[u8]>());

    has!(SolveError: Clone + Eq + Error + Send + Sync);
    let _ = SolveError::Clingo(any::<String>());
    let _ = SolveError::Check(any::<String>());
    let _ = [SolveError::NoClingo];

    has!(Listing: Clone + Debug + Send + Sync);
    let _: Result<Listing, InputError> = Listing::from_json(any::<&str>());
    let _: Result<Listing, InputError> = Listing::from_csv(any::<&str>());
    let _: Result<Listing, InputError> = Listing::from_xlsx(any::<&[u8]>());
    let _: Result<Listing, InputError> = Listing::from_robinx(any::<&str>());
    let _: Result<League, InputError> = Listing::league(any::<&Listing>());
    let _: Result<Schedule<'_>, InputError> = Listing::schedule(any::<&Listing>(), any::<&League>());
    let _: Vec<String> = Listing::notices(any::<&Listing>(), any::<&Schedule<'_>>());

    has!(Fixture: Clone + Debug + Eq + Send + Sync);
    let _: usize = any::<Fixture>().round;
    let _: String = any::<Fixture>().home;
    let _: String = any::<Fixture>().away;
    let _: Option<String> = any::<Fixture>().date;
    let _: Option<String> = any::<Fixture>().kick_off;
    let _: Option<String> = any::<Fixture>().ground;
    let _: Option<usize> = any::<Fixture>().pitch;
    let _: u32 = any::<Fixture>().revision;

    has!(Game: Copy + Debug + Hash + Ord + Send + Sync);
    let _ = Game { round: any::<usize>(), home: any::<usize>(), away: any::<usize>() };

    has!(League: Clone + Debug + FromStr + Send + Sync);
    let _: Result<League, InputError> = League::from_robinx(any::<&str>());
    let _: usize = League::MIN_TEAMS;
    let _: usize = League::MAX_TEAMS;
    let _: &str = League::name(any::<&League>());
    let _: Option<&str> = League::teams(any::<&League>()).next();
    let _: usize = League::rounds(any::<&League>());
    let _: bool = League::is_dated(any::<&League>());
    let _: &[String] = League::notices(any::<&League>());

    has!(Schedule<'_>: Clone + Debug + Send + Sync);
    let _: &League = Schedule::league(any::<&Schedule<'_>>());
    let _: &[Game] = Schedule::games(any::<&Schedule<'_>>());
    let _: Vec<Fixture> = Schedule::fixtures(any::<&Schedule<'_>>());
    let _: Vec<String> = Schedule::notices(any::<&Schedule<'_>>());

    let _: CancelToken = any::<search_core::CancelToken>();

    let _: Limits = any::<search_core::Limits>();

    let _: Outcome<u8> = any::<search_core::Outcome<u8>>();

    let _: Stop = any::<search_core::Stop>();

    has!(Change: Clone + Debug + Eq + Send + Sync);
    let _: Option<Fixture> = any::<Change>().before;
    let _: Fixture = any::<Change>().after;
    let _: bool = Change::is_move(any::<&Change>());

    has!(Conflict: Clone + Debug + Eq + Send + Sync);
    let _: Vec<String> = any::<Conflict>().rules;
    let _: Option<String> = any::<Conflict>().reason;
    let _: bool = any::<Conflict>().minimal;

    has!(Encoding: Copy + Debug + Default + Eq + Send + Sync);
    let _ = [Encoding::Staged, Encoding::Textbook];

    has!(Options: Clone + Debug + Default + Send + Sync);
    let _: Options = Options::encoding(any::<Options>(), any::<Encoding>());
    let _: Options = Options::seed(any::<Options>(), any::<u64>());
    let _: Options = Options::threads(any::<Options>(), any::<NonZeroUsize>());
    let _: Options = Options::limits(any::<Options>(), any::<Limits>());
    let _: Options = Options::start(any::<Options>(), any::<&Schedule<'_>>());
    let _: Options = Options::first_only(any::<Options>());

    has!(Progress<'_>: Clone + Debug + Send + Sync);
    let _: Schedule<'_> = any::<Progress<'_>>().schedule;
    let _: Audit = any::<Progress<'_>>().audit;
    let _: usize = any::<Progress<'_>>().moved;
    let _: u64 = any::<Progress<'_>>().lower_bound;

    has!(Season<'_>: Clone + Debug + Send + Sync);
    let _: Schedule<'_> = any::<Season<'_>>().schedule;
    let _: Audit = any::<Season<'_>>().audit;
    let _: u64 = any::<Season<'_>>().cost;
    let _: bool = any::<Season<'_>>().is_optimal;
    let _: &'static str = any::<Season<'_>>().method;
    let _: Vec<Change> = any::<Season<'_>>().changes;

    has!(Solution<'_>: Clone + Debug + Send + Sync);
    let _: Outcome<Season<'_>> = any::<Solution<'_>>().outcome;
    let _: Option<Conflict> = any::<Solution<'_>>().conflict;
    let _: Option<Schedule<'_>> = any::<Solution<'_>>().nearest;
    let _: u64 = any::<Solution<'_>>().lower_bound;

    let _: String = asp_program(any::<&League>(), any::<Encoding>());

    let _: Result<(), SolveError> = check_asp(any::<&Schedule<'_>>(), any::<&mut Audit>());

    let _: &str = EXAMPLE;
}
