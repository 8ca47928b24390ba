//! The player's ships: whip, lasso, guns, orbs and bomb.

use std::collections::BTreeSet;
use std::mem;

use super::loader::Loader;
use super::values::{duration, label, positive, time};
use super::{AssetName, LassoKind, defaults};
use crate::files::{AssetKind, FileName};
use crate::math::Vec2;
use crate::pattern::{Colour, PatternId};
use crate::source::{Diagnostic, Element, Report};

pub const MOST_GUNS: usize = 8;
pub const MOST_ORBS: usize = 8;
const MOST_STRANDS: usize = 16;
const LONGEST_SEGMENT_LIFE: u32 = 300;

pub struct ShipKind {
    /// Its file's stem.
    pub id: String,
    pub name: String,
    pub description: String,
    pub sprite: AssetName,
    /// Who speaks its lines, if not the ship itself.
    pub pilot: Option<String>,
    pub portrait: Option<AssetName>,
    /// Of its whip and bomb, as red, green and blue.
    pub color: [u8; 3],
    pub speed: f32,
    pub focus_speed: f32,
    pub hit_radius: f32,
    pub whip: WhipKind,
    pub lasso: LassoKind,
    /// By rising power, and never empty.
    pub steps: Vec<PowerStep>,
    pub guns: Vec<Gun>,
    pub orbs: Option<Orbs>,
    pub bomb: BombKind,
    order: u32,
    /// The files that it was read from.
    pub(super) files: BTreeSet<FileName>,
}

pub struct WhipKind {
    pub strands: Vec<Strand>,
    pub speed: f32,
    pub lifetime: u32,
    pub radius: f32,
    /// A segment steers with a gain of `max(least_gain, pull * speed / distance)`.
    pub least_gain: f32,
    pub pull: f32,
    /// Damage is whole up to `near` units to the side of the target, and `far_damage` of that from `far` on.
    pub near: f32,
    pub far: f32,
    pub far_damage: f32,
    /// A factor on damage within the lasso's `near`.
    pub close_damage: f32,
    /// In focus: the share of the strands' splay that is left, a factor on damage, and `far`.
    pub focus_width: f32,
    pub focus_damage: f32,
    pub focus_far: f32,
}

pub struct Strand {
    pub from: Vec2,
    pub direction: f32,
}

pub struct PowerStep {
    pub power: u32,
    /// The whip's damage in a second, shared among its strands.
    pub damage: f32,
    /// A factor on the ribbon's width.
    pub width: f32,
}

pub struct Gun {
    pub pattern: PatternId,
    pub power: u32,
    /// It fires only in focus, or only out of it.
    pub focus: Option<bool>,
    pub offset: Vec2,
}

pub struct Orbs {
    pub sprite: AssetName,
    pub places: Vec<OrbPlace>,
    pub homing: PatternId,
    pub straight: PatternId,
}

pub struct OrbPlace {
    pub power: u32,
    pub at: Vec2,
    pub in_focus: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OrbMode {
    #[default]
    Homing,
    Straight,
}

pub struct BombKind {
    pub name: String,
    pub shape: BombShape,
    /// The blast crosses the field in `sweep` frames, and keeps it clear until `frames` have passed.
    pub sweep: u32,
    pub frames: u32,
    /// To an enemy that it covers the whole time.
    pub damage: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BombShape {
    /// A ring that spreads from the ship.
    Bloom,
    /// Two upright lashes that part from the ship toward the sides.
    Parting,
    /// One long lash that swings once round the ship, clockwise from up.
    Wheel,
}

impl Loader<'_> {
    /// Every ship there is. A broken one is left out with warnings, so that it harms no level.
    pub(super) fn ships(&mut self) -> Vec<ShipKind> {
        let mut ships = Vec::new();
        for name in self.files.assets(AssetKind::Ship) {
            let outer = mem::take(self.report);
            let (ship, files) = (self.ship_file(name), self.take_files_used());
            let own = mem::replace(self.report, outer);
            for problem in own.diagnostics() {
                self.report.add(Diagnostic { severity: crate::source::Severity::Warning, ..problem.clone() });
            }
            ships.extend(ship.filter(|_| !own.has_errors()).map(|ship| ShipKind { files, ..ship }));
        }
        if ships.is_empty() {
            self.report.add(Diagnostic::file_error("assets/ships", "there is no ship that loads"));
        }
        ships.sort_by_key(|ship| ship.order);
        ships
    }

    fn ship_file(&mut self, name: &FileName) -> Option<ShipKind> {
        let file = self.files.open(name, self.report)?;
        let root = self.root(&file)?;
        self.within(name, |loader| loader.ship(name.stem(), &root))
    }

