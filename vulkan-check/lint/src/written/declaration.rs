//! Finding where a line declares a name.

use super::code::{Edit, WrittenCode};
use std::ops::Range;

const PRECISIONS: [&str; 3] = ["lowp", "mediump", "highp"];
/// HLSL's and Unity's types of reduced precision, and the type of full precision.
const NARROW_TYPES: [(&str, &str); 8] = [
    ("min16float", "float"),
    ("min10float", "float"),
    ("min16uint", "uint"),
    ("min16int", "int"),
    ("min12int", "int"),
    ("half", "float"),
    ("fixed", "float"),
    ("real", "float"),
];

/// Of a variable, a parameter, a member or a function, in a language like C.
pub struct WrittenDeclaration<'a> {
    code: &'a WrittenCode,
    pub name: usize,
    /// The tokens of the type, without qualifiers.
    of_type: Range<usize>,
}

impl<'a> WrittenDeclaration<'a> {
    pub fn find(code: &'a WrittenCode, line: u32, name: &str) -> Option<Self> {
        let mut names = code.tokens_on(line).filter(|&at| code.token(at) == name);
        names.find_map(|name| Some(Self { code, name, of_type: type_before(code, name)? }))
    }

    /// The first on the line that has an initialiser.
    pub fn assigned_on(code: &'a WrittenCode, line: u32) -> Option<Self> {
        let mut names = code.tokens_on(line).filter(|&at| code.token(at + 1) == "=");
        names.find_map(|name| Some(Self { code, name, of_type: type_before(code, name)? }))
    }

    /// Its type and its name, or only its name if it follows another.
    pub fn tokens(&self) -> Range<usize> {
        let start = if self.of_type.end == self.name { self.of_type.start } else { self.name };
        start..self.name + 1
    }

    pub fn type_name(&self) -> &'a str {
        self.code.text(&self.of_type)
    }

    /// The place of one of these words, among those before the type.
    pub fn qualifier(&self, words: &[&str]) -> Option<usize> {
        let mut qualifiers = (0..self.of_type.start).rev().take_while(|&at| self.code.is_word(at));
        qualifiers.find(|&at| words.contains(&self.code.token(at)))
    }

    /// The place of its precision qualifier, or of a macro that the file defines as one.
    fn precision(&self) -> Option<usize> {
        let code = self.code;
        let is_macro =
            |name| PRECISIONS.iter().any(|it| code.find(&["define", name, it]).is_some());
        let before = self.of_type.start.checked_sub(1).filter(|&at| is_macro(code.token(at)));
        self.qualifier(&PRECISIONS).or(before)
    }

    /// Puts a word before the type, in place of any precision qualifier.
    pub fn with_qualifier(&self, word: &str) -> Edit {
        match self.precision() {
            Some(at) => self.code.replace(&(at..at + 1), word),
            None => self.with_type(format!("{word} {}", self.type_name())),
        }
    }

    /// Puts a word before the type and its precision.
    pub fn with_keyword(&self, word: &str) -> Edit {
        let at = self.precision().unwrap_or(self.of_type.start);
        self.code.replace(&(at..at + 1), format!("{word} {}", self.code.token(at)))
    }

    pub fn is_member(&self) -> bool {
        let brace = self.code.enclosing(self.name).next();
        brace.is_some_and(|brace| self.code.token(brace.wrapping_sub(2)) == "struct")
    }

    pub fn with_type(&self, name: String) -> Edit {
        self.code.replace(&self.of_type, name)
    }
}

/// In HLSL, the type at full precision, if `name` is narrower.
pub fn wider_type(name: &str) -> Option<String> {
    // Unity's samplers are narrow unless they say otherwise.
    if let sampler @ ("sampler2D" | "sampler3D" | "samplerCUBE") = name {
        return Some(format!("{sampler}_float"));
    }
    let is_shape = |rest: &str| rest.bytes().all(|it| b"1234x>".contains(&it));
    NARROW_TYPES.iter().find_map(|(narrow, wide)| {
        let (start, rest) = name.split_once(narrow)?;
        let is_whole = (start.is_empty() || start.ends_with(['<', '_'])) && is_shape(rest);
        is_whole.then(|| format!("{start}{wide}{rest}"))
    })
}

fn type_before(code: &WrittenCode, name: usize) -> Option<Range<usize>> {
    let last = name.checked_sub(1).filter(|_| code.is_word(name))?;
    match code.token(last) {
        "return" | "else" | "case" | "define" => None,
        // `Texture2D<half4> albedo`
        ">" if code.token(last.checked_sub(2)?) == "<" => Some(last.checked_sub(3)?..name),
        // `vec3 a, b`
        "," if code.enclosing(last).next().is_none_or(|open| code.token(open) == "{") => {
            let mut at = last;
            while !["", ";", "{", "}"].contains(&code.before(at)) {
                at = code.partner(at - 1).unwrap_or(at - 1).min(at - 1);
            }
            let first = (at..last).find(|&at| !code.is_word(at + 1))?;
            (first > at).then(|| first - 1..first)
        }
        _ => code.is_word(last).then_some(last..name),
    }
}
