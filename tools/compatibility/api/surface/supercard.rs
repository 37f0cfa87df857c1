use std::error::Error;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use supercard::*;

use super::any;

fn release_0_1() {
    let _: usize = advice::MAX_OPPONENTS;

    let _: Vec<(usize, Record)> = advice::counters(any::<&[Card]>(), any::<&[Stats]>());

    has!(advice::Duos: Clone + Debug + Eq + Send + Sync);
    let _: Vec<([usize; 2], Record)> = any::<advice::Duos>().best;
    let _: bool = any::<advice::Duos>().is_optimal;

    let _: Result<advice::Duos, SolveError> =
        advice::best_duos(any::<&[Card]>(), any::<&[Stats]>(), any::<usize>(), any::<&Limits>());

    let _: Result<(Vec<usize>, Record), SolveError> = advice::line_up(any::<&[Card]>(), any::<&[Stats]>());

    has!(advice::Place<'_>: Copy + Debug + Send + Sync);
    let _ = advice::Place::Taken(any::<&Card>());
    let _ = advice::Place::Open(any::<&[Card]>());
    let (advice::Place::Taken(..) | advice::Place::Open(..)) = any::<advice::Place<'_>>();

    let _: Option<(Vec<&Card>, Duel)> =
        advice::answers(any::<&[advice::Place<'_>]>(), any::<&[advice::Place<'_>]>()).next();

    let _: String = render::svg(any::<&Ranking<'_>>());

    has!(upgrade::Step: Copy + Debug + Eq + Send + Sync);
    let _ = [upgrade::Step::Level, upgrade::Step::Promotion];

    has!(upgrade::Upgrade: Clone + Debug + Eq + Send + Sync);
    let _: Card = any::<upgrade::Upgrade>().before;
    let _: Vec<upgrade::Step> = any::<upgrade::Upgrade>().steps;
    let _: Card = any::<upgrade::Upgrade>().after;
    let _: u64 = any::<upgrade::Upgrade>().cost;

    has!(upgrade::Plan: Clone + Debug + Eq + Send + Sync);
    let _: Vec<upgrade::Upgrade> = any::<upgrade::Plan>().upgrades;
    let _: u64 = any::<upgrade::Plan>().cost;

    let _: Result<Outcome<upgrade::Plan>, SolveError> =
        upgrade::line_up(any::<&[Card]>(), any::<&[Stats]>(), any::<&Rules>(), any::<&Limits>());

    let _: Result<Outcome<upgrade::Plan>, SolveError> =
        upgrade::duo(any::<[&Card; 2]>(), any::<Stats>(), any::<&Rules>(), any::<&Limits>());

    has!(Card: Clone + Debug + Display + Eq + Send + Sync);
    let _: Card = Card::new(any::<&str>(), any::<Stats>(), any::<&Rules>());
    let _: Result<Card, InputError> = Card::printed(any::<&str>(), any::<Stats>(), any::<Grade>(), any::<&Rules>());
    let _: Result<Card, InputError> = Card::at(any::<&Card>(), any::<Grade>(), any::<&Rules>());
    let _: &str = Card::name(any::<&Card>());
    let _: &str = Card::signature_move(any::<&Card>());
    let _: &str = Card::arrow(any::<&Card>());
    let _: Grade = Card::grade(any::<&Card>());
    let _: &str = Card::category(any::<&Card>());
    let _: Stats = Card::stats(any::<&Card>());
    let _: bool = Card::is_lowered(any::<&Card>());
    let _: bool = Card::is_estimate(any::<&Card>());
    let _: Result<Stats, InputError> = Card::duo(any::<&Card>(), any::<&Card>());

    has!(Grade: Copy + Debug + Default + Hash + Ord + Send + Sync);
    let _ = Grade { category: any::<usize>(), level: any::<u32>() };

    has!(InputError: Clone + Eq + Error + Send + Sync);
    let _: [Option<usize>; 2] = [any::<InputError>().line(), any::<InputError>().column()];

    has!(Deck: Clone + Debug + Default + Eq + Send + Sync);
    let _: Result<Deck, InputError> = Deck::built_in(any::<&Rules>());
    let _: &[String] = Deck::notices(any::<&Deck>());
    let _: Option<&Card> = Deck::find(any::<&Deck>(), any::<&str>());
    let _: Result<Card, InputError> = Deck::card(any::<&Deck>(), any::<&str>(), any::<&Rules>());

    let _: [&str; 10] = CONTESTS;

    has!(Duel: Copy + Debug + Eq + Send + Sync);
    let _: Duel = Duel::between(any::<Stats>(), any::<Stats>());
    let _: Option<(&'static str, [u64; 2])> = Duel::rows(any::<Duel>()).next();
    let _: [u32; 2] = Duel::wins(any::<Duel>());
    let _: Option<usize> = Duel::winner(any::<Duel>());

    has!(Record: Copy + Debug + Default + Ord + Send + Sync);
    let _: usize = any::<Record>().wins;
    let _: i64 = any::<Record>().margin;
    let _: Record = Record::of(any::<Stats>(), any::<&[Stats]>());

    has!(Stats: Copy + Debug + Default + Eq + Hash + Send + Sync);
    let _: u64 = Stats::MAX;
    let _: Result<Stats, InputError> = Stats::new(any::<[u64; 4]>());
    let _: [u64; 4] = Stats::values(any::<Stats>());
    let _: u64 = Stats::total(any::<Stats>());
    let _: [u64; 10] = Stats::contests(any::<Stats>());

    has!(SolveError: Clone + Eq + Error + Send + Sync);
    let _ = SolveError::Input(any::<InputError>());
    let _ = SolveError::Check(any::<String>());

    has!(Figures: Copy + Debug + Eq + Send + Sync);
    let _ = [Figures::Base, Figures::Printed];

    has!(Reading<'_>: Copy + Debug + Send + Sync);
    let _: Reading<'_> = Reading::catalogue(any::<&Rules>());
    let _: Reading<'_> = Reading::collection(any::<&Rules>(), any::<&Deck>());
    let _: Reading<'_> = Reading::field(any::<&Rules>(), any::<&Deck>());
    let _: Reading<'_> = Reading::figures(any::<Reading<'_>>(), any::<Figures>());
    let _: Result<Deck, InputError> = Reading::read(any::<&Reading<'_>>(), any::<Source<'_>>());

    has!(Source<'_>: Copy + Debug + Send + Sync);
    let _ = Source::Toml(any::<&str>());
    let _ = Source::Csv(any::<&str>());
    let _ = Source::Xlsx(any::<&[u8]>());

    has!(Mix: Clone + Debug + PartialEq + Send + Sync);
    let _: Vec<(usize, f64)> = any::<Mix>().ours;
    let _: Vec<(usize, f64)> = any::<Mix>().theirs;
    let _: f64 = any::<Mix>().value;
    let _: f64 = any::<Mix>().exploitability;
    let _: Result<Mix, SolveError> =
        Mix::between(any::<&[Card]>(), any::<&[Card]>(), any::<Payoff>(), any::<&Limits>());
    let _: bool = Mix::is_optimal(any::<&Mix>());

    has!(Payoff: Copy + Debug + Default + Eq + Send + Sync);
    let _ = [Payoff::Contests, Payoff::Duels];

    has!(Ranking<'_>: Clone + Debug + Send + Sync);
    let _: usize = Ranking::MAX_CARDS;
    let _: Result<Ranking<'_>, InputError> = Ranking::new(any::<&[Card]>());
    let _: &[(&Card, Record)] = Ranking::cards(any::<&Ranking<'_>>());
    let _: bool = Ranking::beats(any::<&Ranking<'_>>(), any::<usize>(), any::<usize>());
    let _: usize = Ranking::losses(any::<&Ranking<'_>>(), any::<usize>());
    let _: Vec<usize> = Ranking::unbeaten(any::<&Ranking<'_>>());
    let _: Vec<Vec<usize>> = Ranking::tangles(any::<&Ranking<'_>>());
    let _: Option<Vec<usize>> = Ranking::cycle(any::<&Ranking<'_>>(), any::<usize>());

    has!(Rules: Clone + Debug + Default + Eq + FromStr + Send + Sync);
    let _: Rules = Rules::level_price(any::<Rules>(), any::<u32>());
    let _: Rules = Rules::promotion_price(any::<Rules>(), any::<u32>());
    let _: Option<(&str, u32)> = Rules::categories(any::<&Rules>()).next();
    let _: Result<Grade, InputError> = Rules::grade(any::<&Rules>(), any::<&str>());

    let _: CancelToken = any::<search_core::CancelToken>();

    let _: Limits = any::<search_core::Limits>();

    let _: Outcome<u8> = any::<search_core::Outcome<u8>>();

    let _: Stop = any::<search_core::Stop>();

    let _: &str = RULES;
}
