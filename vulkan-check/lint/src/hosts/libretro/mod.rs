//! A pass of RetroArch's GLSL driver.
//!
//! - Name: libretro
//! - Runs: Both stages
//! - Declared values: `#pragma parameter`

use super::clue::Clue::{All, Words};
use super::host::Host;

pub const HOSTS: &[Host] = &[Host {
    rank: 20,
    clues: &[
        All(&[Words("defined ( VERTEX )"), Words("FRAGMENT")]),
        All(&[Words("defined VERTEX"), Words("FRAGMENT")]),
        All(&[Words("ifdef VERTEX"), Words("FRAGMENT")]),
    ],
    prelude: include_str!("prelude.glsl"),
    stage_macros: Some(["VERTEX", "FRAGMENT"]),
    channels: 3,
    ..Host::PLAIN
}];
