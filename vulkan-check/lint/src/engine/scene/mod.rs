//! What a shader is given: samples, varyings, uniforms, buffers and textures.

mod grid;
mod pictures;
mod resources;
mod roles;
mod scenario;
mod stated;
mod surface;

pub use grid::{FRAME, Quad, pixels, spread_quads};
pub use pictures::TEXTURE_SIDE;
pub use resources::{BUFFER_ELEMENTS, SceneBindings};
pub use scenario::{GUESSES, Scenario};
pub use stated::role_words;
pub use surface::SurfaceRole;
