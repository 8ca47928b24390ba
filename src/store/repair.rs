//! Reading a damaged JSON file, so that a bad value costs that value alone.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use serde_path_to_error::Segment;

/// Each repair reads the file again. A file that needs more counts as unreadable.
const MOST_REPAIRS: usize = 200;

/// Parses `text`, with `null` for each value that is not JSON. Adds what was wrong to `faults`.
pub(super) fn parse(mut text: String, faults: &mut Vec<String>) -> Option<Value> {
    while faults.len() < MOST_REPAIRS {
        let error = match serde_json::from_str(&text) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        faults.push(error.to_string());
        let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let at = text.floor_char_boundary(at);
        text = without_last_comma(&text, at).or_else(|| without_value(&text, at))?;
    }
    None
}

/// Whoever deletes the last entry of a list leaves a comma behind.
fn without_last_comma(text: &str, at: usize) -> Option<String> {
    let (before, after) = text.split_at(at);
    let before = before.trim_end().strip_suffix(',').filter(|_| after.starts_with(['}', ']']))?;
    Some(format!("{before}{after}"))
}

/// The value runs from its name's colon to the next name, or to the end of its line or object.
fn without_value(text: &str, at: usize) -> Option<String> {
    let start = text[..at].rfind("\":")? + 2;
    let rest = &text[start..];
    let is_end = |&(index, letter): &(usize, char)| match letter {
        ',' => rest[index + 1..].trim_start().starts_with('"'),
        _ => matches!(letter, '\n' | '}'),
    };
    let (length, _) = rest.char_indices().find(is_end)?;
    let (value, after) = rest.split_at(length);
    let is_at_fault = at <= text.len() - after.trim_start().len() && value != "null";
    is_at_fault.then(|| format!("{}null{after}", &text[..start]))
}

/// Reads `json` without the values that do not fit. An entry that cannot do without one goes too.
pub(super) fn read<T: DeserializeOwned>(mut json: Value, faults: &mut Vec<String>) -> Option<T> {
    while faults.len() < MOST_REPAIRS {
        match serde_path_to_error::deserialize(&json) {
            Ok(document) => return Some(document),
            Err(error) => {
                faults.push(error.to_string());
                remove(&mut json, &Vec::from_iter(error.path()))?;
            }
        }
    }
    None
}

/// Removes as far down `path` as `json` goes.
fn remove(json: &mut Value, path: &[&Segment]) -> Option<()> {
    let (first, rest) = path.split_first()?;
    match (json, first) {
        (Value::Object(fields), Segment::Map { key } | Segment::Enum { variant: key }) => {
            remove(fields.get_mut(key)?, rest).or_else(|| fields.remove(key).map(drop))
        }
        (Value::Array(entries), &&Segment::Seq { index }) => {
            let entry = entries.get_mut(index)?;
            // An empty entry is tried first, since the others may be known by their places.
            if remove(entry, rest).is_none() && std::mem::replace(entry, json!({})) == json!({}) {
                entries.remove(index);
            }
            Some(())
        }
        _ => None,
    }
}
