//! What engines add to a shader before they compile it. Each is a folder: code that we wrote to
//! stand in for the engine's, a table, and faulty examples.

// `cargo xtask generate` writes this list.
mod clue;
mod flutter;
mod gl_transitions;
mod godot;
mod host;
mod libretro;
mod mpv;
mod pixi;
mod raylib;
mod registry;
mod shadertoy;
mod three;
mod unity;

pub use clue::HostedShader;
pub use host::{Host, HostStage, PassHeaders};
pub use registry::HOSTS;
