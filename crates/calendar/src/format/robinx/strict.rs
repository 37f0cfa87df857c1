//! Strict reading: an element, attribute or value that is not known is refused by name.

use crate::InputError;
use crate::format::xml::Element;
use crate::value::Value;
use crate::words::{self, quote};

/// Empty elements of the whole format are common, and say nothing.
pub fn refuse_others(parent: &Element, known: &[&str]) -> Result<(), InputError> {
    fn content(element: &Element) -> Option<&Element> {
        let says_something = !element.attributes.is_empty() || !element.text().text.is_empty();
        says_something.then_some(element).or(element.children.iter().find(|child| content(child).is_some()))
    }
    let mut others = parent.children.iter().filter(|child| !known.iter().any(|name| child.is(name)));
    match others.find_map(|other| Some((other, content(other)?))) {
        Some((other, inner)) if other.name == inner.name => Err(other.error("is not supported")),
        Some((other, inner)) => Err(inner.error(&format!("in {} is not supported", quote(&other.name)))),
        None => Ok(()),
    }
}

/// Refuses any child, and any other attribute that is not empty.
pub fn expect_only(element: &Element, keys: &[&str]) -> Result<(), InputError> {
    refuse_others(element, &[])?;
    let is_known = |key: &str| keys.iter().any(|known| known.eq_ignore_ascii_case(key));
    match element.attributes.iter().find(|(key, value)| !is_known(key) && !value.trim().is_empty()) {
        Some((key, _)) => Err(element.error(&format!("has the attribute {}, which is not supported", quote(key)))),
        None => Ok(()),
    }
}

/// The children of the element `list`, if `parent` has one. Each must be called `name`, and have only these attributes.
pub fn listed<'a>(parent: &'a Element, list: &str, name: &str, keys: &[&str]) -> Result<&'a [Element], InputError> {
    let children = parent.find(list)?.map_or(Ok(&[][..]), |list| list.all(name))?;
    children.iter().try_for_each(|child| expect_only(child, keys)).map(|()| children)
}

/// The one of `known` that the setting `name` is.
pub fn choice(name: &str, value: &Value, known: &[&'static str]) -> Result<&'static str, InputError> {
    known.iter().copied().find(|known| known.eq_ignore_ascii_case(&value.text)).ok_or_else(|| {
        value.error(format!(
            "{} is not supported for `{name}`; it must be {}",
            quote(&value.text),
            words::list(known, "or")
        ))
    })
}
