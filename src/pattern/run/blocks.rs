//! Bullets sixteen at a time, as the pools keep them, for drawing a great many.

use super::bullet::{Bullet, Info};
use super::kernels::LANES;
use super::pool::Pool;
use super::runner::Runner;
use crate::math::Vec2;
use crate::pattern::Look;

/// Up to [`Self::LANES`] bullets, one in a lane. A loop over every lane compiles to vector instructions.
#[derive(Clone, Copy)]
pub struct BulletBlock<'a> {
    pool: &'a Pool,
    block: usize,
    infos: &'a [Info],
    now: u32,
}

impl Runner {
    /// The blocks that hold [`Self::bullets`], in the same order.
    #[inline(always)]
    pub fn blocks(&self) -> impl Iterator<Item = BulletBlock<'_>> {
        let [straight, steered] = [&self.straight, &self.steered].map(|pool| {
            let blocks = pool.infos.chunks(LANES).enumerate();
            blocks.map(move |(block, infos)| BulletBlock { pool, block, infos, now: self.now })
        });
        straight.chain(steered)
    }
}

impl BulletBlock<'_> {
    pub const LANES: usize = LANES;

    /// In a lane with no bullet, they mean nothing.
    #[inline(always)]
    pub fn position_and_velocity(&self, lane: usize) -> (Vec2, Vec2) {
        let index = self.block * LANES + lane % LANES;
        (self.pool.position(index), self.pool.velocity(index))
    }

    /// `None` if the lane has no visible bullet.
    #[inline(always)]
    pub fn look_and_age(&self, lane: usize) -> Option<(Look, u32)> {
        self.infos.get(lane).filter(|info| !info.hidden).map(|info| (info.look, self.now - info.born))
    }

    /// All that is known of a lane's bullet, which is slower to read.
    #[inline]
    pub fn bullet(&self, lane: usize) -> Bullet {
        self.pool.bullet(self.block * LANES + lane, self.now)
    }
}
