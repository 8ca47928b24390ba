use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A stream of random numbers that is the same on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to, but never, 1.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    #[inline]
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        super::lerp(low, high, (self.bits() >> 40) as f32 / (1 << 24) as f32)
    }

    /// A whole number below `count`, or 0 if there is none.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        (self.unit() * count as f64) as usize
    }
}

/// The seed of the `index`th stream under `seed`. Streams do not disturb one another.
pub fn branch_seed(seed: u64, index: u64) -> u64 {
    Random::new(Random::new(seed).bits() ^ index).bits()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_pinned() {
        // The first output of xoshiro256++ when SplitMix64 seeds it from zero.
        assert_eq!(Random::new(0).bits(), 5_987_356_902_031_041_503);
    }

    #[test]
    fn branches_differ_by_seed_and_by_index() {
        assert_ne!(branch_seed(1, 2), branch_seed(2, 1));
        assert_ne!(branch_seed(1, 2), branch_seed(1, 3));
    }
}
