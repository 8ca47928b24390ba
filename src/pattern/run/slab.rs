//! A flat array whose dead entries are used again.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

/// Call it before a push. Once an array holds many bullets, it grows in one go to hold the most
/// that there can be: pages that are never touched cost nothing, while doubling would copy megabytes in mid-play.
#[inline]
pub fn make_room<T>(array: &mut Vec<T>, bullets_an_item: usize) {
    const CROWD: usize = 16_000;
    const FULL_FIELD: usize = 250_000;
    if array.len() == array.capacity() && array.len() * bullets_an_item > CROWD {
        array.reserve((FULL_FIELD / bullets_an_item).saturating_sub(array.len()));
    }
}

/// A place in a [`Slab`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(NonZeroU32);

#[derive(Debug)]
pub struct Slab<T> {
    items: Vec<T>,
    free: Vec<Slot>,
}

copy_fields!(Slab<T> { items; free });

impl<T> Default for Slab<T> {
    fn default() -> Self {
        Self { items: Vec::new(), free: Vec::new() }
    }
}

impl<T> Slab<T> {
    #[inline]
    pub fn insert(&mut self, item: T) -> Slot {
        if let Some(slot) = self.free.pop() {
            self[slot] = item;
            return slot;
        }
        make_room(&mut self.items, 1);
        self.items.push(item);
        Slot(NonZeroU32::MIN.saturating_add(self.items.len() as u32 - 1))
    }

    #[inline]
    pub fn remove(&mut self, slot: Slot) {
        self.free.push(slot);
        // Clones then need not copy the free entries.
        if self.len() == 0 {
            self.items.clear();
            self.free.clear();
        }
    }

    pub fn len(&self) -> usize {
        self.items.len() - self.free.len()
    }
}

impl<T> Index<Slot> for Slab<T> {
    type Output = T;

    #[inline]
    fn index(&self, slot: Slot) -> &T {
        &self.items[slot.0.get() as usize - 1]
    }
}

impl<T> IndexMut<Slot> for Slab<T> {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.items[slot.0.get() as usize - 1]
    }
}
