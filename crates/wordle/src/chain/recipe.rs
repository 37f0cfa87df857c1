//! Chains from text: a recipe that lists the links, or a TOML file of several recipes.

use common::InputError;
use common::words::{line_and_column, quote, suggestion, tidy};
use search_core::guess::Greedy;
use serde::Deserialize;
use toml::Spanned;

use super::links::{
    AnyWord, ConsiderNotFoundHints, ConsiderRightHints, ConsiderWrongPlaceHints, DiscardTriedWords, FitsAllHints,
    FreshLetters, GREEDY_RULES, SmartChoiceFirstWord,
};
use super::sequence::Chain;
use crate::rules::Game;

const FILE_VERSION: u32 = 1;

const FILTERS: [&str; 5] = ["tried", "right", "wrong-place", "not-found", "fits"];
const OTHER_PARTS: [&str; 5] = ["any", "fresh:N", "first:WORD", "below:N", "seed:N"];

impl Chain {
    /// The greedy one-step rules, by the names that a recipe gives them.
    pub const RULES: &[(&str, Greedy)] = &GREEDY_RULES;

    /// The recipe of the assignment's chain.
    pub const ASSIGNMENT: &str = "tried,right,wrong-place,not-found";

    /// A chain from a recipe such as `first:salet,fresh:2,tried,right,wrong-place,not-found`.
    ///
    /// The other links are `fits`, `any` and the [`RULES`](Self::RULES); `below:N` sets the threshold
    /// and `seed:N` the seed. A recipe that ends in a rule and has no filter is that rule's usual
    /// strategy: `fits` comes before it, and there is no threshold.
    ///
    /// ```
    /// use wordle::chain::Chain;
    ///
    /// let game = wordle::Game::built_in(wordle::BuiltIn::Original);
    /// let chain = Chain::parse("first:salet,entropy", &game)?;
    /// assert_eq!(game.word(chain.choose_word(&game, &[])?.word), "salet");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a link is unknown, or its argument is wrong.
    pub fn parse(recipe: &str, game: &Game) -> Result<Self, InputError> {
        Self::assemble(&recipe.split(',').collect::<Vec<_>>(), game)
    }

    fn assemble(parts: &[&str], game: &Game) -> Result<Self, InputError> {
        let mut chain = Self::new();
        let mut has_filter = false;
        let mut threshold = None;
        for part in parts {
            let part = part.trim().to_lowercase();
            let (name, argument) = part
                .split_once(':')
                .map_or((part.as_str(), None), |(name, argument)| (name.trim(), Some(argument.trim())));
            let number = |text: &str| {
                text.parse::<u64>()
                    .map_err(|_| InputError::new(format!("{} needs a whole number, such as {name}:2", quote(&part))))
            };
            has_filter |= FILTERS.contains(&name);
            chain = match (name, argument, GREEDY_RULES.iter().find(|(known, _)| *known == name)) {
                ("tried", None, _) => chain.link(DiscardTriedWords),
                ("right", None, _) => chain.link(ConsiderRightHints),
                ("wrong-place", None, _) => chain.link(ConsiderWrongPlaceHints),
                ("not-found", None, _) => chain.link(ConsiderNotFoundHints),
                ("fits", None, _) => chain.link(FitsAllHints),
                ("any", None, _) => chain.link(AnyWord),
                ("fresh", Some(turns), _) => chain.link(FreshLetters(number(turns)? as usize)),
                ("first", Some(word), _) => chain.link(SmartChoiceFirstWord(game.code(word)?)),
                ("seed", Some(seed), _) => chain.seed(number(seed)?),
                ("below", Some(words), _) => {
                    threshold = Some(number(words)? as usize);
                    chain
                }
                (_, None, Some(&(_, rule))) if has_filter => chain.link(rule),
                (_, None, Some(&(_, rule))) => chain.link(FitsAllHints).link(rule).threshold(0),
                _ => return Err(unknown_link(&part)),
            };
        }
        if let Some(threshold) = threshold {
            chain = chain.threshold(threshold);
        }
        Ok(chain)
    }
}

fn unknown_link(part: &str) -> InputError {
    let known: Vec<&str> = FILTERS.into_iter().chain(OTHER_PARTS).chain(GREEDY_RULES.map(|(name, _)| name)).collect();
    let hint = suggestion(part, known.iter().copied());
    InputError::unknown_name(format!("{} is not a link{hint} The links are: {}", quote(part), known.join(", ")))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<u32>,
    chain: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: Option<String>,
    links: Spanned<Vec<String>>,
}

/// Reads `[[chain]]` tables, each with `links` as in [`Chain::parse`] and an optional `name`.
/// Returns each chain after its name.
///
/// # Errors
/// The first fault, with its line.
pub fn read_chains(text: &str, game: &Game) -> Result<Vec<(String, Chain)>, InputError> {
    common::check_table_count(text)?;
    let line_of = |offset| line_and_column(text, offset).0;
    let file: File = toml::from_str(text).map_err(|error| {
        InputError::new(error.message()).on_line(line_of(error.span().map_or(0, |span| span.start)))
    })?;
    if let Some(version) = file.version.filter(|&version| version != FILE_VERSION) {
        return Err(InputError::unsupported_version(format!(
            "this file is of version {version}, which this release does not read"
        )));
    }
    let read = |Entry { name, links }| {
        let parts: Vec<&str> = links.get_ref().iter().map(String::as_str).collect();
        let chain = Chain::assemble(&parts, game).map_err(|error| error.on_line(line_of(links.span().start)))?;
        Ok((tidy(&name.unwrap_or_else(|| parts.join(","))), chain))
    };
    file.chain.into_iter().map(read).collect()
}
