//! Sets of teams and of rounds.

/// Numbers below 128, which is more than the teams or the rounds of any compact league.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set(u128);

impl Set {
    /// The numbers below `count`.
    pub fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub fn only(member: usize) -> Self {
        Self(1 << member)
    }

    pub fn contains(self, member: usize) -> bool {
        self.0 >> member & 1 != 0
    }

    pub fn bits(self) -> u128 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then(|| left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            lowest
        })
    }
}

impl FromIterator<usize> for Set {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        Self(members.into_iter().fold(0, |bits, member| bits | 1 << member))
    }
}
