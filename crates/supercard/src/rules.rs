//! Categories, caps, percentages and prices, and the arithmetic that follows from them.

use common::words::{quote, suggestion};

use crate::names::fold_name;
use crate::{InputError, Stats, numbers};

/// A category and a level within it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grade {
    /// The category's index in [`Rules::categories`], where 0 is the weakest.
    pub category: usize,
    /// The level, counted from 0.
    pub level: u32,
}

/// The rules of a game. The default is the assignment's; others parse from TOML like [`RULES`](crate::RULES).
///
/// ```
/// let rules: supercard::Rules = "category = [{ name = 'Tin', max_level = 9 }]".parse()?;
/// assert_eq!(rules.categories().collect::<Vec<_>>(), [("Tin", 9)]);
/// # Ok::<(), supercard::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) categories: Vec<Category>,
    pub(crate) category_percent: u64,
    pub(crate) level_percent: u64,
    pub(crate) promotion_keeps_level: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Category {
    pub name: String,
    pub aliases: Vec<String>,
    pub max_level: u32,
    pub level_price: u32,
    pub promotion_price: u32,
}

/// `percent` of `value`, with halves rounded up. It saturates far above [`Stats::MAX`].
fn percentage(value: u64, percent: u64) -> u64 {
    u64::try_from((u128::from(value) * u128::from(percent) + 50) / 100).unwrap_or(u64::MAX)
}

impl Rules {
    /// Sets the price of a level in every category.
    #[must_use]
    pub fn level_price(mut self, price: u32) -> Self {
        self.categories.iter_mut().for_each(|category| category.level_price = price);
        self
    }

    /// Sets the price of every promotion.
    #[must_use]
    pub fn promotion_price(mut self, price: u32) -> Self {
        self.categories.iter_mut().for_each(|category| category.promotion_price = price);
        self
    }

    /// Each category's name and highest level, the weakest first. A [`Grade`] counts them from 0.
    pub fn categories(&self) -> impl ExactSizeIterator<Item = (&str, u32)> {
        self.categories.iter().map(|category| (category.name.as_str(), category.max_level))
    }

    /// Reads `CATEGORY` or `CATEGORY:LEVEL`. The level may be above the category's highest.
    ///
    /// # Errors
    /// If there is no such category, or the level is not a whole number from 0.
    pub fn grade(&self, text: &str) -> Result<Grade, InputError> {
        let (category, level) = text.split_once(':').unwrap_or((text, "0"));
        Ok(Grade { category: self.category(category)?, level: numbers::level(level)? })
    }

    pub(crate) fn category(&self, name: &str) -> Result<usize, InputError> {
        let wanted = fold_name(name);
        let found =
            self.categories.iter().position(|category| category.names().any(|known| fold_name(known) == wanted));
        let known = self.categories.iter().flat_map(Category::names);
        found.ok_or_else(|| {
            InputError::unknown_name(format!("there is no category {}{}", quote(name), suggestion(name, known)))
        })
    }

    /// The statistics at level 0 after this many promotions. The rules round after each one.
    pub(crate) fn promoted(&self, mut values: [u64; 4], promotions: usize) -> [u64; 4] {
        for _ in 0..promotions {
            values = values.map(|value| percentage(value, self.category_percent));
        }
        values
    }

    /// Adds `levels` to `values`. Each level adds a rounded percentage of `unlevelled`, the statistics at level 0.
    pub(crate) fn levelled(&self, values: [u64; 4], unlevelled: [u64; 4], levels: u32) -> Result<Stats, InputError> {
        let gain = |at: usize| percentage(unlevelled[at], self.level_percent).saturating_mul(levels.into());
        Stats::new(std::array::from_fn(|at| values[at].saturating_add(gain(at))))
    }

    /// Estimates the statistics at level 0 from those `printed` at `level`. Rounding makes an exact inverse impossible.
    pub(crate) fn unlevelled(&self, printed: [u64; 4], level: u32) -> [u64; 4] {
        let total_percent = u128::from(100 + self.level_percent * u64::from(level));
        printed.map(|value| ((200 * u128::from(value) + total_percent) / (2 * total_percent)) as u64)
    }
}

impl Category {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.aliases).map(String::as_str)
    }
}
