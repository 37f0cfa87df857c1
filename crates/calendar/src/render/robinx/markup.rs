//! The pieces of XML that the RobinX writers share.

pub const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;

/// An empty element on a line of its own for each name with its attributes.
pub fn lines(tags: impl IntoIterator<Item = String>) -> String {
    tags.into_iter().map(|tag| format!("      <{tag}/>\n")).collect()
}
