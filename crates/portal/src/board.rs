//! The validated model. Each kind of piece is a bitboard, in which bit `8 * row + column` stands for a cell, counted
//! from the north-west corner.

pub(crate) const SIDE: usize = 8;
pub(crate) const CELLS: usize = SIDE * SIDE;
pub(crate) const MAX_GEMS: u32 = 3;

/// A position of the puzzle: a start, or one reached in play.
///
/// It parses from and prints as eight lines of eight characters: `.` empty, `#` wall, `I` ice, `P`
/// portal, `H` hammer, `M` monster, `G` gem, `R` rival, `A` the monster holding the hammer and `*`
/// the monster in the portal. Where a [switch](crate::Switch) lets two things share a cell, the
/// text shows the upper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) walls: u64,
    pub(crate) ice: u64,
    pub(crate) gems: u64,
    /// One cell.
    pub(crate) monster: u64,
    /// One cell.
    pub(crate) portal: u64,
    /// One cell or none.
    pub(crate) rival: u64,
    /// One cell while the hammer lies on the board, and otherwise none.
    pub(crate) hammer: u64,
    pub(crate) armed: bool,
}

/// The status of a game after a tilt.
#[doc(alias = "Status")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Standing {
    /// Neither won nor lost.
    Playing,
    /// The monster is in the portal.
    Won,
    /// The monster is in the portal, and the three gems form a chain.
    WonWithBonus,
    /// The rival has caught the monster.
    Caught,
}

impl Standing {
    /// `playing`, `won`, `won-bonus` or `caught`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::WonWithBonus => "won-bonus",
            Self::Caught => "caught",
        }
    }
}

impl Board {
    /// The monster's column and row, from 0 at the north-west.
    pub fn monster(&self) -> (usize, usize) {
        let cell = self.monster.trailing_zeros() as usize;
        (cell % SIDE, cell / SIDE)
    }

    /// Whether the rival is on the board.
    pub fn has_rival(&self) -> bool {
        self.rival != 0
    }

    /// The same board with the rival's cell empty.
    #[must_use]
    pub fn without_rival(&self) -> Self {
        Self { rival: 0, ..*self }
    }

    /// The number of gems, from 0 to 3.
    pub fn gems(&self) -> u32 {
        self.gems.count_ones()
    }

    /// Whether the monster holds the hammer.
    pub fn is_armed(&self) -> bool {
        self.armed
    }

    /// The eight rows in the text format, from north to south.
    pub fn rows(&self) -> Vec<String> {
        (0..SIDE).map(|row| (0..SIDE).map(|column| self.character(row * SIDE + column)).collect()).collect()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.monster == self.portal
    }

    /// The character of the uppermost thing in `cell`.
    pub(crate) fn character(&self, cell: usize) -> char {
        let layers = [
            (self.monster & self.portal, '*'),
            (self.monster, if self.armed { 'A' } else { 'M' }),
            (self.rival, 'R'),
            (self.gems, 'G'),
            (self.ice, 'I'),
            (self.portal, 'P'),
            (self.hammer, 'H'),
            (self.walls, '#'),
        ];
        layers.into_iter().find(|(cells, _)| cells >> cell & 1 == 1).map_or('.', |(_, character)| character)
    }

    /// The board with these characters. The caller must have checked the number of each piece.
    pub(crate) fn from_characters(characters: &[char; CELLS]) -> Self {
        let cells =
            |wanted: &str| (0..CELLS).filter(|&cell| wanted.contains(characters[cell])).map(|cell| 1 << cell).sum();
        Self {
            walls: cells("#"),
            ice: cells("I"),
            gems: cells("G"),
            monster: cells("MA*"),
            portal: cells("P*"),
            rival: cells("R"),
            hammer: cells("H"),
            armed: characters.contains(&'A'),
        }
    }
}

/// The indices of the cells in `set`, in increasing order.
pub(crate) fn cells(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}
