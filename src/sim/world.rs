//! The state of a run, and what can be read of it.

use std::sync::Arc;

use super::allowance::Allowance;
use super::body::Body;
use super::boss::BossFight;
use super::bullets::Bullets;
use super::clock::Clock;
use super::enemies::{Enemies, Enemy};
use super::event::{Event, Events};
use super::input::Input;
use super::items::{Item, Items};
use super::player::{Bomb, Catch, Lasso, Player, Segment, Ship, Worth};
use super::results::Tally;
use super::score::{self, Score, ScoreBy};
use super::sections::{Section, Sections};
use super::setup::{Carry, Setup};
use super::staging::Staging;
use super::target::{Foe, Hit, Target};
use super::timeline::Timeline;
use crate::content::{BossRole, Content, Line, Phase, PowerStep, Scenery, ShipKind, Stage, TimelineStep};
use crate::math::{FIELD, Vec2};
use crate::pattern::{Assignment, Bullet, Formula, Numbers, OwnerId, Rank, Runner};
use crate::source::Diagnostic;

/// One run, whole. It is cheap to clone.
#[derive(Clone)]
pub struct World {
    pub(super) content: Arc<Content>,
    pub(super) setup: Arc<Setup>,
    pub(super) rank: Rank,
    pub(super) status: Status,
    pub(super) frame: u32,
    pub(super) stage_frame: u32,
    pub(super) stage_index: usize,

    pub(super) timeline: Timeline,
    pub(super) staging: Staging,
    pub(super) player: Player,
    pub(super) enemies: Enemies,
    pub(super) boss: Option<BossFight>,
    pub(super) bullets: Bullets,
    pub(super) items: Items,
    pub(super) clock: Clock,
    pub(super) allowance: Allowance,
    pub(super) score: Score,
    pub(super) sections: Sections,
    pub(super) events: Events,

    /// Empty between steps, and kept for their memory.
    pub(super) targets: Vec<Target>,
    pub(super) hits: Vec<Hit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Playing,
    /// Between two stages of a campaign, for `frames_left` more steps.
    Tally {
        tally: Tally,
        frames_left: u32,
    },
    /// Nothing moves until a continue is taken.
    GameOver,
    Cleared,
}

/// The run.
impl World {
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rank(&self) -> Rank {
        self.rank
    }

    /// What to expect of one of the level's numbers in this run, before it is worked out.
    pub fn estimate(&self, formula: &Formula) -> f64 {
        Numbers::plain(self.rank).value(formula)
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the run is cleared or lost.
    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::GameOver | Status::Cleared)
    }

    /// Steps so far.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        self.events.list()
    }

    pub fn score(&self) -> u64 {
        self.score.points()
    }

    pub fn score_by(&self) -> ScoreBy {
        self.score.by()
    }

    /// What this stage has paid so far. During its tally, that is all of it.
    pub fn stage_score_by(&self) -> ScoreBy {
        self.score.in_stage()
    }

    pub fn graze(&self) -> u32 {
        self.score.graze()
    }

    /// The full worth of a point item.
    pub fn point_value(&self) -> u32 {
        self.score.point_value(&self.content, self.clock.hour())
    }

    /// The run so far. Never empty.
    pub fn sections(&self) -> &[Section] {
        self.sections.all()
    }

    /// The section being played.
    pub fn section(&self) -> &Section {
        self.sections.current()
    }

    /// What a run that starts at the next stage would bring along.
    pub fn carry(&self) -> Carry {
        let Ship { lives, bombs, power, .. } = *self.ship();
        let (lives, bombs, power) = (Some(lives), Some(bombs), Some(power));
        Carry {
            lives,
            bombs,
            power,
            score: self.score(),
            score_by: self.score_by(),
            graze: self.graze(),
            cracks: self.cracks(),
            hour: Some(self.clock.hour()),
            tension: (self.tension() * 100.0) as u8,
            continues: self.continues_used(),
        }
    }

    /// The limits that were first met in the last step: from here on, the run is not what was written.
    pub fn problems(&self) -> impl Iterator<Item = Diagnostic> {
        self.diagnostics(true)
    }

    /// The [`Self::problems`], and the lesser things that went wrong in the last step.
    pub fn warnings(&self) -> impl Iterator<Item = Diagnostic> {
        self.diagnostics(false)
    }

    fn diagnostics(&self, only_limits: bool) -> impl Iterator<Item = Diagnostic> {
        let faults = self.bullets.outcome().faults.iter().chain(&self.player.shots_outcome().faults);
        let faults = faults.filter(move |fault| fault.is_limit() || !only_limits);
        let overflows =
            self.events.overflows().iter().map(|overflow| overflow.diagnostic(&self.content, self.stage()));
        faults.map(|fault| fault.diagnostic(&self.content.program)).chain(overflows)
    }

    /// How many steps the scripts took in the last step of the world.
    pub fn effort(&self) -> usize {
        self.bullets.outcome().steps + self.player.shots_outcome().steps
    }
}

/// The stage.
impl World {
    pub fn stage(&self) -> &Stage {
        &self.content.stages[self.stage_index]
    }

