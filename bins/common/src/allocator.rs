//! Ends the run with a message when the system refuses memory, where Rust would abort.

// There is no stable hook for a failed allocation, short of being the allocator.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering};

struct Reporting;

#[global_allocator]
static ALLOCATOR: Reporting = Reporting;

// SAFETY: every call goes to `System` unchanged, and `granted` does not unwind.
unsafe impl GlobalAlloc for Reporting {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(block, layout, size) }, size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        give_up(size);
    }
    block
}

#[cold]
fn give_up(size: usize) -> ! {
    // The report takes a little memory of its own, which may be refused too.
    static IS_REPORTING: AtomicBool = AtomicBool::new(false);
    if IS_REPORTING.swap(true, Ordering::Relaxed) {
        std::thread::sleep(std::time::Duration::from_millis(100));
        crate::status::exit(crate::Status::Stopped as i32);
    }
    crate::interrupt::give_up(format_args!(
        "there is not enough memory: the system refused {} MiB more",
        size.div_ceil(1 << 20)
    ))
}
