//! Fires bullets. They join the field at the end of the step.

use super::actor::{Dice, FASTEST};
use super::bullet::Tag;
use super::frames::{Frame, Link};
use super::guide::Quarry;
use super::laser::Form;
use super::machine::{Machine, Run, Scene};
use super::slab::Slot;
use super::{Fault, FaultKind, NEVER};
use crate::math::{Vec2, vec2};
use crate::pattern::Origin;
use crate::pattern::look::cycle;
use crate::pattern::program::{Design, Fire, LaserDesign, Muzzle, Params, Spin, Style, Volley};

use super::actor::Script;

/// A bullet that was fired in this step.
#[derive(Clone, Copy, Debug)]
pub struct Birth {
    pub position: Vec2,
    /// In the scripts' terms.
    pub direction: f64,
    pub speed: f64,
    pub mirrored: bool,
    pub tag: Tag,
    pub expires: u32,
    pub laser: Option<Form>,
    pub dice: Dice,
    /// The first op of its first script, and what that starts with.
    pub entry: u32,
    pub frame: Option<Frame>,
    pub loop_index: u32,
    pub riders: Option<Slot>,
}

/// Where and how a bullet leaves.
#[derive(Clone, Copy)]
struct Launch<'a> {
    design: &'a Design,
    origin: Origin,
    position: Vec2,
    direction: f64,
    speed: f64,
}

impl Scene<'_> {
    /// Takes back the births from `first` on.
    pub fn unfire(&mut self, first: usize) {
        for birth in self.births.drain(first..) {
            self.store.frames.close_all(birth.frame);
            self.store.release_riders(birth.riders);
            self.room += 1;
            self.laser_room += usize::from(birth.laser.is_some());
        }
    }
}

impl Machine<'_, '_> {
    #[inline]
    pub fn fire(&mut self, fire: &Fire, params: &Params) -> Run {
        let fired = self.with_params(params, |machine| machine.fire_shots(fire));
        self.muzzle = self.body.position;
        fired
    }

