//! What a format cannot hold.

use super::ggf;
use super::kinds::Format;
use crate::Record;
use crate::annotations::Notation;

/// Names each kind of thing in `records` that [`write`](super::write()) leaves out in this `format`, for a message.
///
/// ```
/// use reversi::format::{self, Format};
///
/// let games = format::read("[Black \"Ann\"] 1. f5 {usual} d6")?;
/// assert_eq!(format::losses(&games, Format::Transcript), ["players' names", "comments"]);
/// assert!(format::losses(&games, Format::Ggf).is_empty());
/// # Ok::<(), reversi::InputError>(())
/// ```
pub fn losses(records: &[Record], format: Format) -> Vec<&'static str> {
    let any = |has: fn(&Record) -> bool| records.iter().any(has);
    let is_bare = matches!(format, Format::Transcript | Format::Obf);
    let has_other_tags = (format != Format::Pgn && any(|game| game.annotations.has_tags_of(Notation::Pgn)))
        || (format != Format::Ggf && any(|game| game.annotations.has_tags_of(Notation::Ggf)));
    let kinds = [
        ("players' names", is_bare && any(|game| game.players.iter().any(|name| !name.is_empty()))),
        ("events", is_bare && any(|game| !game.event.is_empty())),
        ("dates", is_bare && any(|game| !game.date.is_empty())),
        ("stated results", is_bare && any(has_own_result)),
        ("exact results", format == Format::Pgn && any(|game| game.annotations.ggf_result.is_some())),
        ("results that the finished board contradicts", format == Format::Ggf && any(ggf::is_overruled)),
        ("comments", is_bare && any(has_remarks)),
        ("evaluations and times of moves", format != Format::Ggf && any(|game| game.annotations.has_evaluations())),
        ("other tags", has_other_tags),
    ];
    kinds.into_iter().filter_map(|(name, is_lost)| is_lost.then_some(name)).collect()
}

/// Whether the file stated a result that the board does not give.
fn has_own_result(game: &Record) -> bool {
    game.termination.is_some()
        || game.annotations.ggf_result.is_some()
        || game.stated_margin.is_some_and(|margin| Some(margin) != game.margin())
        || game.annotations.winner_only().is_some_and(|sign| Some(sign) != game.margin().map(i32::signum))
}

fn has_remarks(game: &Record) -> bool {
    (0..=game.moves().len()).any(|after| game.annotations.remarks(after).next().is_some())
}