    pub fn stage_index(&self) -> usize {
        self.stage_index
    }

    /// Steps so far in this stage.
    pub fn stage_frame(&self) -> u32 {
        self.stage_frame
    }

    pub fn scenery(&self) -> &Scenery {
        &self.staging.scenery
    }

    pub fn staging(&self) -> &Staging {
        &self.staging
    }

    /// The wait that holds the timeline up.
    pub fn waiting_at(&self) -> Option<&TimelineStep> {
        self.timeline.waiting_at().map(|step| &self.stage().timeline[step])
    }

    /// The places in this stage's timeline of the steps that were skipped for their condition, or are still to come.
    pub fn unreached_steps(&self) -> impl Iterator<Item = usize> {
        self.timeline.unreached(self.stage())
    }

    /// How many enemies this stage's waves have brought so far.
    pub fn enemies_placed(&self) -> u32 {
        self.timeline.enemies_placed()
    }

    /// The level's variables, each with its name and its value.
    pub fn variables(&self) -> impl Iterator<Item = (&str, f64)> {
        self.values_of(self.content.program.shared_variables(), None)
    }

    /// The same, of one enemy.
    pub fn variables_of(&self, enemy: &Enemy) -> impl Iterator<Item = (&str, f64)> {
        self.values_of(&self.content[enemy.kind].variables, Some(enemy.scripts))
    }

    fn values_of<'a>(
        &'a self,
        declared: &'a [Assignment],
        owner: Option<OwnerId>,
    ) -> impl Iterator<Item = (&'a str, f64)> {
        declared
            .iter()
            .map(move |own| (own.name.as_str(), self.bullets().variables().get(own.variable, owner)))
    }

    /// The track that should be playing.
    pub fn music(&self) -> &str {
        let boss_music = self.boss().and_then(|fight| fight.music.as_ref());
        boss_music.unwrap_or(&self.scenery().music)
    }

    /// Whether this is a bare pattern, which has no title card and no tally.
    pub fn is_bare_pattern(&self) -> bool {
        self.stage().bosses().next().is_some_and(|boss| self.content[boss].role == BossRole::Emitter)
    }

    /// The number, from 0, of the latest wave to have been called in this stage.
    pub fn latest_wave(&self) -> Option<usize> {
        self.wave_number(self.timeline.latest_wave()?)
    }

    /// The number of the earliest wave that is still on the field or to come, or else of the latest.
    pub fn current_wave(&self) -> Option<usize> {
        self.wave_number(self.timeline.current_wave(&self.enemies)?)
    }

    fn wave_number(&self, step: usize) -> Option<usize> {
        self.stage().waves().position(|wave| wave == step)
    }

    /// How many members the waves have that are still arriving. Each step looks at every one.
    pub fn members_of_called_waves(&self) -> usize {
        self.timeline.members_of_called_waves()
    }
}

/// The player.
impl World {
    pub fn ship(&self) -> &Ship {
        self.player.ship()
    }

    pub fn ship_kind(&self) -> &ShipKind {
        &self.content.ships[self.ship().kind]
    }

    /// The step of the whip that the ship's power has reached.
    pub fn power_step(&self) -> &PowerStep {
        self.ship().power_step(&self.content)
    }

    /// Where one step of `input` takes a ship that is at `from`.
    pub fn ship_destination(&self, from: Vec2, input: Input) -> Vec2 {
        self.ship().destination(&self.content, from, input)
    }

    /// Whether a bullet or a body would hit the ship now.
    pub fn is_vulnerable(&self) -> bool {
        self.player.is_vulnerable()
    }

    /// In order of birth.
    pub fn whip(&self) -> &[Segment] {
        self.player.whip()
    }

    /// The player's fire, but for the whip.
    pub fn shots(&self) -> &Runner {
        self.player.shots()
    }

    /// Each orb that is out, as where it was a step ago and where it is.
    pub fn orbs(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.player.orbs()
    }

    pub fn bomb(&self) -> Option<Bomb> {
        self.player.bomb()
    }

    /// Times that the ship was hit, whether or not a bomb then saved it.
    pub fn hits(&self) -> u32 {
        self.player.counts().hits
    }

    /// The bullet that last hit the ship, if it was a bullet.
    pub fn hit_by(&self) -> Option<Bullet> {
        self.player.hit_by()
    }

    pub fn misses(&self) -> u32 {
        self.player.counts().misses
    }

    pub fn bombs_used(&self) -> u32 {
        self.player.counts().bombs
    }

    pub fn continues_used(&self) -> u8 {
        self.player.counts().continues
    }

    pub fn continues_left(&self) -> u8 {
        self.player.continues_left(&self.content)
    }
}

/// The lasso and the clock.
impl World {
    /// From 0. The lasso is open from 1 on, and what is over goes toward the next.
    pub fn tension(&self) -> f32 {
        self.player.tension()
    }

    /// The lasso, while it is open and the ship is there to hold it.
    pub fn lasso(&self) -> Option<Lasso> {
        self.player.lasso(&self.content)
    }

