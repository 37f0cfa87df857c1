//! The validated model: a map, and what Hitman can do on it.

use crate::{ErrorKind, InputError};

/// How many cells ahead Hitman sees.
pub(crate) const SIGHT_RANGE: usize = 3;
/// Hitman hears people up to this many cells away in each direction, which makes a 5 by 5 square.
pub(crate) const HEARING_RANGE: usize = 2;
/// Hearing saturates: this count means this many people or more.
pub(crate) const MAX_HEARD: usize = 5;
/// The penalty that each watching guard adds to an action.
pub(crate) const GUARD_PENALTY: u32 = 5;
/// The penalty for neutralizing a guard or a civilian.
pub(crate) const NEUTRALIZE_PENALTY: u32 = 20;
/// The penalty that each witness adds to a kill, a neutralization or a change of clothes.
pub(crate) const WITNESS_PENALTY: u32 = 100;
/// The score for each cell that is right at the end of phase 1.
pub(crate) const POINTS_PER_CELL: i64 = 2;

/// A place on the map. `(0, 0)` is the south-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// Grows to the east.
    pub x: usize,
    /// Grows to the north.
    pub y: usize,
}

/// Where somebody looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Facing {
    /// Towards greater `y`.
    #[default]
    North,
    /// Towards greater `x`.
    East,
    /// Towards smaller `y`.
    South,
    /// Towards smaller `x`.
    West,
}

/// Where Hitman stands and looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pose {
    /// His cell.
    pub cell: Cell,
    /// His facing.
    pub facing: Facing,
}

/// What a cell holds. Anything but [`Empty`](Self::Empty) stops a line of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    /// `.`
    Empty,
    /// `#`
    Wall,
    /// `T`
    Target,
    /// `D`, the disguise.
    Suit,
    /// `P`, the piano wire.
    Wire,
    /// `GN`, `GE`, `GS` or `GW`. Watches two cells, and cannot be walked through.
    Guard(Facing),
    /// `CN`, `CE`, `CS` or `CW`. Watches one cell, and hides Hitman from guards in its own.
    Civilian(Facing),
}

/// Something that Hitman does. Only the first three are allowed in phase 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// `M`
    Move,
    /// `R`
    TurnClockwise,
    /// `L`
    TurnAntiClockwise,
    /// `P`
    TakeWeapon,
    /// `D`
    TakeSuit,
    /// `U`
    PutOnSuit,
    /// `K`
    KillTarget,
    /// `G`
    NeutralizeGuard,
    /// `C`
    NeutralizeCivil,
}

/// A board and a start. It may have any number of targets, suits and wires.
///
/// It parses from and prints as `size WIDTH HEIGHT`, `start X Y FACING`, and the rows of tokens, the
/// northernmost first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    width: usize,
    /// Row by row from the south.
    pub(crate) contents: Vec<Content>,
    start: Pose,
}

impl Facing {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The facing that points the other way.
    pub(crate) fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The facing after this many quarter turns clockwise.
    #[must_use]
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters % 4) % 4]
    }

    /// `N`, `E`, `S` or `W`.
    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }
}

impl Content {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let things = [Self::Empty, Self::Wall, Self::Target, Self::Suit, Self::Wire];
        things.into_iter().chain(Facing::ALL.map(Self::Guard)).chain(Facing::ALL.map(Self::Civilian))
    }

    /// Its token in a map file.
    pub fn token(self) -> &'static str {
        match self {
            Self::Empty => ".",
            Self::Wall => "#",
            Self::Target => "T",
            Self::Suit => "D",
            Self::Wire => "P",
            Self::Guard(facing) => ["GN", "GE", "GS", "GW"][facing as usize],
            Self::Civilian(facing) => ["CN", "CE", "CS", "CW"][facing as usize],
        }
    }

    /// Whether Hitman may step into it.
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Wall | Self::Guard(_))
    }

    pub(crate) fn is_guard(self) -> bool {
        matches!(self, Self::Guard(_))
    }

    pub(crate) fn is_civilian(self) -> bool {
        matches!(self, Self::Civilian(_))
    }

    pub(crate) fn is_person(self) -> bool {
        self.is_guard() || self.is_civilian()
    }
}

