//! The tags and comments of a game file.

/// A format that has annotations. They are written back only in the format that they were read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Pgn,
    Ggf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// The number of moves and passes before it.
    pub after: usize,
    /// In GGF, this is a move's evaluation and time.
    pub text: String,
}

/// What a file says about a game beyond the fields of a [`Record`](crate::Record).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    notation: Option<Notation>,
    /// Each name with its value.
    tags: Vec<(String, String)>,
    pub comments: Vec<Comment>,
    /// The result as PGN gave it, which may name only the winner.
    pub result: Option<String>,
}

impl Annotations {
    pub fn add_tag(&mut self, notation: Notation, name: &str, value: &str) {
        self.notation = Some(notation);
        self.tags.push((name.to_owned(), value.to_owned()));
    }

    pub fn add_comment(&mut self, notation: Notation, after: usize, text: &str) {
        self.notation = Some(notation);
        self.comments.push(Comment { after, text: text.replace(char::is_control, " ") });
    }

    pub fn tags(&self, notation: Notation) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().filter(move |_| self.notation == Some(notation)).map(|(name, value)| (&name[..], &value[..]))
    }

    pub fn comments(&self, notation: Notation, after: usize) -> impl Iterator<Item = &str> {
        self.comments
            .iter()
            .filter(move |comment| comment.after == after && self.notation == Some(notation))
            .map(|comment| &comment.text[..])
    }
}
