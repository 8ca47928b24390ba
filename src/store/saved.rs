//! A value that is kept in a versioned JSON file, which other copies of the game may write too.

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::repair;
use crate::platform::storage;
use crate::text::{Text, msg};

pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The file's stem.
    const NAME: &str;
    const VERSION: u32;

    /// Rewrites a file of an earlier version, or one that has lost its version, in today's form.
    fn upgrade(_json: &mut Value) {}

    /// `theirs`, with the changes that led from `base` to `ours`. By default, field by field.
    fn merge(base: &Self, ours: &Self, theirs: Self) -> Self {
        let json = |document| serde_json::to_value(document).unwrap_or_default();
        let mut merged = json(&theirs);
        merge_fields(&json(base), &json(ours), &mut merged);
        serde_json::from_value(merged).unwrap_or_else(|_| ours.clone())
    }
}

fn merge_fields(base: &Value, ours: &Value, theirs: &mut Value) {
    match (ours, theirs) {
        _ if base == ours => {}
        (Value::Object(ours), Value::Object(theirs)) => {
            for (name, field) in ours {
                merge_fields(&base[name], field, theirs.entry(name).or_insert_with(|| field.clone()));
            }
        }
        (_, theirs) => *theirs = ours.clone(),
    }
}

/// Something about the player's files that the player should be told.
#[derive(Debug)]
pub enum StoreError {
    Damaged { file: PathBuf, kept: PathBuf, cause: String },
    Repaired { file: PathBuf, kept: PathBuf, cause: String },
    Newer { file: PathBuf },
    Unreadable { file: PathBuf, cause: io::Error },
    Unsaved { file: PathBuf, cause: io::Error },
    NoFolder,
}

impl From<&StoreError> for Text {
    fn from(error: &StoreError) -> Self {
        match error {
            StoreError::Damaged { file, kept, cause } => {
                msg!("file-damaged", file = file.as_path(), cause = cause, kept = kept.as_path())
            }
            StoreError::Repaired { file, kept, cause } => {
                msg!("file-repaired", file = file.as_path(), cause = cause, kept = kept.as_path())
            }
            StoreError::Newer { file } => msg!("file-newer", file = file.as_path()),
            StoreError::Unreadable { file, cause } => {
                msg!("file-unreadable", file = file.as_path(), cause = cause.to_string())
            }
            StoreError::Unsaved { file, cause } => {
                msg!("file-unsaved", file = file.as_path(), cause = cause.to_string())
            }
            StoreError::NoFolder => msg!("file-no-folder").into(),
        }
    }
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    document: T,
}

#[derive(Debug)]
pub struct Saved<T> {
    folder: Option<PathBuf>,
    /// What the file held when it was last read or written.
    base: T,
    value: T,
}

