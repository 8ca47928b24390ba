//! A particle system, read from its statements.

use std::sync::Arc;

use super::emitter::{self, Emitter};
use super::fields::{Fields, Value, Vector, block_type};
use super::forces::Forces;
use super::inherit::Definition;
use super::look::Look;
use super::syntax::Statement;
use super::texture::{Catalogue, Texture};
use super::unseen;
use crate::files::{FileName, Files};
use crate::math::{Vec2, vec2};
use crate::source::{Diagnostic, Report, Span};

const LONGEST_WARM_UP_SECONDS: f32 = 20.0;
const LARGEST_QUOTA: f32 = 50_000.0;
const LARGEST_EMITTER_QUOTA: f32 = 1000.0;
const MOST_LAYERS: usize = 64;
/// A billboard that lies edge-on to the viewer is drawn tilted, at this share of its height.
const FORESHORTENED: f32 = 0.3;

/// An effect that can be started by name.
#[derive(Clone, Debug)]
pub struct System {
    name: String,
    /// In the order of painting.
    pub(super) layers: Vec<Arc<Layer>>,
}

/// Particles that share a texture and affectors: all of a system, in OGRE.
#[derive(Clone, Debug)]
pub struct Layer {
    pub texture: Texture,
    pub size: Vec2,
    /// From a particle's position to the middle of its picture, in widths and heights.
    pub anchor: Vec2,
    pub facing: Facing,
    pub quota: usize,
    pub emitter_quota: usize,

    pub takes_tint: bool,
    pub placement: Placement,
    pub emitters: Vec<Emitter>,
    pub forces: Forces,
    pub look: Look,
}

/// Where the top of a particle's picture points.
#[derive(Clone, Copy, Debug)]
pub enum Facing {
    Fixed(f32),
    Forward,
}

/// Where and when a layer starts within its system.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub offset: Vec2,
    pub scale: f32,
    pub delay: f32,
}

/// What a script's systems may refer to.
pub struct Resources<'a> {
    pub script: &'a FileName,
    pub files: &'a Files,
    pub catalogue: &'a Catalogue,
}

impl System {
    /// The steps that an endless system takes to fill out: until its first particles die.
    pub fn warm_up(&self) -> u32 {
        let seconds = self.layers.iter().flat_map(|layer| {
            layer
                .emitters
                .iter()
                .map(|emitter| layer.placement.delay + emitter.delay.most() + emitter.life.most())
        });
        emitter::steps(seconds.fold(0.0, f32::max).min(LONGEST_WARM_UP_SECONDS))
    }

