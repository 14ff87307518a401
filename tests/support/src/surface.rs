//! What has been released: the lists in tests/surface. Additions pass, and a removal fails.

use crate::repository;
use serde_json::Value;
use std::collections::BTreeSet;

/// Asserts that all that the list `name` has is still `present`, and returns its items.
#[track_caller]
pub fn assert_kept(name: &str, present: impl IntoIterator<Item = String>) -> Vec<String> {
    let list = repository::read(&format!("tests/surface/{name}.txt"));
    let items: Vec<_> = list.lines().filter(|it| !it.starts_with('#')).map(String::from).collect();
    assert!(!items.is_empty(), "{name}.txt lists nothing");
    let present = BTreeSet::from_iter(present);
    let gone: Vec<_> = items.iter().filter(|&item| !present.contains(item)).collect();
    assert!(gone.is_empty(), "there is now {present:#?}, and these are gone: {gone:#?}");
    items
}

/// `json` and each value within it, with paths such as `path.results[].samples`.
pub fn fields(path: String, json: &Value) -> Vec<(String, &Value)> {
    let items = json.as_array().into_iter().flatten().map(|it| (format!("{path}[]"), it));
    let members = json.as_object().into_iter().flatten();
    let parts = members.map(|(name, it)| (format!("{path}.{name}"), it)).chain(items);
    parts.flat_map(|(path, it)| fields(path, it)).chain([(path.clone(), json)]).collect()
}

/// Lines such as `json check.results[].samples number`.
pub fn typed_fields(json: &Value) -> Vec<String> {
    let fields = fields(json["kind"].as_str().unwrap().into(), json).into_iter();
    let line = |(path, value): (String, &Value)| match value {
        Value::Array(_) | Value::Object(_) => None,
        Value::Null => Some(format!("json {path} null")),
        Value::Bool(_) => Some(format!("json {path} boolean")),
        Value::Number(_) => Some(format!("json {path} number")),
        Value::String(_) => Some(format!("json {path} string")),
    };
    fields.filter_map(line).collect()
}
