//! What can be read of the stage being played.

use super::World;
use crate::content::{BossRole, Scenery, Stage, TimelineStep};
use crate::pattern::{Assignment, OwnerId};
use crate::sim::enemies::Enemy;
use crate::sim::staging::Staging;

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
