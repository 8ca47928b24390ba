//! What the names in a formula stand for.

use super::Formula;

/// What a `$name` reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    /// Counted from 0.
    Param(u8),
    /// Whether that parameter was passed. It has no name.
    Passed(u8),
    /// The three homes of a declared variable: an action's frame, an enemy, and the stage.
    Local(u16),
    Own(u8),
    Shared(u16),
    Rank,
    /// Which of its values `pick` takes. It has no name.
    Tier,
    Rand,
    LoopIndex,
    LoopCount,
    LoopFirst,
    LoopLast,
    Index,
    Layer,
    Direction,
    /// What `relative` directions start from. It differs from `Direction` on an emitter that is carried along.
    Facing,
    Speed,
    X,
    Y,
    Age,
    Aim,
    Distance,
    ShipX,
    ShipY,
    EmitterX,
    EmitterY,
    Health,
    Familiars,
    Spawned,
    Fight(Reading),
}

/// One of the values of a [`Fight`](crate::pattern::Fight).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    BossHealth,
    Timer,
    StageTime,
    StageMisses,
    StageBombs,
    Lives,
    Bombs,
    Power,
    Focus,
    Items,
    WaveKilled,
    WaveEscaped,
    Clock,
    Cracks,
    Tension,
}

/// What any number may read.
const EVERYWHERE: &[(&str, Variable)] = &[
    ("$rank", Variable::Rank),
    ("$rand", Variable::Rand),
    ("$health", Variable::Health),
    ("$familiars", Variable::Familiars),
    ("$spawned", Variable::Spawned),
    ("$boss.health", Variable::Fight(Reading::BossHealth)),
    ("$phase.left", Variable::Fight(Reading::Timer)),
    ("$stage.time", Variable::Fight(Reading::StageTime)),
    ("$stage.misses", Variable::Fight(Reading::StageMisses)),
    ("$stage.bombs", Variable::Fight(Reading::StageBombs)),
    ("$ship.x", Variable::ShipX),
    ("$ship.y", Variable::ShipY),
    ("$ship.lives", Variable::Fight(Reading::Lives)),
    ("$ship.bombs", Variable::Fight(Reading::Bombs)),
    ("$ship.power", Variable::Fight(Reading::Power)),
    ("$ship.focus", Variable::Fight(Reading::Focus)),
    ("$ship.items", Variable::Fight(Reading::Items)),
    ("$clock", Variable::Fight(Reading::Clock)),
    ("$cracks", Variable::Fight(Reading::Cracks)),
    ("$tension", Variable::Fight(Reading::Tension)),
    ("$wave.killed", Variable::Fight(Reading::WaveKilled)),
    ("$wave.escaped", Variable::Fight(Reading::WaveEscaped)),
];

/// What only a running script has.
const IN_SCRIPTS: &[(&str, Variable)] = &[
    ("$loop.index", Variable::LoopIndex),
    ("$loop.count", Variable::LoopCount),
    ("$loop.first", Variable::LoopFirst),
    ("$loop.last", Variable::LoopLast),
    ("$index", Variable::Index),
    ("$layer", Variable::Layer),
    ("$direction", Variable::Direction),
    ("$speed", Variable::Speed),
    ("$x", Variable::X),
    ("$y", Variable::Y),
    ("$age", Variable::Age),
    ("$aim", Variable::Aim),
    ("$distance", Variable::Distance),
    ("$emitter.x", Variable::EmitterX),
    ("$emitter.y", Variable::EmitterY),
];

/// Where a formula stands, which decides the built-in names that it may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Stage,
    Pattern,
    /// These two are for a number of seconds, where `2s` is 2.
    StageSeconds,
    PatternSeconds,
    /// A shooter's direction, which also knows the bare words `aim` and `parent`.
    Heading,
}

impl Vocabulary {
    pub fn is_in_script(self) -> bool {
        !matches!(self, Self::Stage | Self::StageSeconds)
    }

    pub fn is_in_seconds(self) -> bool {
        matches!(self, Self::StageSeconds | Self::PatternSeconds)
    }

    pub fn variables(self) -> impl Iterator<Item = (&'static str, Variable)> + Clone {
        EVERYWHERE.iter().chain(if self.is_in_script() { IN_SCRIPTS } else { &[] }).copied()
    }
}

#[derive(Clone, Debug)]
pub enum Binding {
    /// A constant that depends on the rank alone. It is written into the formulas that use it.
    Inline(Formula),
    Constant(Variable),
    Variable(Variable),
}

/// The declared names that are in scope, each with its `$`, from the outermost on.
pub type Names = Vec<(String, Binding)>;

pub fn find<'a>(names: &'a Names, name: &str) -> Option<&'a Binding> {
    names.iter().rfind(|(known, _)| known == name).map(|(_, binding)| binding)
}
