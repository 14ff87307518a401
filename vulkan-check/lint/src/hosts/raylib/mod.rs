//! raylib, which finds attributes and uniforms by their names.
//!
//! - Name: raylib
//! - Runs: Each entry point

use super::clue::Clue::{All, Words};
use super::host::Host;

pub const HOSTS: &[Host] = &[Host {
    rank: 60,
    clues: &[
        Words("colDiffuse"),
        All(&[Words("fragTexCoord"), Words("texture0")]),
        All(&[Words("vertexPosition"), Words("mvp")]),
    ],
    prelude: include_str!("prelude.glsl"),
    ..Host::PLAIN
}];
