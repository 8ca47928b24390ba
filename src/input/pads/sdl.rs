//! What SDL's mappings and variables say, and gilrs does not heed.

use super::Role;
use crate::input::PadButton;

/// gilrs does not show its own mappings, so this repeats those of their axes that have a `~`.
const REVERSED: &str = include_str!("reversed.txt");
const PLATFORM: &str = match () {
    () if cfg!(target_os = "linux") => "Linux",
    () if cfg!(target_os = "macos") => "Mac OS X",
    () if cfg!(windows) => "Windows",
    () => "Unknown",
};

#[derive(Default)]
pub(super) struct SdlHints {
    mappings: String,
    ignored: String,
    only: String,
}

impl SdlHints {
    pub fn from_environment() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        Self {
            mappings: variable("SDL_GAMECONTROLLERCONFIG"),
            ignored: variable("SDL_GAMECONTROLLER_IGNORE_DEVICES"),
            only: variable("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"),
        }
    }

    /// Steam lists the pads that it reads itself, and passes on as a virtual one.
    pub fn ignores(&self, vendor: u16, product: u16) -> bool {
        let number = |hex: &str| u16::from_str_radix(hex.trim().to_lowercase().strip_prefix("0x")?, 16).ok();
        let is_it =
            |(first, second): (&str, &str)| (number(first), number(second)) == (Some(vendor), Some(product));
        let is_in = |list: &str| list.split([',', '\n']).filter_map(|pair| pair.split_once('/')).any(is_it);
        if self.only.trim().is_empty() { is_in(&self.ignored) } else { !is_in(&self.only) }
    }

    /// The parts that a pad's mapping turns round.
    pub fn reversed(&self, guid: [u8; 16]) -> Vec<Role> {
        let guid = format!("{:032x}", u128::from_be_bytes(guid));
        let applies = |line: &&str| {
            let platform = line.split(',').find_map(|field| field.strip_prefix("platform:"));
            line.split(',').next().is_some_and(|own| own.eq_ignore_ascii_case(&guid))
                && platform.is_none_or(|platform| platform == PLATFORM)
        };
        let mapping = REVERSED.lines().chain(self.mappings.lines()).rfind(applies);
        mapping.unwrap_or_default().split(',').filter_map(reversed_role).collect()
    }
}

fn reversed_role(field: &str) -> Option<Role> {
    match field.strip_suffix('~')?.split_once(':')?.0 {
        "leftx" => Some(Role::StickX),
        "lefty" => Some(Role::StickY),
        "lefttrigger" => Some(Role::Button(PadButton::LeftTrigger)),
        "righttrigger" => Some(Role::Button(PadButton::RightTrigger)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::process::Command;

    use super::*;

    #[test]
    fn steams_lists_name_the_pads_to_leave_alone() {
        let ignoring =
            SdlHints { ignored: "0x054c/0x09cc, 0X045E/0x28E,junk,/".into(), ..SdlHints::default() };
        assert_eq!([(0x45e, 0x28e), (0x28de, 0x11ff)].map(|(v, p)| ignoring.ignores(v, p)), [true, false]);
        let only = SdlHints { only: "0x045e/0x028e".into(), ..ignoring };
        assert_eq!([(0x45e, 0x28e), (0x28de, 0x11ff)].map(|(v, p)| only.ignores(v, p)), [false, true]);
    }

    #[test]
    fn the_last_mapping_for_a_pad_and_this_system_says_what_is_reversed() {
        let guid = "AB".repeat(16);
        let mappings = format!(
            "{guid},Old,leftx:a0~,\n{guid},Pad,leftx:a0,lefty:a1~,righty:a3~,lefttrigger:a2~\r\n\
             {guid},Pad,leftx:a0~,platform:Amiga,"
        );
        let hints = SdlHints { mappings, ..SdlHints::default() };
        assert_eq!(hints.reversed([0xab; 16]), [Role::StickY, Role::Button(PadButton::LeftTrigger)]);
        assert_eq!(hints.reversed([0xac; 16]), []);
    }

    #[test]
    fn the_list_of_reversed_axes_is_that_of_the_mappings_in_gilrs() {
        let arguments = ["metadata", "--format-version=1", "--offline", "--filter-platform=host-tuple"];
        let metadata = Command::new(env!("CARGO")).args(arguments).output().unwrap();
        let metadata: serde_json::Value = serde_json::from_slice(&metadata.stdout).unwrap();
        let gilrs =
            metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "gilrs");
        let folder = Path::new(gilrs.unwrap()["manifest_path"].as_str().unwrap()).parent().unwrap();
        let all = std::fs::read_to_string(folder.join("SDL_GameControllerDB/gamecontrollerdb.txt")).unwrap();
        let desktops = ["platform:Linux", "platform:Mac OS X", "platform:Windows"];
        let excerpt = |line: &str| {
            let fields = Vec::from_iter(line.split(','));
            let axes = Vec::from_iter(fields.iter().copied().filter(|field| reversed_role(field).is_some()));
            let platform =
                fields.iter().find(|field| desktops.contains(field)).filter(|_| !axes.is_empty())?;
            Some(format!("{},{},{},{platform}\n", fields[0], fields[1], axes.join(",")))
        };
        assert_eq!(REVERSED, all.lines().filter_map(excerpt).collect::<String>());
    }
}
