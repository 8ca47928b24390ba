//! Every element of the stage, ship and campaign formats, with what it may hold.

use crate::source::{Diagnostic, Element, Report};

struct Tag {
    names: &'static [&'static str],
    attributes: &'static [&'static str],
    holds: Holds,
}

#[derive(Clone, Copy)]
enum Holds {
    Elements(&'static [&'static str]),
    Text,
    /// Points as text, and then further elements.
    TextAnd(&'static [&'static str]),
    /// BulletML or shooters, which the pattern compiler checks.
    Pattern,
}

use Holds::{Elements, Pattern, Text, TextAnd};

const NOTHING: Holds = Elements(&[]);
const STEPS: &[&str] = &[
    "times",
    "wait",
    "await",
    "wave",
    "boss",
    "midboss",
    "repeat",
    "music",
    "background",
    "weather",
    "cancel",
    "set",
    "signal",
    "log",
    "say",
    "hint",
    "shake",
    "scroll",
    "light",
    "landmark",
];
const DEFINITIONS: &[&str] = &[
    "timeline", "include", "const", "var", "speaker", "action", "bullet", "fire", "pattern", "shooter",
    "path", "enemy",
];

const fn tag(names: &'static [&'static str], attributes: &'static [&'static str], holds: Holds) -> Tag {
    Tag { names, attributes, holds }
}

#[rustfmt::skip]
const TAGS: &[Tag] = &[
    tag(&["stage"], &["id", "name", "subtitle", "author", "background", "music", "weather", "power", "scroll"], Elements(DEFINITIONS)),
    tag(&["library"], &[], Elements(DEFINITIONS.split_at(1).1)),
    tag(&["speaker"], &["id", "name", "portrait"], NOTHING),
    tag(&["include"], &["src"], NOTHING),
    tag(&["pattern"], &["id", "src"], Pattern),

    tag(&["path"], &["id", "speed", "to-speed", "frames", "seconds", "ease", "shape"], TextAnd(&["move", "hold", "dive"])),
    tag(&["move"], &["speed", "to-speed", "frames", "seconds", "ease", "shape"], Text),
    tag(&["hold"], &["frames", "seconds"], NOTHING),
    tag(&["dive"], &["speed", "turn-rate", "frames", "seconds"], NOTHING),

    tag(&["enemy"],
        &["id", "sprite", "scale", "hp", "size", "score", "drop", "explosion", "cancel", "hold-fire", "turns",
          "invulnerable", "harmless", "shield", "fuse", "muzzle"],
        Elements(&["const", "var", "hitbox", "attack", "shooter", "bulletml", "pattern", "familiar", "part"])),
    tag(&["hitbox"], &["at", "size"], NOTHING),
    tag(&["part"], &["enemy", "at", "mirror", "shields", "params", "difficulty", "if"], NOTHING),
    tag(&["attack"], &["pattern", "src", "params", "after", "for", "loop", "on", "offset", "mirror", "muzzle", "difficulty", "if"], Pattern),
    tag(&["familiar"],
        &["enemy", "count", "after", "radius", "radius-y", "angle", "spin", "offset", "lag", "mirror", "shields",
          "respawn", "params", "difficulty", "if"],
        NOTHING),

    tag(&["timeline"], &[], Elements(STEPS.split_at(1).1)),
    tag(&["repeat"], &["times", "difficulty", "if"], Elements(STEPS)),
    tag(&["times"], &[], Text),
    tag(&["wait", "await"], &["frames", "seconds", "until", "signal", "difficulty", "if"], Text),
    tag(&["wave"],
        &["id", "enemy", "path", "ground", "count", "every", "mirror", "layout", "spacing", "radius", "spin", "offset", "shift",
          "scatter", "after", "repeat", "interval", "drop", "params", "difficulty", "if"],
        Elements(&["path"])),
    tag(&["music", "background", "weather", "signal"], &["name", "difficulty", "if"], NOTHING),
    tag(&["cancel"], &["difficulty", "if"], NOTHING),
    tag(&["set"], &["name", "to", "difficulty", "if"], Text),
    tag(&["hint"], &["difficulty", "if"], Text),
    tag(&["log"], &["value", "difficulty", "if"], Text),
    tag(&["shake"], &["strength", "frames", "seconds", "difficulty", "if"], NOTHING),
    tag(&["scroll"], &["speed", "frames", "seconds", "difficulty", "if"], NOTHING),
    tag(&["light"], &["color", "strength", "frames", "seconds", "difficulty", "if"], NOTHING),
    tag(&["landmark"], &["sprite", "x", "scale", "speed", "difficulty", "if"], NOTHING),

    tag(&["boss", "midboss"],
        &["id", "name", "title", "sprite", "portrait", "scale", "size", "music", "backdrop", "score", "drop", "fate", "difficulty", "if"],
        Elements(&["const", "var", "hitbox", "say", "music", "shake", "phase"])),
    tag(&["say"], &["who", "expression", "difficulty", "if"], Text),
    tag(&["phase"],
        &["id", "src", "name", "spell", "pattern", "params", "hp", "seconds", "frames", "survival", "at", "sprite", "backdrop",
          "bonus", "drop", "muzzle", "difficulty", "if"],
        Elements(&["include", "const", "var", "action", "bullet", "fire", "pattern", "shooter", "bulletml", "enemy", "attack",
                   "familiar", "part", "still", "glide", "wander", "follow", "path"])),
    tag(&["still"], &[], NOTHING),
    tag(&["glide"], &["to", "frames", "seconds", "rest"], NOTHING),
    tag(&["wander"], &["range", "frames", "seconds", "rest"], NOTHING),
    tag(&["follow"], &["speed", "range"], NOTHING),

    tag(&["campaign"], &["name", "author"], Elements(&["level", "ending", "extra"])),
    tag(&["level", "extra"], &["src"], NOTHING),
    tag(&["ending"], &["background", "music"], Elements(&["page", "credit"])),
    tag(&["page"], &["picture"], Text),
    tag(&["credit"], &["for"], Text),

    tag(&["ship"], &["name", "description", "sprite", "pilot", "portrait", "color", "speed", "focus-speed", "hit-radius", "order"],
        Elements(&["whip", "lasso", "step", "gun", "orbs", "bomb"])),
    tag(&["whip"],
        &["speed", "lifetime", "radius", "least-gain", "pull", "near", "far", "far-damage", "focus-width", "focus-damage",
          "focus-far", "close-damage"],
        Elements(&["strand"])),
    tag(&["strand"], &["from", "heading"], NOTHING),
    tag(&["lasso"], &["shape", "width", "length", "behind", "near", "far", "damage"], NOTHING),
    tag(&["step"], &["power", "damage", "width"], NOTHING),
    tag(&["gun"], &["src", "power", "focus", "offset"], Pattern),
    tag(&["orbs"], &["sprite"], Elements(&["orb", "homing", "straight"])),
    tag(&["orb"], &["power", "at", "focus"], NOTHING),
    tag(&["homing", "straight"], &["src"], Pattern),
    tag(&["bomb"], &["name", "shape", "sweep", "frames", "seconds", "damage"], NOTHING),
];

