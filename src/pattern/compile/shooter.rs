//! `<shooter>`: a pattern in attributes, which becomes a loop around one volley.

use super::code::Code;
use super::shots::{BULLET_ATTRIBUTES, BULLET_CHILDREN, Carrier};
use super::style::STYLE_ATTRIBUTES;
use super::{Reader, reserve};
use crate::pattern::Formula;
use crate::pattern::formula::Vocabulary;
use crate::pattern::program::{FASTEST, LARGEST, Op, Spin, Volley};
use crate::source::{Diagnostic, Element};

const ATTRIBUTES: [&str; 19] = [
    "speed",
    "acceleration",
    "max-speed",
    "min-speed",
    "turn-rate",
    "target",
    "direction",
    "count",
    "spread",
    "scatter",
    "delay",
    "interval",
    "volleys",
    "spin",
    "spin-acceleration",
    "radius",
    "twist",
    "layers",
    "speed-step",
];
const ONCE_A_VOLLEY: [&str; 7] = ["direction", "count", "spread", "layers", "speed-step", "spin", "interval"];

impl<'a> Reader<'a> {
    pub(super) fn shooter_routine(&mut self, element: &'a Element, carrier: Option<Carrier>) -> usize {
        let mut code = Code::new(&element.span, self.scope.locals());
        self.shooter(element, carrier, &mut code);
        code.install(self.program)
    }

    pub(super) fn shooter(&mut self, element: &'a Element, carrier: Option<Carrier>, code: &mut Code) {
        let attributes = [&ATTRIBUTES[..], &BULLET_ATTRIBUTES, &STYLE_ATTRIBUTES].concat();
        self.expect(element, &attributes, &[&BULLET_CHILDREN[..], &["offset", "place"]].concat());
        let span = &element.span;
        let delay = self.setting(element, "delay");
        if let Some(lifetime) = carrier.and_then(|carrier| carrier.lifetime) {
            self.check_delay(element, delay.as_ref().unwrap_or(&Formula::default()), lifetime);
        }
        if let Some(frames) = delay {
            // A bullet's scripts first run when it is a frame old.
            code.push(Op::Delay { frames, passed: u8::from(carrier.is_some()) }, span);
        }
        let mut volley = Box::new(self.volley(element));
        let Some(interval) = self.duration(element, "interval") else {
            self.warn_of_unused(element, &["volleys", "spin", "spin-acceleration"], "interval");
            return code.push(Op::Volley(volley), span);
        };
        let volleys = self.setting_or(element, "volleys", f64::from(u32::MAX));
        let (rate, acceleration) =
            (self.measure(element, "spin"), self.measure(element, "spin-acceleration"));
        let spins = rate.is_some() || acceleration.is_some();
        code.with_locals(if spins { Spin::LOCALS } else { 0 }, |code, local| {
            let (rate, acceleration) = (rate.unwrap_or_default(), acceleration.unwrap_or_default());
            volley.spin = spins.then_some(Spin { rate, acceleration, local });
            code.repeat(volleys, span, |code| {
                code.push(Op::Volley(volley), span);
                code.push(Op::Interval(interval), span);
            });
        });
    }

    fn volley(&mut self, element: &'a Element) -> Volley {
        let design = reserve(&mut self.program.designs);
        let target = self.target(element);
        self.program.designs[design] =
            self.design(element, design, |reader, code| reader.flight(element, code));
        let (text, span) = element
            .attribute("direction")
            .map_or(("aim", &element.span), |given| (&given.value, &given.span));
        self.warn_of_unused(element, &["speed-step"], "layers");
        self.warn_of_unused(element, &["spread"], "count");
        if self.on_emitter {
            self.warn_of_early_index(element);
        }
        let speed = if element.children_named("laser").next().is_some() { 0.0 } else { 1.0 };
        let direction = self.formula(text, span, Vocabulary::Heading);
        self.check_cap(&direction, span, -LARGEST..=LARGEST);
        Volley {
            design,
            origin: self.origin(element),
            target,
            direction,
            count: self.count(element),
            spread: self.measure(element, "spread").unwrap_or(Formula::constant(360.0)),
            scatter: self.measure(element, "scatter").unwrap_or_default(),
            speed: self.speed_or(element, "speed", speed),
            layers: self.setting_or(element, "layers", 1.0),
            speed_step: self.speed_or(element, "speed-step", self.program.rules.shooter.speed_step),
            radius: self.measure(element, "radius").unwrap_or_default(),
            twist: self.measure(element, "twist").unwrap_or_default(),
            spin: None,
            muzzle: self.muzzle(element),
        }
    }

