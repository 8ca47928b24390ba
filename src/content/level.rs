//! From one file, whatever its root, to playable content.

use super::loader::Loader;
use super::values::label;
use super::{AssetUse, Boss, BossRole, Content, Id, Origin, Phase, Stage, Step, TimelineStep, Tuning};
use crate::files::LEVEL_ROOTS;
use crate::files::{AssetKind, FileName, Files, Location};
use crate::source::{Element, Report};

/// In the order that a mod's levels are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Campaign,
    Stage,
    /// Bare BulletML or a bare shooter.
    Pattern,
}

impl Kind {
    pub(super) fn of(root: &Element) -> Self {
        match root.name.as_str() {
            "bulletml" | "shooter" | "pattern" => Self::Pattern,
            "campaign" => Self::Campaign,
            _ => Self::Stage,
        }
    }
}

/// `files` are the location's, and log what is read.
pub(super) fn load(location: &Location, files: &Files, report: &mut Report) -> Option<Content> {
    let earlier_errors = report.error_count();
    let file = files.open(&location.name, report)?;
    let (tuning, rules_file) = Tuning::load(files, report)?;
    let mut loader = Loader::new(files, &tuning, report);
    let ships = loader.ships();
    let (root, overrides) = (loader.root(&file)?, loader.read_overrides());
    let stages = loader.within(&file.name, |loader| loader.stages(&file.name, &root));
    let (ending, extra) = (loader.ending(&root), loader.extra(&root));
    let mut needed = loader.take_files_used();
    needed.extend(overrides.into_iter().chain([rules_file.name.clone()]));
    let Loader { compiler, parts, mut assets, .. } = loader;
    let program = compiler.finish(report);
    if report.error_count() > earlier_errors {
        return None;
    }
    let sounds = program.sounds().map(|sound| (AssetKind::Sound, sound));
    let named = sounds.chain(program.music().map(|track| (AssetKind::Music, track)));
    assets.extend(named.map(|(kind, (name, span))| AssetUse { kind, name: name.into(), span: span.clone() }));
    let read = files
        .logged()
        .into_iter()
        .map(|file| if file.name == rules_file.name { rules_file.clone() } else { file });
    Some(Content {
        id: location.id.clone(),
        name: label(&root, "name").unwrap_or(stages.first()?.name.clone()),
        kind: Kind::of(&root),
        stages,
        ending,
        extra,
        ships,
        parts,
        program,
        tuning,
        assets,
        origin: Origin { entry: file.name, home: files.home().clone(), files: read.collect(), needed },
    })
}

/// Reports the problems of a `<library>` or a `<ship>`, which do not play by themselves.
pub fn check_library(location: &Location, report: &mut Report) {
    let Some(file) = location.files.open(&location.name, report) else { return };
    let Some((tuning, _)) = Tuning::load(&location.files, report) else { return };
    let mut loader = Loader::new(&location.files, &tuning, report);
    let Some(root) = loader.root(&file) else { return };
    loader.within(&file.name, |loader| match root.is("ship") {
        true => drop(loader.ship(file.name.stem(), &root)),
        false => loader.define(&root),
    });
}

impl Loader<'_> {
    fn stages(&mut self, file: &FileName, root: &Element) -> Vec<Stage> {
        if !LEVEL_ROOTS.contains(&root.name.as_str()) {
            let problem = root.error(format!("<{}> is not something that plays", root.span.text()));
            self.report.add(problem.suggest(&root.name, LEVEL_ROOTS));
            return Vec::new();
        }
        match Kind::of(root) {
            Kind::Campaign => self.campaign_stages(root),
            Kind::Pattern => {
                let phase = self
                    .pattern(root)
                    .map(|pattern| self.parts.phases.add(Phase::bare(pattern, &root.span, self.tuning)));
                Vec::from_iter(phase.map(|phase| self.lone_phase(file, phase, BossRole::Emitter)))
            }
            Kind::Stage if root.is("phase") => {
                Vec::from_iter(self.phase(root).map(|phase| self.lone_phase(file, phase, BossRole::Boss)))
            }
            Kind::Stage => vec![self.stage(file, root)],
        }
    }

    fn lone_phase(&mut self, file: &FileName, phase: Id<Phase>, role: BossRole) -> Stage {
        let name = self.parts.phases[phase].spell.clone().unwrap_or_else(|| file.stem().to_owned());
        let boss = self.parts.bosses.add(Boss::plain(file.stem(), role, vec![phase], &self.tuning.defaults));
        let id = self.parts.phases[phase].id.clone().unwrap_or_else(|| name.clone());
        let timeline = vec![TimelineStep::plain(Step::Boss(boss), &self.parts.phases[phase].span)];
        self.check_crowding(&timeline);
        Stage { id, name, ..Stage::plain(file, timeline) }
    }
}
