//! Scripts from a 3D game that would show nothing here.

use super::emitter::Emitter;
use super::system::Layer;
use crate::source::{Diagnostic, Span};

/// How many moments of a particle's life are looked at.
const MOMENTS: u16 = 64;
/// A size that reads well, in units.
const USUAL_SIZE: f32 = 8.0;

impl Layer {
    /// Whether its particles have an alpha of 0 all their lives.
    pub(super) fn is_clear(&self) -> bool {
        let alpha = |(emitter, age, life): (&Emitter, f32, f32)| {
            self.look.colour(emitter.most_opaque_colour(), age, life)[3]
        };
        !self.emitters.is_empty() && self.moments().all(|moment| alpha(moment) <= 0.0)
    }

    /// The longest side that a particle ever has, in units.
    fn largest(&self) -> f32 {
        let sizes = self
            .moments()
            .map(|(_, age, life)| self.look.size(self.size * self.look.scale.most(), age, life));
        sizes.fold(0.0, |most, size| size.x.max(size.y).max(most)) * self.placement.scale
    }

    fn reach(&self) -> f32 {
        self.emitters.iter().map(Emitter::reach).fold(0.0, f32::max) * self.placement.scale
    }

    /// Each emitter's longest life, with ages along it.
    fn moments(&self) -> impl Iterator<Item = (&Emitter, f32, f32)> {
        self.emitters.iter().flat_map(|emitter| {
            let life = emitter.life.most().max(super::STEP);
            (0..MOMENTS).map(move |moment| (emitter, life * f32::from(moment) / f32::from(MOMENTS), life))
        })
    }
}

/// For a system that was written in metres, or has nothing to see.
pub fn warning<'a>(layers: impl Iterator<Item = &'a Layer> + Clone, heading: &Span) -> Option<Diagnostic> {
    let size = layers.clone().map(Layer::largest).reduce(f32::max)?;
    let reach = layers.clone().map(Layer::reach).fold(0.0, f32::max);
    if layers.clone().all(Layer::is_clear) {
        let warning = Diagnostic::warning(heading, "this system is never seen, since its alpha is always 0");
        return Some(warning.hint("raise the alpha, or write `scene_blend add`"));
    }
    (size > 0.0 && (size < 1.0 || (size <= 3.0 && reach < 24.0))).then(|| {
        Diagnostic::warning(
            heading,
            format!("this system is a speck: its particles are at most {size:.1} units wide"),
        )
        .hint(format!(
            "the field is 384 units wide; if the script is in metres, add `scale {:.0}`",
            USUAL_SIZE / size
        ))
    })
}
