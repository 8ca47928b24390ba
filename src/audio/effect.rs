//! The effects that the game itself plays.

macro_rules! effects {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Effect {
            $($(#[$doc])* $variant,)*
        }

        impl Effect {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The stem of its file in a `sounds` folder.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

effects! {
    MenuMove = "menu-move",
    MenuConfirm = "menu-confirm",
    MenuBack = "menu-back",
    MenuDeny = "menu-deny",
    Pause = "pause",
    Whip = "whip",
    Shot = "shot",
    Hit = "hit",
    /// A hit on a boss that is nearly dead.
    HitLow = "hit-low",
    Shielded = "shielded",
    EnemyFire = "enemy-fire",
    EnemyFireHeavy = "enemy-fire-heavy",
    Chime = "chime",
    Laser = "laser",
    Charge = "charge",
    /// A bullet is shot down.
    Pop = "pop",
    KillSmall = "kill-small",
    KillMedium = "kill-medium",
    KillLarge = "kill-large",
    Graze = "graze",
    Item = "item",
    PowerUp = "power-up",
    PowerFull = "power-full",
    ExtraLife = "extra-life",
    ExtraBomb = "extra-bomb",
    OrbSwitch = "orb-switch",
    LassoOpen = "lasso-open",
    Crack = "crack",
    /// These three come as the loop shuts on a catch; the last only from close by.
    CrackShut = "crack-shut",
    CrackCatch = "crack-catch",
    CrackClose = "crack-close",
    CrackEmpty = "crack-empty",
    Star = "star",
    HourUp = "hour-up",
    HourDown = "hour-down",
    Dawn = "dawn",
    Dusk = "dusk",
    Bomb = "bomb",
    /// The ship is hit, and a bomb can still save it.
    Struck = "struck",
    Miss = "miss",
    BossWarning = "boss-warning",
    Spell = "spell",
    SpellCaptured = "spell-captured",
    SpellFailed = "spell-failed",
    PhaseEnd = "phase-end",
    TimerTick = "timer-tick",
    BossDeath = "boss-death",
    StageClear = "stage-clear",
    GameOver = "game-over",
    Tally = "tally",
    Talk = "talk",
}
