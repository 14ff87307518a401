//! The systems that get compiled packages.

use std::env::consts::OS;

/// The oldest glibc that Rust runs on. Zig links against it on any newer system.
pub const GLIBC: &str = "2.17";
pub const MACOS: &str = "11.0";

#[derive(Clone, Copy)]
pub struct Platform {
    pub name: &'static str,
    /// As in [`OS`].
    pub system: &'static str,
    pub processor: &'static str,
}

pub const ALL: [Platform; 5] = [
    Platform { name: "linux-x86_64", system: "linux", processor: "x86_64" },
    Platform { name: "linux-aarch64", system: "linux", processor: "aarch64" },
    Platform { name: "macos-aarch64", system: "macos", processor: "aarch64" },
    Platform { name: "macos-x86_64", system: "macos", processor: "x86_64" },
    Platform { name: "windows-x86_64", system: "windows", processor: "x86_64" },
];

impl Platform {
    /// Each system builds for all of its own processors.
    pub fn is_built_here(self) -> bool {
        self.system == OS
    }

    pub fn rust_target(self) -> String {
        let system = match self.system {
            "linux" => "unknown-linux-gnu",
            "macos" => "apple-darwin",
            _ => "pc-windows-msvc",
        };
        format!("{}-{system}", self.processor)
    }

    pub fn wheel_tag(self) -> String {
        let (system, oldest, processor) = match self.system {
            "linux" => ("manylinux", GLIBC, self.processor),
            "macos" => ("macosx", MACOS, self.apple_processor()),
            _ => return "win_amd64".into(),
        };
        format!("{system}_{}_{processor}", oldest.replace('.', "_"))
    }

    pub fn cmake_options(self) -> Vec<String> {
        match self.system {
            "linux" => vec![
                format!("-DSAMEBITS_RUST_TARGET={}", self.rust_target()),
                format!("-DCMAKE_C_COMPILER={}-linux-gnu-gcc", self.processor),
            ],
            "macos" => vec![
                format!("-DCMAKE_OSX_ARCHITECTURES={}", self.apple_processor()),
                format!("-DCMAKE_OSX_DEPLOYMENT_TARGET={MACOS}"),
            ],
            _ => Vec::new(),
        }
    }

    fn apple_processor(self) -> &'static str {
        if self.processor == "aarch64" { "arm64" } else { self.processor }
    }
}
