//! `<fire>` and `<bullet>`.

use super::code::Code;
use super::labels::Definition;
use super::style::STYLE_ATTRIBUTES;
use super::{Reader, reserve};
use crate::pattern::Formula;
use crate::pattern::program::{Centre, Design, Fire, LARGEST, LaserDesign, Muzzle, Op, Orbit, Shot, Style};
use crate::source::Element;

/// What `<bullet>` and `<shooter>` both take, beside the style.
pub const BULLET_ATTRIBUTES: [&str; 3] = ["lifetime", "damage", "hp"];
pub const BULLET_CHILDREN: [&str; 7] =
    ["action", "actionRef", "shooter", "laser", "trail", "appearance", "tag"];

impl<'a> Reader<'a> {
    pub(super) fn fire(&mut self, element: &'a Element) -> usize {
        self.labels.id(element).unwrap_or_else(|| {
            let id = reserve(&mut self.program.fires);
            self.fire_into(element, id);
            id
        })
    }

    pub(super) fn fire_into(&mut self, element: &'a Element, id: usize) {
        let children = ["direction", "speed", "bullet", "bulletRef", "offset", "place", "appearance", "tag"];
        self.expect_definition(element, &[], &children);
        let bullets = element.children.iter().filter(|child| child.is("bullet") || child.is("bulletRef"));
        if bullets.clone().next().is_none() {
            let problem = element.error("<fire> needs a <bullet> or a <bulletRef>");
            self.report.add(problem.hint("add <bullet/> inside it"));
        }
        let mut appearance = Style::default();
        if let Some(child) = self.child(element, "appearance") {
            self.appearance(child, &mut appearance);
        }
        self.program.fires[id] = Fire {
            direction: self.child(element, "direction").map(|child| self.direction(child)),
            speed: self.child(element, "speed").map(|child| self.amount(child)),
            muzzle: self.muzzle(element),
            shots: bullets.filter_map(|bullet| self.shot(bullet, &appearance)).collect(),
            origin: self.origin(element),
        };
    }

    fn shot(&mut self, element: &'a Element, appearance: &Style) -> Option<Shot> {
        if element.is("bullet") {
            let design = self.labels.id(element).unwrap_or_else(|| {
                let id = reserve(&mut self.program.designs);
                self.bullet_into(element, id);
                id
            });
            let style = appearance.clone().boxed();
            return Some(Shot { design, params: self.params_in_place(element), style });
        }
        let mut style = self.style(element);
        style.kinds.extend(&appearance.kinds);
        style.colours.extend(&appearance.colours);
        let (design, params) = self.reference(Definition::Bullet, element, &STYLE_ATTRIBUTES)?;
        Some(Shot { design, params, style: style.boxed() })
    }

    pub(super) fn muzzle(&mut self, parent: &'a Element) -> Option<Box<Muzzle>> {
        let (place, offset) = (self.child(parent, "place"), self.child(parent, "offset"));
        place.or(offset)?;
        let mut muzzle = Muzzle::default();
        if let Some(place) = place {
            self.expect(place, &["x", "y"], &["x", "y"]);
            muzzle.place = ["x", "y"].map(|name| self.either_way(place, name));
        }
        if let Some(offset) = offset {
            self.expect(offset, &["type", "x", "y", "radius", "angle"], &["x", "y", "radius", "angle"]);
            let types = [("relative", true), ("absolute", false)];
            muzzle.turns_with_shot = offset.keyword("type", &types, self.report) != Some(false);
            let [x, y, radius, angle] =
                ["x", "y", "radius", "angle"].map(|name| self.either_way(offset, name).unwrap_or_default());
            (muzzle.offset, muzzle.radius, muzzle.angle) = ([x, y], radius, angle);
        }
        Some(Box::new(muzzle))
    }

    /// A formula in an attribute or in a child.
    pub(super) fn either_way(&mut self, element: &'a Element, name: &str) -> Option<Formula> {
        let (attribute, child) = (self.measure(element, name), self.child(element, name));
        if let (Some(_), Some(child)) = (&attribute, child) {
            self.warn(
                child,
                format!("`{name}` is an attribute already; this is ignored"),
                "remove one of them",
            );
        }
        attribute.or_else(|| child.map(|child| self.capped_number(child, &[], LARGEST)))
    }

    pub(super) fn bullet_into(&mut self, element: &'a Element, id: usize) {
        let attributes = [&BULLET_ATTRIBUTES[..], &STYLE_ATTRIBUTES].concat();
        self.expect_definition(
            element,
            &attributes,
            &[&["direction", "speed"][..], &BULLET_CHILDREN].concat(),
        );
        let direction = self.child(element, "direction").map(|child| self.direction(child));
        let speed = self.child(element, "speed").map(|child| self.amount(child));
        self.program.designs[id] = Design { direction, speed, ..self.design(element, id, |_, _| {}) };
    }