/// Warns of all that the readers would otherwise pass over in silence.
pub(super) fn check(element: &Element, report: &mut Report) {
    let Some(tag) = TAGS.iter().find(|tag| tag.names.contains(&element.name.as_str())) else { return };
    element.expect_attributes(tag.attributes, report);
    match tag.holds {
        Pattern => return,
        Elements(_) => element.expect_no_text(report),
        Text | TextAnd(_) => {}
    }
    let known = tag.children();
    for child in &element.children {
        if known.contains(&child.name.as_str()) {
            check(child, report);
        } else {
            report.warn_with(|| {
                element
                    .child_for_attribute(child, tag.attributes)
                    .unwrap_or_else(|| stray(child, element, known))
            });
        }
    }
}

/// An element that is right elsewhere is told where.
fn stray(child: &Element, parent: &Element, known: &[&str]) -> Diagnostic {
    let homes = TAGS.iter().filter(|tag| tag.children().contains(&child.name.as_str()));
    let homes: Vec<String> = homes.map(|tag| format!("<{}>", tag.names[0])).collect();
    let warning = parent.unknown_child(child, known);
    if homes.is_empty() { warning } else { warning.hint(format!("it belongs inside {}", homes.join(" or "))) }
}

impl Tag {
    fn children(&self) -> &'static [&'static str] {
        match self.holds {
            Elements(children) | TextAnd(children) => children,
            Text | Pattern => &[],
        }
    }
}
