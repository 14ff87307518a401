//! The hooks of mpv and libplacebo.
//!
//! - Name: mpv
//! - Runs: Each hook, unless it is a compute pass

use super::clue::Clue::Text;
use super::host::{Host, HostStage, PassHeaders};
use crate::compiler::ShaderStage;

const TEXTURE: &str = include_str!("texture.glsl");

pub const HOSTS: &[Host] = &[Host {
    rank: 10,
    clues: &[Text("//!HOOK")],
    prelude: include_str!("prelude.glsl"),
    stages: &[HostStage {
        stage: ShaderStage::Fragment,
        functions: &["hook"],
        caller: include_str!("main.glsl"),
    }],
    headers: Some(PassHeaders {
        marker: "//!",
        declarations: &[
            ("HOOK", TEXTURE),
            ("BIND", TEXTURE),
            ("TEXTURE", "uniform sampler2D NAME;"),
            ("PARAM", "uniform float NAME;"),
        ],
        channels: &[("COMPONENTS 1", 1), ("COMPONENTS 2", 2), ("HOOK LUMA", 1), ("HOOK CHROMA", 2)],
        compute: "COMPUTE",
    }),
    channels: 3,
    ..Host::PLAIN
}];
