/// How a movement starts and stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ease {
    #[default]
    Linear,
    /// Starts from rest.
    In,
    /// Comes to rest.
    Out,
    InOut,
}

impl Ease {
    /// As files name them.
    pub const NAMES: [(&str, Self); 4] =
        [("none", Self::Linear), ("in", Self::In), ("out", Self::Out), ("in-out", Self::InOut)];

    /// The share of the way that is covered after a share of the time.
    pub fn apply(self, time: f32) -> f32 {
        let t = time.clamp(0.0, 1.0);
        match self {
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => t * (2.0 - t),
            Self::InOut => t * t * (3.0 - 2.0 * t),
        }
    }
}
