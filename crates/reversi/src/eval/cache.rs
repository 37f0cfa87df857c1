//! The evaluation cache. A search evaluates most positions more than once: to order moves, for ProbCut, and again in
//! the next iteration.

use crate::bitboard::Bitboards;

/// 64 KiB of entries. A larger cache hits more often, but pushes the network's rows out of the processor's caches.
const INDEX_BITS: u32 = 13;

/// A direct-mapped table. An entry has 48 bits of a position's hash above its score. A collision could change an
/// estimate, but never a proof, which rests on no evaluation.
#[derive(Clone)]
pub struct EvaluationCache(Box<[u64; 1 << INDEX_BITS]>);

impl EvaluationCache {
    pub fn new() -> Self {
        Self(Box::new([0; 1 << INDEX_BITS]))
    }

    /// The stored score of `bits`, or else that of `evaluate`, which must fit an `i16`.
    #[inline(always)]
    pub fn get_or_insert_with(&mut self, bits: Bitboards, evaluate: impl FnOnce() -> i32) -> i32 {
        let hash = bits.mixed();
        let entry = &mut self.0[(hash >> (u64::BITS - INDEX_BITS)) as usize];
        let check = hash << i16::BITS;
        if (*entry ^ check) >> i16::BITS != 0 {
            *entry = check | u64::from(evaluate() as u16);
        }
        (*entry as i16).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::tests::any_boards;

    #[test]
    fn a_position_gets_its_own_score_without_a_second_evaluation() {
        let mut cache = EvaluationCache::new();
        for bits in any_boards(50_000) {
            let score = (bits.own % 16_001) as i32 - 8000;
            assert_eq!(cache.get_or_insert_with(bits, || score), score);
            assert_eq!(cache.get_or_insert_with(bits, || unreachable!()), score);
        }
    }
}
