//! Shadertoy's image tab.
//!
//! - Name: Shadertoy
//! - Runs: `mainImage`

use super::clue::Clue::Words;
use super::host::{Host, HostStage};
use crate::compiler::ShaderStage;

pub const HOSTS: &[Host] = &[Host {
    // After the hosts whose shaders may wrap a `mainImage`.
    rank: 40,
    clues: &[Words("void mainImage")],
    prelude: include_str!("prelude.glsl"),
    stages: &[HostStage {
        stage: ShaderStage::Fragment,
        functions: &["mainImage"],
        caller: include_str!("image.glsl"),
    }],
    not_run: &["mainSound", "mainCubemap", "mainVR"],
    channels: 3,
    ..Host::PLAIN
}];
