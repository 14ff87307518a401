//! How a host is recognised.

use crate::source::file;
use crate::source::token::Token;
use std::path::Path;

pub enum Clue {
    /// The code has these tokens in a row.
    Words(&'static str),
    /// The text has this, even in a comment.
    Text(&'static str),
    Extension(&'static str),
    /// The script that uses the shader imports this package, or holds the shader under this key.
    Script(&'static str),
    /// The nearest file of this name, in the shader's folder or above, has this text.
    Near(&'static str, &'static str),
    All(&'static [Clue]),
    Tokens(fn(&[Token]) -> bool),
}

/// A shader, and what is around it.
pub struct HostedShader<'a> {
    pub path: &'a Path,
    pub code: &'a str,
    pub tokens: &'a [Token],
    pub script_words: &'a [String],
}

impl Clue {
    pub fn shows_in(&self, shader: &HostedShader) -> bool {
        match *self {
            Self::Words(words) => {
                let words: Vec<_> = words.split(' ').collect();
                let is_run = |run: &[Token]| run.iter().zip(&words).all(|(it, word)| it.is(word));
                shader.tokens.windows(words.len()).any(is_run)
            }
            Self::Text(text) => shader.code.contains(text),
            Self::Extension(extension) => file::extension(shader.path) == extension,
            Self::Script(word) => shader.script_words.iter().any(|it| it == word),
            Self::Near(name, text) => file::nearest(shader.path, name)
                .is_some_and(|path| file::text(&path).is_ok_and(|it| it.content.contains(text))),
            Self::Tokens(test) => test(shader.tokens),
            Self::All(clues) => clues.iter().all(|clue| clue.shows_in(shader)),
        }
    }
}
