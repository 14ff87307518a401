//! Unity's built-in and universal render pipelines, as they are on a phone.
//!
//! - Name: Unity
//! - Runs: Passes, kernels, surface shaders and Shader Graph's custom functions, with the common parts
//!   of UnityCG, Lighting, AutoLight and URP. Each `multi_compile` and `shader_feature` keyword is
//!   on once.
//! - Declared values: Properties

use super::clue::Clue::{Extension, Text, Tokens, Words};
use super::host::Host;
use crate::source::Language;
use crate::source::token::Token;

pub const HOSTS: &[Host] = &[Host {
    language: Language::Hlsl,
    clues: &[
        Words("CGPROGRAM"),
        Words("HLSLPROGRAM"),
        Words("\"UnityCG.cginc\""),
        Words("pragma kernel"),
        Words("pragma vertex"),
        Text("Packages/com.unity."),
        Extension("cginc"),
        Tokens(is_of_shader_graph),
    ],
    prelude: concat!(
        include_str!("variables.hlsl"),
        include_str!("library.hlsl"),
        include_str!("lighting.hlsl")
    ),
    includes: include_str!("packages.hlsl"),
    surface: include_str!("surface.hlsl"),
    ..Host::PLAIN
}];

/// It has a custom function, and no entry point.
fn is_of_shader_graph(tokens: &[Token]) -> bool {
    let is_custom = |it: &[Token]| {
        it[0].is("void") && ["_float", "_half"].iter().any(|end| it[1].text.ends_with(end))
    };
    let is_of_an_entry = |it: &Token| it.is("numthreads") || it.text.starts_with("SV_");
    tokens.windows(2).any(is_custom) && !tokens.iter().any(is_of_an_entry)
}