    /// The steps that make a shooter's bullets home and change speed.
    fn flight(&mut self, element: &Element, code: &mut Code) {
        if let Some(rate) = self.measure(element, "turn-rate").filter(|rate| rate.as_constant() != Some(0.0))
        {
            let target = Box::new(self.target(element));
            code.push(Op::Home { rate, term: None, target }, &element.span);
        }
        let names = ["acceleration", "min-speed", "max-speed"];
        if names.iter().any(|name| element.attribute(name).is_some()) {
            let settings =
                [(names[0], 0.0), (names[1], 0.0), (names[2], self.program.rules.shooter.max_speed)];
            let settings = settings.map(|(name, default)| self.speed_or(element, name, default));
            code.push(Op::Accelerate(Box::new(settings)), &element.span);
        }
    }

    fn speed_or(&mut self, element: &Element, name: &str, default: f64) -> Formula {
        self.capped(element, name, -FASTEST..=FASTEST).unwrap_or(Formula::constant(default))
    }

    /// The check of limits sees every count but one that reads a parameter.
    fn count(&mut self, shooter: &Element) -> Formula {
        let count = self.setting_or(shooter, "count", 1.0);
        if let Some(given) = shooter.attribute("count").filter(|_| count.reads_params()) {
            let most = self.program.rules.limits.bullets.get() as f64;
            self.check_cap(&count, &given.span, -LARGEST..=most);
        }
        count
    }

    fn warn_of_unused(&mut self, element: &Element, names: &[&str], needed: &str) {
        if element.attribute(needed).is_some() {
            return;
        }
        for attribute in names.iter().filter_map(|name| element.attribute(name)) {
            let message = format!("`{}` does nothing without `{needed}`", attribute.name);
            let hint = format!("add {needed}=\"...\"");
            self.report.add(Diagnostic::warning(&attribute.name_span, message).hint(hint));
        }
    }

    /// What is worked out once for a whole volley cannot depend on one of its bullets.
    fn warn_of_early_index(&mut self, element: &Element) {
        let own = ONCE_A_VOLLEY.iter().filter_map(|name| element.attribute(name));
        let muzzles = || element.children.iter().filter(|child| child.is("place") || child.is("offset"));
        let attributes = own
            .chain(muzzles().flat_map(|muzzle| &muzzle.attributes))
            .map(|given| (&given.value, &given.span));
        let children =
            muzzles().flat_map(|muzzle| &muzzle.children).map(|child| (&child.text, &child.text_span));
        for (text, span) in attributes.chain(children) {
            let mut words = text.split(|c: char| !c.is_alphanumeric() && !"$_".contains(c));
            if let Some(variable) = words.find_map(|word| {
                ["$index", "$layer"].into_iter().find(|name| word.eq_ignore_ascii_case(name))
            }) {
                let problem = Diagnostic::warning(
                    span,
                    format!("`{variable}` is always 0 here: this is worked out once a volley"),
                );
                self.report.add(problem.hint("`speed`, `radius` and `twist` are worked out for each bullet"));
            }
        }
    }

    /// A shooter on a bullet stops when its bullet dies, so it must start before then.
    fn check_delay(&mut self, element: &Element, delay: &Formula, lifetime: &Formula) {
        let (Some(delays), Some(lifetimes)) =
            (delay.samples(&self.program.ranks), lifetime.samples(&self.program.ranks))
        else {
            return;
        };
        // Each draws its own `$rand`, so every pair of extremes can occur.
        let cases = (0..delays.len()).flat_map(|case| [case, case ^ 1].map(|other| (case, other)));
        let cases = cases.map(|(case, other)| (delays[case].trunc().max(1.0), lifetimes[other].trunc()));
        let is_late = |&(delay, lifetime): &(f64, f64)| delay >= lifetime;
        let Some((delay, lifetime)) = cases.clone().find(is_late) else { return };
        let span = element.attribute("delay").map_or(&element.span, |delay| &delay.span);
        let reason = format!(
            "its delay of {delay} frames is not shorter than the lifetime of {lifetime} of the bullet that it rides on"
        );
        let problem = if cases.clone().all(|case| is_late(&case)) {
            Diagnostic::error(span, format!("this shooter never fires: {reason}"))
        } else {
            Diagnostic::warning(
                span,
                format!("at some `$rank` or `$rand` this shooter never fires: {reason}"),
            )
        };
        self.report
            .add(problem.hint("it stops when that bullet dies; shorten `delay` or lengthen `lifetime`"));
    }
}
