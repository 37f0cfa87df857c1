//! The rules file. What it leaves out is as in the built-in rules.

use std::str::FromStr;

use common::words::quote;

use super::sections::{self, Section};
use crate::rules::{Category, loose};
use crate::{InputError, Rules};

const TOP_KEYS: [&str; 6] =
    ["version", "category_percent", "level_percent", "promotion_keeps_level", "level_price", "promotion_price"];
const CATEGORY_KEYS: [&str; 5] = ["name", "alias", "max_level", "level_price", "promotion_price"];
const MOST_CATEGORIES: usize = 200;
const MOST_LEVELS: u32 = 1000;
const MOST_PERCENT: u32 = 10_000;

impl FromStr for Rules {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read(text, Some(Self::default()))
    }
}

pub fn read(text: &str, fallback: Option<Rules>) -> Result<Rules, InputError> {
    let (top, listed) = sections::read(text, "category", &TOP_KEYS, &CATEGORY_KEYS)?;
    if top.fields.is_empty() && listed.is_empty() {
        return Err(InputError::new("there are no rules in it"));
    }
    let mut rules = fallback.unwrap_or(Rules {
        categories: Vec::new(),
        category_percent: 100,
        level_percent: 0,
        promotion_keeps_level: false,
    });
    rules.category_percent =
        top.number("category_percent", 100..=MOST_PERCENT)?.map_or(rules.category_percent, u64::from);
    rules.level_percent = top.number("level_percent", 0..=MOST_PERCENT)?.map_or(rules.level_percent, u64::from);
    let flag = |text: &str| {
        text.to_lowercase().parse().map_err(|_| InputError::new("`promotion_keeps_level` is true or false"))
    };
    rules.promotion_keeps_level = top.parsed("promotion_keeps_level", flag)?.unwrap_or(rules.promotion_keeps_level);
    if listed.len() > MOST_CATEGORIES {
        return Err(InputError::new(format!("there are at most {MOST_CATEGORIES} categories")));
    }
    if !listed.is_empty() {
        rules.categories.clear();
    }
    for section in &listed {
        let category = category(section, &rules).map_err(|error| error.on_line(section.line))?;
        rules.categories.push(category);
    }
    let none = Section::default();
    for (category, section) in rules.categories.iter_mut().zip(listed.iter().chain(std::iter::repeat(&none))) {
        for (key, price) in
            [("level_price", &mut category.level_price), ("promotion_price", &mut category.promotion_price)]
        {
            *price = section.number(key, 0..=u32::MAX)?.or(top.number(key, 0..=u32::MAX)?).unwrap_or(*price);
        }
    }
    Ok(rules)
}

fn category(section: &Section, so_far: &Rules) -> Result<Category, InputError> {
    let max_level =
        section.number("max_level", 0..=MOST_LEVELS)?.ok_or(InputError::new("a category needs `max_level`"))?;
    let aliases = section.all("alias").map(|alias| alias.text.clone()).collect();
    let category =
        Category { name: section.text("name").to_owned(), aliases, max_level, level_price: 1, promotion_price: 1 };
    for name in category.names() {
        if loose(name).is_empty() || name.contains(['@', ':']) {
            return Err(InputError::new("a category needs a `name` with a letter or a digit in it, and no `@` or `:`"));
        }
        if so_far.category(name).is_ok() {
            return Err(InputError::new(format!("two categories are called {}", quote(name))));
        }
    }
    Ok(category)
}
