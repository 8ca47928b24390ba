//! Records of version 1, which knew a level by its id alone, and had points on another scale.
//!
//! Those of built-in levels are known at once. The others wait under [`ModId::Unknown`] until a level claims them.

use serde_json::{Value, json};

use super::{Records, Scoring, SpellKey, SpellRecord, StageKey};
use crate::content::Content;
use crate::files::{FileName, Files, LOCAL_PREFIX, LevelKey, ModId};

/// The built-in campaign's id and name in version 1, when a mod could take that id.
const CAMPAIGN: (&str, &str) = ("campaign/campaign", "Starlash");

/// What is not as version 1 wrote it is passed on, for the reader to judge.
pub(super) fn from_version_1(records: &mut Value) {
    let built_in = Files::built_in();
    let mod_of = |file: &str| match built_in.read(&FileName::new(file)) {
        Ok(_) => ModId::BuiltIn,
        Err(_) => ModId::Unknown,
    };
    let mod_of_level = |id: &str| mod_of(&format!("levels/{id}.xml"));

    for score in entries(records, "scores").filter(|score| lacks_mod(score)) {
        let id = score["level"].as_str().unwrap_or_default();
        let is_a_mod_with_its_id =
            id == CAMPAIGN.0 && score["level_name"].as_str().is_some_and(|name| name != CAMPAIGN.1);
        score["mod"] = json!(if is_a_mod_with_its_id { ModId::Unknown } else { mod_of_level(id) });
        score["scoring"] = json!(Scoring::First);
    }
    for spell in entries(records, "spells").filter(|spell| lacks_mod(spell)) {
        spell["mod"] = json!(mod_of(spell["stage"].as_str().unwrap_or_default()));
        spell["id"] = spell["name"].clone();
    }
    for stage in entries(records, "stages_reached") {
        if let Some(file) = stage.as_str() {
            *stage = json!({"mod": mod_of(file), "stage": file});
        }
    }
    let saved = |(id, saved): (&String, &Value)| {
        let mut saved = saved.clone();
        if lacks_mod(&saved) {
            saved["scoring"] = json!(Scoring::First);
            saved["level_name"] = json!(if id == CAMPAIGN.0 { CAMPAIGN.1 } else { id });
            (saved["mod"], saved["level"]) = (json!(mod_of_level(id)), json!(id));
        }
        saved
    };
    if let Some(by_id) = records.get("voyages") {
        let list = by_id.as_object().map(|by_id| by_id.iter().map(saved).collect());
        records["saved_campaigns"] = list.unwrap_or(Value::Null);
    }
}

fn entries<'a>(records: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    records.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}

fn lacks_mod(entry: &Value) -> bool {
    entry.as_object().is_some_and(|fields| !fields.contains_key("mod"))
}

impl Records {
    /// Gives a mod's level the records that version 1 kept under its id, and for a score under its name too.
    pub fn claim(&mut self, level: &LevelKey, content: &Content) {
        if matches!(level.mod_id, ModId::BuiltIn | ModId::Altered | ModId::Unknown) {
            return;
        }
        // Under version 1 a level that had a built-in one's id went by that id.
        let id = content.id.trim_start_matches(LOCAL_PREFIX);
        let old = LevelKey { mod_id: ModId::Unknown, level: id.to_owned() };
        // A name that was reworded since lives on as the id.
        let was_called =
            |name: &str| name == content.name || matches!(&content.stages[..], [only] if only.id == name);
        for score in
            self.scores.iter_mut().filter(|score| score.level == old && was_called(&score.level_name))
        {
            score.level = level.clone();
        }
        for saved in self.saved_campaigns.iter_mut().filter(|saved| saved.level == old) {
            (saved.level, saved.level_name) = (level.clone(), content.name.clone());
        }
        for stage in &content.stages {
            let [old, new] = [ModId::Unknown, level.mod_id.clone()]
                .map(|mod_id| StageKey { mod_id, file: stage.file.clone() });
            if self.stages_reached.remove(&old) {
                self.stages_reached.insert(new.clone());
            }
            for phase in content.phases(stage).map(|slot| &content[slot.phase]) {
                let (Some(id), Some(name)) = (&phase.id, &phase.spell) else { continue };
                let is_old =
                    |spell: &SpellRecord| spell.key.stage == old && [id, name].contains(&&spell.key.id);
                let new = SpellKey { stage: new.clone(), id: id.clone() };
                if let Some(index) = self.spells.iter().position(is_old) {
                    let spell = self.spells.remove(index);
                    self.spell_mut(&new, &spell.name).add_since(None, &spell);
                }
            }
        }
    }
}