    /// What `<bullet>` and `<shooter>` have in common. `prelude` writes the script's first steps.
    pub(super) fn design(
        &mut self,
        element: &'a Element,
        id: usize,
        prelude: impl FnOnce(&mut Self, &mut Code),
    ) -> Design {
        let mut style = self.style(element);
        if let Some(appearance) = self.child(element, "appearance") {
            self.appearance(appearance, &mut style);
        }
        let (lifetime, damage) = (self.duration(element, "lifetime"), self.setting(element, "damage"));
        let mut code = Code::new(&element.span, self.scope.locals());
        let laser = self.laser(element, &mut code);
        let hp = self.hp(element, laser.is_some());
        let (reads_before, on_emitter) = (self.param_reads, std::mem::take(&mut self.on_emitter));
        let in_bullet = std::mem::replace(&mut self.in_bullet, true);
        prelude(self, &mut code);
        self.actions_in_turn(element, &mut code);
        let vanish_age = vanish_age(code.ops()).filter(|_| laser.is_none());
        let mut scripts = Vec::new();
        if vanish_age.is_none() && !code.ops().is_empty() {
            scripts.push(code.install(self.program));
        }
        for shooter in element.children_named("shooter") {
            scripts.push(self.shooter_routine(shooter, Some(Carrier { lifetime: lifetime.as_ref() })));
        }
        (self.on_emitter, self.in_bullet) = (on_emitter, in_bullet);
        Design {
            direction: None,
            speed: None,
            look: self.program.looks.automatic(id - self.first_design),
            style: style.boxed(),
            lifetime,
            damage,
            hp,
            laser,
            scripts,
            vanish_age,
            keeps_params: self.param_reads > reads_before,
        }
    }

    fn hp(&mut self, bullet: &Element, is_laser: bool) -> Option<Formula> {
        let hp = self.capped(bullet, "hp", 0.0..=LARGEST)?;
        if is_laser {
            self.warn(bullet, "a laser cannot be shot down, so `hp` is ignored", "remove it");
        }
        self.program.has_shootable_bullets |= !is_laser;
        (!is_laser).then_some(hp)
    }

    /// Patterns were tuned against libBulletML, which runs every `<action>` before any `<actionRef>`.
    fn actions_in_turn(&mut self, bullet: &'a Element, code: &mut Code) {
        let mut from_first_reference = bullet.children.iter().skip_while(|child| !child.is("actionRef"));
        if let Some(late) = from_first_reference.find(|child| child.is("action")) {
            let hint = "to keep the written order, put both inside one <action>";
            self.warn(late, "a bullet runs this <action> before the <actionRef> above it", hint);
        }
        let actions = bullet.children_named("action").chain(bullet.children_named("actionRef"));
        for (index, action) in actions.enumerate() {
            if index > 0 {
                code.push(Op::NextAction, &action.span);
            }
            self.step(action, code);
        }
    }

    fn laser(&mut self, bullet: &'a Element, code: &mut Code) -> Option<Box<LaserDesign>> {
        let (straight, curved) = (self.child(bullet, "laser"), self.child(bullet, "trail"));
        if let (Some(_), Some(trail)) = (straight, curved) {
            let problem = trail.error("a bullet cannot be both a <laser> and a <trail>");
            self.report.add(problem.hint("fire two bullets"));
        }
        let element = straight.or(curved)?;
        let rules = self.program.rules.laser;
        let (attributes, length, width) = match straight {
            Some(_) => (&["length", "width", "warning", "duration", "attach"][..], rules.length, rules.width),
            None => (&["length", "width"][..], f64::from(rules.trail_frames), rules.trail_width),
        };
        self.expect(element, attributes, &[]);
        if straight.is_some() && element.get("attach", self.report) == Some(true) {
            let follow =
                Orbit { rate: Formula::default(), term: None, centre: Centre::Emitter, turns_heading: false };
            code.push(Op::Orbit(Box::new(follow)), &element.span);
        }
        Some(Box::new(LaserDesign {
            curved: straight.is_none(),
            length: self
                .capped(element, "length", rules.lengths(straight.is_none()))
                .unwrap_or(Formula::constant(length)),
            width: self.capped(element, "width", rules.widths()).unwrap_or(Formula::constant(width)),
            warning: self.setting_or(element, "warning", rules.warning.into()),
            duration: self.duration(element, "duration").unwrap_or(Formula::constant(rules.duration.into())),
        }))
    }
}

/// The bullet that carries a shooter.
#[derive(Clone, Copy)]
pub struct Carrier<'a> {
    pub lifetime: Option<&'a Formula>,
}

/// The age at which a script vanishes, if that is all it does. Such a bullet needs no script.
fn vanish_age(ops: &[Op]) -> Option<u32> {
    let frames = match ops {
        [Op::Vanish] => 0.0,
        [Op::Wait(frames), Op::Vanish] => frames.as_constant()?,
        _ => return None,
    };
    Some((frames as u32).saturating_add(1))
}
