//! A fingerprint of a run's state, by which a replay notices that it is out of step.

use std::hash::Hasher;

use super::world::World;
use crate::math::Vec2;

/// FNV-1a. The standard library's hashers may change between releases.
struct Fingerprint(u64);

impl Hasher for Fingerprint {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl Fingerprint {
    fn add_body(&mut self, position: Vec2, health: f32) {
        [position.x, position.y, health].iter().for_each(|number| self.write(&number.to_le_bytes()));
    }
}

impl World {
    pub fn checksum(&self) -> u64 {
        let mut print = Fingerprint(0xcbf2_9ce4_8422_2325);
        let ship = self.ship();
        print.write(&self.score().to_le_bytes());
        print.write(&[ship.lives, ship.bombs]);
        for count in [
            self.frame,
            self.graze(),
            self.misses(),
            ship.power,
            self.items().len() as u32,
            self.whip().len() as u32,
        ] {
            print.write(&count.to_le_bytes());
        }
        // At rest they add nothing, so rules that never move them have the checksums of a game without them.
        for gauge in [self.tension(), self.clock().time() - 1.0].into_iter().filter(|&gauge| gauge != 0.0) {
            print.write(&gauge.to_le_bytes());
        }
        print.add_body(ship.position, 0.0);
        self.enemies().iter().for_each(|enemy| print.add_body(enemy.position, enemy.hp));
        self.boss.iter().for_each(|fight| print.add_body(fight.position, fight.hp));
        self.bullets().checksum(&mut print);
        print.finish()
    }
}
