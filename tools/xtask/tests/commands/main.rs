//! What `cargo xtask run`, `android` and `dist` build, and the checker's builds for other systems.

mod installs;
mod ndk;
mod other_systems;
mod packages;
mod phone;
mod run;
