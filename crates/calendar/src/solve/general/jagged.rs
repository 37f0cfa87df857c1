//! Many short lists in one allocation.

use std::ops::Index;

use crate::order::OrderByKey;

/// Lists by number, in compressed sparse rows.
#[derive(Default)]
pub struct Jagged<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Jagged<T> {
    /// `count` lists, from each item with the number of its list.
    pub fn new(count: usize, mut items: Vec<(u32, T)>) -> Self {
        items.order_by_key(|&(list, _)| list);
        let mut starts = vec![0; count + 1];
        items.iter().for_each(|&(list, _)| starts[list as usize + 1] += 1);
        (0..count).for_each(|list| starts[list + 1] += starts[list]);
        Self { starts, items: items.into_iter().map(|(_, item)| item).collect() }
    }
}

impl<T> Index<usize> for Jagged<T> {
    type Output = [T];

    #[inline(always)]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
