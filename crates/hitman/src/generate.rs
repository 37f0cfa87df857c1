//! Random maps whose mission can be completed.

use search_core::local::Random;

use crate::{Cell, Content, Facing, InputError, Map, Pose, check};

/// Maps are drawn by rejection sampling, which gives up after this many that cannot be completed.
const MAX_DRAWS: usize = 2000;

/// The kind of map to draw.
///
/// ```
/// let map = hitman::generate::Recipe::new(12, 9).guards(10).seed(7).generate()?;
/// assert!(hitman::check::is_solvable(&map));
/// # Ok::<(), hitman::InputError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Recipe {
    width: usize,
    height: usize,
    walls: usize,
    guards: usize,
    civilians: usize,
    seed: u64,
}

impl Recipe {
    /// A map with walls on 16% of its cells, guards on 7% and civilians on 6%.
    pub fn new(width: usize, height: usize) -> Self {
        let share = |percent: usize| (width.saturating_mul(height).saturating_mul(percent).saturating_add(50)) / 100;
        Self { width, height, walls: share(16), guards: share(7), civilians: share(6), seed: 0 }
    }

    /// Sets the number of walls.
    pub fn walls(self, walls: usize) -> Self {
        Self { walls, ..self }
    }

    /// Sets the number of guards.
    pub fn guards(self, guards: usize) -> Self {
        Self { guards, ..self }
    }

    /// Sets the number of civilians.
    pub fn civilians(self, civilians: usize) -> Self {
        Self { civilians, ..self }
    }

    /// Sets the seed. One seed gives one map.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Draws a map with one target, one suit and one wire, and an empty start in the south-west corner.
    ///
    /// # Errors
    /// If the size is not allowed, the things do not fit, or they never leave a way through.
    pub fn generate(&self) -> Result<Map, InputError> {
        Map::check_size(self.width, self.height)?;
        let room = self.width * self.height - 1;
        let things = [self.walls, self.guards, self.civilians].into_iter().fold(3, usize::saturating_add);
        if things > room {
            return Err(InputError::invalid(format!(
                "{things} things, with the target, the suit and the wire, do not fit in {room} cells"
            )));
        }
        let mut random = Random::new(self.seed);
        for _ in 0..MAX_DRAWS {
            let mut contents = vec![Content::Target, Content::Suit, Content::Wire];
            contents.resize(3 + self.walls, Content::Wall);
            contents.extend((0..self.guards).map(|_| Content::Guard(Facing::ALL[random.below(4)])));
            contents.extend((0..self.civilians).map(|_| Content::Civilian(Facing::ALL[random.below(4)])));
            contents.resize(room, Content::Empty);
            random.shuffle(&mut contents);
            contents.insert(0, Content::Empty);
            let map = Map::new(self.width, self.height, Pose::default(), |Cell { x, y }| contents[y * self.width + x])?;
            if check::is_solvable(&map) {
                return Ok(map);
            }
        }
        Err(InputError::invalid(format!(
            "none of {MAX_DRAWS} such maps had a way to the wire and the target; ask for fewer walls"
        )))
    }
}

/// Draws `count` maps with sides from 6 to 20, and from few walls and people to many.
pub fn assorted(count: usize, seed: u64) -> Vec<Map> {
    endless(seed).take(count).collect()
}

/// The maps of [`assorted`], each drawn on demand, so that a time limit can stop the drawing.
pub(crate) fn endless(seed: u64) -> impl Iterator<Item = Map> {
    let mut random = Random::new(seed);
    let draw = move || {
        let width = 6 + random.below(15);
        let height = 6 + random.below(15);
        let mut share = |min_percent: usize, max_percent: usize| {
            width * height * (min_percent + random.below(max_percent - min_percent + 1)) / 100
        };
        let recipe = Recipe::new(width, height).walls(share(8, 26)).guards(share(4, 12)).civilians(share(3, 11));
        recipe.seed(random.bits()).generate()
    };
    std::iter::repeat_with(draw).flatten()
}
