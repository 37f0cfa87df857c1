//! The tags and comments of a game file.

/// A format that has annotations. Only comments in words pass from one to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Pgn,
    Ggf,
}

/// The tag that holds a comment in GGF.
pub const GGF_COMMENT: &str = "C";

#[derive(Clone, Debug, PartialEq, Eq)]
struct Tag {
    /// The number of moves and passes before it, which is 0 in the header.
    after: usize,
    name: String,
    value: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Comment {
    /// The number of moves and passes before it.
    after: usize,
    /// In GGF, this is a move's evaluation and time.
    text: String,
}

/// What a file says about a game beyond the fields of a [`Record`](crate::Record).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    notation: Option<Notation>,
    tags: Vec<Tag>,
    comments: Vec<Comment>,
    /// The result as PGN gave it, which may name only the winner.
    pub pgn_result: Option<String>,
    /// The result as GGF gave it, if the record cannot hold it exactly. With komi, a margin has a fraction.
    pub ggf_result: Option<String>,
}

impl Annotations {
    pub fn add_tag(&mut self, notation: Notation, after: usize, name: &str, value: &str) {
        self.notation = Some(notation);
        self.tags.push(Tag { after, name: name.to_owned(), value: value.to_owned() });
    }

    pub fn add_comment(&mut self, notation: Notation, after: usize, text: &str) {
        self.notation = Some(notation);
        self.comments.push(Comment { after, text: text.replace(char::is_control, " ") });
    }

    /// Drops whatever follows the move of this `number`, counted from 1, or a later one.
    pub fn forget_from(&mut self, number: usize) {
        self.tags.retain(|tag| tag.after < number);
        self.comments.retain(|comment| comment.after < number);
    }

    /// The name and the value of each tag that comes `after` this many moves.
    pub fn tags(&self, notation: Notation, after: usize) -> impl Iterator<Item = (&str, &str)> {
        self.tags
            .iter()
            .filter(move |tag| tag.after == after && self.notation == Some(notation))
            .map(|tag| (&tag.name[..], &tag.value[..]))
    }

    pub fn comments(&self, notation: Notation, after: usize) -> impl Iterator<Item = &str> {
        self.comments
            .iter()
            .filter(move |comment| comment.after == after && self.notation == Some(notation))
            .map(|comment| &comment.text[..])
    }

    /// The comments in words that come `after` this many moves, from either format.
    pub fn remarks(&self, after: usize) -> impl Iterator<Item = &str> {
        let of_ggf = self.tags(Notation::Ggf, after).filter(|&(name, _)| name == GGF_COMMENT).map(|(_, text)| text);
        self.comments(Notation::Pgn, after).chain(of_ggf)
    }

    /// Whether it has tags, other than comments, that only `notation` can hold.
    pub fn has_tags_of(&self, notation: Notation) -> bool {
        self.notation == Some(notation)
            && self.tags.iter().any(|tag| notation == Notation::Pgn || tag.name != GGF_COMMENT)
    }

    /// Whether a move has its evaluation or its time, as in GGF.
    pub fn has_evaluations(&self) -> bool {
        self.notation == Some(Notation::Ggf) && self.comments.iter().any(|it| !it.text.trim_matches('/').is_empty())
    }

    /// The sign of Black's margin, if PGN named only the winner or a draw, as in chess.
    pub fn winner_only(&self) -> Option<i32> {
        match self.pgn_result.as_deref()? {
            "1-0" => Some(1),
            "0-1" => Some(-1),
            "1/2-1/2" => Some(0),
            _ => None,
        }
    }
}
