//! One card at one category and level.

use std::fmt;

use crate::{InputError, Rules, Stats};

/// A category, counted from 0, and a level in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grade {
    /// Its place in [`Rules::categories`].
    pub category: usize,
    /// From 0.
    pub level: u32,
}

/// A card whose statistics are worked out. It prints as `NAME@CATEGORY:LEVEL`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    name: String,
    pub(crate) signature_move: String,
    pub(crate) arrow: String,
    /// The statistics that were given, and the grade that they are of.
    origin: (Stats, Grade),
    grade: Grade,
    category: String,
    is_lowered: bool,
    stats: Stats,
}

impl Card {
    /// A card at the weakest category and level 0.
    pub fn new(name: &str, base: Stats, rules: &Rules) -> Self {
        let (grade, category) = (Grade::default(), rules.categories[0].name.clone());
        let (name, signature_move, arrow) = (name.to_owned(), String::new(), String::new());
        Self { name, signature_move, arrow, origin: (base, grade), grade, category, is_lowered: false, stats: base }
    }

    /// A card with the statistics that are printed on it at `grade`. They are used as they are;
    /// those of any other grade are [estimates](Self::is_estimate).
    ///
    /// # Errors
    /// If the rules have no such category.
    pub fn printed(name: &str, stats: Stats, grade: Grade, rules: &Rules) -> Result<Self, InputError> {
        Self { origin: (stats, capped(grade, rules)?), ..Self::new(name, stats, rules) }.at(grade, rules)
    }

    /// The same card at `grade`. A level above the category's highest counts as the highest.
    ///
    /// # Errors
    /// If the rules have no such category, or a statistic overflows.
    pub fn at(&self, grade: Grade, rules: &Rules) -> Result<Self, InputError> {
        let (asked, grade) = (grade, capped(grade, rules)?);
        let category = rules.categories[grade.category].name.clone();
        let named = |error: InputError| InputError::new(format!("{}@{category}:{}: {error}", self.name, grade.level));
        let stats = self.stats_at(grade, rules).map_err(named)?;
        Ok(Self { grade, category, is_lowered: asked != grade, stats, ..self.clone() })
    }

    /// `grade` is within the rules.
    pub(crate) fn stats_at(&self, grade: Grade, rules: &Rules) -> Result<Stats, InputError> {
        let (given, from) = (self.origin.0.values(), self.origin.1);
        let unlevelled = rules.unlevelled(given, from.level);
        if grade.category == from.category && grade.level >= from.level {
            return rules.levelled(given, unlevelled, grade.level - from.level);
        }
        let above = grade.category.checked_sub(from.category);
        let above =
            above.ok_or_else(|| InputError::new("only the statistics printed in a higher category are known"))?;
        let promoted = rules.promoted(unlevelled, above);
        rules.levelled(promoted, promoted, grade.level)
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its signature move, which affects no rule; perhaps empty.
    pub fn signature_move(&self) -> &str {
        &self.signature_move
    }

    /// Its compatibility arrow, which affects no rule; perhaps empty.
    pub fn arrow(&self) -> &str {
        &self.arrow
    }

    /// Its category and level.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// The name of its category.
    pub fn category(&self) -> &str {
        &self.category
    }

    /// Its statistics at that grade.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Whether a higher level was asked for than the category has.
    pub fn is_lowered(&self) -> bool {
        self.is_lowered
    }

    /// Whether its statistics are worked out from ones that were printed at another grade, and so
    /// may be off by some rounding.
    pub fn is_estimate(&self) -> bool {
        self.origin.1 != Grade::default() && self.origin.1 != self.grade
    }

    /// The statistics of this card and `partner` together.
    ///
    /// # Errors
    /// If they are one card.
    pub fn duo(&self, partner: &Self) -> Result<Stats, InputError> {
        if self.is_same(partner) {
            return Err(InputError::new(format!("{} cannot fill both places of a duo", self.name)));
        }
        Ok(self.stats.plus(partner.stats))
    }

    /// Cards without a name are all different.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let key = common::words::key;
        !self.name.is_empty() && (self.name == other.name || key(&self.name) == key(&other.name))
    }
}

fn capped(grade: Grade, rules: &Rules) -> Result<Grade, InputError> {
    let category = rules.categories.get(grade.category);
    let category =
        category.ok_or_else(|| InputError::new(format!("the rules have no category number {}", grade.category)))?;
    Ok(Grade { level: grade.level.min(category.max_level), ..grade })
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [pow, tgh, spd, cha] = self.stats.values();
        match self.name.as_str() {
            "" => f.pad(&format!("{pow}/{tgh}/{spd}/{cha}")),
            name if self.grade == Grade::default() => f.pad(name),
            name => f.pad(&format!("{name}@{}:{}", self.category, self.grade.level)),
        }
    }
}
