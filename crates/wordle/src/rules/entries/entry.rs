//! What every form of list is read into, and what its reader is asked for.

/// One word of a list as it is written, which may turn out to be no word.
pub struct Entry {
    pub line: Option<usize>,
    pub text: String,
    /// How often it is used, or its weight. Either every entry has one, or none has.
    pub count: Option<f64>,
}

#[derive(Default)]
pub struct Entries {
    pub entries: Vec<Entry>,
    /// Whether the form itself shows that it is a dictionary, with words of any length.
    pub is_dictionary: bool,
    pub notices: Vec<String>,
}

/// Where a table or JSON has its words and its counts.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub words: Option<String>,
    pub counts: Option<String>,
    /// Whether the guesses are wanted, of a file that has the answers too.
    pub prefers_guesses: bool,
}
