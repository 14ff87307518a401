//! The edits that give a variable, or a whole file, more precision.

use super::evidence::LineEvidence;
use crate::passes::SourceDialect;
use crate::written::{Edit, WrittenDeclaration, wider_type};

/// The remedy for too little precision in `scalar`, which is `float` or `int`.
pub fn widen(evidence: &LineEvidence, scalar: &str) -> (String, Vec<Edit>) {
    let LineEvidence { code, subject, .. } = *evidence;
    let declaration = evidence.declaration();
    if evidence.is_declared_elsewhere() {
        let remedy = match subject.starts_with("gl_") {
            true => format!("`{subject}` is mediump here: pass the value in a highp varying"),
            false => format!(
                "widen `{subject}` where it is declared. If the engine declares it, pass the value \
                 in a 32-bit {scalar} of your own"
            ),
        };
        return (remedy, Vec::new());
    }
    if matches!(evidence.dialect, SourceDialect::Hlsl) {
        let on_line = || {
            let declared = |at| WrittenDeclaration::find(code, evidence.line, code.token(at));
            code.tokens_on(evidence.line).filter_map(declared).collect()
        };
        let declarations: Vec<_> = declaration.map_or_else(on_line, |it| vec![it]);
        let edits =
            declarations.iter().filter_map(|it| Some(it.with_type(wider_type(it.type_name())?)));
        let casts = code.tokens_on(evidence.line).filter(|&at| code.token(at + 1) == "(");
        let casts = casts
            .filter(|_| subject == "half")
            .filter_map(|at| Some(code.replace(&(at..at + 1), wider_type(code.token(at))?)));
        let edits = edits.chain(casts).collect();
        return (format!("use a 32-bit {scalar} here, and for what leads here"), edits);
    }
    // Integers are rarely worth narrowing, and each one that is left can lose the bits again.
    let is_by_default =
        declaration.as_ref().is_none_or(|it| it.qualifier(&["lowp", "mediump"]).is_none());
    let default = raise_default(evidence, scalar).filter(|_| is_by_default);
    match (declaration, default) {
        (Some(declaration), default) if scalar == "float" || default.is_none() => (
            format!("declare `{subject}` highp, and what it is computed from"),
            vec![declaration.with_qualifier("highp")],
        ),
        (_, Some(edit)) => (format!("make highp the default for {scalar}"), vec![edit]),
        _ => (format!("declare highp each {scalar} that leads here"), Vec::new()),
    }
}

fn raise_default(evidence: &LineEvidence, scalar: &str) -> Option<Edit> {
    let code = evidence.code;
    let statement = |qualifiers: &[&str], scalar| {
        qualifiers.iter().find_map(|qualifier| code.find(&["precision", qualifier, scalar]))
    };
    if let Some(at) = statement(&["mediump", "lowp"], scalar) {
        return Some(code.replace(&(at + 1..at + 2), "highp"));
    }
    let floats = statement(&["highp", "mediump", "lowp"], "float")?;
    let is_missing = statement(&["highp"], scalar).is_none() && code.starts_line(floats);
    is_missing.then(|| code.add_line_above(floats, "precision highp int;"))
}
