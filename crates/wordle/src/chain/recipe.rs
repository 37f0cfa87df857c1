//! Chains from words: a list of links, or a TOML file of several.

use search_core::guess::Greedy;
use serde::Deserialize;
use toml::Spanned;

use super::{
    AnyWord, Chain, ConsiderNotFoundHints, ConsiderRightHints, ConsiderWrongPlaceHints, DiscardTriedWords,
    FitsAllHints, FreshLetters, SmartChoiceFirstWord,
};
use crate::{Game, InputError};
use common::words::{quote, suggestion, tidy};

const VERSION: u32 = 1;

pub(super) const RULES: [(&str, Greedy); 5] = [
    ("candidate", Greedy::FirstCandidate),
    ("worst-case", Greedy::WorstCase),
    ("expected-size", Greedy::ExpectedSize),
    ("entropy", Greedy::Entropy),
    ("parts", Greedy::MostParts),
];

const OTHERS: [&str; 10] =
    ["tried", "right", "wrong-place", "not-found", "fits", "any", "fresh:N", "first:WORD", "below:N", "seed:N"];

impl Chain {
    /// The one-step rules, by the names that a recipe gives them.
    pub const RULES: &[(&str, Greedy)] = &RULES;

    /// A chain from a recipe such as `first:salet,fresh:2,tried,right,wrong-place,not-found`.
    ///
    /// The other links are `fits`, `any` and the [`RULES`](Self::RULES); `below:N` sets the threshold
    /// and `seed:N` the seed. A recipe that ends in a rule and has no filter is that rule's usual
    /// strategy: `fits` comes before it, and there is no threshold.
    ///
    /// # Errors
    /// If a link is unknown, or its argument is wrong.
    pub fn parse(recipe: &str, game: &Game) -> Result<Self, InputError> {
        Self::assemble(&recipe.split(',').collect::<Vec<_>>(), game)
    }

    fn assemble(parts: &[&str], game: &Game) -> Result<Self, InputError> {
        let (mut chain, mut has_filter, mut threshold) = (Self::new(), false, None);
        for part in parts {
            let part = part.trim().to_lowercase();
            let (name, argument) = part
                .split_once(':')
                .map_or((part.as_str(), None), |(name, argument)| (name.trim(), Some(argument.trim())));
            let number = |text: &str| {
                text.parse::<u64>()
                    .map_err(|_| InputError::new(format!("{} needs a whole number, such as {name}:2", quote(&part))))
            };
            has_filter |= OTHERS[..5].contains(&name);
            chain = match (name, argument, RULES.iter().find(|(known, _)| *known == name)) {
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
                _ => {
                    let known = || OTHERS.into_iter().chain(RULES.map(|(name, _)| name));
                    let all = known().collect::<Vec<_>>().join(", ");
                    return Err(InputError::new(format!(
                        "{} is not a link{} The links are: {all}",
                        quote(&part),
                        suggestion(&part, known())
                    )));
                }
            };
        }
        Ok(threshold.into_iter().fold(chain, Self::threshold))
    }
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

/// Reads `[[chain]]` tables, each with `links` as in [`Chain::parse`] and perhaps a `name`.
///
/// # Errors
/// The first fault, with its line.
pub fn read_chains(text: &str, game: &Game) -> Result<Vec<(String, Chain)>, InputError> {
    let line_of = |offset: usize| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let file: File = toml::from_str(text).map_err(|error| {
        InputError::new(error.message()).on_line(line_of(error.span().map_or(0, |span| span.start)))
    })?;
    if let Some(version) = file.version.filter(|&version| version != VERSION) {
        return Err(InputError::new(format!("this file is of version {version}, which this release does not read")));
    }
    let read = |Entry { name, links }| {
        let parts: Vec<&str> = links.get_ref().iter().map(String::as_str).collect();
        let chain = Chain::assemble(&parts, game).map_err(|error| error.on_line(line_of(links.span().start)))?;
        Ok((tidy(&name.unwrap_or_else(|| parts.join(","))), chain))
    };
    file.chain.into_iter().map(read).collect()
}