    /// The lasso that was cracked, for the `snap_frames` that it takes to shut.
    pub fn snapping_lasso(&self) -> Option<Lasso> {
        self.player.snap()
    }

    /// What a crack would take now.
    pub fn catch(&self) -> Option<Catch> {
        let lasso = self.lasso()?;
        let (mut bullets, mut gap) = (0, f32::INFINITY);
        for bullet in self.bullets().bullets().filter(|bullet| lasso.contains(bullet.position)) {
            (bullets, gap) = (bullets + 1, gap.min(bullet.position.distance(lasso.origin) - bullet.radius));
        }
        // The circles of one hull come together.
        let (mut foes, mut last) = (0, None);
        for target in self.all_targets().filter(|target| lasso.holds(target)) {
            foes += u32::from(last.replace(target.foe) != Some(target.foe));
        }
        let worth = self.prey_worth().unwrap_or_else(|| self.player.worth_of_catch(&self.content, gap));
        Some(Catch { bullets, foes, worth })
    }

    /// The points for the stars of a catch, at this hour.
    pub fn points_for(&self, catch: Catch) -> u32 {
        score::stars(&self.content, catch, self.clock.hour())
    }

    /// The centre and the radius of the nearest thing that can be hurt.
    pub fn prey(&self) -> Option<(Vec2, f32)> {
        self.nearest_target().map(|target| (target.position, target.radius))
    }

    /// What the prey is worth from here.
    pub fn prey_worth(&self) -> Option<Worth> {
        Some(self.player.worth_at(&self.content, self.nearest_target()?.gap(self.ship().position)))
    }

    fn nearest_target(&self) -> Option<Target> {
        let gap = |target: &Target| target.gap(self.ship().position);
        self.all_targets().filter(|target| !target.shielded).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// All that the player's fire stops at.
    pub(super) fn all_targets(&self) -> impl Iterator<Item = Target> {
        let boss = self.boss.iter().flat_map(|fight| fight.targets(&self.content));
        let all = boss.chain(self.enemies.targets(&self.content));
        all.filter(|target| FIELD.contains(target.position)).take(self.content.tuning.enemies.most_targets)
    }

    pub fn cracks(&self) -> u32 {
        self.player.counts().cracks
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// How much more tension grazes, and enemies that come back, can give here. At 0 they no longer score.
    pub fn allowance(&self) -> f32 {
        self.allowance.left()
    }
}

/// The field.
impl World {
    /// By rising id.
    pub fn enemies(&self) -> &[Enemy] {
        self.enemies.list()
    }

    pub fn boss(&self) -> Option<&BossFight> {
        self.boss.as_ref()
    }

    /// The enemies' bullets.
    pub fn bullets(&self) -> &Runner {
        &self.bullets.runner
    }

    pub fn items(&self) -> &[Item] {
        self.items.list()
    }

    /// `None` once the owner is dead or gone, or its phase is over.
    pub fn owner_position(&self, owner: Foe) -> Option<Vec2> {
        self.enemies.owner(owner, self.boss().and_then(BossFight::as_owner)).map(|owner| owner.position)
    }

    /// The enemies and the boss that hurt by touch.
    pub fn bodies(&self) -> impl Iterator<Item = Body> {
        self.boss
            .iter()
            .flat_map(|fight| fight.bodies(&self.content))
            .chain(self.enemies.bodies(&self.content))
    }

    /// The least gap in the last step, edge to edge, between the ship and anything that would hurt it.
    pub fn clearance(&self) -> f32 {
        let to_bullets = self.bullets().clearance(&self.content.program, self.ship().path(&self.content));
        to_bullets.min(self.gap_to_bodies()) - self.ship_kind().hit_radius
    }

    pub(super) fn gap_to_bodies(&self) -> f32 {
        let (ship, sweeps) = (self.ship().path(&self.content), self.content.tuning.patterns.sweep);
        let as_tested = |body: Body| if sweeps { body } else { Body { velocity: Vec2::ZERO, ..body } };
        self.bodies().map(|body| as_tested(body).gap(ship)).fold(f32::INFINITY, f32::min)
    }

    /// What the spell on the field would pay now, unless a miss or a bomb has spoilt it.
    pub fn spell_bonus(&self) -> Option<u32> {
        let (fight, section) = (self.boss()?, self.section());
        score::spell_bonus(&self.content, fight, self.clock.hour())
            .filter(|_| section.misses == 0 && section.bombs == 0)
    }

    /// Frames left on the timer of the phase on the field.
    pub fn phase_timer(&self) -> Option<u32> {
        let fight = self.boss()?;
        Some(fight.frames().saturating_sub(fight.phase_time()?))
    }

    /// The boss's phases that come after the current one. Those with a condition are a secret.
    pub fn phases_left(&self) -> impl Iterator<Item = &Phase> {
        let later = self.boss.iter().flat_map(|fight| fight.later_phases(&self.content));
        later.filter(|phase| phase.difficulties.contains(self.setup.difficulty) && phase.condition.is_none())
    }

    /// What is being said.
    pub fn line(&self) -> Option<&Line> {
        self.boss()?.line(&self.content)
    }
}