impl Action {
    /// All nine.
    pub const ALL: [Self; 9] = [
        Self::Move,
        Self::TurnClockwise,
        Self::TurnAntiClockwise,
        Self::TakeWeapon,
        Self::TakeSuit,
        Self::PutOnSuit,
        Self::KillTarget,
        Self::NeutralizeGuard,
        Self::NeutralizeCivil,
    ];

    /// Its letter in a plan.
    pub fn letter(self) -> char {
        ['M', 'R', 'L', 'P', 'D', 'U', 'K', 'G', 'C'][self as usize]
    }

    /// The action with this letter, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.letter().eq_ignore_ascii_case(&letter))
    }

    /// Whether it is a move or a turn, which are the actions of phase 1.
    pub(crate) fn is_walking(self) -> bool {
        matches!(self, Self::Move | Self::TurnClockwise | Self::TurnAntiClockwise)
    }

    /// Its name in a call to the referee.
    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::TurnClockwise => "turn_clockwise",
            Self::TurnAntiClockwise => "turn_anti_clockwise",
            Self::TakeWeapon => "take_weapon",
            Self::TakeSuit => "take_suit",
            Self::PutOnSuit => "put_on_suit",
            Self::KillTarget => "kill_target",
            Self::NeutralizeGuard => "neutralize_guard",
            Self::NeutralizeCivil => "neutralize_civil",
        }
    }
}

impl Map {
    /// The longest side of a map.
    pub const MAX_SIDE: usize = 128;

    /// A map whose cells hold what `content` says.
    ///
    /// # Errors
    /// If a side is 0 or too long, or the start is off the map, on a wall or on a guard.
    pub fn new(
        width: usize,
        height: usize,
        start: Pose,
        content: impl FnMut(Cell) -> Content,
    ) -> Result<Self, InputError> {
        Self::check_size(width, height)?;
        let map = Self { width, contents: cells(width, height).map(content).collect(), start };
        let Cell { x, y } = start.cell;
        match map.get(start.cell) {
            Some(content) if content.is_open() => Ok(map),
            Some(content) => {
                Err(InputError::invalid(format!("Hitman cannot start at {x} {y}, which holds `{}`", content.token())))
            }
            None => Err(InputError::invalid(format!("the start {x} {y} is off the map, which is {width} by {height}"))),
        }
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), InputError> {
        if [width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            return Ok(());
        }
        let kind = if width.max(height) > Self::MAX_SIDE { ErrorKind::TooLarge } else { ErrorKind::Invalid };
        let message = format!("a map's sides run from 1 to {}, and this is {width} by {height}", Self::MAX_SIDE);
        Err(InputError::of_kind(kind, message))
    }

    /// Its columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Its rows.
    pub fn height(&self) -> usize {
        self.contents.len() / self.width
    }

    /// Where Hitman begins each phase, and must end the second.
    pub fn start(&self) -> Pose {
        self.start
    }

    /// What `cell` holds; `None` off the map.
    pub fn get(&self, cell: Cell) -> Option<Content> {
        (cell.x < self.width && cell.y < self.height()).then(|| self.contents[cell.y * self.width + cell.x])
    }

    /// Every cell and what it holds, row by row from the south.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Content)> {
        cells(self.width, self.height()).zip(self.contents.iter().copied())
    }

    pub(crate) fn clear(&mut self, cell: Cell) {
        self.contents[cell.y * self.width + cell.x] = Content::Empty;
    }

    /// The cells in a straight line from `cell`, without it, up to the edge.
    pub(crate) fn ray(&self, cell: Cell, facing: Facing) -> impl Iterator<Item = (Cell, Content)> {
        let (dx, dy) = [(0, 1), (1, 0), (0, -1), (-1, 0)][facing as usize];
        (1..).map_while(move |steps: isize| {
            let next = Cell { x: cell.x.checked_add_signed(dx * steps)?, y: cell.y.checked_add_signed(dy * steps)? };
            Some((next, self.get(next)?))
        })
    }
}

/// The cells of a map of this size, row by row from the south.
pub(crate) fn cells(width: usize, height: usize) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
}
