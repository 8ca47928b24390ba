//! What a route saw of each stage, and what it never reached.

use std::collections::BTreeSet;

use crate::content::Step;
use crate::sim::{Event, Input, SectionKind, Start, Status, World};
use crate::source::Span;

pub struct Coverage {
    /// Of a campaign, from 0.
    pub stage: usize,
    /// Placed by waves.
    pub enemies: u32,
    pub unreached: Vec<Unreached>,
}

/// A step of the timeline or a phase.
pub struct Unreached {
    pub span: Span,
    /// A phase's.
    pub name: Option<String>,
}

/// One for each stage that the route entered.
pub fn coverage(start: &World, inputs: &[Input]) -> Vec<Coverage> {
    let (mut world, mut stages) = (start.clone(), Vec::new());
    for &input in inputs {
        world.step(input);
        if world.events().iter().any(|event| matches!(event, Event::StageCleared(_))) {
            stages.push(Coverage::of(&world, start));
        }
    }
    if matches!(world.status(), Status::Playing | Status::GameOver) {
        stages.push(Coverage::of(&world, start));
    }
    stages
}

impl Coverage {
    fn of(world: &World, start: &World) -> Self {
        let (content, stage, difficulty) = (world.content(), world.stage(), world.setup().difficulty);
        let first = match world.setup().start {
            Start::Wave(wave) if world.stage_index() == start.stage_index() => {
                stage.waves().nth(wave).unwrap_or(0)
            }
            _ => 0,
        };
        let missed: BTreeSet<usize> = world.unreached_steps().collect();
        let steps = || {
            stage
                .timeline
                .iter()
                .enumerate()
                .skip(first)
                .filter(|(_, entry)| entry.difficulties.contains(difficulty))
        };
        // A step in a repeat counts as reached if any of its rounds was.
        let mut told: BTreeSet<String> = steps()
            .filter(|(place, _)| !missed.contains(place))
            .map(|(_, entry)| entry.span.to_string())
            .collect();
        let mut unreached = Vec::new();
        for (place, entry) in steps() {
            unreached.extend(
                told.insert(entry.span.to_string())
                    .then(|| Unreached { span: entry.span.clone(), name: None }),
            );
            let (Step::Boss(boss), false) = (&entry.step, missed.contains(&place)) else { continue };
            for &phase in content[*boss]
                .phases
                .iter()
                .filter(|&&phase| content[phase].difficulties.contains(difficulty))
            {
                let kind = SectionKind::Phase { boss: *boss, phase };
                let span = content[phase].span.clone();
                if !world.sections().iter().any(|section| section.kind == kind)
                    && told.insert(format!("{span} {phase:?}"))
                {
                    unreached.push(Unreached { span, name: Some(content.phase_name(*boss, phase)) });
                }
            }
        }
        Self { stage: world.stage_index(), enemies: world.enemies_placed(), unreached }
    }
}
