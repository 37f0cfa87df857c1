//! Statistics, and the ten contests between two sides.

use crate::InputError;

/// The contests, in the order in which they are given: each statistic, and each sum of two.
pub const CONTESTS: [&str; 10] =
    ["POW", "TGH", "SPD", "CHA", "POW+TGH", "POW+SPD", "POW+CHA", "TGH+SPD", "TGH+CHA", "SPD+CHA"];
/// The contests that a side must take to win a duel: more than half of the ten.
pub(crate) const MAJORITY: u32 = 6;

/// The power, toughness, speed and charisma of a card, or of a duo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stats([u64; 4]);

impl Stats {
    /// The largest statistic of one card. A duo's contest values then stay below 2⁵³, so they are exact as `f64`.
    pub const MAX: u64 = 1_000_000_000_000_000;

    /// One card's power, toughness, speed and charisma.
    ///
    /// # Errors
    /// If one is above [`MAX`](Self::MAX).
    pub fn new(values: [u64; 4]) -> Result<Self, InputError> {
        match values.iter().position(|&value| value > Self::MAX) {
            None => Ok(Self(values)),
            Some(at) => Err(InputError::too_large(format!(
                "{} overflows: a statistic is at most 1,000,000,000,000,000",
                CONTESTS[at]
            ))),
        }
    }

    /// Power, toughness, speed and charisma, in that order.
    pub fn values(self) -> [u64; 4] {
        self.0
    }

    /// Their sum, which does not decide a duel.
    pub fn total(self) -> u64 {
        self.0.iter().sum()
    }

    /// The statistics of a duo.
    #[inline]
    pub(crate) fn plus(self, partner: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] + partner.0[at]))
    }

    /// The value in each of the [`CONTESTS`].
    #[inline]
    pub fn contests(self) -> [u64; 10] {
        let [pow, tgh, spd, cha] = self.0;
        [pow, tgh, spd, cha, pow + tgh, pow + spd, pow + cha, tgh + spd, tgh + cha, spd + cha]
    }
}

/// Two sides over the ten contests. The greater value takes one, and equal values give it to nobody.
///
/// ```
/// use supercard::{Duel, Stats};
///
/// let duel = Duel::between(Stats::new([99, 97, 104, 102])?, Stats::new([100; 4])?);
/// assert_eq!(duel.wins(), [6, 4]);
/// assert_eq!(duel.winner(), Some(0));
/// # Ok::<(), supercard::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel([Stats; 2]);

impl Duel {
    /// The duel of `first` against `second`.
    #[inline]
    pub fn between(first: Stats, second: Stats) -> Self {
        Self([first, second])
    }

    /// Each contest's name and two values.
    pub fn rows(self) -> impl Iterator<Item = (&'static str, [u64; 2])> {
        let [first, second] = self.0.map(Stats::contests);
        (0..CONTESTS.len()).map(move |at| (CONTESTS[at], [first[at], second[at]]))
    }

    /// The contests that each side takes.
    #[inline]
    pub fn wins(self) -> [u32; 2] {
        let values = self.0[0].contests().into_iter().zip(self.0[1].contests());
        values.fold([0, 0], |[first, second], (a, b)| [first + u32::from(a > b), second + u32::from(b > a)])
    }

    /// The side that takes six or more contests: 0 for the first, 1 for the second, or `None` if neither does.
    #[inline]
    pub fn winner(self) -> Option<usize> {
        self.wins().iter().position(|&wins| wins >= MAJORITY)
    }
}

/// How one side does against some opponents. The greater record is the better: the one with more
/// wins or, with as many, the greater margin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Record {
    /// The opponents that it beats.
    pub wins: usize,
    /// The contests that it takes, less those that it loses.
    pub margin: i64,
}

impl Record {
    /// The record of `side` against each of `opponents`.
    #[inline]
    pub fn of(side: Stats, opponents: &[Stats]) -> Self {
        opponents.iter().map(|&opponent| Duel::between(side, opponent)).collect()
    }
}

/// The record of the first side of each duel.
impl FromIterator<Duel> for Record {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Duel>>(duels: I) -> Self {
        duels.into_iter().map(Duel::wins).fold(Self::default(), |record, [taken, lost]| Self {
            wins: record.wins + usize::from(taken >= MAJORITY),
            margin: record.margin + i64::from(taken) - i64::from(lost),
        })
    }
}