    pub(super) fn ship(&mut self, id: &str, element: &Element) -> Option<ShipKind> {
        let usual = &self.tuning.defaults;
        let whip =
            self.required_child(element, "whip").map(|whip| WhipKind::read(whip, &usual.whip, self.report));
        let bomb =
            self.required_child(element, "bomb").map(|bomb| BombKind::read(bomb, &usual.bomb, self.report));
        let lasso = self.only_child(element, &["lasso"]);
        let lasso = lasso.map_or(usual.lasso, |lasso| LassoKind::read(lasso, &usual.lasso, self.report));
        let speed = positive(element, "speed", self.report).unwrap_or(usual.ship.speed);
        let guns = at_most(element, "gun", MOST_GUNS, self.report);
        Some(ShipKind {
            id: id.to_lowercase(),
            name: label(element, "name").unwrap_or_else(|| id.to_owned()),
            description: label(element, "description").unwrap_or_default(),
            sprite: self.asset(element, "sprite", AssetKind::Sprite).unwrap_or_else(|| "tulip".into()),
            pilot: label(element, "pilot"),
            portrait: self.asset(element, "portrait", AssetKind::Sprite),
            color: element.get("color", self.report).map_or([0x6c, 0xe0, 0xff], |Colour(color)| color),
            speed,
            focus_speed: positive(element, "focus-speed", self.report)
                .unwrap_or(speed * usual.ship.focus_share),
            hit_radius: positive(element, "hit-radius", self.report).unwrap_or(usual.ship.hit_radius),
            steps: self.power_steps(element),
            guns: guns.into_iter().filter_map(|gun| self.gun(gun)).collect(),
            orbs: self.only_child(element, &["orbs"]).and_then(|orbs| self.orbs(orbs)),
            order: element.get("order", self.report).unwrap_or(u32::MAX),
            files: BTreeSet::new(),
            whip: whip?,
            lasso,
            bomb: bomb?,
        })
    }

    fn power_steps(&mut self, ship: &Element) -> Vec<PowerStep> {
        let usual = PowerStep { power: 0, damage: self.tuning.defaults.ship.damage, width: 1.0 };
        let steps = ship.children_named("step").map(|step| PowerStep {
            power: self.power(step).unwrap_or(usual.power),
            damage: positive(step, "damage", self.report).unwrap_or(usual.damage),
            width: positive(step, "width", self.report).unwrap_or(usual.width),
        });
        let mut steps: Vec<PowerStep> = steps.collect();
        steps.extend(steps.is_empty().then_some(usual));
        steps.sort_by_key(|step| step.power);
        steps
    }

    fn gun(&mut self, element: &Element) -> Option<Gun> {
        Some(Gun {
            power: self.power(element).unwrap_or(0),
            focus: element.get("focus", self.report),
            offset: element.get("offset", self.report).unwrap_or_default(),
            pattern: self.pattern(element)?,
        })
    }

    fn orbs(&mut self, element: &Element) -> Option<Orbs> {
        let [homing, straight] = ["homing", "straight"]
            .map(|mode| self.required_child(element, mode).and_then(|shot| self.pattern(shot)));
        let usual = &self.tuning.defaults.orb;
        let places = at_most(element, "orb", MOST_ORBS, self.report).into_iter().filter_map(|orb| {
            let (power, at) = (self.power(orb).unwrap_or(usual.power), orb.require("at", self.report)?);
            Some(OrbPlace {
                power,
                at,
                in_focus: orb.get("focus", self.report).unwrap_or(at * usual.focus_share),
            })
        });
        let places = places.collect();
        let sprite = self.asset(element, "sprite", AssetKind::Sprite).unwrap_or_else(|| "tulip-orb".into());
        Some(Orbs { sprite, places, homing: homing?, straight: straight? })
    }
}

fn at_most<'e>(parent: &'e Element, name: &'e str, most: usize, report: &mut Report) -> Vec<&'e Element> {
    if let Some(extra) = parent.children_named(name).nth(most) {
        report.add(extra.error(format!("<{}> takes at most {most} of <{name}>", parent.name)));
    }
    parent.children_named(name).take(most).collect()
}

impl WhipKind {
    fn read(element: &Element, usual: &defaults::Whip, report: &mut Report) -> Self {
        let strands = at_most(element, "strand", MOST_STRANDS, report).into_iter().map(|strand| Strand {
            from: strand.get("from", report).unwrap_or(usual.from),
            direction: strand.get("heading", report).unwrap_or(Vec2::UP).unit_or(Vec2::UP).direction(),
        });
        let strands = strands.collect();
        let lifetime = time(element, "lifetime", report).unwrap_or(usual.lifetime);
        if lifetime > LONGEST_SEGMENT_LIFE {
            report.add(element.error(format!("a whip's lifetime is at most {LONGEST_SEGMENT_LIFE} frames")));
        }
        let mut number = |name, default| positive(element, name, report).unwrap_or(default);
        let far = number("far", usual.far);
        Self {
            strands,
            speed: number("speed", usual.speed),
            lifetime,
            radius: number("radius", usual.radius),
            least_gain: number("least-gain", usual.least_gain),
            pull: number("pull", usual.pull),
            near: number("near", usual.near),
            far,
            far_damage: number("far-damage", usual.far_damage),
            close_damage: number("close-damage", usual.close_damage),
            focus_width: number("focus-width", usual.focus_width),
            focus_damage: number("focus-damage", usual.focus_damage),
            focus_far: number("focus-far", far),
        }
    }
}

impl BombKind {
    fn read(element: &Element, usual: &defaults::Bomb, report: &mut Report) -> Self {
        let shapes =
            [("bloom", BombShape::Bloom), ("parting", BombShape::Parting), ("wheel", BombShape::Wheel)];
        let sweep = time(element, "sweep", report).unwrap_or(usual.sweep).max(1);
        Self {
            name: label(element, "name").unwrap_or_else(|| "Starburst".to_owned()),
            shape: element.keyword("shape", &shapes, report).unwrap_or(BombShape::Bloom),
            sweep,
            frames: duration(element, report).unwrap_or(usual.frames).max(sweep),
            damage: element.get("damage", report).map_or(usual.damage, f32::abs),
        }
    }
}
