//! Flutter's `FragmentProgram`.
//!
//! - Name: Flutter
//! - Runs: Each entry point

use super::clue::Clue::{Text, Words};
use super::host::Host;

pub const HOSTS: &[Host] = &[Host {
    rank: 30,
    clues: &[Text("flutter/runtime_effect.glsl"), Words("FlutterFragCoord")],
    prelude: include_str!("prelude.glsl"),
    includes: "// include: flutter/runtime_effect.glsl\n",
    ..Host::PLAIN
}];
