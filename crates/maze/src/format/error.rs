//! What can be wrong with a file.

use common::ErrorKind;
use common::words::excerpt;

use crate::{InputError, RulesError};

impl From<Fault> for InputError {
    fn from(fault: Fault) -> Self {
        let kind = match fault {
            Fault::Rules(error) => return error.into(),
            Fault::NewerVersion(_) | Fault::ScenarioVersion(_) => ErrorKind::UnsupportedVersion,
            Fault::UnknownFact { .. } => ErrorKind::UnknownName,
            Fault::Unwritable(_)
            | Fault::SecondStart(_)
            | Fault::ZeroOrOne
            | Fault::OneAmongSpaces
            | Fault::Contradiction(_)
            | Fault::OtherMap { .. }
            | Fault::PositionOutside { .. }
            | Fault::PositionBlocked { .. } => ErrorKind::Invalid,
            _ => ErrorKind::Malformed,
        };
        Self::of_kind(kind, fault.to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error(transparent)]
    Rules(RulesError),
    #[error("there is no maze in it: the file is empty")]
    Empty,
    #[error("this is a scenario file, which lists queries; a maze or a map is needed here")]
    IsAScenario,
    #[error("this file is in maze format {0}, and this release reads format 1 only")]
    NewerVersion(u32),
    #[error("{0:?} cannot stand for a terrain; use a visible character of ASCII, other than `;`")]
    NoCostCharacter(char),
    #[error("{0:?} is given two costs; a letter is the same in either case")]
    TwoCosts(char),
    #[error("`S` and `E`, in either case, mark the start and the exits, so they cannot be given a cost")]
    CostOfAnEnd,
    #[error("this is a map; give its scenario file after it")]
    IsAMap,
    #[error("this is a file of patches, which only a dynamic scenario can name")]
    IsPatches,
    #[error("Prolog facts have no characters to give a cost to")]
    CostsInProlog,
    #[error("{0}")]
    Unwritable(&'static str),

    #[error("this row has {found} cells, but {source_of_width} {expected}")]
    RaggedRow { found: usize, expected: usize, source_of_width: &'static str },
    #[error("{character:?} is not a cell; the characters are {legend}")]
    UnknownCharacter { character: char, legend: &'static str },
    #[error(
        "a space inside a row could be a free cell or a separator; write every free cell as `.`, or every one as a space"
    )]
    SpaceInRow,
    #[error("this is a second start; the first is on line {0}")]
    SecondStart(usize),

    #[error(
        "it is not clear whether 1 or 0 is a wall, since the start and the exits do not settle it; give --cost 1=wall \
         or --cost 0=wall"
    )]
    ZeroOrOne,
    #[error(
        "it has 1 and no other wall, so it is not clear what 1 is; give --cost 1=wall, or --cost 1=1 if it is free"
    )]
    OneAmongSpaces,
    #[error(
        "0 is a cell only in a maze of 0 and 1; remove any heading or size above the rows, or say what each digit is, as \
         in --cost 0=1 --cost 1=wall"
    )]
    ZeroAmongDigits,
    #[error("this is a second array of rows; a file has one maze")]
    SecondArray,
    #[error("a maze with thin walls has no characters to give a cost to")]
    CostsInThinWalls,
    #[error("this line of walls has no post where the first line has one")]
    MissingPost,
    #[error("a drawing of thin walls begins and ends with a line of posts, with a line of cells between each two")]
    UnevenDrawing,

    #[error("expected {expected}, but found `{found}`")]
    Expected { expected: &'static str, found: String },
    #[error("{0} is missing")]
    Missing(&'static str),
    #[error("{0} is given twice, with different values")]
    Contradiction(&'static str),
    #[error("the header gives a width of {} and a height of {}, but the rows make {} and {}", stated.0, stated.1, found.0, found.1)]
    WrongSize { stated: (usize, usize), found: (usize, usize) },
    #[error("the header gives a height of {stated}, but the map has {found} rows")]
    WrongHeight { stated: u64, found: usize },

    #[error(
        "a query has 9 fields (bucket, map, width, height, start x, start y, goal x, goal y, length), \
         but this line has {0}"
    )]
    FieldCount(usize),
    #[error("expected a scenario, which begins with `version 1`, but found `{0}`")]
    ScenarioVersion(String),
    #[error("this query is for a map {} wide and {} high, but the map is {} wide and {} high", stated.0, stated.1, actual.0, actual.1)]
    OtherMap { stated: (u32, u32), actual: (u32, u32) },

    #[error("this is a dynamic scenario, which brings its own map; give it alone")]
    IsDynamic,
    #[error("this scenario is for a fixed map; give the map's file before it")]
    IsNotDynamic,
    #[error("there is no patch {number}; the file of patches has {count}, numbered from 0")]
    NoSuchPatch { number: usize, count: usize },
    #[error("the header gives {stated} patches, but the file has {found}")]
    WrongPatchCount { stated: usize, found: usize },

    #[error("`{name}` is not a fact of a maze; did you mean `{nearest}`?")]
    UnknownFact { name: String, nearest: &'static str },
    #[error("`{0}` is defined by a rule or a directive, and only plain facts can be read; list its cells one by one")]
    Rule(&'static str),
    #[error("this loads another file, which may hold walls and is not read; copy its facts into this one")]
    Include,
    #[error("pos({row},{column}) is outside the maze, whose rows run from 1 to {rows} and columns from 1 to {columns}")]
    PositionOutside { row: u64, column: u64, rows: u32, columns: u32 },
    #[error("the {role} pos({row},{column}) is blocked: it is also `occupata`")]
    PositionBlocked { role: &'static str, row: u64, column: u64 },
}

impl Fault {
    pub(super) fn expected(expected: &'static str, found: &str) -> Self {
        Self::Expected { expected, found: excerpt(found) }
    }
}
