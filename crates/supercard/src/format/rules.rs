//! The rules file. A setting that it leaves out keeps its built-in value.

use std::ops::RangeInclusive;
use std::str::FromStr;

use common::tables::Cell;
use common::words::quote;

use super::document::{Document, Item};
use crate::names::fold_name;
use crate::rules::Category;
use crate::{InputError, Rules, numbers};

/// The built-in rules, as the text of a rules file.
pub const RULES: &str = include_str!("../../data/rules.toml");

const TOP_KEYS: [&str; 6] =
    ["version", "category_percent", "level_percent", "promotion_keeps_level", "level_price", "promotion_price"];
const CATEGORY_KEYS: [&str; 5] = ["name", "alias", "max_level", "level_price", "promotion_price"];
const MAX_CATEGORIES: usize = 200;
const MAX_LEVEL: u32 = 1000;
const MAX_PERCENT: u32 = 10_000;
const DEFAULT_PRICE: u32 = 1;

impl Default for Rules {
    fn default() -> Self {
        let empty =
            Self { categories: Vec::new(), category_percent: 100, level_percent: 0, promotion_keeps_level: false };
        read(RULES, empty).expect("the built-in rules are valid")
    }
}

impl FromStr for Rules {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read(text, Self::default())
    }
}

/// Applies the file `text` to `rules`.
fn read(text: &str, mut rules: Rules) -> Result<Rules, InputError> {
    let document = Document::parse(text, "category")?;
    let settings = document.settings(&TOP_KEYS)?;
    let items = document.items(&CATEGORY_KEYS)?;
    if settings.is_empty() && items.is_empty() {
        return Err(InputError::new("there are no rules in it"));
    }
    if items.len() > MAX_CATEGORIES {
        return Err(InputError::too_large(format!("there are at most {MAX_CATEGORIES} categories")));
    }

    let mut level_price = None;
    let mut promotion_price = None;
    for entry in &settings {
        let Some(cell) = document.scalar(entry)? else { continue };
        match entry.key {
            "category_percent" => rules.category_percent = number(entry.key, &cell, 100..=MAX_PERCENT)?.into(),
            "level_percent" => rules.level_percent = number(entry.key, &cell, 0..=MAX_PERCENT)?.into(),
            "promotion_keeps_level" => rules.promotion_keeps_level = boolean(entry.key, &cell)?,
            "level_price" => level_price = Some(price(entry.key, &cell)?),
            "promotion_price" => promotion_price = Some(price(entry.key, &cell)?),
            _ => {} // The version was checked when the document was parsed.
        }
    }

    if items.is_empty() {
        for category in &mut rules.categories {
            category.level_price = level_price.unwrap_or(category.level_price);
            category.promotion_price = promotion_price.unwrap_or(category.promotion_price);
        }
        return Ok(rules);
    }
    let template = Category {
        name: String::new(),
        aliases: Vec::new(),
        max_level: 0,
        level_price: level_price.unwrap_or(DEFAULT_PRICE),
        promotion_price: promotion_price.unwrap_or(DEFAULT_PRICE),
    };
    rules.categories.clear();
    for item in &items {
        let category = read_category(&document, item, template.clone())?;
        check_names(&category, &rules).map_err(|error| error.on_line(item.line))?;
        rules.categories.push(category);
    }
    Ok(rules)
}

/// Applies one `[[category]]` table to `category`, which has the file's general prices.
fn read_category(document: &Document<'_>, item: &Item<'_>, mut category: Category) -> Result<Category, InputError> {
    let mut max_level = None;
    for entry in &item.entries {
        if entry.key == "alias" {
            category.aliases = document.scalars(entry)?.into_iter().map(|cell| cell.text).collect();
        } else if let Some(cell) = document.scalar(entry)? {
            match entry.key {
                "max_level" => max_level = Some(number(entry.key, &cell, 0..=MAX_LEVEL)?),
                "level_price" => category.level_price = price(entry.key, &cell)?,
                "promotion_price" => category.promotion_price = price(entry.key, &cell)?,
                "name" => category.name = cell.text,
                key => unreachable!("`{key}` is not among the keys of a category"),
            }
        }
    }
    category.max_level = max_level.ok_or_else(|| InputError::new("a category needs `max_level`").on_line(item.line))?;
    Ok(category)
}

/// Checks that each name of `category` can be written in `NAME@CATEGORY:LEVEL`, and is not yet taken in `rules`.
fn check_names(category: &Category, rules: &Rules) -> Result<(), InputError> {
    for name in category.names() {
        if fold_name(name).is_empty() || name.contains(['@', ':']) {
            return Err(InputError::new("a category needs a `name` with a letter or a digit in it, and no `@` or `:`"));
        }
        if rules.category(name).is_ok() {
            return Err(InputError::invalid(format!("two categories are called {}", quote(name))));
        }
    }
    Ok(())
}

fn boolean(key: &str, cell: &Cell) -> Result<bool, InputError> {
    let value = cell.text.to_lowercase().parse();
    value.map_err(|_| InputError::new(format!("`{key}` is true or false")).on_line(cell.line))
}

/// Reads a price, which may have thousands separators.
fn price(key: &str, cell: &Cell) -> Result<u32, InputError> {
    in_range(key, cell, 0..=u32::MAX)
}

/// Reads a percentage or a level. Nobody writes those with thousands separators, so a dot must be a decimal point.
fn number(key: &str, cell: &Cell, range: RangeInclusive<u32>) -> Result<u32, InputError> {
    if cell.text.contains(['.', ',']) {
        let message = format!("`{key}` is a whole number, without a fraction or separators");
        return Err(InputError::new(message).on_line(cell.line));
    }
    in_range(key, cell, range)
}

fn in_range(key: &str, cell: &Cell, range: RangeInclusive<u32>) -> Result<u32, InputError> {
    let number = numbers::whole(&cell.text, &format!("`{key}`")).map_err(|error| error.on_line(cell.line))?;
    match u32::try_from(number) {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => {
            Err(InputError::invalid(format!("`{key}` runs from {} to {}", range.start(), range.end()))
                .on_line(cell.line))
        }
    }
}