    #[inline]
    fn fire_shots(&mut self, fire: &Fire) -> Run {
        self.place_muzzle(fire.muzzle.as_deref());
        let mut speed = fire.speed.as_ref().map(|speed| self.speed(speed));
        let mut direction = fire.direction.as_ref().map(|direction| self.direction(direction));
        for shot in &fire.shots {
            self.spend_step()?;
            let (design, outer) = (&self.scene.program.designs[shot.design], self.params);
            self.with_params(&shot.params, |machine| {
                speed = design.speed.as_ref().map(|speed| machine.speed(speed)).or(speed);
                direction =
                    design.direction.as_ref().map(|direction| machine.direction(direction)).or(direction);
                let speed = *speed.get_or_insert_with(|| machine.usual_speed(design));
                let direction = *direction.get_or_insert_with(|| machine.usual_direction());
                // The offset and the reference's style are written outside the bullet.
                let inner = std::mem::replace(&mut machine.params, outer);
                let position = machine.offset_muzzle(fire.muzzle.as_deref(), direction);
                machine.params = inner;
                let launch = Launch { design, origin: fire.origin, position, direction, speed };
                if let (Some(birth), Some(style)) = (machine.give_birth(launch)?, &shot.style) {
                    let mut tag = machine.scene.births[birth].tag;
                    machine.params = outer;
                    machine.restyle(style, &mut tag);
                    machine.scene.births[birth].tag = tag;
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
    fn with_params(&mut self, params: &Params, body: impl FnOnce(&mut Self) -> Run) -> Run {
        let outer = self.params;
        let own = match params {
            Params::Given(given) if !given.is_empty() => Some(self.open_frame(params, 0, Link::END)?),
            _ => None,
        };
        if matches!(params, Params::Given(_)) {
            self.params = own;
        }
        let result = body(self);
        self.scene.store.frames.close_all(own);
        self.params = outer;
        result
    }

    #[inline(never)]
    pub fn volley(&mut self, volley: &Volley) -> Run {
        self.quarry = self.locate(&volley.target);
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
        let design = &self.scene.program.designs[volley.design];
        for (index, layer) in
            (0..count * layers.min(1)).flat_map(|at| (0..layers).map(move |layer| (at, layer)))
        {
            self.spend_step()?;
            self.place_in_volley = [index, layer];
            let scatter = self.bounded(&volley.scatter);
            let scatter = if scatter == 0.0 { 0.0 } else { scatter * (self.rand() - 0.5) };
            let outward = (first + gap * f64::from(index) + scatter).rem_euclid(360.0);
            let arm = Vec2::toward(outward as f32) * self.bounded(&volley.radius) as f32;
            let direction = (outward + self.bounded(&volley.twist)).rem_euclid(360.0);
            let speed =
                (self.bounded(&volley.speed) + speed_step * f64::from(layer)).clamp(-FASTEST, FASTEST);
            let position = centre + self.on_field(arm);
            self.give_birth(Launch { design, origin: volley.origin, position, direction, speed })?;
        }
        (self.quarry, self.muzzle, self.place_in_volley) = (Quarry::Foe, self.body.position, [0; 2]);
        Ok(())
    }

    /// The angle that a shooter has turned through since its first volley.
    fn spin(&mut self, spin: &Spin) -> f64 {
        let (rate, acceleration) = (self.bounded(&spin.rate), self.bounded(&spin.acceleration));
        let (locals, now) = ([spin.local, spin.local + 1, spin.local + 2], f64::from(self.script.clock));
        let [angle, gained, then] = if self.script.loop_index == 0 {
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
    fn place_muzzle(&mut self, muzzle: Option<&Muzzle>) {
        if let Some(Muzzle { place: [x, y], .. }) = muzzle.filter(|muzzle| muzzle.place != [None, None]) {
            let here = self.motion.reflect(self.body.position);
            let x = x.as_ref().map_or(here.x, |x| self.bounded(x) as f32);
            let y = y.as_ref().map_or(here.y, |y| self.bounded(y) as f32);
            self.muzzle = self.motion.reflect(vec2(x, y));
        }
    }

    #[inline]
    fn offset_muzzle(&mut self, muzzle: Option<&Muzzle>, direction: f64) -> Vec2 {
        let Some(Muzzle { offset: [x, y], radius, angle, turns_with_shot, .. }) = muzzle else {
            return self.muzzle;
        };
        let polar = Vec2::toward((self.value(angle) % 360.0) as f32) * self.bounded(radius) as f32;
        let offset = vec2(self.bounded(x) as f32, self.bounded(y) as f32) + polar;
        self.muzzle
            + self.on_field(if *turns_with_shot {
                offset.rotated((direction % 360.0) as f32)
            } else {
                offset
            })
    }

    fn on_field(&self, offset: Vec2) -> Vec2 {
        if self.motion.mirrored { vec2(-offset.x, offset.y) } else { offset }
    }

    /// Gives the new bullet's place among the births, unless it is dropped.
    #[inline]
    fn give_birth(&mut self, launch: Launch) -> Run<Option<usize>> {
        let (Launch { design, origin, position, direction, speed }, now) = (launch, self.scene.now);
        let (owner, scripted) = (self.body.tag.owner, design.fuse.is_some() || !design.scripts.is_empty());
        let mut tag =
            Tag { look: design.look, damage: 1.0, born: now, origin, owner, scripted, ..Tag::default() };
        if let Some(style) = &design.style {
            self.restyle(style, &mut tag);
        }
        if let Some(damage) = &design.damage {
            tag.damage = self.bounded(damage).max(0.0) as f32;
        }
        let lifetime = design.lifetime.as_ref().map(|frames| (self.value(frames) as u32).max(1));
        tag.lasting = lifetime.is_some();
        let mut birth = Birth {
            position,
            direction,
            speed,
            mirrored: self.motion.mirrored,
            tag,
            expires: now.saturating_add(lifetime.unwrap_or(NEVER).min(design.fuse.unwrap_or(NEVER))),
            laser: design.laser.as_ref().map(|laser| self.laser_form(laser)),
            dice: if design.scripts.is_empty() { Dice::default() } else { self.motion.dice.branch() },
            entry: Script::FINISHED,
            frame: None,
            loop_index: self.script.loop_index,
            riders: None,
        };
        // A dropped shot draws the same random numbers, so it leaves the later ones as they were.
        if self.body.holds_fire || !self.has_room(birth.laser.is_some()) {
            return Ok(None);
        }
        self.give_scripts(design, &mut birth)?;
        self.scene.room -= 1;
        self.scene.laser_room -= usize::from(birth.laser.is_some());
        self.scene.births.push(birth);
        Ok(Some(self.scene.births.len() - 1))
    }

    #[inline]
    fn has_room(&mut self, for_laser: bool) -> bool {
        let kind = match (self.scene.room, self.scene.laser_room) {
            (0, _) => FaultKind::TooManyBullets,
            (_, 0) if for_laser => FaultKind::TooManyLasers,
            _ => return true,
        };
        self.dropped.get_or_insert(Fault { kind, op: self.op });
        false
    }

    #[inline]
    fn give_scripts(&mut self, design: &Design, birth: &mut Birth) -> Run {
        let Some((&first, others)) = design.scripts.split_first() else { return Ok(()) };
        let (program, store) = (self.scene.program, &mut *self.scene.store);
        let (routine, params) = (program.routines[first], self.params.filter(|_| design.keeps_params));
        birth.entry = routine.entry;
        if params.is_some() || routine.locals > 0 {
            let frame = store.frames.open_copy(params, routine.locals, Link::END);
            birth.frame = Some(frame.ok_or(FaultKind::OutOfMemory)?);
        }
        if !others.is_empty() {
            self.scene.steps += others.len();
            let model = Script::new(0, None, self.scene.now + 1, birth.loop_index);
            let Some(riders) = store.riders(program, others, params, model) else {
                store.frames.close_all(birth.frame);
                return Err(FaultKind::OutOfMemory);
            };
            birth.riders = riders;
        }
        Ok(())
    }

    pub fn restyle(&mut self, style: &Style, tag: &mut Tag) {
        let variant = match &style.variant {
            Some(variant) => self.bounded(variant).floor() as i64,
            None => i64::from(self.script.loop_index) + i64::from(self.place_in_volley[0]),
        };
        let among = |count: usize| if count > 1 { variant.rem_euclid(count as i64) as usize } else { 0 };
        tag.look.kind = cycle(&style.kinds, among(style.kinds.len())).unwrap_or(tag.look.kind);
        tag.look.colour = cycle(&style.colours, among(style.colours.len())).unwrap_or(tag.look.colour);
        if let Some(scale) = &style.scale {
            tag.look.scale = self.value(scale).clamp(0.25, 16.0) as f32;
        }
        tag.collision = style.collision.unwrap_or(tag.collision);
        tag.hidden = style.visible.map_or(tag.hidden, |visible| !visible);
    }

    #[inline(never)]
    fn laser_form(&mut self, laser: &LaserDesign) -> Form {
        let [length, width, warning, duration] =
            [&laser.length, &laser.width, &laser.warning, &laser.duration]
                .map(|setting| self.bounded(setting));
        Form::new(laser.curved, length, width, warning, duration)
    }
}
