//! Every host.

use super::host::Host;
use std::sync::LazyLock;

static BY_FOLDER: &[&[Host]] = &[
    // `cargo xtask generate` writes this list.
    super::flutter::HOSTS,
    super::gl_transitions::HOSTS,
    super::godot::HOSTS,
    super::libretro::HOSTS,
    super::mpv::HOSTS,
    super::pixi::HOSTS,
    super::raylib::HOSTS,
    super::shadertoy::HOSTS,
    super::three::HOSTS,
    super::unity::HOSTS,
];

/// The first that fits a shader is its host.
pub static HOSTS: LazyLock<Vec<&Host>> = LazyLock::new(|| {
    let mut hosts: Vec<_> = BY_FOLDER.iter().copied().flatten().collect();
    hosts.sort_by_key(|host| host.rank);
    hosts
});
