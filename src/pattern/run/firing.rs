//! Fires bullets. They join the field at the end of the step.

use super::actor::{Actor, ActorState, Script, VolleyPlace};
use super::bullet::{Info, Strength};
use super::course::{Heading, NEVER};
use super::interpreter::{Fallible, Interpreter};
use super::spawn::{LaserSettings, Spawn};
use super::stack::Link;
use crate::math::{Vec2, vec2};
use crate::pattern::look::cycle;
use crate::pattern::program::{Design, FASTEST, Fire, Muzzle, Params, Spin, Style, Target, Volley};
use crate::pattern::{Fault, FaultKind, Origin};

/// Where and how a bullet leaves.
#[derive(Clone, Copy)]
struct NewBullet<'a> {
    design: &'a Design,
    origin: Origin,
    position: Vec2,
    direction: f64,
    speed: f64,
}

impl Interpreter<'_, '_> {
    #[inline]
    pub fn fire(&mut self, fire: &Fire, params: &Params) -> Fallible {
        let fired = self.with_params(params, |interpreter| interpreter.fire_shots(fire));
        self.muzzle = self.body.position;
        fired
    }

    #[inline]
    fn fire_shots(&mut self, fire: &Fire) -> Fallible {
        self.place_muzzle(fire.muzzle.as_deref());
        let mut speed = fire.speed.as_ref().map(|speed| self.speed(speed));
        let mut direction = fire.direction.as_ref().map(|direction| self.direction(direction));
        for shot in &fire.shots {
            self.spend_step()?;
            let (design, outer) = (&self.context.program.designs[shot.design], self.params);
            self.with_params(&shot.params, |interpreter| {
                speed = design.speed.as_ref().map(|speed| interpreter.speed(speed)).or(speed);
                direction =
                    design.direction.as_ref().map(|direction| interpreter.direction(direction)).or(direction);
                let speed = *speed.get_or_insert_with(|| interpreter.usual_speed(design));
                let direction = *direction.get_or_insert_with(|| interpreter.usual_direction());
                // The offset and the reference's style are written outside the bullet.
                let inner = std::mem::replace(&mut interpreter.params, outer);
                let position = interpreter.offset_muzzle(fire.muzzle.as_deref(), direction);
                interpreter.params = inner;
                let bullet = NewBullet { design, origin: fire.origin, position, direction, speed };
                if let (Some(spawn), Some(style)) = (interpreter.spawn(bullet)?, &shot.style) {
                    let mut info = interpreter.context.spawns[spawn].info;
                    interpreter.params = outer;
                    interpreter.restyle(style, &mut info);
                    interpreter.context.spawns[spawn].info = info;
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// A straight laser stands still unless it is given a speed.
    fn usual_speed(&mut self, design: &Design) -> f64 {
        self.script.previous_speed = f64::from(design.laser.as_ref().is_none_or(|laser| laser.curved));
        self.script.previous_speed
    }

    fn usual_direction(&mut self) -> f64 {
        self.script.previous_direction = self.aim();
        self.script.previous_direction
    }

    #[inline(always)]
    fn with_params(&mut self, params: &Params, body: impl FnOnce(&mut Self) -> Fallible) -> Fallible {
        let outer = self.params;
        let own = match params {
            Params::Given(given) if !given.is_empty() => Some(self.open_frame(params, 0, Link::END)?),
            _ => None,
        };
        if matches!(params, Params::Given(_)) {
            self.params = own;
        }
        let result = body(self);
        self.context.memory.stacks.close_all(own);
        self.params = outer;
        result
    }

    #[inline(never)]
    pub fn volley(&mut self, volley: &Volley) -> Fallible {
        let own_place = self.state.place;
        let fired = self.fire_volley(volley);
        (self.target, self.muzzle) = (Target::Opponent, self.body.position);
        (self.state.place, self.index_in_volley) = (own_place, 0);
        fired
    }

    fn fire_volley(&mut self, volley: &Volley) -> Fallible {
        self.target = self.locate(&volley.target);
        self.place_muzzle(volley.muzzle.as_deref());
        let spin = volley.spin.as_ref().map_or(0.0, |spin| self.spin(spin));
        let middle = self.bounded(&volley.direction) + spin;
        let centre = self.offset_muzzle(volley.muzzle.as_deref(), middle);
        let (count, layers) = (self.value(&volley.count) as u32, self.value(&volley.layers) as u32);
        let (spread, speed_step) = (self.bounded(&volley.spread), self.bounded(&volley.speed_step));
        // A fan has a bullet on each of its edges, but a ring's two edges are one.
        let (first, gap) = if spread.abs() >= 360.0 || count < 2 {
            (middle, spread / f64::from(count))
        } else {
            (middle - spread / 2.0, spread / f64::from(count - 1))
        };
        let design = &self.context.program.designs[volley.design];
        for (index, layer) in
            (0..count * layers.min(1)).flat_map(|at| (0..layers).map(move |layer| (at, layer)))
        {
            self.spend_step()?;
            (self.state.place, self.index_in_volley) = (VolleyPlace::new(index, layer), index);
            let scatter = self.bounded(&volley.scatter);
            let scatter = if scatter == 0.0 { 0.0 } else { scatter * (self.rand() - 0.5) };
            let outward = (first + gap * f64::from(index) + scatter).rem_euclid(360.0);
            let arm = Vec2::toward(outward as f32) * self.bounded(&volley.radius) as f32;
            let direction = (outward + self.bounded(&volley.twist)).rem_euclid(360.0);
            let speed =
                (self.bounded(&volley.speed) + speed_step * f64::from(layer)).clamp(-FASTEST, FASTEST);
            let position = centre + self.on_field(arm);
            self.spawn(NewBullet { design, origin: volley.origin, position, direction, speed })?;
        }
        Ok(())
    }

    /// The angle that a shooter has turned through since its first volley.
    fn spin(&mut self, spin: &Spin) -> f64 {
        let (rate, acceleration) = (self.bounded(&spin.rate), self.bounded(&spin.acceleration));
        let (locals, now) = ([spin.local, spin.local + 1, spin.local + 2], f64::from(self.script.clock));
        let [angle, gained, then] = if self.script.round.index() == 0 {
            [0.0, 0.0, now]
        } else {
            locals.map(|local| *self.local(local))
        };
        let time = now - then;
        let angle = (angle + (rate + gained + acceleration * time / 2.0) * time) % 360.0;
        for (local, value) in locals.into_iter().zip([angle, gained + acceleration * time, now]) {
            *self.local(local) = value;
        }
        angle
    }

    #[inline]
    pub fn place_muzzle(&mut self, muzzle: Option<&Muzzle>) {
        if let Some(Muzzle { place: [x, y], .. }) = muzzle.filter(|muzzle| muzzle.place != [None, None]) {
            let here = self.reflect(self.body.position);
            let x = x.as_ref().map_or(here.x, |x| self.bounded(x) as f32);
            let y = y.as_ref().map_or(here.y, |y| self.bounded(y) as f32);
            self.muzzle = self.reflect(vec2(x, y));
        }
    }

    #[inline(always)]
    pub fn offset_muzzle(&mut self, muzzle: Option<&Muzzle>, direction: f64) -> Vec2 {
        muzzle.map_or(self.muzzle, |muzzle| self.offset(muzzle, direction))
    }

    #[inline(never)]
    fn offset(&mut self, muzzle: &Muzzle, direction: f64) -> Vec2 {
        let Muzzle { offset: [x, y], radius, angle, turns_with_shot, .. } = muzzle;
        let polar = Vec2::toward((self.value(angle) % 360.0) as f32) * self.bounded(radius) as f32;
        let offset = vec2(self.bounded(x) as f32, self.bounded(y) as f32) + polar;
        let turn = if *turns_with_shot { direction % 360.0 } else { 0.0 };
        self.muzzle + self.on_field(offset.rotated(turn as f32))
    }

    fn on_field(&self, offset: Vec2) -> Vec2 {
        if self.state.mirrored { vec2(-offset.x, offset.y) } else { offset }
    }

    /// Gives the new bullet's place among the spawns, unless it is dropped.
    #[inline(always)]
    fn spawn(&mut self, bullet: NewBullet) -> Fallible<Option<usize>> {
        let (NewBullet { design, origin, position, direction, speed }, now) = (bullet, self.context.now);
        let (owner, index) = (self.body.info.owner, self.context.spawns.len());
        self.context.spawns.push(Spawn {
            position,
            heading: Heading::new(if self.state.mirrored { -direction } else { direction }),
            speed: speed as f32,
            wake: design.vanish_age.map_or(NEVER, |age| now.saturating_add(age)),
            info: Info {
                look: design.look,
                strength: Strength::of_damage(1.0),
                born: now,
                origin,
                owner,
                scripted: design.vanish_age.is_some(),
                ..Info::default()
            },
            laser: None,
        });
        if !design.is_plain() {
            self.apply_extensions(design, index);
        }
        // A dropped shot draws the same random numbers, so it leaves the later ones as they were.
        let acts = !design.scripts.is_empty() || design.laser.is_some();
        let random = acts.then(|| self.state.random.branch());
        if self.body.holds_fire || !self.has_room(design.laser.is_some()) {
            self.context.spawns.pop();
            return Ok(None);
        }
        self.context.room -= 1;
        self.context.laser_room -= usize::from(design.laser.is_some());
        if let Some(random) = random {
            let spawn = &mut self.context.spawns[index];
            let expires = std::mem::replace(&mut spawn.wake, now + 1);
            spawn.info.scripted = !design.scripts.is_empty();
            let mut state =
                ActorState { expires, ..ActorState::new(direction, speed, random, self.state.mirrored) };
            if self.context.program.rules.index_in_scripts {
                state.place = self.state.place;
            }
            let script = self.first_script(design)?;
            self.context.spawns[index].info.actor =
                Some(self.context.memory.actors.insert(Actor { state, script }));
        }
        Ok(Some(index))
    }

    /// Applies the parts of a design that standard BulletML lacks.
    #[inline(never)]
    fn apply_extensions(&mut self, design: &Design, index: usize) {
        let mut spawn = self.context.spawns[index];
        if let Some(style) = &design.style {
            self.restyle(style, &mut spawn.info);
        }
        if let Some(damage) = &design.damage {
            spawn.info.strength = Strength::of_damage(self.bounded(damage) as f32);
        }
        if let Some(hp) = &design.hp {
            spawn.info.strength = Strength::of_hp(self.bounded(hp) as f32);
        }
        if let Some(frames) = &design.lifetime {
            spawn.wake = spawn.wake.min(self.context.now.saturating_add((self.value(frames) as u32).max(1)));
            spawn.info.has_lifetime = true;
        }
        spawn.laser = design.laser.as_ref().map(|laser| {
            let [length, width, warning, duration] =
                [&laser.length, &laser.width, &laser.warning, &laser.duration]
                    .map(|setting| self.bounded(setting));
            LaserSettings::new(
                &self.context.program.rules.laser,
                laser.curved,
                length,
                width,
                warning,
                duration,
            )
        });
        self.context.spawns[index] = spawn;
    }

    #[inline]
    fn has_room(&mut self, for_laser: bool) -> bool {
        let kind = match (self.context.room, self.context.laser_room) {
            (0, _) => FaultKind::TooManyBullets,
            (_, 0) if for_laser => FaultKind::TooManyLasers,
            _ => return true,
        };
        self.dropped.get_or_insert(Fault { kind, op: self.op });
        false
    }

    /// A new bullet's first script, which leads to its others.
    #[inline(always)]
    fn first_script(&mut self, design: &Design) -> Fallible<Script> {
        let mut script = Script::new(Script::FINISHED, None, self.context.now + 1, self.script.round);
        let Some((&first, others)) = design.scripts.split_first() else { return Ok(script) };
        let (program, memory) = (self.context.program, &mut *self.context.memory);
        let (routine, params) = (program.routines[first], self.params.filter(|_| design.keeps_params));
        if params.is_some() || routine.locals > 0 {
            let frame = memory.stacks.open_routine(params, routine);
            script.frame = Some(frame.ok_or(FaultKind::OutOfMemory)?);
        }
        if !others.is_empty() {
            self.context.steps += others.len();
            let Some(side_scripts) = memory.side_scripts(program, others, params, script) else {
                memory.stacks.close_all(script.frame);
                return Err(FaultKind::OutOfMemory);
            };
            script.next = side_scripts;
        }
        Ok(Script { at: routine.entry, ..script })
    }

    pub fn restyle(&mut self, style: &Style, info: &mut Info) {
        let variant = match &style.variant {
            Some(variant) => self.bounded(variant).floor() as i64,
            None => i64::from(self.script.round.index()) + i64::from(self.index_in_volley),
        };
        let among = |count: usize| if count > 1 { variant.rem_euclid(count as i64) as usize } else { 0 };
        info.look.kind = cycle(&style.kinds, among(style.kinds.len())).unwrap_or(info.look.kind);
        info.look.colour = cycle(&style.colours, among(style.colours.len())).unwrap_or(info.look.colour);
        if let Some(scale) = &style.scale {
            let rules = &self.context.program.rules;
            info.look.scale = self.value(scale).max(rules.least_scale).min(rules.most_scale) as f32;
        }
        info.collision = style.collision.unwrap_or(info.collision);
        info.hidden = style.visible.map_or(info.hidden, |visible| !visible);
    }
}
