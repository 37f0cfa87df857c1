//! Where a search remembers the states it has reached: the open and closed lists, in one table.
//!
//! A state is stored once, with its cost and its parent, and is known elsewhere by a 31-bit id.
//! Actions are not stored: they are asked of the space again for the one path that is returned.

mod dense;
mod hashed;
mod table;

use super::{Indexed, StateSpace};
pub use table::{Id, Inserted, NO_PARENT, Record, Store};

/// Storage in a hash table. It fits every space, and takes memory only for the states reached.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hashed;

/// Storage in one array, for an [`Indexed`] space. It is about twice as fast as [`Hashed`].
///
/// It takes a cost and 4 bytes for every index, and 4 more for every state reached. With integer
/// costs, the system supplies that memory only as the search reaches it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Dense;

/// A way to store the states of `S`: [`Hashed`] or [`Dense`]. It cannot be implemented elsewhere.
pub trait Storage<S: StateSpace>: Layout<Table<S::State, S::Cost>: Store<S>> {}

impl<S: StateSpace> Storage<S> for Hashed {}
impl<S: Indexed> Storage<S> for Dense {}

/// A [`Storage`] before its space is named, so that a searcher outlives borrowed spaces. It cannot be
/// implemented elsewhere.
pub trait Layout: Sealed {
    #[doc(hidden)]
    type Table<T, C>: Default;
}

pub trait Sealed {}

impl Sealed for Hashed {}
impl Sealed for Dense {}

impl Layout for Hashed {
    type Table<T, C> = hashed::Table<T, C>;
}

impl Layout for Dense {
    type Table<T, C> = dense::Table<C>;
}
