//! Sets of rounds in one machine word, or in two for the largest leagues.

use std::ops::{BitAnd, BitOr, BitXor, BitXorAssign, Not, Shl, Shr};

use search_core::local::Random;

use crate::solve::compact::set::Set;

pub trait Rounds:
    Copy
    + Default
    + Eq
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitXorAssign
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + From<bool>
{
    const NONE: Self;

    fn of(set: Set) -> Self;

    fn count(self) -> i32;

    fn first(self) -> usize;

    /// The round after the last; 0 if there is none.
    fn end(self) -> usize;

    fn without_first(self) -> Self;

    #[inline(always)]
    fn only(round: usize) -> Self {
        Self::from(true) << round
    }

    #[inline(always)]
    fn before(round: usize) -> Self {
        !(!Self::NONE << round)
    }

    #[inline(always)]
    fn has(self, round: usize) -> bool {
        self & Self::only(round) != Self::NONE
    }

    #[inline(always)]
    fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = (self != Self::NONE).then(|| self.first());
            self = self.without_first();
            first
        })
    }

    /// One of a few.
    #[inline(always)]
    fn any(self, random: &mut Random) -> Option<usize> {
        self.iter().nth(random.below(self.count() as usize))
    }

    /// The first from a random round on. That is uneven, but takes no loop.
    #[inline(always)]
    fn any_quickly(self, random: &mut Random, season: usize) -> Option<usize> {
        let later = self & !Self::before(random.below(season));
        (self != Self::NONE).then(|| std::hint::select_unpredictable(later == Self::NONE, self, later).first())
    }
}

macro_rules! rounds_in {
    ($word:ty) => {
        impl Rounds for $word {
            const NONE: Self = 0;

            fn of(set: Set) -> Self {
                set.bits() as Self
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn end(self) -> usize {
                (Self::BITS - self.leading_zeros()) as usize
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    };
}

rounds_in!(u64);
rounds_in!(u128);
