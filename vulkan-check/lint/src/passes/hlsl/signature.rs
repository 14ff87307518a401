//! A function's inputs and outputs, by their semantics.

use crate::compiler::ShaderStage;
use crate::passes::program::TopStatement;
use crate::source::token::{self, Token, is_at, outermost};
use std::collections::HashMap;

/// Attributes that only the stages which are not run have.
const OTHER_STAGES: [&str; 4] = ["maxvertexcount", "domain", "outputtopology", "shader"];
const MAX_STRUCT_DEPTH: usize = 3;
const MAX_FIELDS: usize = 256;

/// The body of each struct.
pub type StructBodies<'a> = HashMap<&'a str, &'a [Token]>;

pub struct SemanticField {
    /// The parameter's or the member's. A result has none.
    pub name: String,
    pub semantic: Token,
}

#[derive(Default)]
pub struct HlslSignature {
    pub inputs: Vec<SemanticField>,
    pub outputs: Vec<SemanticField>,
    attributes: Vec<Token>,
}

impl SemanticField {
    pub fn key(&self) -> String {
        semantic_key(&self.semantic)
    }

    pub fn is_position(&self) -> bool {
        ["POSITION", "SV_POSITION", "VPOS"].contains(&&*self.key())
    }
}

/// In capitals, and without an index of 0.
pub fn semantic_key(semantic: &Token) -> String {
    let text = semantic.text.to_uppercase();
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    if text[stem.len()..].chars().all(|digit| digit == '0') { stem.into() } else { text }
}

pub fn struct_bodies<'a>(statements: impl Iterator<Item = &'a TopStatement>) -> StructBodies<'a> {
    let body = |statement: &'a TopStatement| match &statement.tokens[..] {
        [keyword, name, open, ..] if keyword.is("struct") && open.is("{") => {
            Some((&*name.text, &statement.tokens[3..token::closing(&statement.tokens, 2)?]))
        }
        _ => None,
    };
    statements.filter_map(body).collect()
}

impl HlslSignature {
    pub fn of(function: &TopStatement, structs: &StructBodies) -> Self {
        let tokens = &function.tokens;
        let mut signature = Self::default();
        let Some((open, _)) = outermost(tokens).find(|(_, token)| token.is("(")) else {
            return signature;
        };
        let close = token::closing(tokens, open).unwrap_or(open + 1);
        let after_brackets = tokens[..open].windows(2).filter(|pair| pair[0].is("["));
        signature.attributes = after_brackets.map(|pair| pair[1].clone()).collect();

        let semantic = if is_at(tokens, close + 1, ":") { close + 1..close + 3 } else { 0..0 };
        let result =
            [&tokens[open.saturating_sub(2)..open], tokens.get(semantic).unwrap_or_default()];
        add_fields(&mut signature.outputs, &result.concat(), structs, 0);
        for parameter in token::split(function.parameters(), ",") {
            let has = |words: &[&str]| parameter.iter().any(|token| token.is_any(words));
            if has(&["out", "inout"]) {
                add_fields(&mut signature.outputs, parameter, structs, 0);
            }
            if !has(&["out"]) {
                add_fields(&mut signature.inputs, parameter, structs, 0);
            }
        }
        signature
    }

    /// None for a function that is no entry point, and an error for a stage that is not run.
    pub fn stage(&self) -> Option<Result<ShaderStage, ()>> {
        let has = |names: &[&str]| self.attributes.iter().any(|it| it.is_any(names));
        let is_target = |field: &SemanticField| {
            ["SV_TARGET", "SV_DEPTH", "COLOR"].iter().any(|start| field.key().starts_with(start))
        };
        match () {
            _ if has(&OTHER_STAGES[..3]) => Some(Err(())),
            _ if has(&["numthreads"]) => Some(Ok(ShaderStage::Compute)),
            _ if self.outputs.iter().any(SemanticField::is_position) => {
                Some(Ok(ShaderStage::Vertex))
            }
            _ if self.outputs.iter().any(is_target) => Some(Ok(ShaderStage::Fragment)),
            _ => has(&OTHER_STAGES).then_some(Err(())),
        }
    }
}

/// Takes `TYPE NAME[SIZE] : SEMANTIC`, where a struct needs no semantic.
fn add_fields(
    fields: &mut Vec<SemanticField>,
    declaration: &[Token],
    structs: &StructBodies,
    depth: usize,
) {
    let colon = outermost(declaration).find(|(_, token)| token.is(":")).map(|(at, _)| at);
    let head = &declaration[..colon.unwrap_or(declaration.len())];
    let Some((kind, name)) = type_and_name(head) else { return };
    match (structs.get(kind), colon.and_then(|colon| declaration.get(colon + 1))) {
        (Some(body), _) if depth < MAX_STRUCT_DEPTH => {
            for member in token::split(body, ";").into_iter().take(MAX_FIELDS >> (3 * depth)) {
                add_fields(fields, member, structs, depth + 1);
            }
        }
        (None, Some(semantic)) => {
            fields.push(SemanticField { name: name.into(), semantic: semantic.clone() });
        }
        _ => {}
    }
}

/// The type and the name that a declaration ends in.
pub fn type_and_name(declaration: &[Token]) -> Option<(&str, &str)> {
    let names: Vec<_> = outermost(declaration).filter(|(_, it)| it.is_name()).collect();
    names.last_chunk().map(|[(_, kind), (_, name)]| (&*kind.text, &*name.text))
}
