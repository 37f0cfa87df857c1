//! Tells a thread that the subtree it is searching is no longer needed.

use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The abort flag of one split point, linked to those of the split points above it.
#[derive(Debug)]
pub struct AbortFlag {
    is_set: AtomicBool,
    parent: Option<Arc<AbortFlag>>,
}

impl AbortFlag {
    pub fn below(parent: Option<Arc<Self>>) -> Arc<Self> {
        Arc::new(Self { is_set: AtomicBool::new(false), parent })
    }

    pub fn set(&self) {
        self.is_set.store(true, Ordering::Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.is_set.load(Ordering::Relaxed)
    }

    /// Whether this split point, or any above it, has had a cut-off or been stopped.
    pub fn is_aborted(&self) -> bool {
        self.ancestors().any(Self::is_set)
    }

    pub fn descends_from(&self, other: &Self) -> bool {
        self.ancestors().any(|flag| std::ptr::eq(flag, other))
    }

    /// This flag and those above it.
    fn ancestors(&self) -> impl Iterator<Item = &Self> {
        iter::successors(Some(self), |flag| flag.parent.as_deref())
    }
}
