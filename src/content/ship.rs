//! The player's ships: whip, guns, orbs and bomb.

use std::mem;

use super::AssetName;
use super::loader::Loader;
use super::values::{duration, label, positive, time};
use crate::files::{AssetKind, FileName};
use crate::math::{Vec2, vec2};
use crate::pattern::PatternId;
use crate::source::{Diagnostic, Element, FromText, Report, Span};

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
    /// Of its whip and bomb, as red, green and blue.
    pub color: [u8; 3],
    pub speed: f32,
    pub focus_speed: f32,
    pub hit_radius: f32,
    pub whip: WhipKind,
    /// By rising power, and never empty.
    pub steps: Vec<PowerStep>,
    pub guns: Vec<Gun>,
    pub orbs: Option<Orbs>,
    pub bomb: BombKind,
    order: u32,
}

pub struct WhipKind {
    pub strands: Vec<Strand>,
    pub speed: f32,
    pub lifetime: u32,
    pub radius: f32,
    /// A segment steers with a gain of `max(least_gain, pull * speed / distance)`.
    pub least_gain: f32,
    pub pull: f32,
    /// Damage is whole up to `near` units to the side of the prey, and `far_damage` of that from `far` on.
    pub near: f32,
    pub far: f32,
    pub far_damage: f32,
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
    /// The crack crosses the field in `sweep` frames, and keeps it clear until `frames` have passed.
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

struct Color([u8; 3]);

impl FromText for Color {
    fn from_text(text: &str, span: &Span) -> Result<Self, Diagnostic> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let problem =
            || Diagnostic::error(span, format!("`{text}` is not a colour")).hint("write it as #rrggbb");
        number.map(u32::to_be_bytes).map(|[_, red, green, blue]| Self([red, green, blue])).ok_or_else(problem)
    }
}

impl Loader<'_> {
    /// Every ship there is. A broken one is left out with warnings, so that it harms no level.
    pub(super) fn ships(&mut self) -> Vec<ShipKind> {
        let mut ships = Vec::new();
        for name in self.files.assets(AssetKind::Ship) {
            let outer = mem::take(self.report);
            let ship = self.ship_file(name);
            let own = mem::replace(self.report, outer);
            for problem in own.diagnostics() {
                self.report.add(Diagnostic { severity: crate::source::Severity::Warning, ..problem.clone() });
            }
            ships.extend(ship.filter(|_| !own.has_errors()));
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
        let whip = self.required_child(element, "whip").map(|whip| WhipKind::read(whip, self.report));
        let bomb = self.required_child(element, "bomb").map(|bomb| BombKind::read(bomb, self.report));
        let speed = positive(element, "speed", self.report).unwrap_or(4.5);
        let guns = at_most(element, "gun", MOST_GUNS, self.report);
        Some(ShipKind {
            id: id.to_lowercase(),
            name: label(element, "name").unwrap_or_else(|| id.to_owned()),
            description: label(element, "description").unwrap_or_default(),
            sprite: self.asset(element, "sprite", AssetKind::Sprite).unwrap_or_else(|| "tulip".into()),
            color: element.get("color", self.report).map_or([0x6c, 0xe0, 0xff], |Color(color)| color),
            speed,
            focus_speed: positive(element, "focus-speed", self.report).unwrap_or(speed / 2.0),
            hit_radius: positive(element, "hit-radius", self.report).unwrap_or(2.5),
            steps: PowerStep::read_all(element, self.report),
            guns: guns.into_iter().filter_map(|gun| self.gun(gun)).collect(),
            orbs: self.only_child(element, &["orbs"]).and_then(|orbs| self.orbs(orbs)),
            order: element.get("order", self.report).unwrap_or(u32::MAX),
            whip: whip?,
            bomb: bomb?,
        })
    }

    fn gun(&mut self, element: &Element) -> Option<Gun> {
        Some(Gun {
            power: element.get("power", self.report).unwrap_or(0),
            focus: element.get("focus", self.report),
            offset: element.get("offset", self.report).unwrap_or_default(),
            pattern: self.pattern(element)?,
        })
    }

    fn orbs(&mut self, element: &Element) -> Option<Orbs> {
        let [homing, straight] = ["homing", "straight"]
            .map(|mode| self.required_child(element, mode).and_then(|shot| self.pattern(shot)));
        let places = at_most(element, "orb", MOST_ORBS, self.report).into_iter().filter_map(|orb| {
            let (power, at) = (orb.get("power", self.report).unwrap_or(10), orb.require("at", self.report)?);
            Some(OrbPlace { power, at, in_focus: orb.get("focus", self.report).unwrap_or(at * 0.5) })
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
    fn read(element: &Element, report: &mut Report) -> Self {
        let strands = at_most(element, "strand", MOST_STRANDS, report).into_iter().map(|strand| Strand {
            from: strand.get("from", report).unwrap_or(vec2(0.0, -10.0)),
            direction: strand.get("heading", report).unwrap_or(Vec2::UP).unit_or(Vec2::UP).direction(),
        });
        let strands = strands.collect();
        let lifetime = time(element, "lifetime", report).unwrap_or(56);
        if lifetime > LONGEST_SEGMENT_LIFE {
            report.add(element.error(format!("a whip's lifetime is at most {LONGEST_SEGMENT_LIFE} frames")));
        }
        let mut number = |name, default| positive(element, name, report).unwrap_or(default);
        let far = number("far", 160.0);
        Self {
            strands,
            speed: number("speed", 12.0),
            lifetime,
            radius: number("radius", 4.0),
            least_gain: number("least-gain", 0.2),
            pull: number("pull", 2.0),
            near: number("near", 32.0),
            far,
            far_damage: number("far-damage", 0.4),
            focus_width: number("focus-width", 0.35),
            focus_damage: number("focus-damage", 1.0),
            focus_far: number("focus-far", far),
        }
    }
}

impl PowerStep {
    fn read_all(ship: &Element, report: &mut Report) -> Vec<Self> {
        let mut steps = Vec::new();
        for step in ship.children_named("step") {
            steps.push(Self {
                power: step.get("power", report).unwrap_or(0),
                damage: positive(step, "damage", report).unwrap_or(30.0),
                width: positive(step, "width", report).unwrap_or(1.0),
            });
        }
        if steps.is_empty() {
            steps.push(Self { power: 0, damage: 30.0, width: 1.0 });
        }
        steps.sort_by_key(|step| step.power);
        steps
    }
}

impl BombKind {
    fn read(element: &Element, report: &mut Report) -> Self {
        let shapes =
            [("bloom", BombShape::Bloom), ("parting", BombShape::Parting), ("wheel", BombShape::Wheel)];
        let sweep = time(element, "sweep", report).unwrap_or(45).max(1);
        Self {
            name: label(element, "name").unwrap_or_else(|| "Crack".to_owned()),
            shape: element.keyword("shape", &shapes, report).unwrap_or(BombShape::Bloom),
            sweep,
            frames: duration(element, report).unwrap_or(100).max(sweep),
            damage: element.get("damage", report).map_or(120.0, f32::abs),
        }
    }
}