    pub(super) fn read(definition: &Definition, around: &Resources, report: &mut Report) -> Self {
        let mut system = Self { name: definition.name.clone(), layers: Vec::new() };
        system.add_layers(
            &definition.body,
            Placement { offset: Vec2::ZERO, scale: 1.0, delay: 0.0 },
            around,
            report,
        );
        if system.layers.len() > MOST_LAYERS {
            report.add(Diagnostic::error(
                &definition.span,
                format!("a system has at most {MOST_LAYERS} layers"),
            ));
        } else if let Some(warning) = unseen::warning(system.layers.iter().map(Arc::as_ref), &definition.span)
        {
            report.add(warning);
        }
        system
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The sprites that it draws.
    pub fn sprites(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().map(|layer| layer.texture.sprite.as_str())
    }

    /// Whether it emits until it is stopped.
    pub fn is_endless(&self) -> bool {
        let mut emitters = self.layers.iter().flat_map(|layer| &layer.emitters);
        emitters.any(|emitter| !emitter.is_emitted && emitter.is_endless())
    }

    fn add_layers(&mut self, body: &[Statement], outer: Placement, around: &Resources, report: &mut Report) {
        let mut fields = Fields::new(body, report);
        let placement = Placement {
            offset: outer.offset + fields.point("position") * outer.scale,
            scale: outer.scale * fields.amount("scale", 1.0),
            delay: outer.delay + fields.amount("delay", 0.0),
        };
        let is_emitting = fields.get("is_emitting").unwrap_or(true);
        let (layer, inner) = (Layer::read(&mut fields, placement, around), fields.blocks("layer"));
        fields.finish("a system");
        let before = self.layers.len();
        if !layer.emitters.is_empty() {
            self.layers.push(Arc::new(layer));
        }
        for (_, body) in inner {
            self.add_layers(body, placement, around, report);
        }
        if !is_emitting {
            self.layers.truncate(before);
        }
    }
}

type ReadAffector = fn(&mut Layer, &mut Fields, &Resources);

const AFFECTORS: [(&str, ReadAffector); 13] = [
    ("LinearForce", |layer, fields, _| layer.forces.read_linear_force(fields)),
    ("Drag", |layer, fields, _| layer.forces.read_drag(fields)),
    ("DirectionRandomiser", |layer, fields, _| layer.forces.read_randomiser(fields)),
    ("DeflectorPlane", |layer, fields, _| layer.forces.read_plane(fields)),
    ("ColourFader", |layer, fields, _| layer.look.read_fader(fields)),
    ("ColourFader2", |layer, fields, _| layer.look.read_two_stage_fader(fields)),
    ("ColourInterpolator", |layer, fields, _| layer.look.read_colour_stages(fields)),
    ("ColourImage", |layer, fields, around| {
        layer.look.read_colour_image(fields, around.script, around.files)
    }),
    ("Scaler", |layer, fields, _| layer.look.read_scaler(fields)),
    ("ScaleInterpolator", |layer, fields, _| layer.look.read_size_stages(fields)),
    ("Rotator", |layer, fields, _| layer.look.read_rotator(fields)),
    ("TextureAnimator", |layer, fields, _| layer.look.read_animator(fields)),
    ("Flutter", |layer, fields, _| layer.look.read_flutter(fields)),
];

const ORIGINS: [(&str, Vec2); 9] = [
    ("top_left", vec2(0.5, 0.5)),
    ("top_center", vec2(0.0, 0.5)),
    ("top_right", vec2(-0.5, 0.5)),
    ("center_left", vec2(0.5, 0.0)),
    ("center", Vec2::ZERO),
    ("center_right", vec2(-0.5, 0.0)),
    ("bottom_left", vec2(0.5, -0.5)),
    ("bottom_center", vec2(0.0, -0.5)),
    ("bottom_right", vec2(-0.5, -0.5)),
];

#[derive(Clone, Copy)]
enum Billboard {
    Point,
    OrientedCommon,
    OrientedSelf,
    PerpendicularCommon,
    PerpendicularSelf,
}

const BILLBOARDS: [(&str, Billboard); 5] = [
    ("point", Billboard::Point),
    ("oriented_common", Billboard::OrientedCommon),
    ("oriented_self", Billboard::OrientedSelf),
    ("perpendicular_common", Billboard::PerpendicularCommon),
    ("perpendicular_self", Billboard::PerpendicularSelf),
];

impl Layer {
    fn read(fields: &mut Fields, placement: Placement, around: &Resources) -> Self {
        // It only matters to a system that moves, and none does.
        fields.get::<bool>("local_space");
        let mut layer = Self {
            texture: around.catalogue.read(fields, around.files),
            size: vec2(fields.amount("particle_width", 100.0), fields.amount("particle_height", 100.0)),
            anchor: fields.choice("billboard_origin", &ORIGINS).map_or(Vec2::ZERO, |(anchor, _)| anchor),
            facing: Facing::Fixed(0.0),
            quota: fields.capped("quota", 10.0, LARGEST_QUOTA) as usize,
            emitter_quota: fields.capped("emit_emitter_quota", 3.0, LARGEST_EMITTER_QUOTA) as usize,
            takes_tint: fields.get("tinted").unwrap_or(true),
            placement,
            emitters: emitter::read_all(&fields.blocks("emitter"), fields.report),
            forces: Forces::default(),
            look: Look::default(),
        };
        for (heading, block) in fields.blocks("affector") {
            if let Some(read) = fields.report.ok(block_type(heading, &AFFECTORS)) {
                let mut fields = Fields::new(block, fields.report);
                read(&mut layer, &mut fields, around);
                fields.finish(&format!("the affector `{}`", heading.values[0].text()));
            }
        }
        let additive = fields
            .choice("scene_blend", &[("add", true), ("alpha_blend", false)])
            .map(|(additive, _)| additive);
        // Alpha fades what is added here. OGRE's `add` ignores it, so its scripts may leave it at 0 throughout.
        let ignores_alpha = additive != Some(false) && layer.is_clear();
        if ignores_alpha {
            layer.look.ignore_alpha();
        }
        layer.texture.additive = additive.unwrap_or(layer.texture.additive || ignores_alpha);
        layer.read_billboard(fields);
        layer
    }

    fn read_billboard(&mut self, fields: &mut Fields) {
        if let Some((name, span)) = fields.get::<(String, Span)>("renderer")
            && !name.eq_ignore_ascii_case("billboard")
        {
            fields.warn(&span, format!("there is no renderer `{name}` in 2D; billboards stand in"));
        }
        fields.choice("billboard_rotation_type", &[("vertex", ()), ("texcoord", ())]);
        fields.only_in_3d(&["cull_each", "sorted", "point_rendering", "accurate_facing", "common_up_vector"]);
        for key in ["iteration_interval", "nonvisible_update_timeout"] {
            if let Some((_, span)) = fields.custom(key, f32::read).filter(|&(seconds, _)| seconds != 0.0) {
                fields.warn(span, format!("`{key}` is ignored: every system steps 60 times a second"));
            }
        }
        let common =
            fields.get("common_direction").map(|Vector { flat, .. }| flat).filter(|&way| way != Vec2::ZERO);
        let Some((billboard, span)) = fields.choice("billboard_type", &BILLBOARDS) else { return };
        let (facing, is_edge_on) = match (billboard, common) {
            (Billboard::OrientedSelf, _) => (Facing::Forward, false),
            (Billboard::PerpendicularSelf, _) => (Facing::Forward, true),
            (Billboard::OrientedCommon, Some(way)) => (Facing::Fixed(way.direction()), false),
            (Billboard::PerpendicularCommon, Some(way)) => (Facing::Fixed(way.direction()), true),
            (Billboard::Point, _) | (_, None) => return,
        };
        self.facing = facing;
        if is_edge_on {
            fields.warn(
                span,
                "a perpendicular billboard is edge-on in 2D; it is drawn tilted, and does not spin",
            );
            self.size.y *= FORESHORTENED;
            (self.look.rotation, self.look.spin) = (Look::default().rotation, Look::default().spin);
        }
    }
}
