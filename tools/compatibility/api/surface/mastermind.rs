use std::error::Error;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::num::NonZeroUsize;

use mastermind::*;

use super::any;

fn release_0_1() {
    has!(expert::Fact: Copy + Debug + Eq + Send + Sync);
    let _ = expert::Fact::AtLeast(any::<usize>(), any::<usize>());
    let _ = expert::Fact::AtMost(any::<usize>(), any::<usize>());
    let _ = expert::Fact::At(any::<usize>(), any::<usize>());
    let _ = expert::Fact::NotAt(any::<usize>(), any::<usize>());
    let _ = expert::Fact::Together(any::<usize>(), any::<usize>());
    let _: bool = expert::Fact::holds(any::<expert::Fact>(), any::<Pegs>());
    let _: String = expert::Fact::describe(any::<expert::Fact>(), any::<Rules>());

    has!(expert::Memory<'_>: Clone + Debug + Send + Sync);
    let _: Rules = expert::Memory::rules(any::<&expert::Memory<'_>>());
    let _: Option<(usize, Row)> = expert::Memory::rows(any::<&expert::Memory<'_>>()).next();
    let _: bool = expert::Memory::is_supposition(any::<&expert::Memory<'_>>());
    let _: usize = expert::Memory::least(any::<&expert::Memory<'_>>(), any::<usize>());
    let _: usize = expert::Memory::most(any::<&expert::Memory<'_>>(), any::<usize>());
    let _: Option<usize> = expert::Memory::placed(any::<&expert::Memory<'_>>(), any::<usize>());
    let _: bool = expert::Memory::may_be_at(any::<&expert::Memory<'_>>(), any::<usize>(), any::<usize>());
    let _: &[(usize, usize)] = expert::Memory::pairs(any::<&expert::Memory<'_>>());
    let _: bool = expert::Memory::knows(any::<&expert::Memory<'_>>(), any::<expert::Fact>());

    has!(expert::Conclusion: Clone + Debug + Eq + Send + Sync);
    let _ = expert::Conclusion::Facts(any::<Vec<expert::Fact>>(), any::<String>());
    let _ = expert::Conclusion::Contradiction(any::<String>());
    let _ = expert::Conclusion::Guess(any::<Pegs>(), any::<String>());

    has!(expert::Firing: Clone + Debug + Eq + Send + Sync);
    let _: String = any::<expert::Firing>().rule;
    let _: String = any::<expert::Firing>().text;
    let _: Vec<expert::Fact> = any::<expert::Firing>().facts;

    has!(expert::Reasoning: Clone + Debug + Eq + Send + Sync);
    let _: Option<Pegs> = any::<expert::Reasoning>().guess;
    let _: Vec<expert::Firing> = any::<expert::Reasoning>().firings;

    has!(expert::System: Debug + Send + Sync);
    let _: expert::System = expert::System::remembering(any::<usize>());
    let _: expert::System = expert::System::novice();
    let _: expert::System = expert::System::expert();
    let _: expert::System = expert::System::seed(any::<expert::System>(), any::<u64>());
    let _: Result<expert::System, InputError> = expert::System::without(any::<expert::System>(), any::<&str>());
    let _: expert::Reasoning = expert::System::reason(any::<&expert::System>(), any::<Rules>(), any::<&[Row]>());
    let _: Result<expert::Memory<'_>, String> =
        expert::System::suppose(any::<&expert::System>(), any::<&expert::Memory<'_>>(), any::<expert::Fact>());

    let _: String = format::write_tree(any::<&Game>(), any::<&guess::Tree>());

    has!(optimal::Options: Clone + Debug + Default + Send + Sync);
    let _: optimal::Options = optimal::Options::max_guesses(any::<optimal::Options>(), any::<usize>());
    let _: optimal::Options = optimal::Options::threads(any::<optimal::Options>(), any::<NonZeroUsize>());
    let _: optimal::Options = optimal::Options::limits(any::<optimal::Options>(), any::<Limits>());

    has!(Game: Clone + Debug + Send + Sync);
    let _: u64 = Game::MAX_CODES;
    let _: Result<Game, InputError> = Game::new(any::<Rules>());
    let _: Rules = Game::rules(any::<&Game>());
    let _: Pegs = Game::pegs(any::<&Game>(), any::<guess::Code>());
    let _: Option<guess::Code> = Game::code(any::<&Game>(), any::<Pegs>());
    let _: Pegs = Game::drawn(any::<&Game>(), any::<u64>());
    let _: Row = Game::row_of(any::<&Game>(), any::<(guess::Code, guess::Feedback)>());

    has!(Conflict: Clone + Eq + Error + Send + Sync);
    let _: usize = any::<Conflict>().row;
    let _: Vec<usize> = any::<Conflict>().suspects;

    has!(Notes<'_>: Clone + Debug + Send + Sync);
    let _: Notes<'_> = Notes::new(any::<&Game>());
    let _: Result<(), Conflict> = Notes::add(any::<&mut Notes<'_>>(), any::<Row>());
    let _: Option<Row> = Notes::undo(any::<&mut Notes<'_>>());
    let _: Vec<Row> = Notes::rows(any::<&Notes<'_>>());
    let _: &guess::Knowledge<'_, Game> = Notes::knowledge(any::<&Notes<'_>>());

    has!(Player: Debug + Send + Sync);
    let _ = Player::Reasoning(any::<expert::System>());
    let _ = Player::OneStep(any::<guess::Greedy>());
    let _ = Player::Tree(any::<guess::Tree>());
    let _: (Option<guess::Code>, Vec<expert::Firing>) =
        Player::explain(any::<&Player>(), any::<&guess::Knowledge<'_, Game>>());
    let _: Outcome<Record> =
        Player::record(any::<&Player>(), any::<&Game>(), any::<usize>(), any::<NonZeroUsize>(), any::<&Limits>());

    has!(Record: Clone + Debug + Eq + Send + Sync);
    let _: &[guess::Transcript] = Record::games(any::<&Record>());
    let _: guess::Tally = Record::tally(any::<&Record>());
    let _: Vec<&guess::Transcript> = Record::hardest(any::<&Record>(), any::<usize>());
    let _: usize = Record::beats(any::<&Record>(), any::<&Record>());

    has!(InputError: Clone + Eq + Error + Send + Sync);
    let _: [Option<usize>; 2] = [any::<InputError>().line(), any::<InputError>().column()];

    has!(Pegs: Copy + Debug + Hash + Ord + Send + Sync);
    let _: Option<usize> = Pegs::colours(any::<Pegs>()).next();
    let _: usize = Pegs::count(any::<Pegs>(), any::<usize>());
    let _: bool = Pegs::has_repeat(any::<Pegs>());
    let _: Score = Pegs::score(any::<Pegs>(), any::<Pegs>());

    has!(Row: Copy + Debug + Eq + Send + Sync);
    let _ = Row { guess: any::<Pegs>(), score: any::<Score>() };

    has!(Rules: Copy + Debug + Eq + Send + Sync);
    let _: char = Rules::sign(any::<Rules>(), any::<usize>());
    let _: String = Rules::name(any::<Rules>(), any::<usize>());
    let _: String = Rules::signs(any::<Rules>(), any::<Pegs>());
    let _: String = Rules::names(any::<Rules>(), any::<Pegs>());
    let _: Result<Pegs, InputError> = Rules::pegs_from(any::<Rules>(), any::<&str>());
    let _: String = Rules::legend(any::<Rules>());
    let _: Result<Score, InputError> = Rules::score_from(any::<Rules>(), any::<&str>());
    let _: Rules = Rules::COURSE;
    let _: Rules = Rules::CLASSIC;
    let _: Rules = Rules::BULLS_AND_COWS;
    let _: Result<Rules, InputError> = Rules::new(any::<usize>(), any::<usize>(), any::<bool>());
    let _: usize = Rules::pegs(any::<Rules>());
    let _: usize = Rules::colours(any::<Rules>());
    let _: bool = Rules::repeats(any::<Rules>());
    let _: u64 = Rules::code_count(any::<Rules>());
    let _: Result<Pegs, InputError> = Rules::pegs_of(any::<Rules>(), any::<&[usize]>());
    let _: bool = Rules::allows(any::<Rules>(), any::<Pegs>());
    let _: Option<Score> = Rules::judge(any::<Rules>(), any::<Pegs>(), any::<Pegs>());
    let _: Result<Score, InputError> = Rules::score_of(any::<Rules>(), any::<usize>(), any::<usize>());

    has!(Score: Copy + Debug + Display + Eq + Hash + Send + Sync);
    let _ = Score { right: any::<usize>(), misplaced: any::<usize>() };
    let _: usize = Score::hits(any::<Score>());

    let _: guess::Tree = any::<search_core::guess::Tree>();

    let _: CancelToken = any::<search_core::CancelToken>();

    let _: Limits = any::<search_core::Limits>();

    let _: Outcome<u8> = any::<search_core::Outcome<u8>>();

    let _: Report<guess::Plan> = optimal::search(any::<&Game>(), any::<&optimal::Options>(), |_: guess::Progress| ());
    let _: Stats = any::<Report<u8>>().stats;

    let _: Stop = any::<search_core::Stop>();
}
