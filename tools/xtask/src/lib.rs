//! The developer commands. They install tools, build, and start the test runners.

pub mod android;
pub mod bench;
mod c_library;
pub mod checker;
pub mod dist;
pub mod generate;
pub mod install;
pub mod lint;
pub mod python_package;
pub mod quality;
pub mod suites;
pub mod workspace;
