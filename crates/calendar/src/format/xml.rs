//! XML as a small tree. It expands no entity and limits nesting, so a hostile file costs no more than its size.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::InputError;
use crate::draft::section::Value;
use crate::words::{self, quote};

const DEEPEST: usize = 16;
const MOST_ELEMENTS: usize = 100_000;
const MOST_ATTRIBUTES: usize = 32;

#[derive(Default)]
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
        let text = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (mut reader, mut open) = (Reader::from_str(text), vec![Self::default()]);
        let (mut line, mut counted_to, mut elements) = (1, 0, 0);
        loop {
            let start = (reader.buffer_position() as usize).min(text.len());
            line += text.as_bytes()[counted_to..start].iter().filter(|&&byte| byte == b'\n').count();
            counted_to = start;
            let fault = |message: String| InputError::at(Some(line), message);
            let (event, depth) = (reader.read_event().map_err(|error| malformed(line, error))?, open.len() - 1);
            match &event {
                Event::Start(tag) | Event::Empty(tag) if depth < DEEPEST && elements < MOST_ELEMENTS => {
                    open.push(Self::opened(tag, line)?);
                    elements += 1;
                }
                Event::Start(_) | Event::Empty(_) if depth < DEEPEST => {
                    return Err(fault(format!("there are more than {MOST_ELEMENTS} elements")));
                }
                Event::Start(_) | Event::Empty(_) => {
                    return Err(fault(format!("elements are nested more than {DEEPEST} deep")));
                }
                Event::Text(text) => open[depth].text.push_str(&text.xml10_content()),
                Event::CData(text) => open[depth].text.push_str(&text.xml10_content()),
                Event::GeneralRef(name) => {
                    let reference = format!("&{};", name.xml10_content());
                    let sign = quick_xml::escape::unescape(&reference).map_err(|error| malformed(line, error))?;
                    open[depth].text.push_str(&sign);
                }
                Event::DocType(_) => return Err(fault("a DOCTYPE is refused, since it can define entities".into())),
                Event::Eof if depth > 0 => {
                    return Err(open[depth].error("is never closed; the file may be cut short"));
                }
                Event::Eof => return open.swap_remove(0).into_root(),
                Event::End(_) | Event::Comment(_) | Event::Decl(_) | Event::PI(_) => {}
            }
            if let (Event::Empty(_) | Event::End(_), [.., parent, closed]) = (&event, &mut open[..]) {
                parent.children.push(std::mem::take(closed));
                open.pop();
            }
        }
    }

    fn opened(tag: &BytesStart<'_>, line: usize) -> Result<Self, InputError> {
        let mut element = Self { name: tag.local_name().as_ref().to_owned(), line, ..Self::default() };
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(|error| malformed(line, error))?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|error| malformed(line, error))?;
            element.attributes.push((attribute.key.as_ref().to_owned(), value.into_owned()));
            if element.attributes.len() > MOST_ATTRIBUTES {
                return Err(element.error(&format!("has more than {MOST_ATTRIBUTES} attributes")));
            }
        }
        Ok(element)
    }

    fn into_root(mut self) -> Result<Self, InputError> {
        match (self.children.pop(), self.children.is_empty() && self.text.trim().is_empty()) {
            (Some(root), true) => Ok(root),
            _ => Err(InputError::new("this is not well-formed XML: it must be exactly one element")),
        }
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

    /// A whole number up to `most`.
    pub fn number(&self, key: &str, most: usize) -> Result<usize, InputError> {
        let value = self.attribute(key)?;
        let number = value.text.parse().ok().filter(|&number| number <= most);
        number.ok_or_else(|| value.is_not(&format!("a whole number from 0 to {most}, as `{key}` must be")))
    }
}

fn malformed(line: usize, error: impl std::fmt::Display) -> InputError {
    let cause: String = words::tidy(&error.to_string()).chars().take(200).collect();
    InputError::at(Some(line), format!("this is not well-formed XML: {cause}"))
}
