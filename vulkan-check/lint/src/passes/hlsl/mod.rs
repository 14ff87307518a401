//! HLSL, alone or inside Unity's ShaderLab.

mod accommodations;
mod entry_points;
mod graph;
mod pragmas;
mod properties;
mod signature;
mod surface;
mod translation;

pub use entry_points::load;
