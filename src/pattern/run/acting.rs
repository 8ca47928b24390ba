//! The steps that reach beyond bullets: variables, conditions, and what is asked of the game.

use super::interpreter::{Fallible, Interpreter};
use crate::math::vec2;
use crate::pattern::formula::Variable;
use crate::pattern::program::{FASTEST, MoveTo, Op, SpawnEnemy};
use crate::pattern::{EnemyLaunch, FaultKind, Formula, Move, OwnerId, Request, RequestKind, VariableId};

impl Interpreter<'_, '_> {
    #[inline(never)]
    pub fn act(&mut self, op: &Op) -> Fallible {
        let request = match op {
            Op::Set { variable, value } => {
                self.set(*variable, value);
                None
            }
            Op::AwaitUntil(condition) => {
                self.await_until(condition);
                None
            }
            &Op::Signal { signal, stays_in_family } => {
                let family = self
                    .owner()
                    .filter(|_| stays_in_family)
                    .and_then(|owner| self.context.variables.family(owner));
                self.context.signals.raise(signal, family);
                None
            }
            Op::MoveTo(move_to) => {
                Some(RequestKind::MoveTo(self.move_to(move_to))).filter(|_| self.body.is_emitter)
            }
            Op::SpawnEnemy(spawn) => {
                Some(RequestKind::Spawn(self.launch(spawn))).filter(|_| !self.body.holds_fire)
            }
            Op::Shake(settings) => {
                let [strength, frames] = settings.each_ref().map(|setting| self.bounded(setting));
                Some(RequestKind::Shake { strength: strength as f32, frames: frames as u32 })
            }
            Op::Music(music) => Some(RequestKind::Music(*music)),
            Op::Log(log, value) => Some(RequestKind::Log(*log, self.value(value))),
            _ => None,
        };
        let Some(kind) = request else { return Ok(()) };
        if self.context.outcome.requests.len() >= self.context.program.rules.acting.most_requests.get() {
            return Err(FaultKind::TooManyRequests);
        }
        let from = self.owner();
        self.context.outcome.requests.push(Request { from, kind });
        Ok(())
    }

    pub fn owner(&self) -> Option<OwnerId> {
        self.context.owners.of(self.body.info.owner)
    }

    fn set(&mut self, variable: Variable, value: &Formula) {
        let value = self.value(value);
        match variable {
            Variable::Local(local) => *self.local(local) = value,
            _ => {
                let owner = self.owner();
                self.context.variables.set(VariableId(variable), owner, value);
            }
        }
    }

    /// It asks again in every frame.
    fn await_until(&mut self, condition: &Formula) {
        if self.value(condition) == 0.0 {
            self.body.waited = true;
            (self.script.at, self.script.clock) = (self.op, self.context.now + 1);
        }
    }

    fn move_to(&mut self, MoveTo { to, frames, ease }: &MoveTo) -> Move {
        let [x, y] =
            to.each_ref().map(|coordinate| coordinate.as_ref().map(|formula| self.bounded(formula) as f32));
        let frames = (self.value(frames) as u32).max(1);
        self.script.clock = self.script.clock.max(self.context.now).saturating_add(frames);
        self.body.waited = true;
        Move { to: [x.map(|x| self.reflect(vec2(x, 0.0)).x), y], frames, ease: *ease }
    }

    fn launch(&mut self, spawn: &SpawnEnemy) -> EnemyLaunch {
        self.place_muzzle(spawn.muzzle.as_deref());
        let direction = self.bounded(&spawn.direction);
        let at = self.offset_muzzle(spawn.muzzle.as_deref(), direction);
        self.muzzle = self.body.position;
        let mirrored = self.state.mirrored;
        EnemyLaunch {
            spawn: spawn.spawn,
            at,
            direction: (if mirrored { -direction } else { direction }).rem_euclid(360.0) as f32,
            speed: self.value(&spawn.speed).clamp(-FASTEST, FASTEST) as f32,
            mirrored,
            params: spawn.params.iter().map(|param| self.value(param)).collect(),
            seed: self.state.random.bits(),
        }
    }
}
