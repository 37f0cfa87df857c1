//! Which cards to play. Better means a greater [`Record`], and cards are given by their places.
//!
//! ```
//! use supercard::{Deck, Rules, advice};
//!
//! let rules = Rules::default();
//! let deck = Deck::built_in(&rules)?;
//! let cena = deck.card("John Cena", &rules)?.stats();
//! let (_, record) = advice::counters(&deck, &[cena])[0];
//! assert_eq!(record.wins, 1);
//! # Ok::<(), supercard::InputError>(())
//! ```

use std::cmp::Reverse;

use search_core::Limits;

use crate::{CONTESTS, Card, Duel, InputError, Record, SolveError, Stats, assignment, pairs};

/// The most opponents of a line-up.
pub const MAX_OPPONENTS: usize = 200;

/// Every card with its record against `field`, the best first.
pub fn counters(cards: &[Card], field: &[Stats]) -> Vec<(usize, Record)> {
    let mut records: Vec<_> = cards.iter().map(|card| Record::of(card.stats(), field)).enumerate().collect();
    records.sort_by_key(|&(_, record)| Reverse(record));
    records
}

/// The best duos.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Duos {
    /// Each pair of places with its record, the best first.
    pub best: Vec<([usize; 2], Record)>,
    /// Whether it is proved that no other duo is better.
    pub is_optimal: bool,
}

/// The `count` best duos of `cards` against a `field` of [duos](Card::duo). At the time limit or the token of
/// `limits`, they are the best so far. Memory grows with the cards, not with the pairs.
///
/// # Errors
/// If a record fails its check.
pub fn best_duos(cards: &[Card], field: &[Stats], count: usize, limits: &Limits) -> Result<Duos, SolveError> {
    let (stats, deadline): (Vec<_>, _) = (cards.iter().map(Card::stats).collect(), limits.deadline());
    let duos = Duos { best: pairs::best(&stats, field, count, &deadline), is_optimal: deadline.reached().is_none() };
    let is_right =
        |&([a, b], record): &([usize; 2], Record)| a != b && Record::of(stats[a].plus(stats[b]), field) == record;
    if duos.best.iter().all(is_right) { Ok(duos) } else { Err(SolveError::Check("a duo".to_owned())) }
}

/// For each of `opponents` a card of its own, for the best record over all the duels: proved.
///
/// # Errors
/// If there are fewer cards than opponents, or more opponents than [`MAX_OPPONENTS`].
pub fn line_up(cards: &[Card], opponents: &[Stats]) -> Result<(Vec<usize>, Record), SolveError> {
    check_line_up(cards, opponents)?;
    // One more win outweighs any margins.
    let (contests, loss) = (CONTESTS.len() as i64, (2 * CONTESTS.len() * opponents.len() + 1) as u64);
    let price = |card: &Card, opponent: Stats| {
        let record = Record::of(card.stats(), &[opponent]);
        Some(loss * (1 - record.wins as u64) + (contests - record.margin) as u64)
    };
    let prices: Vec<Vec<_>> =
        opponents.iter().map(|&opponent| cards.iter().map(|card| price(card, opponent)).collect()).collect();
    let chosen = assignment::cheapest(&prices)?.ok_or_else(|| SolveError::Check("the line-up".to_owned()))?;
    let record =
        chosen.iter().zip(opponents).map(|(&card, &opponent)| Duel::between(cards[card].stats(), opponent)).collect();
    Ok((chosen, record))
}

pub(crate) fn check_line_up(cards: &[Card], opponents: &[Stats]) -> Result<(), InputError> {
    match (cards.len(), opponents.len()) {
        (_, opponents) if opponents > MAX_OPPONENTS => Err(InputError::new(format!(
            "a line-up has at most {MAX_OPPONENTS} opponents, and this one has {opponents}"
        ))),
        (cards, opponents) if cards < opponents => Err(InputError::new(format!(
            "each card plays once, and there are {opponents} opponents but only {cards} to choose from"
        ))),
        _ => Ok(()),
    }
}

/// One of the four places of a question.
#[derive(Clone, Copy, Debug)]
pub enum Place<'a> {
    /// This card stands in it.
    Taken(&'a Card),
    /// Any of these may.
    Open(&'a [Card]),
}

/// Each way to fill the places so that the `first` side beats the `second`, as in a Prolog query:
/// the cards of all the places in their order, and the duel. A side is one place or two. Where both
/// of a duo are open to the same cards, each pair comes once.
pub fn answers<'a>(first: &[Place<'a>], second: &[Place<'a>]) -> impl Iterator<Item = (Vec<&'a Card>, Duel)> + use<'a> {
    let opponents = sides(second);
    sides(first).flat_map(move |(ours, stats)| {
        let duels = opponents.clone().map(move |(theirs, against)| (theirs, Duel::between(stats, against)));
        let won = duels.filter(|(_, duel)| duel.winner() == Some(0));
        won.map(move |(theirs, duel)| (ours.into_iter().chain(theirs).flatten().collect(), duel))
    })
}

fn sides<'a>(places: &[Place<'a>]) -> impl Iterator<Item = ([Option<&'a Card>; 2], Stats)> + Clone + use<'a> {
    let choices = |at: usize| {
        places.get(at).map(|place| match *place {
            Place::Taken(card) => std::slice::from_ref(card),
            Place::Open(cards) => cards,
        })
    };
    let (leads, partners) = (choices(0).unwrap_or_default(), choices(1));
    let is_one_pool = partners.is_some_and(|partners| partners == leads);
    leads.iter().enumerate().flat_map(move |(at, lead)| {
        let duos = partners.unwrap_or_default().iter().skip(if is_one_pool { at + 1 } else { 0 });
        let duos = duos.filter(move |partner| is_one_pool || !lead.is_same(partner));
        let alone = partners.is_none().then_some(([Some(lead), None], lead.stats()));
        duos.map(move |partner| ([Some(lead), Some(partner)], lead.stats().plus(partner.stats()))).chain(alone)
    })
}
