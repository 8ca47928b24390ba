//! Routines while they are being written.

use super::reserve;
use crate::pattern::Formula;
use crate::pattern::program::{Op, Program, Routine};
use crate::source::Span;

pub struct Code {
    span: Span,
    ops: Vec<Op>,
    places: Vec<Span>,
    locals_in_use: u16,
    locals: u16,
    captured: u16,
}

impl Code {
    /// Its first `captured` locals are those of the action around it.
    pub fn new(span: &Span, captured: u16) -> Self {
        Self {
            span: span.clone(),
            ops: vec![],
            places: vec![],
            locals_in_use: captured,
            locals: captured,
            captured,
        }
    }

    /// A local that lasts to the end of the innermost [`Self::with_locals`].
    pub fn new_local(&mut self) -> u16 {
        self.locals_in_use += 1;
        self.locals = self.locals.max(self.locals_in_use);
        self.locals_in_use - 1
    }

    pub fn ops(&self) -> &[Op] {
        &self.ops
    }

    pub fn push(&mut self, op: Op, place: &Span) {
        self.ops.push(op);
        self.places.push(place.clone());
    }

    /// Reserves `count` locals for the code that `body` writes, and tells it the first.
    pub fn with_locals(&mut self, count: u16, body: impl FnOnce(&mut Self, u16)) {
        let first = self.locals_in_use;
        self.locals_in_use += count;
        self.locals = self.locals.max(self.locals_in_use);
        body(self, first);
        self.locals_in_use = first;
    }

    pub fn repeat(&mut self, times: Formula, place: &Span, body: impl FnOnce(&mut Self)) {
        self.with_locals(1, |code, local| {
            code.push(Op::Repeat { times, local }, place);
            let start = code.ops.len();
            body(code);
            code.push(Op::Again { back: (code.ops.len() + 1 - start) as u32, local }, place);
        });
    }

    /// Leaves room for a jump forward, which [`Self::land`] fills in.
    pub fn jump(&mut self, place: &Span) -> usize {
        self.push(Op::Skip(0), place);
        self.ops.len() - 1
    }

    /// Makes a jump end here. With a condition, it is taken only when that is false.
    pub fn land(&mut self, jump: usize, condition: Option<Formula>) {
        let skip = (self.ops.len() - jump - 1) as u32;
        self.ops[jump] = condition.map_or(Op::Skip(skip), |condition| Op::Unless { condition, skip });
    }

    pub fn install(self, program: &mut Program) -> usize {
        let id = reserve(&mut program.routines);
        self.install_as(id, program);
        id
    }

    pub fn install_as(self, id: usize, program: &mut Program) {
        program.routines[id] =
            Routine { entry: program.ops.len() as u32, locals: self.locals, captured: self.captured };
        program.ops.extend(self.ops.into_iter().chain([Op::Return]));
        program.places.extend(self.places.into_iter().chain([self.span]));
    }
}

/// Marks each call after which its caller has nothing left to do: it is the last step, or it leads
/// into endless recursion and never comes back.
pub fn mark_tail_calls(program: &mut Program, first_routine: usize) {
    let routines = &program.routines[first_routine..];
    let mut callers = vec![Vec::new(); routines.len()];
    let mut open_calls = vec![0_usize; routines.len()];
    for (caller, routine) in routines.iter().enumerate() {
        let callees = certain_calls(&program.ops[routine.entry as usize..]);
        // An earlier routine is a shared one, which never leads back here.
        for callee in callees.into_iter().filter_map(|callee| callee.checked_sub(first_routine)) {
            callers[callee].push(caller);
            open_calls[caller] += 1;
        }
    }
    // A routine can return once all those that it is certain to call can.
    let mut returning: Vec<usize> = (0..routines.len()).filter(|&id| open_calls[id] == 0).collect();
    while let Some(callee) = returning.pop() {
        for &caller in &callers[callee] {
            open_calls[caller] -= 1;
            returning.extend((open_calls[caller] == 0).then_some(caller));
        }
    }
    let first_op = routines.iter().map(|routine| routine.entry as usize).min().unwrap_or(program.ops.len());
    for at in first_op..program.ops.len() {
        if let [Op::Call { routine, tail, .. }, rest @ ..] = &mut program.ops[at..] {
            let is_endless = routine.checked_sub(first_routine).is_some_and(|callee| open_calls[callee] > 0);
            *tail = is_endless || only_returns(rest);
        }
    }
}

/// The routines that are called whichever way each `<if>` goes.
fn certain_calls(ops: &[Op]) -> Vec<usize> {
    let (mut calls, mut branch_end) = (Vec::new(), 0);
    for (at, op) in ops.iter().enumerate() {
        match op {
            Op::Return => break,
            Op::Unless { skip, .. } | Op::Skip(skip) => branch_end = branch_end.max(at + 1 + *skip as usize),
            Op::Call { routine, .. } if at >= branch_end => calls.push(*routine),
            _ => {}
        }
    }
    calls
}

fn only_returns(mut ops: &[Op]) -> bool {
    while let [Op::Skip(skip), rest @ ..] = ops {
        ops = &rest[*skip as usize..];
    }
    matches!(ops, [Op::Return, ..])
}

/// For each origin, whether a script of one of its bullets can come to fire.
pub fn origins_that_fire(program: &Program) -> Vec<bool> {
    let mut callers = vec![Vec::new(); program.routines.len()];
    let mut unvisited = Vec::new();
    for id in 0..program.routines.len() {
        for op in program.body(id) {
            match op {
                Op::Call { routine, .. } => callers[*routine].push(id),
                Op::Fire { .. } | Op::Volley(_) => unvisited.push(id),
                _ => {}
            }
        }
    }
    let mut fires = vec![false; program.routines.len()];
    while let Some(id) = unvisited.pop() {
        if !std::mem::replace(&mut fires[id], true) {
            unvisited.extend(&callers[id]);
        }
    }
    let shots =
        program.fires.iter().flat_map(|fire| fire.shots.iter().map(|shot| (fire.origin, shot.design)));
    let volleys = program.ops.iter().filter_map(|op| match op {
        Op::Volley(volley) => Some((volley.origin, volley.design)),
        _ => None,
    });
    let mut origins_that_fire = vec![false; program.origins.len()];
    for (origin, design) in shots.chain(volleys) {
        origins_that_fire[origin.0 as usize] |=
            program.designs[design].scripts.iter().any(|&script| fires[script]);
    }
    origins_that_fire
}
