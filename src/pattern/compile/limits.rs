//! Finds the scripts that are bound to run into a limit, without running them.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::pattern::program::{Op, Program};
use crate::pattern::{Fault, FaultKind, Formula};
use crate::source::{Diagnostic, Report};

/// Calls are followed this deep, which is past any limit on them and well within the stack.
const DEEPEST: usize = 600;

/// Looks at the routines from `first` on, at each difficulty and with `$rand` at either end.
pub fn check(program: &Program, first: usize, report: &mut Report) {
    for case in 0..8 {
        let mut walk = Walk { program, report, case, visits: BTreeMap::new(), nesting: 0 };
        for routine in first..program.routines.len() {
            walk.routine(routine, 0);
        }
    }
}

/// The least that some steps do in one frame.
#[derive(Clone, Copy, Default)]
struct Work {
    steps: f64,
    bullets: f64,
    lasers: f64,
    requests: f64,
}

impl Work {
    fn add(&mut self, other: Self, times: f64) {
        self.steps += other.steps * times;
        self.bullets += other.bullets * times;
        self.lasers += other.lasers * times;
        self.requests += other.requests * times;
    }
}

/// What a stretch of steps comes to.
#[derive(Clone, Copy, Default)]
struct Stretch {
    /// Since its last pause.
    work: Work,
    may_pause: bool,
    call_depth: usize,
}

impl Stretch {
    fn pause(&mut self) {
        (self.work, self.may_pause) = (Work::default(), true);
    }

    fn then(&mut self, next: Self, times: f64) {
        self.call_depth = self.call_depth.max(next.call_depth);
        if next.may_pause { self.pause() } else { self.work.add(next.work, times) }
    }
}

#[derive(Clone, Copy)]
enum Visit {
    /// It is being walked, at this nesting.
    Open(usize),
    Done(Stretch),
}

struct Walk<'a> {
    program: &'a Program,
    report: &'a mut Report,
    /// Which of each formula's samples counts.
    case: usize,
    visits: BTreeMap<usize, Visit>,
    nesting: usize,
}

impl Walk<'_> {
    /// Each open routine from the nesting `sure_from` on is certain to lead here in the same frame.
    fn routine(&mut self, id: usize, sure_from: usize) -> Stretch {
        if let Some(&Visit::Done(stretch)) = self.visits.get(&id) {
            return stretch;
        }
        self.visits.insert(id, Visit::Open(self.nesting));
        let entry = self.program.routines[id].entry as usize;
        let stretch = self.stretch(entry..entry + self.program.body(id).len(), sure_from);
        self.visits.insert(id, Visit::Done(stretch));
        stretch
    }

    fn stretch(&mut self, mut ops: Range<usize>, sure_from: usize) -> Stretch {
        let (program, mut stretch) = (self.program, Stretch::default());
        if self.nesting == DEEPEST {
            return Stretch { may_pause: true, ..stretch };
        }
        self.nesting += 1;
        while let Some(at) = ops.next() {
            let sure_from = if stretch.may_pause { self.nesting } else { sure_from };
            stretch.work.steps += 1.0;
            match &program.ops[at] {
                Op::Wait(frames) | Op::Delay { frames, .. }
                    if self.value(frames).is_none_or(|frames| frames >= 1.0) =>
                {
                    stretch.pause()
                }
                Op::Interval(_) | Op::Await(_) | Op::AwaitUntil(_) | Op::MoveTo(_) | Op::NextAction => {
                    stretch.pause()
                }
                Op::SpawnEnemy(_) => stretch.work.requests += 1.0,
                Op::Repeat { times, local } => {
                    let is_end = |op: &Op| matches!(op, Op::Again { local: own, .. } if own == local);
                    let end = ops.clone().find(|&at| is_end(&program.ops[at])).unwrap_or(ops.end);
                    let mut round = self.stretch(ops.start..end, sure_from);
                    round.work.steps += 1.0;
                    stretch.then(round, self.count(times).max(1.0));
                    ops.start = end + 1;
                }
                &Op::Unless { skip, .. } => {
                    // The last op of a `then` jumps over its `else`.
                    let then_end = ops.start + skip as usize;
                    let end = then_end
                        + if let Op::Skip(more) = program.ops[then_end - 1] { more as usize } else { 0 };
                    for branch in [ops.start..then_end, then_end..end] {
                        let taken = self.stretch(branch, self.nesting);
                        stretch.then(Stretch { call_depth: 0, ..taken }, 0.0);
                    }
                    ops.start = end;
                }
                &Op::Call { routine, tail, .. } => stretch.then(self.call(at, routine, tail, sure_from), 1.0),
                Op::Fire { fire, .. } => {
                    program.fires[*fire]
                        .shots
                        .iter()
                        .for_each(|shot| stretch.work.add(self.shot(shot.design), 1.0));
                }
                Op::Volley(volley) => {
                    stretch.work.add(
                        self.shot(volley.design),
                        self.count(&volley.count) * self.count(&volley.layers),
                    );
                }
                _ => {}
            }
            if let Some(kind) = self.limit_passed(stretch) {
                self.report.add(Fault { kind, op: at as u32 }.forecast(program));
                stretch = Stretch { may_pause: true, ..Stretch::default() };
            }
        }
        self.nesting -= 1;
        stretch
    }

    fn call(&mut self, at: usize, routine: usize, tail: bool, sure_from: usize) -> Stretch {
        let Some(&Visit::Open(nesting)) = self.visits.get(&routine) else {
            let callee = self.routine(routine, sure_from);
            return Stretch { call_depth: callee.call_depth + usize::from(!tail), ..callee };
        };
        if nesting >= sure_from {
            let problem = Diagnostic::warning(
                &self.program.places[at],
                "this action calls itself for ever with no wait, so it will be stopped",
            );
            self.report.add(problem.hint("add a <wait> of at least 1 before the <actionRef>"));
        }
        Stretch { may_pause: true, ..Stretch::default() }
    }

    fn limit_passed(&self, Stretch { work, call_depth, .. }: Stretch) -> Option<FaultKind> {
        let limits = &self.program.rules.limits;
        let tests = [
            (work.steps, limits.script_steps.get(), FaultKind::TooManySteps),
            (work.lasers, limits.lasers.get(), FaultKind::TooManyLasers),
            (work.requests, self.program.rules.acting.most_requests.get(), FaultKind::TooManyRequests),
            // The emitter takes a place too.
            (work.bullets + 1.0, limits.bullets.get(), FaultKind::TooManyBullets),
            (call_depth as f64, limits.call_depth.get(), FaultKind::TooDeep),
        ];
        tests.into_iter().find(|&(found, limit, _)| found > limit as f64).map(|(.., kind)| kind)
    }

    fn shot(&self, design: usize) -> Work {
        Work {
            steps: 1.0,
            bullets: 1.0,
            lasers: f64::from(self.program.designs[design].laser.is_some()),
            requests: 0.0,
        }
    }

    fn value(&self, formula: &Formula) -> Option<f64> {
        formula
            .samples(&self.program.ranks)
            .map(|samples| samples[self.case])
            .filter(|value| value.is_finite())
    }

    /// One, if only a run can tell.
    fn count(&self, formula: &Formula) -> f64 {
        self.value(formula).map_or(1.0, |count| f64::from(count as u32))
    }
}
