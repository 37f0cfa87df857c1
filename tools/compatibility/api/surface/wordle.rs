use std::error::Error;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::num::NonZeroUsize;
use std::str::FromStr;

use wordle::*;

use super::any;

fn release_0_1() {
    has!(chain::AnyWord: Copy + Debug + Send + Sync);
    let _ = chain::AnyWord;

    has!(chain::ConsiderNotFoundHints: Copy + Debug + Send + Sync);
    let _ = chain::ConsiderNotFoundHints;

    has!(chain::ConsiderRightHints: Copy + Debug + Send + Sync);
    let _ = chain::ConsiderRightHints;

    has!(chain::ConsiderWrongPlaceHints: Copy + Debug + Send + Sync);
    let _ = chain::ConsiderWrongPlaceHints;

    has!(chain::DiscardTriedWords: Copy + Debug + Send + Sync);
    let _ = chain::DiscardTriedWords;

    has!(chain::FitsAllHints: Copy + Debug + Send + Sync);
    let _ = chain::FitsAllHints;

    has!(chain::FreshLetters: Copy + Debug + Send + Sync);
    let _ = chain::FreshLetters(any::<usize>());

    has!(chain::SmartChoiceFirstWord: Copy + Debug + Send + Sync);
    let _ = chain::SmartChoiceFirstWord(any::<guess::Code>());

    let _: Result<Vec<(String, chain::Chain)>, InputError> = chain::read_chains(any::<&str>(), any::<&Game>());

    has!(chain::Step: Clone + Debug + Eq + Send + Sync);
    let _ = chain::Step::Choose(any::<guess::Code>());
    let _ = chain::Step::Pass(any::<Vec<guess::Code>>());

    has!(chain::Turn<'_>: Debug + Send + Sync);
    let _: &Game = chain::Turn::game(any::<&chain::Turn<'_>>());
    let _: &[Row] = chain::Turn::rows(any::<&chain::Turn<'_>>());
    let _: bool = chain::Turn::allows(any::<&chain::Turn<'_>>(), any::<guess::Code>());
    let _: Option<guess::Code> = chain::Turn::pick(any::<&chain::Turn<'_>>(), any::<&[guess::Code]>());

    has!(chain::Choice: Clone + Debug + Eq + Send + Sync);
    let _: guess::Code = any::<chain::Choice>().word;
    let _: String = any::<chain::Choice>().link;
    let _: Vec<(String, usize)> = any::<chain::Choice>().trail;

    has!(chain::FailedStrategy: Clone + Eq + Error + Send + Sync);
    let _: String = any::<chain::FailedStrategy>().link;

    has!(chain::Chain: Debug + Default + Send + Sync);
    let _: &[(&str, guess::Greedy)] = chain::Chain::RULES;
    let _: Result<chain::Chain, InputError> = chain::Chain::parse(any::<&str>(), any::<&Game>());
    let _: chain::Chain = chain::Chain::new();
    let _: chain::Chain = chain::Chain::threshold(any::<chain::Chain>(), any::<usize>());
    let _: chain::Chain = chain::Chain::seed(any::<chain::Chain>(), any::<u64>());
    let _: Result<chain::Choice, chain::FailedStrategy> =
        chain::Chain::choose_word(any::<&chain::Chain>(), any::<&Game>(), any::<&[Row]>());

    has!(format::Format: Copy + Debug + Eq + Send + Sync);
    let _ = [format::Format::Paths, format::Format::Selby];

    let _: String = format::write_tree(any::<&Game>(), any::<&guess::Tree>(), any::<format::Format>());

    let _: Result<guess::Tree, InputError> = format::read_tree(any::<&Game>(), any::<&str>());

    has!(optimal::Journal<'_>: Clone + Debug + Send + Sync);
    let _: optimal::Journal<'_> = optimal::Journal::new(any::<&Game>(), any::<usize>());
    let _: String = optimal::Journal::header(any::<&optimal::Journal<'_>>());
    let _: Result<(), InputError> = optimal::Journal::merge(any::<&mut optimal::Journal<'_>>(), any::<&str>());
    let _: Vec<guess::Code> = optimal::Journal::missing(any::<&optimal::Journal<'_>>(), any::<Shard>());
    let _: optimal::Standing = optimal::Journal::standing(any::<&optimal::Journal<'_>>());

    has!(optimal::Standing: Copy + Debug + Eq + Send + Sync);
    let _: usize = any::<optimal::Standing>().settled;
    let _: usize = any::<optimal::Standing>().openers;
    let _: Option<(guess::Code, usize)> = any::<optimal::Standing>().best;
    let _: bool = any::<optimal::Standing>().is_optimal;

    has!(optimal::Options: Clone + Debug + Default + Send + Sync);
    let _: optimal::Options = optimal::Options::opener(any::<optimal::Options>(), any::<guess::Code>());
    let _: optimal::Options = optimal::Options::max_guesses(any::<optimal::Options>(), any::<usize>());
    let _: optimal::Options = optimal::Options::breadth(any::<optimal::Options>(), any::<NonZeroUsize>());
    let _: optimal::Options = optimal::Options::threads(any::<optimal::Options>(), any::<NonZeroUsize>());
    let _: optimal::Options = optimal::Options::limits(any::<optimal::Options>(), any::<Limits>());

    let _: Outcome<guess::Plan> = optimal::conclude(any::<&optimal::Journal<'_>>(), any::<&optimal::Options>());

    has!(Assistant<'_>: Clone + Debug + Send + Sync);
    let _: Assistant<'_> = Assistant::new(any::<&Game>());
    let _: Result<(), Conflict> = Assistant::add(any::<&mut Assistant<'_>>(), any::<Row>());
    let _: Option<Row> = Assistant::undo(any::<&mut Assistant<'_>>());
    let _: &[Row] = Assistant::rows(any::<&Assistant<'_>>());
    let _: bool = Assistant::is_won(any::<&Assistant<'_>>());
    let _: Vec<&str> = Assistant::candidates(any::<&Assistant<'_>>());
    let _: Vec<&str> = Assistant::less_likely(any::<&Assistant<'_>>());
    let _: Vec<Suggestion<'_>> = Assistant::suggest(any::<&Assistant<'_>>(), any::<guess::Greedy>(), any::<usize>());
    let _: Outcome<Vec<Suggestion<'_>>> =
        Assistant::suggest_best(any::<&Assistant<'_>>(), any::<usize>(), any::<usize>(), any::<&Limits>());

    has!(Conflict: Clone + Eq + Error + Send + Sync);
    if let Conflict::Contradiction { row, earlier, reason, .. } = any() {
        let _: (usize, usize, String) = (row, earlier, reason);
    }
    if let Conflict::Unlisted { row, without, .. } = any() {
        let _: (usize, Vec<(usize, String)>) = (row, without);
    }

    has!(Suggestion<'_>: Clone + Debug + PartialEq + Send + Sync);
    let _: &str = any::<Suggestion<'_>>().word;
    let _: bool = any::<Suggestion<'_>>().can_win;
    let _: usize = any::<Suggestion<'_>>().groups;
    let _: usize = any::<Suggestion<'_>>().worst;
    let _: f64 = any::<Suggestion<'_>>().expected_left;
    let _: f64 = any::<Suggestion<'_>>().bits;
    let _: Option<f64> = any::<Suggestion<'_>>().expected_guesses;

    let _: Vec<Suggestion<'_>> = suggest_for_boards(any::<&[Assistant<'_>]>(), any::<usize>());

    has!(InputError: Clone + Eq + Error + Send + Sync);
    let _: [Option<usize>; 2] = [any::<InputError>().line(), any::<InputError>().column()];

    has!(Host<'_>: Clone + Debug + Send + Sync);
    let _: Result<Host<'_>, InputError> = Host::new(any::<&Game>(), any::<&str>());
    let _: Vec<Host<'_>> = Host::drawn(any::<&Game>(), any::<usize>(), any::<u64>());
    let _: Host<'_> = Host::absurdle(any::<&Game>());
    let _: Result<&Row, InputError> = Host::guess(any::<&mut Host<'_>>(), any::<&str>());
    let _: &[Row] = Host::rows(any::<&Host<'_>>());
    let _: bool = Host::is_won(any::<&Host<'_>>());
    let _: usize = Host::answers_open(any::<&Host<'_>>());
    let _: &str = Host::answer(any::<&Host<'_>>());

    has!(Verdict: Clone + Debug + PartialEq + Send + Sync);
    let _: Row = any::<Verdict>().row;
    let _: usize = any::<Verdict>().before;
    let _: usize = any::<Verdict>().after;
    let _: String = any::<Verdict>().best;
    let _: f64 = any::<Verdict>().best_guesses;
    let _: f64 = any::<Verdict>().inaccuracy;
    let _: f64 = any::<Verdict>().luck;
    let _: bool = any::<Verdict>().is_exact;

    has!(Accents: Copy + Debug + Default + Eq + Send + Sync);
    let _ = [Accents::Distinct, Accents::Fold];

    has!(BuiltIn: Copy + Debug + Default + Eq + Send + Sync);
    let _ = [BuiltIn::Original, BuiltIn::Nyt];

    has!(Colour: Copy + Debug + Hash + Ord + Send + Sync);
    let (Colour::Grey | Colour::Yellow | Colour::Green) = any::<Colour>();

    has!(Game: Clone + Debug + Send + Sync);
    let _: Game = Game::built_in(any::<BuiltIn>());
    let _: Result<Game, InputError> = Game::new(any::<&WordList>(), any::<&WordList>());
    let _: Game = Game::in_mode(any::<Game>(), any::<Mode>());
    let _: Mode = Game::mode(any::<&Game>());
    let _: usize = Game::word_length(any::<&Game>());
    let _: &[guess::Code] = Game::answers(any::<&Game>());
    let _: &str = Game::word(any::<&Game>(), any::<guess::Code>());
    let _: &[char] = Game::letters(any::<&Game>(), any::<guess::Code>());
    let _: Result<guess::Code, InputError> = Game::code(any::<&Game>(), any::<&str>());
    let _: Result<Row, InputError> = Game::row(any::<&Game>(), any::<&str>(), any::<&str>());
    let _: Result<Row, InputError> = Game::score(any::<&Game>(), any::<&str>(), any::<&str>());
    let _: Row = Game::row_of(any::<&Game>(), any::<(guess::Code, guess::Feedback)>());
    let _: Vec<char> = Game::alphabet(any::<&Game>());

    has!(Mode: Copy + Debug + Default + Eq + Send + Sync);
    let _ = [Mode::Normal, Mode::Hard, Mode::Strict];
    let _: &[Mode] = Mode::ALL;
    let _: &'static str = Mode::name(any::<Mode>());

    has!(Pattern: Copy + Debug + Display + Eq + FromStr + Hash + Send + Sync);
    let _: Option<Colour> = Pattern::colours(any::<Pattern>()).next();
    let _: bool = Pattern::is_win(any::<Pattern>());
    let _: String = Pattern::emoji(any::<Pattern>());

    has!(Row: Clone + Debug + Display + Eq + Hash + Send + Sync);
    let _: String = Row::guess(any::<&Row>());
    let _: Pattern = Row::pattern(any::<&Row>());
    let _: Option<(char, Colour)> = Row::tiles(any::<&Row>()).next();
    let _: usize = Row::coloured(any::<&Row>(), any::<char>());
    let _: Vec<String> = Row::remarks(any::<&Row>());

    has!(WordList: Clone + Debug + Eq + Send + Sync);
    let _: usize = WordList::MAX_WORDS;
    let _: Result<WordList, InputError> = WordList::read(any::<&str>(), any::<Option<usize>>(), any::<Accents>());
    let _: usize = WordList::word_length(any::<&WordList>());
    let _: Option<&str> = WordList::words(any::<&WordList>()).next();
    let _: &[String] = WordList::notices(any::<&WordList>());

    let _: Result<Row, InputError> = score(any::<&str>(), any::<&str>(), any::<Accents>());

    let _: guess::Tree = any::<search_core::guess::Tree>();

    let _: CancelToken = any::<search_core::CancelToken>();

    let _: Limits = any::<search_core::Limits>();

    let _: Outcome<u8> = any::<search_core::Outcome<u8>>();

    let _: Shard = any::<search_core::Shard>();

    let _: Report<guess::Plan> = optimal::search(any::<&Game>(), any::<&optimal::Options>(), |_: guess::Progress| ());
    let _: Stats = any::<Report<u8>>().stats;

    let _: Stop = any::<search_core::Stop>();
}
