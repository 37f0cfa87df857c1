//! The built-in ASP programs, and the facts that all of them share. Teams and rounds count from 1 there.

pub const TERMS: &str = include_str!("../../data/asp/terms.lp");
pub const OPPONENTS: &str = include_str!("../../data/asp/opponents.lp");
pub const GIVEN_VENUES: &str = include_str!("../../data/asp/given-venues.lp");
pub const TEXTBOOK: &str = include_str!("../../data/asp/textbook.lp");
pub const RULES: &str = include_str!("../../data/asp/rules.lp");
pub const COST: &str = include_str!("../../data/asp/cost.lp");
pub const BOUNDS: &str = include_str!("../../data/asp/bounds.lp");
pub const VENUES: &str = include_str!("../../data/asp/venues.lp");
pub const GIVEN_PATTERNS: &str = include_str!("../../data/asp/given-patterns.lp");
pub const GIVEN_FIRST_HALF: &str = include_str!("../../data/asp/given-first-half.lp");
pub const SYMMETRY: &str = include_str!("../../data/asp/symmetry.lp");
pub const HINTS: &str = include_str!("../../data/asp/hints.lp");
pub const MOVES: &str = include_str!("../../data/asp/moves.lp");
pub const GENERAL: &str = include_str!("../../data/asp/general.lp");

#[cfg(feature = "asp")]
pub const PARTS: [&str; 14] = [
    TERMS,
    OPPONENTS,
    GIVEN_VENUES,
    TEXTBOOK,
    RULES,
    COST,
    BOUNDS,
    VENUES,
    GIVEN_PATTERNS,
    GIVEN_FIRST_HALF,
    SYMMETRY,
    HINTS,
    MOVES,
    GENERAL,
];

/// Completes a season that is given by its games alone.
pub const VENUES_OF_GAMES: &str = "home(H,R) :- game(H,_,R). away(A,R) :- game(_,A,R). \
    rest(T,R) :- team(T), round(R), not home(T,R), not away(T,R).";

/// Keeps clingo to this many learnt clauses, and megabytes of them.
pub const LEARNT_LIMIT: &str = "--del-max=50000,64";
/// Core-guided optimisation. `disjoint` gives a first answer early, and shrinking keeps each core small.
pub const CORE_GUIDED: [&str; 3] =
    ["--opt-strategy=usc,k,0,disjoint,succinct", "--opt-usc-shrink=bin", "--configuration=trendy"];

/// The teams and rounds that a user's rules can speak of.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    pub teams: Vec<String>,
    pub rounds: usize,
}

impl Vocabulary {
    /// The facts that [`TERMS`] needs, with the whole season as one leg.
    pub fn facts(&self) -> String {
        format!("teams({}). legs(1). half({}).\n{}", self.teams.len(), self.rounds, name_facts(&self.teams))
    }
}

pub fn name_facts(teams: &[String]) -> String {
    (1..).zip(teams).map(|(number, name)| format!("name({number},{}).\n", string(name))).collect()
}

/// `name(Host,Guest,Round)` for each game.
pub fn game_facts(name: &str, games: impl Iterator<Item = [usize; 3]>) -> String {
    games.map(|[home, away, round]| format!("{name}({},{},{}). ", home + 1, away + 1, round + 1)).collect()
}

/// Text for a comment, in which `%*` would open a block.
pub fn remark(text: &str) -> String {
    text.replace('%', " percent ")
}

/// `text` as a string of ASP.
pub fn string(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
