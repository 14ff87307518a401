//! Godot's types of shader, in versions 3 and 4.
//!
//! - Name: Godot 4 and 3
//! - Runs: `canvas_item`, `spatial`, `sky`, `particles` and `fog`, with `#include "res://…"`
//! - Declared values: Defaults and hints

use super::clue::Clue::{self, All, Extension, Near, Words};
use super::host::{Host, HostStage};
use crate::compiler::ShaderStage::{Compute, Fragment, Vertex};
use crate::source::Language;

/// `SPATIAL` would fit the shaders of `SPATIAL_3` too.
pub const HOSTS: &[Host] = &[CANVAS_ITEM, SPATIAL_3, SPATIAL, SKY, PARTICLES, FOG];

/// A type's prelude is `NAME.glsl`, and `NAME_main.glsl` calls its functions.
macro_rules! shader_type {
    ($name:literal, $($stage:ident: $functions:expr),*) => {
        Host {
            language: Language::Godot,
            clues: &[Words(concat!("shader_type ", $name))],
            prelude: concat!(include_str!("common.glsl"), include_str!(concat!($name, ".glsl"))),
            stages: &[$(HostStage {
                stage: $stage,
                functions: &$functions,
                caller: include_str!(concat!($name, "_main.glsl")),
            }),*],
            ..Host::PLAIN
        }
    };
}

const CANVAS_ITEM: Host =
    shader_type!("canvas_item", Vertex: ["vertex"], Fragment: ["fragment", "light"]);
const SPATIAL: Host = shader_type!("spatial", Vertex: ["vertex"], Fragment: ["fragment", "light"]);
const SKY: Host = shader_type!("sky", Fragment: ["sky"]);
const PARTICLES: Host = shader_type!("particles", Compute: ["process", "start", "vertex"]);
const FOG: Host = shader_type!("fog", Fragment: ["fog"]);

const IS_SPATIAL: Clue = Words("shader_type spatial");

const SPATIAL_3: Host = Host {
    clues: &[
        All(&[IS_SPATIAL, Extension("shader")]),
        All(&[IS_SPATIAL, Near("project.godot", "config_version=4")]),
        All(&[IS_SPATIAL, Words("hint_color")]),
        All(&[IS_SPATIAL, Words("hint_albedo")]),
    ],
    prelude: concat!(
        "#define samebits_GODOT_3\n",
        include_str!("common.glsl"),
        include_str!("spatial.glsl")
    ),
    ..SPATIAL
};
