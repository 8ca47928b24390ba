//! Asks for a crowd's memory shortly before it is needed. It changes no result.

use super::actor::Store;
use super::pool::Pool;

const FITS_IN_CACHE: usize = 3000;
/// How many turns early each part is asked for. A bullet leads to its actor, and that to its frame.
const BULLET_LEAD: usize = 14;
const ACTOR_LEAD: usize = 8;
const FRAME_LEAD: usize = 4;

/// `queue` holds the bullets still to be visited, with the next one last.
#[inline(always)]
pub fn fetch_ahead(pool: &Pool, queue: &[u32], store: &Store) {
    if pool.len() < FITS_IN_CACHE {
        return;
    }
    let Some(coming) = queue.last_chunk::<BULLET_LEAD>() else { return };
    let index = |lead: usize| coming[BULLET_LEAD - lead] as usize;
    let actor = |lead: usize| pool.tags[index(lead)].actor.map(|slot| &store.actors[slot]);
    pool.prefetch(index(BULLET_LEAD));
    if let Some(actor) = actor(ACTOR_LEAD) {
        prefetch(&actor.motion);
        prefetch(&actor.script.pace);
    }
    if let Some(frame) = actor(FRAME_LEAD).and_then(|actor| actor.script.frame) {
        store.frames.prefetch(frame);
    }
}

/// Starts loading the cache line at which `value` begins, and does not wait for it.
#[inline(always)]
pub fn prefetch<T>(value: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it never faults, whatever the address.
    unsafe {
        std::arch::x86_64::_mm_prefetch(value.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
