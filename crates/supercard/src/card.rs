//! One card at one category and level.

use std::fmt;

use crate::{Grade, InputError, Rules, Stats};

/// A card with its statistics at one grade. It prints as `NAME@CATEGORY:LEVEL`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    name: String,
    pub(crate) signature_move: String,
    pub(crate) arrow: String,
    /// The statistics that the card was created with. Those of every other grade are computed from them.
    given_stats: Stats,
    /// The grade at which `given_stats` hold.
    given_grade: Grade,
    grade: Grade,
    category: String,
    is_lowered: bool,
    stats: Stats,
}

impl Card {
    /// A card at the weakest category and level 0.
    pub fn new(name: &str, base: Stats, rules: &Rules) -> Self {
        Self {
            name: name.to_owned(),
            signature_move: String::new(),
            arrow: String::new(),
            given_stats: base,
            given_grade: Grade::default(),
            grade: Grade::default(),
            category: rules.categories[0].name.clone(),
            is_lowered: false,
            stats: base,
        }
    }

    /// A card with the statistics that are printed on it at `grade`. They are used as they are;
    /// those of any other grade are [estimates](Self::is_estimate).
    ///
    /// # Errors
    /// If the rules have no such category.
    pub fn printed(name: &str, stats: Stats, grade: Grade, rules: &Rules) -> Result<Self, InputError> {
        Self { given_grade: capped(grade, rules)?, ..Self::new(name, stats, rules) }.at(grade, rules)
    }

    /// The same card at `grade`. A level above the category's highest counts as the highest.
    ///
    /// # Errors
    /// If the rules have no such category, or a statistic overflows.
    pub fn at(&self, grade: Grade, rules: &Rules) -> Result<Self, InputError> {
        let asked = grade;
        let grade = capped(asked, rules)?;
        let category = rules.categories[grade.category].name.clone();
        let named = |error: InputError| error.within(format_args!("{}@{category}:{}", self.name, grade.level));
        let stats = self.stats_at(grade, rules).map_err(named)?;
        Ok(Self { grade, category, is_lowered: asked != grade, stats, ..self.clone() })
    }

    /// The card's statistics at `grade`, which must be a grade that `rules` allow.
    pub(crate) fn stats_at(&self, grade: Grade, rules: &Rules) -> Result<Stats, InputError> {
        let given = self.given_stats.values();
        let from = self.given_grade;
        let unlevelled = rules.unlevelled(given, from.level);
        if grade.category == from.category && grade.level >= from.level {
            return rules.levelled(given, unlevelled, grade.level - from.level);
        }
        let Some(promotions) = grade.category.checked_sub(from.category) else {
            return Err(InputError::invalid("only the statistics printed in a higher category are known"));
        };
        let promoted = rules.promoted(unlevelled, promotions);
        rules.levelled(promoted, promoted, grade.level)
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its signature move, which affects no rule and may be empty.
    pub fn signature_move(&self) -> &str {
        &self.signature_move
    }

    /// Its compatibility arrow, which affects no rule and may be empty.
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
        self.given_grade != Grade::default() && self.given_grade != self.grade
    }

    /// The statistics of this card and `partner` together.
    ///
    /// # Errors
    /// If both are the same card.
    pub fn duo(&self, partner: &Self) -> Result<Stats, InputError> {
        if self.is_same(partner) {
            return Err(InputError::invalid(format!("{} cannot fill both places of a duo", self.name)));
        }
        Ok(self.stats.plus(partner.stats))
    }

    /// Whether both have the same name. Cards without a name all count as different.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let key = common::words::key;
        !self.name.is_empty() && (self.name == other.name || key(&self.name) == key(&other.name))
    }
}

/// Lowers the level of `grade` to the highest that its category allows.
fn capped(grade: Grade, rules: &Rules) -> Result<Grade, InputError> {
    let category = rules.categories.get(grade.category);
    let category = category
        .ok_or_else(|| InputError::unknown_name(format!("the rules have no category number {}", grade.category)))?;
    Ok(Grade { level: grade.level.min(category.max_level), ..grade })
}

/// The cards as a phrase, such as `John Cena and La Marea`.
pub(crate) fn join(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" and ")
}

/// The statistics of each of `cards`.
pub(crate) fn stats_of(cards: &[Card]) -> Vec<Stats> {
    cards.iter().map(Card::stats).collect()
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
