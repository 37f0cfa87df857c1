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
    /// The longest straight run in which walls are laid. At 1 they are scattered.
    max_wall_length: usize,
    seed: u64,
}

impl Recipe {
    /// A map with walls on 16% of its cells, guards on 7% and civilians on 6%.
    pub fn new(width: usize, height: usize) -> Self {
        let share = |percent: usize| (width.saturating_mul(height).saturating_mul(percent).saturating_add(50)) / 100;
        Self { width, height, walls: share(16), guards: share(7), civilians: share(6), max_wall_length: 1, seed: 0 }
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
            let laid = self.lay_walls(&mut random);
            let laid_walls = laid.iter().filter(|&&is_wall| is_wall).count();
            contents.resize(3 + self.walls - laid_walls, Content::Wall);
            contents.extend((0..self.guards).map(|_| Content::Guard(Facing::ALL[random.below(4)])));
            contents.extend((0..self.civilians).map(|_| Content::Civilian(Facing::ALL[random.below(4)])));
            contents.resize(room - laid_walls, Content::Empty);
            random.shuffle(&mut contents);
            contents.insert(0, Content::Empty);
            let mut scattered = contents.into_iter();
            let content = |Cell { x, y }| {
                if laid[y * self.width + x] { Content::Wall } else { scattered.next().unwrap_or(Content::Empty) }
            };
            let map = Map::new(self.width, self.height, Pose::default(), content)?;
            if check::is_solvable(&map) {
                return Ok(map);
            }
        }
        Err(InputError::invalid(format!(
            "none of {MAX_DRAWS} such maps had a way to the wire and the target; ask for fewer walls"
        )))
    }

    /// For each cell, whether a run of walls covers it. Where runs cross, the walls that are left over are scattered.
    fn lay_walls(&self, random: &mut Random) -> Vec<bool> {
        let mut is_wall = vec![false; self.width * self.height];
        let mut left = if self.max_wall_length > 1 { self.walls } else { 0 };
        while left > 0 {
            let at = random.below(is_wall.len());
            let along_row = (1, self.width - at % self.width);
            let along_column = (self.width, self.height - at / self.width);
            let (stride, room) = if random.below(2) == 0 { along_row } else { along_column };
            let length = (1 + random.below(self.max_wall_length)).min(room).min(left);
            (0..length).for_each(|step| is_wall[at + step * stride] = true);
            left -= length;
        }
        // The start stays open.
        is_wall[0] = false;
        is_wall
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

/// Draws a map to learn from. Sides run from 4 to 22, a map may be bare or crowded, and one in three has straight walls.
pub(crate) fn for_training(random: &mut Random) -> Map {
    loop {
        let width = 4 + random.below(19);
        let height = 4 + random.below(19);
        // The mean of two draws makes the middling densities the most common.
        let mut share =
            |max_percent: usize| width * height * (random.below(max_percent + 1) + random.below(max_percent + 1)) / 200;
        let recipe = Recipe::new(width, height).walls(share(34)).guards(share(16)).civilians(share(14));
        let max_wall_length = if random.below(3) == 0 { 2 + random.below(6) } else { 1 };
        if let Ok(map) = (Recipe { max_wall_length, ..recipe }).seed(random.bits()).generate() {
            return map;
        }
    }
}
