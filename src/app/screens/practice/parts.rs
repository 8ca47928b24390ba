//! The parts of a level that can be practised, in the order that they are played.

use crate::content::{Boss, Content, Difficulty, Id, Phase, PhaseSlot, Stage, Step};
use crate::sim::{Extent, Start};
use crate::text::{Text, msg};

pub struct Part {
    pub stage: usize,
    pub kind: PartKind,
    /// The spell that must have been met, for it to be open. Reaching the stage opens those with none.
    pub gate: Option<Id<Phase>>,
}

pub enum PartKind {
    Stage,
    /// `waves` are the numbers of those that it can start from.
    Waves {
        waves: Vec<usize>,
        before: Option<Id<Boss>>,
    },
    /// `first` and `number` are places among the stage's phases.
    Boss {
        boss: Id<Boss>,
        first: usize,
    },
    Phase {
        slot: PhaseSlot,
        number: usize,
    },
}

impl Part {
    pub fn name(&self, content: &Content) -> Text {
        match self.kind {
            PartKind::Stage => Text::phrase(&content.stages[self.stage].name),
            PartKind::Waves { before: Some(boss), .. } => {
                msg!("practice-waves-before", boss = Text::phrase(&content[boss].name))
            }
            PartKind::Waves { before: None, .. } => msg!("practice-last-waves").into(),
            PartKind::Boss { boss, .. } => Text::phrase(&content[boss].name),
            PartKind::Phase { slot, .. } => Text::phrase(content.phase_name(slot.boss, slot.phase)),
        }
    }

    pub fn spell(&self, content: &Content) -> Option<Id<Phase>> {
        let PartKind::Phase { slot, .. } = self.kind else { return None };
        content[slot.phase].spell.is_some().then_some(slot.phase)
    }

    /// How many waves it can start from.
    pub fn waves(&self) -> usize {
        if let PartKind::Waves { waves, .. } = &self.kind { waves.len() } else { 0 }
    }

    /// `wave` is less than [`Self::waves`], or 0.
    pub fn span(&self, content: &Content, difficulty: Difficulty, wave: usize) -> (Start, Extent) {
        match self.kind {
            PartKind::Stage => (Start::Beginning, Extent::Stage),
            PartKind::Waves { ref waves, .. } => (Start::Wave(waves[wave]), Extent::Waves),
            PartKind::Boss { boss, first } => {
                let mut own =
                    content.phases(&content.stages[self.stage]).skip(first).take(content[boss].phases.len());
                let absent = own.position(|slot| slot.difficulties.contains(difficulty));
                (Start::Phase(first + absent.unwrap_or(0)), Extent::Boss)
            }
            PartKind::Phase { number, .. } => (Start::Phase(number), Extent::Phase),
        }
    }
}

pub fn parts(content: &Content) -> Vec<Part> {
    content.stages.iter().enumerate().flat_map(|(index, stage)| of_stage(content, index, stage)).collect()
}

fn of_stage(content: &Content, index: usize, stage: &Stage) -> Vec<Part> {
    let part = |kind, gate| Part { stage: index, kind, gate };
    let (mut parts, mut gate) = (vec![part(PartKind::Stage, None)], None);
    let (mut waves, mut called, mut has_waited) = (Vec::new(), 0, true);
    let mut slots = content.phases(stage).enumerate().peekable();
    for (place, entry) in stage.timeline.iter().enumerate() {
        match entry.step {
            Step::Wait { .. } => has_waited = true,
            Step::Wave { .. } => {
                // Waves that are called together start together.
                waves.extend((std::mem::take(&mut has_waited) || waves.is_empty()).then_some(called));
                called += 1;
            }
            Step::Boss(boss) => {
                if !waves.is_empty() {
                    parts.push(part(
                        PartKind::Waves { waves: std::mem::take(&mut waves), before: Some(boss) },
                        gate,
                    ));
                }
                while let Some((number, slot)) = slots.next_if(|(_, slot)| slot.step == place) {
                    let phase = &content[slot.phase];
                    if slot.index == 0 && content[boss].phases.len() > 1 {
                        parts.push(part(PartKind::Boss { boss, first: number }, gate));
                    }
                    let spell = phase.spell.as_ref().map(|_| slot.phase);
                    parts.push(part(PartKind::Phase { slot, number }, spell.or(gate)));
                    // One that a run may never meet cannot stand before the rest.
                    let is_certain = phase.condition.is_none()
                        && entry.condition.is_none()
                        && Difficulty::ALL
                            .into_iter()
                            .all(|difficulty| slot.difficulties.contains(difficulty));
                    gate = spell.filter(|_| is_certain).or(gate);
                }
            }
            _ => {}
        }
    }
    parts.extend((!waves.is_empty()).then(|| part(PartKind::Waves { waves, before: None }, gate)));
    parts
}
