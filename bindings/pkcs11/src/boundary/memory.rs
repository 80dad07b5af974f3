//! The caller's memory. Outputs are written through pointers, since one may overlap an input.

use std::{ptr, slice};

use cryptoki_sys::*;

use crate::error::{Result, require};

/// An input, which may be null if it is empty.
pub unsafe fn items<'a, T>(start: *const T, count: CK_ULONG) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    let fits = count as usize <= isize::MAX as usize / size_of::<T>();
    require(fits && !start.is_null() && start.is_aligned(), CKR_ARGUMENTS_BAD)?;
    // SAFETY: the checks above, and the boundary's contract.
    Ok(unsafe { slice::from_raw_parts(start, count as usize) })
}

/// A copy of an input that must be there.
pub unsafe fn value<T: Copy>(pointer: *const T) -> Result<T> {
    require(!pointer.is_null(), CKR_ARGUMENTS_BAD)?;
    // SAFETY: it is not null, so by the contract it leads to a value.
    Ok(unsafe { pointer.read_unaligned() })
}

/// The place for a result. It is checked before the work, so that no key is made and then lost.
pub struct Out<T>(*mut T);

impl<T> Out<T> {
    pub unsafe fn new(pointer: *mut T) -> Result<Self> {
        require(!pointer.is_null(), CKR_ARGUMENTS_BAD).map(|()| Self(pointer))
    }

    pub fn put(&self, value: T) {
        // SAFETY: `new` has checked the pointer, and its caller has vouched for it.
        unsafe { self.0.write_unaligned(value) }
    }
}

/// The place for a result of varying length. Without a buffer, the caller asks for that length.
pub struct Buffer<T> {
    start: *mut T,
    capacity: usize,
    length: Out<CK_ULONG>,
}

impl<T: Copy> Buffer<T> {
    /// `length` holds the capacity, and is to hold the length.
    pub unsafe fn new(start: *mut T, length: *mut CK_ULONG) -> Result<Self> {
        // SAFETY: the contract. A length that is only asked for may be uninitialized, and is not read.
        unsafe {
            let capacity = if start.is_null() { 0 } else { value(length)? };
            Self::with_capacity(start, capacity, length)
        }
    }

    pub unsafe fn with_capacity(
        start: *mut T,
        capacity: CK_ULONG,
        length: *mut CK_ULONG,
    ) -> Result<Self> {
        // SAFETY: the contract.
        Ok(Self { start, capacity: capacity as usize, length: unsafe { Out::new(length) }? })
    }

    pub fn holds(&self, count: usize) -> bool {
        !self.start.is_null() && count <= self.capacity
    }

    /// Gives the length alone, which is an error if there was a buffer and it is too small.
    pub fn announce(&self, count: usize) -> Result {
        self.length.put(count as CK_ULONG);
        require(self.start.is_null() || self.holds(count), CKR_BUFFER_TOO_SMALL)
    }

    pub fn fill(&self, items: &[T]) -> Result {
        if self.holds(items.len()) {
            let (from, to) = (items.as_ptr().cast::<u8>(), self.start.cast());
            // SAFETY: the buffer has room, by its maker's word, and bytes need no alignment.
            unsafe { ptr::copy(from, to, size_of_val(items)) };
        }
        self.announce(items.len())
    }
}
