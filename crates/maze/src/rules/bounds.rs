//! The bounds of the model, which both its types and their errors state.

pub const MAX_CELLS: u64 = 1 << 28;
pub const MAX_UNIT_SIZE: u32 = 64;
pub const MIN_COST: f64 = 0.001;
pub const MAX_COST: f64 = 1_000_000.0;
