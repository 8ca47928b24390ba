//! The call stacks of all scripts, as linked frames in one array.
//!
//! A frame is a header, then its parameters, then its locals.

use std::num::NonZeroU32;

use bytemuck::{Pod, Zeroable};

use super::prefetch::prefetch;
use crate::pattern::program::Routine;

const HEADER_CELLS: usize = 2;

/// Where a frame's header ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackFrame(NonZeroU32);

impl StackFrame {
    #[inline]
    fn start(self) -> usize {
        self.0.get() as usize
    }
}

/// Where a routine goes on when it returns.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub caller: Option<StackFrame>,
    pub resume: u32,
    pub depth: u32,
}

impl Link {
    /// The link of a script's first frame: returning from it ends the script.
    pub const END: Self = Self { caller: None, resume: u32::MAX, depth: 0 };
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    /// In a free frame, the next free one of its size.
    caller: Option<NonZeroU32>,
    resume: u32,
    depth: u32,
    params: u16,
    locals: u16,
}

#[derive(Debug, Default)]
pub struct Stacks {
    cells: Vec<u64>,
    /// The first free frame of each size.
    free: Vec<Option<StackFrame>>,
    live: usize,
    most_cells: usize,
}

copy_fields!(Stacks { cells; free, live, most_cells });

impl Stacks {
    pub fn allow_mib(&mut self, mib: usize) {
        self.most_cells = (mib << 20) / size_of::<u64>();
    }

    /// A new frame whose cells are not yet set, or `None` if scripts have used up their memory.
    #[inline]
    pub fn open(&mut self, params: usize, locals: u16, link: Link) -> Option<StackFrame> {
        let size = params + usize::from(locals);
        let frame = match self.free.get(size).copied().flatten() {
            Some(frame) => {
                self.free[size] = self.link(frame).caller;
                frame
            }
            None => self.grow(size)?,
        };
        let Link { caller, resume, depth } = link;
        let caller = caller.map(|frame| frame.0);
        *self.header_mut(frame) = Header { caller, resume, depth, params: params as u16, locals };
        self.live += 1;
        Some(frame)
    }

    /// A new frame with the parameters of `source`.
    #[inline]
    pub fn open_copy(&mut self, source: Option<StackFrame>, locals: u16, link: Link) -> Option<StackFrame> {
        let count = source.map_or(0, |source| usize::from(self.header(source).params));
        let frame = self.open(count, locals, link)?;
        if let Some(source) = source {
            // There are too few for a call to `memmove` to pay.
            for index in 0..count {
                self.cells[frame.start() + index] = self.cells[source.start() + index];
            }
        }
        Some(frame)
    }

    /// The first frame of a script, with the parameters and the variables that it sees of `source`.
    #[inline]
    pub fn open_routine(&mut self, source: Option<StackFrame>, routine: Routine) -> Option<StackFrame> {
        let frame = self.open_copy(source, routine.locals, Link::END)?;
        if let Some(source) = source {
            (0..routine.captured).for_each(|index| *self.local(frame, index) = self.variable(source, index));
        }
        Some(frame)
    }

    #[cold]
    fn grow(&mut self, size: usize) -> Option<StackFrame> {
        let start = self.cells.len() + HEADER_CELLS;
        if start + size > self.most_cells {
            return None;
        }
        self.cells.resize(start + size, 0);
        self.free.resize(self.free.len().max(size + 1), None);
        NonZeroU32::new(start as u32).map(StackFrame)
    }

    /// Frees one frame, and gives its link.
    #[inline]
    pub fn close(&mut self, frame: StackFrame) -> Link {
        let (link, header) = (self.link(frame), *self.header(frame));
        let next = self.free[usize::from(header.params + header.locals)].replace(frame);
        self.header_mut(frame).caller = next.map(|frame| frame.0);
        self.live -= 1;
        if self.live == 0 {
            self.cells.clear();
            self.free.clear();
        }
        link
    }

    /// Frees a frame and those of all its callers.
    #[inline]
    pub fn close_all(&mut self, mut next: Option<StackFrame>) {
        while let Some(frame) = next {
            next = self.close(frame).caller;
        }
    }

    #[inline]
    pub fn link(&self, frame: StackFrame) -> Link {
        let &Header { caller, resume, depth, .. } = self.header(frame);
        Link { caller: caller.map(StackFrame), resume, depth }
    }

    /// Asks for both ends of a frame of the usual size.
    #[inline(always)]
    pub fn prefetch(&self, frame: StackFrame) {
        let start = self.cells.as_ptr().wrapping_add(frame.start());
        prefetch(start.wrapping_sub(HEADER_CELLS));
        prefetch(start.wrapping_add(1));
    }

    /// A parameter that was not passed is 1.
    #[inline]
    pub fn param(&self, frame: Option<StackFrame>, index: usize) -> f64 {
        let passed = frame.filter(|&frame| index < usize::from(self.header(frame).params));
        passed.map_or(1.0, |frame| f64::from_bits(self.cells[frame.start() + index]))
    }

    pub fn has_param(&self, frame: Option<StackFrame>, index: u8) -> bool {
        frame.is_some_and(|frame| u16::from(index) < self.header(frame).params)
    }

    /// A local that holds a number.
    pub fn variable(&self, frame: StackFrame, index: u16) -> f64 {
        f64::from_bits(self.cells[frame.start() + usize::from(self.header(frame).params + index)])
    }

    #[inline]
    pub fn set_param(&mut self, frame: StackFrame, index: usize, value: f64) {
        self.cells[frame.start() + index] = value.to_bits();
    }

    /// A local, as any plain value of eight bytes.
    #[inline]
    pub fn local<T: Pod>(&mut self, frame: StackFrame, index: u16) -> &mut T {
        let at = frame.start() + usize::from(self.header(frame).params + index);
        bytemuck::cast_mut(&mut self.cells[at])
    }

    #[inline]
    fn header(&self, frame: StackFrame) -> &Header {
        &bytemuck::cast_slice(&self.cells[frame.start() - HEADER_CELLS..frame.start()])[0]
    }

    #[inline]
    fn header_mut(&mut self, frame: StackFrame) -> &mut Header {
        &mut bytemuck::cast_slice_mut(&mut self.cells[frame.start() - HEADER_CELLS..frame.start()])[0]
    }

    #[cfg(test)]
    pub fn cells(&self) -> usize {
        self.cells.len()
    }
}
