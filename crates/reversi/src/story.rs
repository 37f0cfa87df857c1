//! The moves that decided a game.

use crate::Verdict;

/// An estimate within this many discs of even does not say who is ahead.
const EVEN: f64 = 2.0;
/// A search may notice a mistake only some moves later.
const MAX_DELAY: usize = 4;

/// The sign of Black's margin at the end of `verdicts`, or `None` if that is too close to call.
pub fn leader(verdicts: &[Verdict]) -> Option<i32> {
    let last = verdicts.last()?;
    (last.is_exact || last.black_discs.abs() > EVEN).then(|| sign(last.black_discs))
}

fn sign(discs: f64) -> i32 {
    i32::from(discs > 0.0) - i32::from(discs < 0.0)
}

/// The mistake after which the game kept the result that it has at the end.
pub fn turning_point(verdicts: &[Verdict]) -> Option<&Verdict> {
    let leader = leader(verdicts)?;
    if leader == 0 {
        let mut proved = verdicts.iter().rev().take_while(|verdict| verdict.is_exact);
        return proved.find(|verdict| verdict.loss > 0.0);
    }
    let is_ahead = |discs: f64, is_exact| discs * f64::from(leader) > if is_exact { 0.0 } else { EVEN };
    let last_open = verdicts.iter().rposition(|it| !is_ahead(it.black_discs_before(), it.is_exact))?;
    let crossing = &verdicts[last_open];
    if is_ahead(crossing.black_discs, crossing.is_exact) {
        return Some(crossing);
    }
    // The lead appeared between two searches, so the loser's worst move near there takes the blame.
    let near = &verdicts[last_open.saturating_sub(MAX_DELAY)..verdicts.len().min(last_open + 2)];
    let mistakes = near.iter().filter(|it| it.colour.sign() != leader && it.loss > 0.0);
    mistakes.max_by(|a, b| a.loss.total_cmp(&b.loss))
}

/// The first move after which the final result is proved, and is never given away again.
pub fn certain_from(verdicts: &[Verdict]) -> Option<&Verdict> {
    let leader = leader(verdicts)?;
    verdicts.iter().rev().take_while(|verdict| verdict.is_exact && sign(verdict.black_discs) == leader).last()
}
