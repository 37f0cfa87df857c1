//! Places in a league's lists. Teams and rounds are plain numbers, as [`Game`](crate::Game) has them.

/// Declares each id, with `Vec<Item>` indexed by it.
macro_rules! ids {
    ($($id:ident: $item:ty),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub usize);

        impl std::ops::Index<$id> for Vec<$item> {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self[id.0]
            }
        }

        impl std::ops::IndexMut<$id> for Vec<$item> {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self[id.0]
            }
        }
    )*};
}

ids!(CalendarId: super::Calendar, DivisionId: super::Division, GroundId: super::Ground, RuleId: super::Rule);
