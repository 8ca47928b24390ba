//! Which of a level's files are its art, its sound and its other assets.

use std::collections::BTreeSet;

use super::spelling::{folded, is_same_name};
use super::{AssetKind, FileName, Files, Foreign};

pub const LEVEL_ROOTS: [&str; 6] = ["stage", "bulletml", "shooter", "pattern", "phase", "campaign"];

impl Files {
    /// Every asset of a kind, the mod's first. Of two with one stem, only the first is there.
    pub fn assets(&self, kind: AssetKind) -> &[FileName] {
        self.listings[kind as usize].get_or_init(|| {
            let mut stems = BTreeSet::new();
            self.all_assets(kind).filter(|name| stems.insert(folded(name.stem()))).collect()
        })
    }

    /// Every file of a kind, the nearest to the level first, even those that share a stem.
    pub fn all_assets(&self, kind: AssetKind) -> impl Iterator<Item = FileName> {
        self.asset_folders(kind).flat_map(move |folder| {
            let mut names: Vec<_> =
                self.list(&folder).into_iter().filter(|name| kind.accepts(name)).collect();
            if self.is_own(&folder) {
                names.retain(|name| self.has_root_of(kind, name));
                if folder.folder() == FileName::levels() && self.holds_level(&folder) {
                    // It is a mod that happens to have the name, and its folders are its own.
                    names.retain(|name| is_same_name(name.folder().as_str(), folder.as_str()));
                }
            }
            names.sort_by_key(|name| kind.preference(name));
            names
        })
    }

    /// The asset with this stem, however it is spelt.
    pub fn asset(&self, kind: AssetKind, stem: &str) -> Option<&FileName> {
        self.assets(kind).iter().find(|name| is_same_name(name.stem(), stem))
    }

    /// A file of the mod's that would be this asset, were it of a kind that the game reads.
    pub fn foreign_asset(&self, kind: AssetKind, stem: &str) -> Option<(FileName, Foreign)> {
        self.own_files_among(kind).filter(|name| is_same_name(name.stem(), stem)).find_map(|name| {
            Foreign::of(&name).filter(|foreign| foreign.is_meant_as(kind)).map(|foreign| (name, foreign))
        })
    }

    /// All that lies in the mod's folders for a kind, asset or not.
    pub fn own_files_among(&self, kind: AssetKind) -> impl Iterator<Item = FileName> {
        self.asset_folders(kind).filter(|folder| self.is_own(folder)).flat_map(|folder| self.list(&folder))
    }

    /// Those beside the level, those above it in its mod, and then the game's.
    fn asset_folders(&self, kind: AssetKind) -> impl Iterator<Item = FileName> {
        let kinds = [Some(kind), (kind == AssetKind::Sprite).then_some(AssetKind::Background)];
        let folders =
            move |holder: FileName| kinds.into_iter().flatten().map(move |kind| holder.join(kind.folder()));
        self.home().up_to_mod().chain([FileName::new("assets")]).flat_map(folders)
    }

    /// A folder called `bullets` may well hold patterns.
    fn has_root_of(&self, kind: AssetKind, name: &FileName) -> bool {
        kind.root()
            .filter(|_| name.has_extension("xml"))
            .is_none_or(|root| self.root_of(name).as_deref() == Some(root))
    }

    fn holds_level(&self, folder: &FileName) -> bool {
        let roots = self.list(folder).into_iter().filter(|name| name.has_extension("xml"));
        roots.filter_map(|name| self.root_of(&name)).any(|root| LEVEL_ROOTS.contains(&root.as_str()))
    }

    fn root_of(&self, name: &FileName) -> Option<String> {
        self.find(name).ok()?.root_name()
    }
}
