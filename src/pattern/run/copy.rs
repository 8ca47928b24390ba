//! Copies a runner into the memory of another, as rewinding and route search do.

/// How a copy is written.
#[derive(Clone, Copy)]
pub enum Writes {
    Cached,
    /// Straight to memory. For more than the caches hold, that saves reading each line before it is overwritten.
    Streamed,
}

/// `clone_from`, with a choice of how to write.
pub trait CopyFrom {
    fn copy_from(&mut self, source: &Self, writes: Writes);
}

/// Implements [`CopyFrom`]. The fields before the `;` do so too, and the others are cloned.
macro_rules! copy_fields {
    ($name:ident $(<$item:ident>)? { $($large:ident),*; $($small:ident),* }) => {
        impl $(<$item: Copy>)? super::copy::CopyFrom for $name $(<$item>)? {
            fn copy_from(&mut self, source: &Self, writes: super::copy::Writes) {
                let Self { $($large,)* $($small,)* } = self;
                $(super::copy::CopyFrom::copy_from($large, &source.$large, writes);)*
                $(Clone::clone_from($small, &source.$small);)*
            }
        }
    };
}

impl<T: Copy> CopyFrom for Vec<T> {
    fn copy_from(&mut self, source: &Self, writes: Writes) {
        self.clear();
        match writes {
            #[cfg(target_arch = "x86_64")]
            Writes::Streamed => stream(source, self),
            _ => self.extend_from_slice(source),
        }
    }
}

/// Replaces the items of `target`.
#[cfg(target_arch = "x86_64")]
fn stream<T: Copy>(source: &[T], target: &mut Vec<T>) {
    use std::arch::{asm, x86_64::_mm_sfence};

    const LINE: usize = 64;
    /// The processor fetches ahead in each of several parts at once.
    const PARTS: usize = 4;
    target.reserve(source.len());
    let (from, to, bytes) =
        (source.as_ptr().cast::<u8>(), target.as_mut_ptr().cast::<u8>(), size_of_val(source));
    let start = to.align_offset(LINE).min(bytes);
    let part = (bytes - start) / (PARTS * LINE) * LINE;
    let end = start + PARTS * part;
    // SAFETY: both arrays have room for `bytes` and do not overlap, the three stretches cover just those, and
    // the streamed lines are aligned. It is assembly because the intrinsics may not load an item's padding.
    unsafe {
        to.copy_from_nonoverlapping(from, start);
        for line in (start..start + part).step_by(LINE) {
            for at in (0..PARTS).map(|index| line + index * part) {
                asm!(
                    "prefetcht1 [{from} + 1024]",
                    "movups {a}, [{from}]",
                    "movups {b}, [{from} + 16]",
                    "movups {c}, [{from} + 32]",
                    "movups {d}, [{from} + 48]",
                    "movntps [{to}], {a}",
                    "movntps [{to} + 16], {b}",
                    "movntps [{to} + 32], {c}",
                    "movntps [{to} + 48], {d}",
                    from = in(reg) from.add(at),
                    to = in(reg) to.add(at),
                    a = out(xmm_reg) _,
                    b = out(xmm_reg) _,
                    c = out(xmm_reg) _,
                    d = out(xmm_reg) _,
                    options(nostack, preserves_flags),
                );
            }
        }
        _mm_sfence();
        to.add(end).copy_from_nonoverlapping(from.add(end), bytes - end);
        target.set_len(source.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streamed_copy_is_whole_at_any_length() {
        for length in (0..300).chain([4099]) {
            let source: Vec<(u16, u8, u16)> = (0..length).map(|at| (at, at as u8, !at)).collect();
            let mut target = vec![(1, 2, 3); 150];
            target.copy_from(&source, Writes::Streamed);
            assert_eq!(target, source);
        }
    }
}
