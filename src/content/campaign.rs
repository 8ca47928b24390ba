//! Several stages in a row, and what follows the last.

use super::loader::Loader;
use super::values::{label, prose};
use super::{AssetName, Content, Stage};
use crate::files::{AssetKind, FileName, Files};
use crate::source::{Attribute, Element, Report};

const MOST_STAGES: usize = 100;

#[derive(Clone)]
pub struct Ending {
    pub background: AssetName,
    pub music: AssetName,
    pub pages: Vec<Page>,
    /// What was done, and by whom.
    pub credits: Vec<(String, String)>,
}

#[derive(Clone)]
pub struct Page {
    pub text: String,
    pub picture: Option<AssetName>,
}

impl Content {
    /// The level that a clear of this campaign opens.
    pub fn extra_stage(&self, files: &Files, report: &mut Report) -> Option<FileName> {
        files.follow(&self.origin.entry, self.extra.as_ref()?, report).map(|file| file.name)
    }
}

impl Loader<'_> {
    pub(super) fn campaign_stages(&mut self, campaign: &Element) -> Vec<Stage> {
        if !(1..=MOST_STAGES).contains(&campaign.children_named("level").count()) {
            let problem = campaign.error(format!("a campaign has from 1 to {MOST_STAGES} levels"));
            self.report.add(problem.hint("name each with <level src=\"...\"/>"));
            return Vec::new();
        }
        campaign.children_named("level").filter_map(|level| self.campaign_stage(level)).collect()
    }

    fn campaign_stage(&mut self, level: &Element) -> Option<Stage> {
        let src = level.required_attribute("src", self.report)?;
        let file = self.follow(src)?;
        let root = self.root(&file).filter(|root| self.expect_root(src, root, &["stage"]))?;
        Some(self.within(&file.name, |loader| loader.stage(&file.name, &root)))
    }

    /// The file is not read, since the campaign plays without it.
    pub(super) fn extra(&mut self, campaign: &Element) -> Option<Attribute> {
        self.only_child(campaign, &["extra"])?.required_attribute("src", self.report).cloned()
    }

    fn page(&mut self, page: &Element) -> Page {
        Page { text: prose(&page.text), picture: self.asset(page, "picture", AssetKind::Sprite) }
    }

    pub(super) fn ending(&mut self, campaign: &Element) -> Option<Ending> {
        let element = self.only_child(campaign, &["ending"])?;
        let credit = |credit: &Element| (label(credit, "for").unwrap_or_default(), prose(&credit.text));
        Some(Ending {
            background: self
                .asset(element, "background", AssetKind::Background)
                .unwrap_or_else(|| "title".into()),
            music: self.asset(element, "music", AssetKind::Music).unwrap_or_else(|| "ending".into()),
            pages: element.children_named("page").map(|page| self.page(page)).collect(),
            credits: element.children_named("credit").map(credit).collect(),
        })
    }
}
