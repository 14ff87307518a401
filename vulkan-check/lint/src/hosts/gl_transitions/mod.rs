//! A transition between two pictures, as gl-transitions.com specifies it.
//!
//! - Name: gl-transitions
//! - Runs: `transition`, from `progress` 0 to 1
//! - Declared values: `// = value`

use super::clue::Clue::Words;
use super::host::{Host, HostStage};
use crate::compiler::ShaderStage;

pub const HOSTS: &[Host] = &[Host {
    // After Shadertoy, whose shaders may have a `transition` of their own.
    rank: 50,
    clues: &[Words("vec4 transition (")],
    prelude: include_str!("prelude.glsl"),
    stages: &[HostStage {
        stage: ShaderStage::Fragment,
        functions: &["transition"],
        caller: include_str!("main.glsl"),
    }],
    ..Host::PLAIN
}];
