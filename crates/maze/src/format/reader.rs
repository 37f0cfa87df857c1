//! Tells the formats apart, and gives them what the caller knows of a maze.

use super::document::Document;
use super::error::Fault;
use super::lines::lines;
use super::{movingai, prolog, text, thin_walls};
use crate::{Cell, InputError, Terrain};

/// Reads a maze, with settings that add to its file or settle a doubt about it.
///
/// ```
/// use maze::Cell;
/// use maze::format::Reader;
///
/// // The end points are on 0, so 1 is a wall.
/// let reader = Reader::default().start(Cell::new(0, 0)).exit(Cell::new(1, 1));
/// assert!(!reader.read("0,1\n0,0")?.grid.is_free(Cell::new(1, 0)));
/// assert!(Reader::default().read("0,1\n0,0").is_err());
/// # Ok::<(), maze::InputError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    costs: Vec<(char, Terrain)>,
    start: Option<Cell>,
    exits: Vec<Cell>,
    #[cfg(feature = "image")]
    is_inverted: bool,
}

impl Reader {
    /// Reads `character` as `terrain`, in place of what the format makes of it.
    ///
    /// ```
    /// use maze::format::Reader;
    /// use maze::{Cell, Terrain};
    ///
    /// let swamp = Terrain::new(2.5)?;
    /// assert_eq!(Reader::default().cost('~', swamp).read("S~E")?.grid.get(Cell::new(1, 0)), Some(swamp));
    /// # Ok::<(), maze::InputError>(())
    /// ```
    pub fn cost(mut self, character: char, terrain: Terrain) -> Self {
        self.costs.push((character, terrain));
        self
    }

    /// Sets the start, in place of the file's.
    pub fn start(self, start: Cell) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Adds an exit. The file's own are then left out.
    pub fn exit(mut self, exit: Cell) -> Self {
        self.exits.push(exit);
        self
    }

    /// Takes the light pixels of an image for its walls, and the dark ones as free.
    #[cfg(feature = "image")]
    pub fn invert(self) -> Self {
        Self { is_inverted: true, ..self }
    }

    /// Reads any format but an image. If the start is on the water of a MovingAI map, the water is what is free.
    ///
    /// # Errors
    /// The first fault in the text, with its line; or if a character with a [cost](Self::cost) is not a visible one
    /// of ASCII, is `;`, has two costs or marks an end point, or the format has no such characters.
    pub fn read(&self, text: &str) -> Result<Document, InputError> {
        let costs = &self.checked_costs()?;
        let ends: Vec<Cell> = self.start.iter().chain(&self.exits).copied().collect();
        let first = lines(text).next().ok_or(Fault::Empty)?;
        let word = first.text.split(|character: char| !character.is_ascii_alphabetic()).next().unwrap_or_default();
        let starts_with = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
        let has_cost = |byte: u8| costs.iter().any(|(own, _)| own.eq_ignore_ascii_case(&byte));
        let is_a_row = first.text.bytes().all(|byte| b"#.SEse123456789".contains(&byte) || has_cost(byte));
        // A Prolog comment begins as a wall of Pac-Man does, but no fact is without a bracket.
        let is_prolog = !is_a_row
            && ((first.text.starts_with(['%', '/', ':']) && text.contains('('))
                || (!word.is_empty()
                    && first.text.contains(['(', '_'])
                    && !first.text.split('(').next().is_some_and(|name| name.contains('='))));
        let document = if starts_with(&["version"]) {
            return Err(first.error(Fault::IsAScenario));
        } else if starts_with(&["type", "height", "width"]) {
            movingai::read(text, costs)
        } else if is_prolog {
            if costs.is_empty() { prolog::read(text) } else { Err(Fault::CostsInProlog.into()) }
        } else if !has_cost(b'-')
            && lines(text).find(|line| !line.text.starts_with(';')).is_some_and(thin_walls::begins)
        {
            if costs.is_empty() {
                thin_walls::read(text, !ends.is_empty())
            } else {
                Err(Fault::CostsInThinWalls.into())
            }
        } else {
            text::read(text, costs, &ends)
        };
        document.map(|document| self.with_ends(document))
    }

    /// Reads a PNG or PGM image, in which a light pixel is a free cell. [`is_image`](super::is_image) tells one from text.
    ///
    /// # Errors
    /// If it is damaged, or has a clearly coloured pixel, which could be a wall or a mark; or if it has more than 8,192
    /// by 8,192 pixels, which is found before they are decoded.
    #[cfg(feature = "image")]
    pub fn read_image(&self, bytes: &[u8]) -> Result<Document, InputError> {
        if !self.costs.is_empty() {
            return Err(InputError::new("only text has characters to give a cost to"));
        }
        let has_ends = self.start.is_some() || !self.exits.is_empty();
        super::image::read(bytes, self.is_inverted, has_ends).map(|document| self.with_ends(document))
    }

    fn with_ends(&self, mut document: Document) -> Document {
        document.start = self.start.or(document.start);
        if !self.exits.is_empty() {
            document.exits.clone_from(&self.exits);
        }
        let first_end = document.start.or(document.exits.first().copied());
        if let Some(water) = document.water.as_ref().filter(|water| first_end.is_some_and(|end| water.is_free(end))) {
            document.notices.push("the route is on water, and cannot leave it".to_owned());
            document.grid = water.clone();
        }
        document
    }

    fn checked_costs(&self) -> Result<Vec<(u8, Terrain)>, InputError> {
        let byte = |&(character, terrain): &(char, Terrain)| {
            let is_allowed = character.is_ascii_graphic() && character != ';';
            if is_allowed { Ok((character as u8, terrain)) } else { Err(Fault::NoCostCharacter(character)) }
        };
        let costs = self.costs.iter().map(byte).collect::<Result<Vec<_>, _>>()?;
        let is_contradicted = |(own, terrain): &&(u8, Terrain)| {
            costs.iter().any(|(other, its)| own.eq_ignore_ascii_case(other) && terrain != its)
        };
        if let Some(&(character, _)) = costs.iter().find(is_contradicted) {
            return Err(Fault::TwoCosts(character.into()).into());
        }
        Ok(costs)
    }
}
