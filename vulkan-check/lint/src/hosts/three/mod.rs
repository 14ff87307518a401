//! A `ShaderMaterial` of three.js.
//!
//! - Name: three.js
//! - Runs: Any object with a `fragmentShader`, and chunks such as `<common>` and `<packing>`, but
//!   not those of its lighting
//! - Declared values: `uniforms` and `defines`

use super::clue::Clue::{All, Near, Script, Words};
use super::host::Host;

pub const HOSTS: &[Host] = &[Host {
    // Last, since any shader in a package that uses three.js fits.
    rank: 80,
    clues: &[
        Script("fragmentShader"),
        Script("three"),
        Script("THREE"),
        Script("@react-three/drei"),
        Words("include < common >"),
        Words("include < packing >"),
        All(&[Words("projectionMatrix"), Words("position")]),
        Near("package.json", "\"three\""),
    ],
    prelude: include_str!("prelude.glsl"),
    fragment_precisions: "precision highp int; precision highp sampler2D; precision highp samplerCube;",
    includes: include_str!("chunks.glsl"),
    ..Host::PLAIN
}];
