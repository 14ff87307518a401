//! Unity's built-in and universal render pipelines, as they are on a phone.
//!
//! - Name: Unity
//! - Runs: Passes, kernels, surface shaders and Shader Graph's custom functions, with the common parts
//!   of UnityCG, Lighting, AutoLight and URP. Each `multi_compile` and `shader_feature` keyword is
//!   on once.
//! - Declared values: Properties

use super::clue::Clue::{Extension, Text, Words};
use super::host::Host;
use crate::source::Language;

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
        // Shader Graph's custom functions.
        Text("_float("),
        Text("_half("),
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
