//! Which cards to play. The better choice has the greater [`Record`]. Results refer to cards by their indices.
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

use crate::{CONTESTS, Card, Duel, InputError, Record, SolveError, Stats, assignment, card, duo_search};

/// The most opponents of a line-up.
pub const MAX_OPPONENTS: usize = 200;

/// Every card with its record against `field`, the best first.
pub fn counters(cards: &[Card], field: &[Stats]) -> Vec<(usize, Record)> {
    let mut records: Vec<_> = cards.iter().map(|card| Record::of(card.stats(), field)).enumerate().collect();
    records.sort_by_key(|&(_, record)| Reverse(record));
    records
}

/// The result of [`best_duos`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Duos {
    /// The indices of each duo's cards, with its record, the best first.
    pub best: Vec<([usize; 2], Record)>,
    /// Whether it is proved that no other duo is better.
    pub is_optimal: bool,
}

/// Pairs `cards` in their order, and gives the statistics of each duo.
///
/// # Errors
/// If a card is left over, or is paired with itself.
pub fn pair_up(cards: &[Card]) -> Result<Vec<Stats>, InputError> {
    let (pairs, odd) = cards.as_chunks::<2>();
    if !odd.is_empty() {
        return Err(InputError::invalid(format!(
            "each two opponents make a duo, and {} is left over",
            card::join(odd)
        )));
    }
    pairs.iter().map(|[first, second]| first.duo(second)).collect()
}

/// Finds the `count` best duos of `cards` against a `field` of [duos](Card::duo), by branch and bound. If the time
/// limit or the token of `limits` stops the search, they are the best so far. Memory is linear in the number of cards.
///
/// ```
/// use supercard::{Deck, Limits, Rules, advice};
///
/// let deck = Deck::built_in(&Rules::default())?;
/// let duos = advice::best_duos(&deck, &advice::pair_up(&deck[..4])?, 3, &Limits::none())?;
/// assert!(duos.is_optimal && duos.best.len() == 3);
/// # Ok::<(), supercard::SolveError>(())
/// ```
///
/// # Errors
/// If a record fails its check.
pub fn best_duos(cards: &[Card], field: &[Stats], count: usize, limits: &Limits) -> Result<Duos, SolveError> {
    let stats = card::stats_of(cards);
    let deadline = limits.deadline();
    let duos =
        Duos { best: duo_search::best(&stats, field, count, &deadline), is_optimal: deadline.reached().is_none() };
    let is_right =
        |&([a, b], record): &([usize; 2], Record)| a != b && Record::of(stats[a].plus(stats[b]), field) == record;
    if duos.best.iter().all(is_right) { Ok(duos) } else { Err(SolveError::Check("a duo".to_owned())) }
}

/// Assigns a different card to each of `opponents`, so that the record over all the duels is the best possible.
/// It returns the index of each opponent's card, and that record.
///
/// ```
/// use supercard::{Deck, Rules, advice};
///
/// let deck = Deck::built_in(&Rules::default())?;
/// let (chosen, _record) = advice::line_up(&deck, &[deck[0].stats(), deck[0].stats()])?;
/// assert_ne!(chosen[0], chosen[1]);
/// # Ok::<(), supercard::SolveError>(())
/// ```
///
/// # Errors
/// If there are fewer cards than opponents, or more opponents than [`MAX_OPPONENTS`].
pub fn line_up(cards: &[Card], opponents: &[Stats]) -> Result<(Vec<usize>, Record), SolveError> {
    check_line_up(cards, opponents)?;
    // The objective is lexicographic: a missed win costs more than the margins of all the duels can make up.
    let max_margin = CONTESTS.len() as i64;
    let missed_win = (2 * CONTESTS.len() * opponents.len() + 1) as u64;
    let cost = |card: &Card, opponent: Stats| {
        let record = Record::of(card.stats(), &[opponent]);
        Some(missed_win * (1 - record.wins as u64) + (max_margin - record.margin) as u64)
    };
    let costs: Vec<Vec<_>> =
        opponents.iter().map(|&opponent| cards.iter().map(|card| cost(card, opponent)).collect()).collect();
    let chosen = assignment::cheapest(&costs)?.ok_or_else(|| SolveError::Check("the line-up".to_owned()))?;
    let record =
        chosen.iter().zip(opponents).map(|(&card, &opponent)| Duel::between(cards[card].stats(), opponent)).collect();
    Ok((chosen, record))
}

pub(crate) fn check_line_up(cards: &[Card], opponents: &[Stats]) -> Result<(), InputError> {
    match (cards.len(), opponents.len()) {
        (_, opponents) if opponents > MAX_OPPONENTS => Err(InputError::too_large(format!(
            "a line-up has at most {MAX_OPPONENTS} opponents, and this one has {opponents}"
        ))),
        (cards, opponents) if cards < opponents => Err(InputError::invalid(format!(
            "each card plays once, and there are {opponents} opponents but only {cards} to choose from"
        ))),
        _ => Ok(()),
    }
}

/// A position in a duel, for a query by [`answers`].
#[derive(Clone, Copy, Debug)]
pub enum Place<'a> {
    /// The position is fixed to this card.
    Taken(&'a Card),
    /// The position may be filled by any of these cards.
    Open(&'a [Card]),
}

/// Enumerates the ways to fill the places so that the `first` side beats the `second`, as a Prolog query would.
///
/// A side has one place or two. Each answer has the cards of all the places, in order, and their duel. Where both
/// places of a duo are open to the same cards, each unordered pair comes once.
pub fn answers<'a>(first: &[Place<'a>], second: &[Place<'a>]) -> impl Iterator<Item = (Vec<&'a Card>, Duel)> + use<'a> {
    let opponents = sides(second);
    sides(first).flat_map(move |(ours, stats)| {
        let duels = opponents.clone().map(move |(theirs, against)| (theirs, Duel::between(stats, against)));
        let won = duels.filter(|(_, duel)| duel.winner() == Some(0));
        won.map(move |(theirs, duel)| (ours.into_iter().chain(theirs).flatten().collect(), duel))
    })
}

/// Each way to fill the one or two `places` of a side, with the side's statistics.
fn sides<'a>(places: &[Place<'a>]) -> impl Iterator<Item = ([Option<&'a Card>; 2], Stats)> + Clone + use<'a> {
    let choices = |at: usize| {
        places.get(at).map(|place| match *place {
            Place::Taken(card) => std::slice::from_ref(card),
            Place::Open(cards) => cards,
        })
    };
    let leads = choices(0).unwrap_or_default();
    let partners = choices(1);
    let is_one_pool = partners.is_some_and(|partners| partners == leads);
    leads.iter().enumerate().flat_map(move |(at, lead)| {
        let duos = partners.unwrap_or_default().iter().skip(if is_one_pool { at + 1 } else { 0 });
        let duos = duos.filter(move |partner| is_one_pool || !lead.is_same(partner));
        let alone = partners.is_none().then_some(([Some(lead), None], lead.stats()));
        duos.map(move |partner| ([Some(lead), Some(partner)], lead.stats().plus(partner.stats()))).chain(alone)
    })
}
