//! A stable sort that is compiled only once.
//!
//! The standard library's is compiled afresh for each call, at 6 kB a time, which over this crate's fifty calls is a
//! twentieth of what the site's planner downloads. Inner loops keep the standard one, which is quicker.

use std::cmp::Ordering;

pub trait OrderByKey<T> {
    /// As `sort_by_cached_key`.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderByKey<T> for [T] {
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        sort_indices(keys.len(), &|one, other| keys[one].cmp(&keys[other]), &mut |one, other| self.swap(one, other));
    }
}

/// `compare` takes the places that two items had at first.
#[inline(never)]
fn sort_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering, swap: &mut dyn FnMut(usize, usize)) {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for start in 0..count {
        // Follows one cycle of the permutation, and marks each place as settled.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use search_core::local::Random;

    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = Random::new(1);
        for length in 0..100 {
            let mut ours: Vec<(usize, usize)> = (0..length).map(|place| (random.below(7), place)).collect();
            let mut standard = ours.clone();
            ours.order_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
