//! Fills the templates of the pages.

use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, filters, functions};
use serde::Serialize;

use super::{RenderError, refusal};

/// Every value is escaped as HTML. A template has only the filters that are named here, since the whole set would add
/// 50 kB to the site's download.
pub fn fill(template: &str, page: &impl Serialize) -> Result<String, RenderError> {
    let mut environment = Environment::empty();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.add_filter("join", filters::join);
    environment.add_filter("length", filters::length);
    environment.add_function("range", functions::range);
    environment.render_str(template, Serde(page)).map_err(refusal)
}
