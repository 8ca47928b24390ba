//! What a level's scripts name, raise, set and wait for, to find the waits that nothing can end.

use std::collections::{BTreeMap, BTreeSet};

use crate::files::FileName;
use crate::pattern::formula::Variable;
use crate::pattern::{Formula, MusicId, Program, SignalId, SoundId};
use crate::source::{Attribute, Diagnostic, Report, Span};

#[derive(Default)]
pub struct Uses {
    /// The number that each name was given, by the name in lower case.
    sounds: BTreeMap<String, u16>,
    music: BTreeMap<String, u16>,
    signals: BTreeMap<String, u16>,
    raised: BTreeSet<SignalId>,
    /// Where each signal is first waited for.
    awaited: BTreeMap<SignalId, Span>,
    pub set: BTreeSet<Variable>,
    pub conditions: Vec<(Formula, Span)>,
    /// The files of bullet kinds and colours that were named.
    pub look_files: BTreeSet<FileName>,
}

impl Uses {
    pub fn sound(&mut self, program: &mut Program, name: &Attribute, report: &mut Report) -> Option<SoundId> {
        intern(&mut self.sounds, &mut program.sounds, name, report).map(SoundId)
    }

    pub fn music(&mut self, program: &mut Program, name: &Attribute, report: &mut Report) -> Option<MusicId> {
        intern(&mut self.music, &mut program.music, name, report).map(MusicId)
    }

    pub fn raise(
        &mut self,
        program: &mut Program,
        name: &Attribute,
        report: &mut Report,
    ) -> Option<SignalId> {
        let signal = SignalId(intern(&mut self.signals, &mut program.signals, name, report)?);
        self.raised.insert(signal);
        Some(signal)
    }

    pub fn wait_for(
        &mut self,
        program: &mut Program,
        name: &Attribute,
        report: &mut Report,
    ) -> Option<SignalId> {
        let signal = SignalId(intern(&mut self.signals, &mut program.signals, name, report)?);
        self.awaited.entry(signal).or_insert_with(|| name.span.clone());
        Some(signal)
    }

    pub fn warn_of_endless_waits(&self, program: &Program, report: &mut Report) {
        for (&signal, span) in self.awaited.iter().filter(|(signal, _)| !self.raised.contains(signal)) {
            let name = program.signal_name(signal);
            report.warn_with(|| {
                Diagnostic::warning(span, format!("nothing raises the signal `{name}`"))
                    .hint(format!("add <signal name=\"{name}\"/> where the wait should end"))
                    .suggest(name, self.raised.iter().map(|&raised| program.signal_name(raised)))
            });
        }
        let can_change = |variable| match variable {
            Variable::Shared(_) | Variable::Own(_) => self.set.contains(&variable),
            Variable::Local(_) | Variable::Param(_) | Variable::Rank => false,
            _ => true,
        };
        for (condition, span) in &self.conditions {
            let always_holds =
                condition.samples(&program.ranks).is_some_and(|samples| !samples.contains(&0.0));
            if !always_holds && !condition.variables().any(can_change) {
                let problem = Diagnostic::warning(span, "nothing changes what this condition reads");
                report.add(problem.hint("if it is false at first, the wait never ends; add a <set>"));
            }
        }
    }
}

/// The number of a name: the one it has, or else the next.
fn intern(
    known: &mut BTreeMap<String, u16>,
    table: &mut Vec<(String, Span)>,
    name: &Attribute,
    report: &mut Report,
) -> Option<u16> {
    let next = u16::try_from(known.len()).map_err(|_| {
        Diagnostic::error(&name.span, "there are more than 65,535 different names").hint("use fewer")
    });
    let next = report.ok(next)?;
    Some(*known.entry(name.value.to_lowercase()).or_insert_with_key(|key| {
        table.push((key.clone(), name.span.clone()));
        next
    }))
}
