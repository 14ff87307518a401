//! A filter of PixiJS, from version 4 to 8. Its values serve the filter's WGSL too.
//!
//! - Name: PixiJS
//! - Runs: Filters, at `mediump` unless they say otherwise

use super::clue::Clue::{All, Near, Script, Words};
use super::host::Host;

pub const HOSTS: &[Host] = &[Host {
    // Late, since a script or a package around the shader is clue enough.
    rank: 70,
    clues: &[
        Words("uInputSize"),
        Words("uOutputFrame"),
        Words("filterArea"),
        Script("pixi.js"),
        Script("@pixi/core"),
        Script("PIXI"),
        All(&[Words("vTextureCoord"), Words("finalColor")]),
        All(&[Words("vTextureCoord"), Near("package.json", "pixi")]),
        All(&[Words("uTexture"), Near("package.json", "pixi")]),
    ],
    prelude: include_str!("prelude.glsl"),
    fragment_precisions: "precision mediump float;",
    ..Host::PLAIN
}];
