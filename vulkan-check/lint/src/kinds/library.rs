//! Pasting samebits' own functions into a fix. Most hosts have no `#include`.

use super::evidence::LineEvidence;
use crate::passes::SourceDialect;
use crate::written::{Edit, WrittenCode};
use model::shaders::printed;

/// Adds the definitions of `functions`, and of all that they call, unless the file has them.
pub fn define(evidence: &LineEvidence, functions: &[&str]) -> Option<Vec<Edit>> {
    let library = WrittenCode::new(String::from(match evidence.dialect {
        SourceDialect::Glsl | SourceDialect::GlslEs => printed::GLSL,
        SourceDialect::Hlsl => printed::HLSL,
        SourceDialect::Godot => printed::GODOT,
        SourceDialect::Wgsl => printed::WGSL,
        SourceDialect::Spirv => return None,
    }));
    let code = evidence.code;
    let includes = |at| code.before(at) == "include" && code.token(at).contains("samebits.");
    if code.tokens().any(includes) {
        return Some(Vec::new());
    }
    let (mut wanted, mut definitions) = (functions.to_vec(), Vec::new());
    while let Some(function) = wanted.pop() {
        // A function is defined before it is called.
        let name = library.find(&[function, "("])?;
        let close = library.partner((name..).find(|&at| library.token(at) == "{")?)?;
        if code.find(&[function, "("]).is_none() {
            definitions.push([library.line_of(name), library.line_of(close)]);
            let calls = (name + 1..close).map(|at| library.token(at));
            wanted.extend(calls.filter(|it| it.starts_with("sb_")));
        }
    }
    definitions.sort_unstable();
    definitions.dedup();
    let lines = definitions.iter().flat_map(|&[first, last]| first..=last);
    let lines = lines.filter_map(|line| library.line(line));
    let lines: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    if lines.is_empty() {
        return Some(Vec::new());
    }
    let text = lines.join("\n");
    Some(vec![match evidence.dialect {
        SourceDialect::Wgsl => code.append(code.tokens().last()?, format!("\n\n{text}")),
        // Godot refuses a parameter that has the name of an earlier uniform.
        SourceDialect::Godot if code.find(&["shader_type"]).is_some() => {
            code.add_line_above(code.find(&["shader_type"])? + 3, &text)
        }
        SourceDialect::Godot => {
            code.add_line_above(start_of_function(code, evidence.line)?, &with_own_names(text))
        }
        _ => code.add_line_above(start_of_function(code, evidence.line)?, &text),
    }])
}

/// With `sb_` before each parameter and variable. An include may come after any uniform.
fn with_own_names(text: String) -> String {
    let code = WrittenCode::new(text);
    let is_variable =
        |&at: &usize| at >= 2 && code.token(at - 2) == "highp" && code.token(at + 1) != "(";
    let names: Vec<_> = code.tokens().filter(is_variable).map(|at| code.token(at)).collect();
    let uses =
        code.tokens().filter(|&at| names.contains(&code.token(at)) && code.before(at) != ".");
    let edits = uses.map(|at| code.replace(&(at..at + 1), format!("sb_{}", code.token(at))));
    let fixed = code.fixed_lines(edits.collect());
    let line = |at| {
        let fixed = fixed.iter().find(|it| it.line == at);
        fixed.map(|it| &*it.new).or_else(|| code.line(at))
    };
    (1..).map_while(line).collect::<Vec<_>>().join("\n")
}

/// Its return type, or the attribute before that.
fn start_of_function(code: &WrittenCode, line: u32) -> Option<usize> {
    let [body, _] = code.body_around(code.tokens_on(line).end.checked_sub(1)?)?;
    let parameters = code.partner((0..body).rfind(|&at| code.token(at) == ")")?)?;
    let start = parameters.checked_sub(2)?;
    let attribute = code.partner(start.wrapping_sub(1)).filter(|_| code.before(start) == "]");
    Some(attribute.unwrap_or(start))
}
