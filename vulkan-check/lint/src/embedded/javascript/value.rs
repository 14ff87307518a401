//! What an expression is known to be.

use crate::source::stitched::StitchedText;
use std::path::PathBuf;
use std::rc::Rc;

/// That of a file. It stops a string that doubles itself.
const MAX_BYTES: usize = 4_000_000;

#[derive(Clone, Default)]
pub enum ScriptValue {
    Text(Rc<StitchedText>),
    /// Also `true` and `false`.
    Number(f64),
    List(Rc<[ScriptValue]>),
    /// Of two properties with one key, the later counts.
    Object(Rc<[(String, ScriptValue)]>),
    /// A regular expression that matches only this text, and whether it is global.
    Pattern(String, bool),
    /// A module that has not been read yet, and the members to take of it.
    Import(PathBuf, Vec<String>),
    /// `glsl` or `wgsl` of the samebits package, with the file that it prints from.
    Printer(&'static str),
    #[default]
    Unknown,
}

impl From<StitchedText> for ScriptValue {
    fn from(text: StitchedText) -> Self {
        if text.code().len() > MAX_BYTES { Self::Unknown } else { Self::Text(text.into()) }
    }
}

impl ScriptValue {
    pub fn member(&self, key: &str) -> Self {
        let found = match self {
            Self::Object(properties) => properties.iter().rfind(|it| it.0 == key).map(|it| &it.1),
            Self::List(items) if key == "length" => return Self::Number(items.len() as f64),
            Self::List(items) => key.parse().ok().and_then(|at: usize| items.get(at)),
            Self::Import(path, keys) => {
                return Self::Import(path.clone(), [keys, &[key.into()][..]].concat());
            }
            _ => None,
        };
        found.cloned().unwrap_or_default()
    }

    pub fn properties(&self) -> &[(String, Self)] {
        if let Self::Object(properties) = self { properties } else { &[] }
    }

    /// As JavaScript would put it into a string.
    pub fn spelled(&self) -> Option<String> {
        match self {
            Self::Text(text) => Some(text.code().into()),
            Self::Number(number) => Some(number.to_string()),
            Self::List(items) => {
                Some(items.iter().map(Self::spelled).collect::<Option<Vec<_>>>()?.join(","))
            }
            _ => None,
        }
    }

    /// `origin` is where its expression stands.
    pub fn stitched(&self, origin: (&str, usize)) -> Option<Rc<StitchedText>> {
        match self {
            Self::Text(text) => Some(text.clone()),
            _ => Some(StitchedText::computed(&self.spelled()?, origin).into()),
        }
    }

    /// Those of a number, a vector or an array.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        match self {
            &Self::Number(number) => (number as f32).is_finite().then(|| vec![number]),
            Self::List(items) if !items.is_empty() => {
                Some(items.iter().map(Self::numbers).collect::<Option<Vec<_>>>()?.concat())
            }
            _ => None,
        }
    }
}