impl<T: Document> Saved<T> {
    /// What cannot be read starts from its default.
    pub(super) fn open(folder: Option<&Path>, errors: &mut Vec<StoreError>) -> Self {
        let found = folder.and_then(|folder| {
            let _lock = storage::exists(&Self::file(folder)).then(|| storage::lock(folder));
            Self::read(folder, errors).map_err(|error| errors.push(error)).ok()?
        });
        let value: T = found.unwrap_or_default();
        Self { folder: folder.map(Path::to_owned), base: value.clone(), value }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    pub fn edit(&mut self) -> &mut T {
        &mut self.value
    }

    /// Writes any changes on top of the file as it is now. If that fails, they wait for the next try.
    #[must_use]
    pub fn save(&mut self) -> Vec<StoreError> {
        let mut errors = Vec::new();
        if self.value != self.base {
            let outcome = self.write(&mut errors);
            errors.extend(outcome.err());
        }
        errors
    }

    fn write(&mut self, errors: &mut Vec<StoreError>) -> Result<(), StoreError> {
        let folder = self.folder.as_deref().ok_or(StoreError::NoFolder)?;
        let unsaved = |cause| StoreError::Unsaved { file: Self::file(folder), cause };
        let _lock = storage::lock(folder).map_err(unsaved)?;
        let merged = match Self::read(folder, errors)? {
            Some(theirs) => T::merge(&self.base, &self.value, theirs),
            None => self.value.clone(),
        };
        Self::put(folder, &merged).map_err(unsaved)?;
        (self.base, self.value) = (merged.clone(), merged);
        Ok(())
    }

    fn put(folder: &Path, document: &T) -> io::Result<()> {
        let text = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, document })?;
        storage::write_atomically(&Self::file(folder), &text)
    }

    /// An error means that the file must not be written.
    fn read(folder: &Path, errors: &mut Vec<StoreError>) -> Result<Option<T>, StoreError> {
        let file = Self::file(folder);
        let bytes = match storage::read(&file, usize::MAX) {
            Ok(bytes) => bytes,
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return Ok(None);
            }
            Err(cause) => return Err(StoreError::Unreadable { file, cause }),
        };
        // An editor may have added a byte order mark, or saved as UTF-16.
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let mut faults = Vec::from_iter(is_garbled.then(|| "it is not UTF-8 text".to_owned()));
        let mut json = repair::parse(text.into_owned(), &mut faults);
        if let Some(json) = &mut json {
            let version = json["version"].as_u64();
            faults.extend(version.is_none().then(|| "its version is not a number".to_owned()));
            if version > Some(T::VERSION.into()) {
                return Err(StoreError::Newer { file });
            } else if version < Some(T::VERSION.into()) {
                T::upgrade(json);
            }
        }
        let document = json.filter(Value::is_object).and_then(|json| repair::read(json, &mut faults));
        if let Some(cause) = faults.into_iter().next() {
            errors.push(Self::set_aside(folder, &bytes, document.as_ref(), cause)?);
        }
        Ok(document)
    }

    /// Keeps a damaged file under another name, and puts what could be read of it in its place.
    fn set_aside(
        folder: &Path,
        bytes: &[u8],
        rest: Option<&T>,
        cause: String,
    ) -> Result<StoreError, StoreError> {
        let file = Self::file(folder);
        let kept = storage::write_numbered(folder, &format!("{}.damaged", T::NAME), "json", bytes).and_then(
            |kept| {
                rest.map_or_else(|| storage::remove(&file), |rest| Self::put(folder, rest))?;
                Ok(kept.file_name().unwrap_or_default().into())
            },
        );
        match (kept, rest) {
            (Ok(kept), Some(_)) => Ok(StoreError::Repaired { file, kept, cause }),
            (Ok(kept), None) => Ok(StoreError::Damaged { file, kept, cause }),
            (Err(_), _) => Err(StoreError::Unreadable { file, cause: io::Error::other(cause) }),
        }
    }

    fn file(folder: &Path) -> PathBuf {
        folder.join(format!("{}.json", T::NAME))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde::Deserialize;

    use super::*;

    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    struct Volumes {
        music: u8,
        effects: u8,
    }

    impl Document for Volumes {
        const NAME: &str = "volumes";
        const VERSION: u32 = 2;
    }

    fn open(folder: &Path) -> (Saved<Volumes>, String) {
        let mut errors = Vec::new();
        (Saved::open(Some(folder), &mut errors), messages(&errors))
    }

    fn messages(errors: &[StoreError]) -> String {
        errors.iter().map(|error| Text::from(error).in_english()).collect()
    }

    fn folder_with(bytes: &[u8]) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("volumes.json");
        fs::write(&file, bytes).unwrap();
        (folder, file)
    }

    #[test]
    fn two_copies_keep_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let [mut first, mut second] = [(); 2].map(|()| open(folder.path()).0);
        first.edit().music = 3;
        second.edit().effects = 4;
        assert_eq!(messages(&first.save()) + &messages(&second.save()), "");
        assert_eq!(*open(folder.path()).0.get(), Volumes { music: 3, effects: 4 });
        assert!(fs::read_to_string(folder.path().join("volumes.json")).unwrap().contains(r#""version": 2"#));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_never_overwritten() {
        let (folder, file) = folder_with(b"");
        let damaged: [&[u8]; 4] =
            [b"", br#"{"version": 2, "mus"#, br#"{"version": 2, "music": "loud"}"#, b"\xC3("];
        for (bytes, suffix) in damaged.into_iter().zip(["", "-2", "-3", "-4"]) {
            fs::write(&file, bytes).unwrap();
            let (mut saved, message) = open(folder.path());
            let kept = format!("volumes.damaged{suffix}.json");
            assert!(message.contains(&format!("set aside as {kept}")), "{message}");
            saved.edit().music = 1;
            assert_eq!(messages(&saved.save()), "");
            assert_eq!(fs::read(folder.path().join(kept)).unwrap(), bytes);
        }
    }

    #[test]
    fn a_bad_value_costs_itself_alone_and_the_original_is_set_aside() {
        let values: [&[u8]; 11] =
            [b"\"loud\"", b"-1", b"null", b"[1]", b"{}", b"0,6", b"loud", b"'3'", b"", b"1e999", b"\"\xE9\""];
        let layouts = [
            (r#"{"version": 2, "music": "#, r#", "effects": 4}"#),
            ("{\r\n  \"version\": 2,\r\n  \"effects\": 4,\r\n  \"music\": ", "\r\n}"),
        ];
        let texts =
            layouts.iter().flat_map(|(a, z)| values.map(|bad| [a.as_bytes(), bad, z.as_bytes()].concat()));
        let others = [r#"{"version": "two", "effects": 4}"#, r#"{"version": 2, "effects": 4, }"#];
        for bytes in texts.chain(others.map(Vec::from)) {
            let (folder, _) = folder_with(&bytes);
            for is_reported in [true, false] {
                let (saved, message) = open(folder.path());
                let found = (saved.get(), message.contains("The rest is kept"));
                assert_eq!(
                    found,
                    (&Volumes { music: 0, effects: 4 }, is_reported),
                    "{}",
                    bytes.escape_ascii()
                );
            }
            assert_eq!(fs::read(folder.path().join("volumes.damaged.json")).unwrap(), bytes);
        }
    }

    #[test]
    fn a_file_from_a_newer_version_is_left_alone() {
        let newer = br#"{"version": 3, "music": {"left": 1}}"#;
        let (folder, file) = folder_with(newer);
        let (mut saved, message) = open(folder.path());
        saved.edit().music = 1;
        assert!(message.contains("newer Starlash") && messages(&saved.save()) == message, "{message}");
        assert_eq!(fs::read(file).unwrap(), newer);
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_reported_and_the_change_waits() {
        // Permissions do not bind root, but nobody can make a folder inside a file.
        let (_root, obstacle) = folder_with(b"");
        let folder = obstacle.join("home");
        let mut saved = open(&folder).0;
        saved.edit().music = 7;
        assert!(messages(&saved.save()).starts_with("Cannot save"));
        fs::remove_file(obstacle).unwrap();
        assert_eq!(messages(&saved.save()), "");
        assert_eq!(open(&folder).0.get().music, 7);
    }

    #[test]
    fn a_file_that_an_editor_saved_again_still_reads() {
        let text = "\u{feff}{\r\n\"music\": 5, \"version\": 1}\r\n";
        for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
            let (saved, message) = open(folder_with(&bytes).0.path());
            assert_eq!((saved.get().music, message.as_str()), (5, ""));
        }
    }
}
