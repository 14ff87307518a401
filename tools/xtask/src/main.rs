//! Run as `cargo xtask`.

use anyhow::Result;
use clap::Parser;
use std::ffi::OsString;
use std::process::ExitCode;
use xtask::{android, bench, checker, dist, generate, install, lint, quality, suites, workspace};

/// Developer commands for samebits. Each installs what it lacks, and says so first.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Build and run the checker; arguments go to it
    #[command(disable_help_flag = true)]
    Run {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run every test, or the named suites
    Test(suites::Args),
    /// Check formatting, lints and types in every language
    Lint,
    /// Rewrite everything that is derived from the Rust kernels
    Generate,
    /// Build the web page that checks any device
    Web,
    /// Build the checker for Android
    Android(android::Args),
    /// Build the packages of a release, in target/packages
    Dist(dist::Args),
    /// Time samebits beside its peers, and print the ratios
    Bench(bench::Args),
    /// Measure each hash's statistical quality, and draw its noise
    Quality(quality::Args),
}

fn main() -> Result<ExitCode> {
    let shell = &workspace::shell()?;
    match Command::parse() {
        Command::Run { arguments } => {
            install::vulkan_driver()?;
            return checker::run(&arguments);
        }
        Command::Android(args) => return android::run(shell, &args),
        Command::Test(args) => return suites::run(&args),
        Command::Lint => lint::run(shell)?,
        Command::Generate => generate::run(shell)?,
        Command::Web => generate::page::build(shell)?,
        Command::Dist(args) => dist::run(shell, &args)?,
        Command::Bench(args) => bench::run(shell, &args)?,
        Command::Quality(args) => return quality::run(shell, &args),
    }
    Ok(ExitCode::SUCCESS)
}
