//! Starting `samebits-check` as a user does, in a folder of the test's own.

use crate::process::{self, Outcome};
use crate::repository;
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// Cargo builds it for its own package's tests; `cargo xtask test` does for the others.
pub fn executable() -> PathBuf {
    let test = env::current_exe().unwrap();
    test.ancestors().nth(2).unwrap().join(format!("samebits-check{EXE_SUFFIX}"))
}

pub struct Sandbox {
    folder: TempDir,
    variables: Vec<(&'static str, OsString)>,
}

impl Sandbox {
    pub fn empty() -> Self {
        Self::named(".tmp")
    }

    /// The folder's name starts with `prefix`.
    pub fn named(prefix: &str) -> Self {
        Self { folder: TempDir::with_prefix(prefix).unwrap(), variables: Vec::new() }
    }

    /// Adds a file.
    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Adds a copy of all that a folder of the repository holds.
    pub fn with_files_of(self, folder: &str) -> Self {
        let source = repository::path(folder).join(".");
        process::run(self.program("cp".into()).arg("-R").arg(source).arg(".")).exits(0);
        self
    }

    /// Sets an environment variable for every command.
    pub fn env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn read_json(&self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    #[track_caller]
    pub fn read_words(&self, name: &str) -> Vec<u32> {
        let bytes = fs::read(self.path(name)).unwrap();
        bytes.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)).collect()
    }

    /// `arguments` are split as a shell would.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(executable());
        command.args(shlex::split(arguments).unwrap());
        command
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> Outcome {
        process::run(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn run_in(&self, folder: &str, arguments: &str) -> Outcome {
        process::run(self.command(arguments).current_dir(self.path(folder)))
    }

    /// Runs a shell script, such as a block of the manual, with the checker on its path.
    #[track_caller]
    pub fn shell(&self, script: &str) -> Outcome {
        let script = format!("PATH=\"$0:$PATH\"\n{script}");
        process::run(
            self.program("bash".into()).arg("-c").arg(script).arg(executable().parent().unwrap()),
        )
    }

    /// Runs a shell script, which stops at its first failure.
    #[track_caller]
    pub fn script(&self, script: &str) -> Outcome {
        process::run(self.program("bash".into()).args(["-eo", "pipefail", "-c", script]))
    }

    fn program(&self, program: PathBuf) -> Command {
        let mut command = Command::new(program);
        // In a workflow, the lint would add annotations to what it prints, and write no baseline.
        command.env_remove("GITHUB_ACTIONS").env_remove("CI");
        command.current_dir(&self.folder).envs(self.variables.iter().cloned());
        command
    }
}
