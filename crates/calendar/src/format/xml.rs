//! XML as a small tree with lines, and the errors of its readers.

use roxmltree::{Document, Node, ParsingOptions};

use crate::InputError;
use crate::value::Value;
use crate::words::{self, quote};

const DEEPEST: usize = 16;
/// Elements, and the texts and comments between them.
const MOST_NODES: u32 = 300_000;
/// roxmltree holds each attribute of an element against all the others.
const MOST_ATTRIBUTES: usize = 200;

pub struct Element {
    pub name: String,
    pub line: usize,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    text: String,
}

impl Element {
    /// The root of a document.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let text = text.trim_end();
        if text.split('<').any(|tag| tag.matches('=').count() > MOST_ATTRIBUTES && !tag.starts_with('!')) {
            return Err(InputError::new(format!("an element has more than {MOST_ATTRIBUTES} attributes")));
        }
        let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).map_err(refusal)?;
        let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        Self::copy(document.root_element(), &line_ends, 1)
    }

    fn copy(node: Node<'_, '_>, line_ends: &[usize], depth: usize) -> Result<Self, InputError> {
        let line = 1 + line_ends.partition_point(|&end| end < node.range().start);
        if depth > DEEPEST {
            return Err(InputError::at(Some(line), format!("elements are nested more than {DEEPEST} deep")));
        }
        let children = node.children().filter(Node::is_element).map(|child| Self::copy(child, line_ends, depth + 1));
        Ok(Self {
            name: node.tag_name().name().to_owned(),
            line,
            attributes: node
                .attributes()
                .map(|attribute| (attribute.name().into(), attribute.value().into()))
                .collect(),
            children: children.collect::<Result<_, _>>()?,
            text: node.children().filter(Node::is_text).filter_map(|text| text.text()).collect(),
        })
    }

    /// An error in a sentence whose subject is this element.
    pub fn error(&self, predicate: &str) -> InputError {
        InputError::at(Some(self.line), format!("{} {predicate}", quote(&self.name)))
    }

    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn text(&self) -> Value {
        Value::new(&self.text, Some(self.line))
    }

    pub fn find(&self, name: &str) -> Result<Option<&Self>, InputError> {
        let mut found = self.children.iter().filter(|child| child.is(name));
        let first = found.next();
        found.next().map_or(Ok(first), |second| Err(second.error("is given twice")))
    }

    pub fn child(&self, name: &str) -> Result<&Self, InputError> {
        self.find(name)?.ok_or_else(|| self.error(&format!("needs the element `{name}`")))
    }

    /// The children, all of which must have this name.
    pub fn all(&self, name: &str) -> Result<&[Self], InputError> {
        match self.children.iter().find(|child| !child.is(name)) {
            Some(stray) => Err(stray.error(&format!("does not belong here{}", words::suggestion(&stray.name, [name])))),
            None => Ok(&self.children),
        }
    }

    pub fn optional(&self, key: &str) -> Option<Value> {
        let found = self.attributes.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
        found.map(|(_, value)| Value::new(value, Some(self.line)))
    }

    pub fn attribute(&self, key: &str) -> Result<Value, InputError> {
        self.optional(key).ok_or_else(|| self.error(&format!("needs the attribute `{key}`")))
    }

    /// The items of a list that semicolons divide. An attribute that is absent has none.
    pub fn list<T>(&self, key: &str, item: impl Fn(&str) -> Result<T, InputError>) -> Result<Vec<T>, InputError> {
        let text = self.optional(key).map(|value| value.text).unwrap_or_default();
        text.split(';').filter(|text| !text.trim().is_empty()).map(item).collect()
    }

    /// A whole number no further than `most` from 0.
    pub fn signed(&self, key: &str, most: i32) -> Result<i32, InputError> {
        let value = self.attribute(key)?;
        let number = value.text.parse().ok().filter(|number| (-most..=most).contains(number));
        number.ok_or_else(|| value.is_not(&format!("a whole number from -{most} to {most}, as `{key}` must be")))
    }

    /// A whole number up to `most`.
    pub fn number(&self, key: &str, most: usize) -> Result<usize, InputError> {
        let value = self.attribute(key)?;
        let number = value.text.parse().ok().filter(|&number| number <= most);
        number.ok_or_else(|| value.is_not(&format!("a whole number from 0 to {most}, as `{key}` must be")))
    }
}

fn refusal(error: roxmltree::Error) -> InputError {
    use roxmltree::Error::{DtdDetected, NodesLimitReached, UnclosedRootNode, UnexpectedEndOfStream};
    match error {
        DtdDetected => InputError::new("a DOCTYPE is refused, since it can define entities"),
        NodesLimitReached => InputError::new(format!("there are more than {MOST_NODES} elements and texts")),
        UnclosedRootNode | UnexpectedEndOfStream => {
            InputError::new("an element is never closed; the file may be cut short")
        }
        _ => {
            let cause: String = words::tidy(&error.to_string()).chars().take(200).collect();
            InputError::at(Some(error.pos().row as usize), format!("this is not well-formed XML: {cause}"))
        }
    }
}
