//! For tables that are too large for the processor's near caches, and are read in no order.
//!
//! The game search and the Othello solver use these. They are not an interface for other programs.

// Both are hints, which change nothing but the time.
#![allow(unsafe_code)]

use std::ops::{Deref, DerefMut};

const HUGE_PAGE: usize = 2 << 20;

/// Asks the processor to bring `place` into its cache.
#[inline(always)]
pub fn prefetch<T>(place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(place).cast());
    }
    let _ = place;
}

/// A slice that, from 2 MiB on, lies in huge pages if the system has them. With small ones, finding the
/// page can take as long as reading from it. That costs up to 4 MiB more memory.
#[derive(Debug)]
pub struct Pages<T> {
    items: Vec<T>,
    /// The items before the first page boundary, which are only padding.
    skipped: usize,
}

impl<T> Pages<T> {
    /// So many items, each from `fill`.
    pub fn new(len: usize, fill: impl FnMut() -> T) -> Self {
        let is_large = len.saturating_mul(size_of::<T>()) >= HUGE_PAGE;
        let padding = if is_large { HUGE_PAGE / size_of::<T>() } else { 0 };
        let mut items = Vec::<T>::with_capacity(len.saturating_add(2 * padding));
        let before = items.as_ptr().cast::<u8>().align_offset(HUGE_PAGE);
        let skipped = if is_large { before.div_ceil(size_of::<T>()).min(padding) } else { 0 };
        #[cfg(target_os = "linux")]
        if let Some(bytes) = (items.capacity() * size_of::<T>()).checked_sub(before).filter(|_| is_large) {
            let start = items.as_mut_ptr().cast::<u8>().wrapping_add(before);
            // SAFETY: these pages are the vector's own. If the advice is refused, they stay small.
            unsafe { libc::madvise(start.cast(), bytes / HUGE_PAGE * HUGE_PAGE, libc::MADV_HUGEPAGE) };
        }
        items.resize_with(skipped + len, fill);
        Self { items, skipped }
    }
}

impl<T: Clone> Clone for Pages<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.len(), || self[0].clone());
        copy.clone_from_slice(self);
        copy
    }
}

impl<T> Deref for Pages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[self.skipped..]
    }
}

impl<T> DerefMut for Pages<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[self.skipped..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn padding_never_shows() {
        for len in [0, 5, HUGE_PAGE / 24 + 1, HUGE_PAGE / 8] {
            let mut pages = Pages::new(len, || [0_u64; 3]);
            pages.iter_mut().zip(0..).for_each(|(item, number)| item[0] = number);
            assert!(pages.clone().iter().map(|item| item[0]).eq(0..len as u64));
        }
    }
}
