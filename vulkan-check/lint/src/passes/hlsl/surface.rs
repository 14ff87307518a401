//! Describes a Unity surface shader, in macros, to the host's code that calls it.
//!
//! Each starts with `samebits_`. `SURFACE_FUNCTION`, `LIGHTING_FUNCTION`, `VERTEX_FUNCTION` and
//! `FINAL_FUNCTION` are the user's, and `…_PARAMETERS` says how many each takes. `MESH`, `INPUT` and
//! `OUTPUT` are their structs, and `MESH_normal` and its like are defined for each member.

use super::signature::{self, StructBodies};
use crate::passes::program::ShaderProgram;
use crate::source::token::{self, Token, error_at};
use model::error::Result;

/// `options` follow `#pragma surface`.
pub fn macros(program: &ShaderProgram, options: &[Token]) -> Result<String> {
    let all = || program.own.iter().chain(&program.prelude);
    let parameters = |name: &str| {
        let function = all().find(|it| it.defines(name)).ok_or_else(|| {
            let message = format!("no function is called `{name}`");
            program.missing.explain(error_at(&options[0].place, &message))
        });
        function.map(|it| token::split(it.parameters(), ","))
    };
    let option = |key: &str| options.windows(3).find(|it| it[0].is(key) && it[1].is(":"));
    let option = |key| option(key).map(|it| &*it[2].text);
    let mut macros = Vec::new();

    let lighting = format!("Lighting{}", options.get(1).map_or("Lambert", |it| &it.text));
    let functions = [
        ("SURFACE", Some(&*options[0].text)),
        ("LIGHTING", Some(&*lighting)),
        ("VERTEX", option("vertex")),
        ("FINAL", option("finalcolor")),
    ];
    for (role, name) in functions.into_iter().filter_map(|(role, name)| Some((role, name?))) {
        macros.push(format!("{role}_FUNCTION {name}"));
        macros.push(format!("{role}_PARAMETERS {}", parameters(name)?.len()));
    }
    let has = |tokens: &[Token], word: &str| tokens.iter().any(|it| it.is(word));
    let sets_normal = |it: &[Token]| it[0].is(".") && it[1].is("Normal") && it[2].is("=");
    let flags = [
        ("TAKES_GI", parameters(&lighting)?.iter().any(|it| has(it, "UnityGI"))),
        ("BLENDS", ["alpha", "keepalpha", "decal"].iter().any(|it| has(options, it))),
        ("SETS_NORMAL", program.tokens.windows(3).any(sets_normal)),
    ];
    macros.extend(flags.into_iter().filter(|(_, is_set)| *is_set).map(|(name, _)| name.into()));

    let kind = |function: &str, at: usize| {
        Result::Ok(
            parameters(function)?
                .get(at)
                .and_then(|it| Some(signature::type_and_name(it)?.0.to_string())),
        )
    };
    let mesh = option("vertex").map(|name| kind(name, 0)).transpose()?.flatten();
    let structs = signature::struct_bodies(program.prelude.iter().chain(&program.own));
    let [input, output] = [0, 1].map(|at| kind(&options[0].text, at));
    let input = input?.unwrap_or_default();
    for (role, kind) in [
        ("MESH", mesh.as_deref().unwrap_or("appdata_full")),
        ("INPUT", &input),
        ("OUTPUT", &output?.unwrap_or_default()),
    ] {
        macros.push(format!("{role} {kind}"));
        for StructMember { name, semantic, .. } in members(&structs, kind) {
            let keys = [name].into_iter().chain(semantic.as_deref());
            macros.extend(keys.map(|key| format!("{role}_{key} {name}")));
        }
    }
    macros.extend(input_macros(&members(&structs, &input)));
    Ok(macros.iter().map(|it| format!("#define samebits_{it}\n")).collect())
}

/// Those that pass on what the vertex function writes, and that set the texture coordinates.
fn input_macros(members: &[StructMember]) -> [String; 3] {
    let is_uv = |it: &&StructMember| it.name.starts_with("uv");
    let (mut fields, mut copies, mut uvs) = (String::new(), String::new(), String::new());
    for (slot, StructMember { kind, name, .. }) in (6..).zip(members) {
        fields += &format!("{kind} {name} : TEXCOORD{slot}; ");
        copies += &format!("samebits_to.{name} = samebits_from.{name}; ");
    }
    for StructMember { name, .. } in members.iter().filter(is_uv) {
        uvs += &format!("samebits_to.{name}.xy = samebits_from; ");
    }
    [
        format!("CUSTOM_FIELDS {fields}"),
        format!("COPY_CUSTOM(samebits_to, samebits_from) {copies}"),
        format!("SET_UVS(samebits_to, samebits_from) {uvs}"),
    ]
}

struct StructMember<'a> {
    kind: &'a str,
    name: &'a str,
    /// In capitals, and without an index of 0.
    semantic: Option<String>,
}

fn members<'a>(structs: &StructBodies<'a>, kind: &str) -> Vec<StructMember<'a>> {
    let member = |declaration: &'a [Token]| {
        let parts = token::split(declaration, ":");
        let (kind, name) = signature::type_and_name(parts[0])?;
        let semantic = parts.get(1).and_then(|it| it.first()).map(signature::semantic_key);
        Some(StructMember { kind, name, semantic })
    };
    let body = structs.get(kind).copied().unwrap_or_default();
    token::split(body, ";").into_iter().filter_map(member).collect()
}
