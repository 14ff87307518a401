//! `cargo xtask test`: installs what each suite needs, and starts its runner.

use crate::install::{self, apt, python, runtimes, rust, unpacked};
use crate::{android, checker, python_package, workspace};
use anyhow::Result;
use clap::ValueEnum;
use std::process::ExitCode;
use std::thread;
use std::time::Instant;
use xshell::{Shell, cmd};

const C_TOOLS: &str = "binutils clang cmake g++ gcc git libc6-dev make";
const ARM_TOOLS: &str = "gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user";
const BROWSERS: &str = "chromium firefox-esr";
const MESA: &str = "libegl1 libegl-mesa0 libgl1-mesa-dri libgles2 libvulkan1 mesa-vulkan-drivers";

#[derive(clap::Args)]
pub struct Args {
    /// The suites to run; all of them by default
    suites: Vec<Suite>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Suite {
    /// Plain `cargo test`
    Rust,
    /// The checker on lavapipe, SwiftShader and Mesa's GLES driver
    Checker,
    /// Checking users' own shaders, and the emulator against drivers
    Shader,
    /// The web page, in Chromium and Firefox
    Web,
    /// The C library and the inline header, and their build systems
    C,
    /// Firmware, and other processors under emulation
    Targets,
    /// The C library and the checker under Wine, and CMake for Windows and macOS
    Windows,
    /// The Python package and its notebook
    Python,
    /// The npm package, in Node.js, Chromium and Firefox
    Javascript,
    /// The C# package, on .NET and Mono
    Csharp,
    /// Every shader language, executed against the vectors
    Languages,
    /// The checker's builds for this system, Android and others
    Android,
    /// The packages, installed from a git URL and from their source archives
    Packages,
    /// The packages of a release, installed with no Rust
    Installs,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let suites = if args.suites.is_empty() { Suite::value_variants() } else { &args.suites };
    let (mut summary, mut failed) = (String::new(), 0);
    for &suite in suites {
        eprintln!("\n== {suite:?} suite");
        let start = Instant::now();
        // Each has a shell of its own, so that its variables reach no other.
        let result = run_suite(&workspace::shell()?, suite);
        failed += usize::from(result.is_err());
        let verdict = result.map_or_else(|error| format!("FAILED: {error:#}"), |()| "ok".into());
        summary += &format!("\n{suite:?}, {} s: {verdict}", start.elapsed().as_secs());
    }
    eprintln!("{summary}");
    println!("suites: {} passed, {failed} failed", suites.len() - failed);
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn run_suite(shell: &Shell, suite: Suite) -> Result<()> {
    install::cpp_compiler()?;
    match suite {
        Suite::Rust => {
            install::vulkan_driver()?;
            cargo_test(shell, &[])
        }
        Suite::Checker => {
            apt::ensure(&[MESA, "glslang-tools vulkan-validationlayers"])?;
            install::swiftshader(shell)?;
            overlap_tests(shell);
            alongside(
                |shell| cargo_test(shell, &["compiled_shaders"]),
                || cargo_test(shell, &["drivers"]),
            )?;
            Ok(())
        }
        Suite::Shader => {
            apt::ensure(&[MESA, "glslang-tools glslc spirv-tools"])?;
            install::swiftshader(shell)?;
            // The tests run on every driver that the loader lists.
            let mut drivers = shell.read_dir("/usr/share/vulkan/icd.d")?;
            drivers.retain(|manifest| manifest.to_string_lossy().contains("lvp_icd"));
            drivers.push(shell.var("SWIFTSHADER_ICD")?.into());
            shell.set_var("VK_ICD_FILENAMES", std::env::join_paths(drivers)?);
            cargo_test(shell, &["runner", "oracle", "shader"])?;
            let bare = checker::BARE;
            Ok(cmd!(shell, "cargo test --locked {bare...} --test shader installed::").run()?)
        }
        Suite::Web => {
            apt::ensure(&[BROWSERS, MESA, "libgl1 libglx-mesa0 xauth xvfb"])?;
            runtimes::node_modules(shell)?;
            build_programs(shell)?;
            shell
                .set_var("PATH", workspace::path_with(shell, [workspace::target().join("debug")])?);
            // Even headless, Firefox has WebGL only on a display.
            Ok(cmd!(shell, "xvfb-run --auto-servernum npm run test:page").run()?)
        }
        Suite::C => {
            apt::ensure(&[C_TOOLS, "libclang-rt-dev pkg-config"])?;
            cargo_test(shell, &["c"])
        }
        Suite::Targets => targets(shell),
        Suite::Windows => windows(shell),
        Suite::Python => pytest(shell),
        Suite::Javascript => {
            apt::ensure(&[BROWSERS, "git"])?;
            runtimes::node_modules(shell)?;
            build_programs(shell)?;
            cmd!(shell, "npm test").run()?;
            cargo_test(shell, &["javascript"])
        }
        Suite::Csharp => {
            apt::ensure(&["git mono-devel"])?;
            runtimes::dotnet(shell)?;
            cargo_test(shell, &["csharp"])
        }
        Suite::Languages => languages(shell),
        Suite::Android => {
            apt::ensure(&[C_TOOLS, ARM_TOOLS, "glslc mksh"])?;
            let systems = "aarch64-apple-darwin aarch64-unknown-linux-gnu";
            rust::targets(shell, &[android::TARGET, systems, "wasm32-unknown-unknown"])?;
            unpacked::arm64_lavapipe(shell)?;
            build_programs(shell)?;
            // Plain `cargo test` gives the stand-in phone this system's shell; this is Android's.
            shell.set_var("PHONE_SHELL", "mksh");
            cargo_test(shell, &["android"])?;
            overlap_tests(shell);
            Ok(cmd!(shell, "cargo test --locked --test commands -- --skip installs::").run()?)
        }
        Suite::Packages => {
            install::vulkan_driver()?;
            apt::ensure(&["git python3 python3-venv"])?;
            rust::targets(shell, &["thumbv6m-none-eabi"])?;
            cargo_test(shell, &["packages"])
        }
        Suite::Installs => installs(shell),
    }
}

/// Runs the named test targets, or else the usual ones. It names no package, because cargo would
/// then choose other features for the dependencies, and compile them again.
fn cargo_test(shell: &Shell, targets: &[&str]) -> Result<()> {
    let targets = targets.iter().flat_map(|name| ["--test", name]);
    Ok(cmd!(shell, "cargo test --locked --no-fail-fast {targets...}").run()?)
}

/// For tests that mostly wait for one shared run or build, which would leave a core idle.
fn overlap_tests(shell: &Shell) {
    shell.set_var("RUST_TEST_THREADS", "6");
}

/// Runs a job that needs only one core, in a new shell, while `rest` runs.
fn alongside<T: Send, U>(
    job: impl FnOnce(&Shell) -> Result<T> + Send,
    rest: impl FnOnce() -> Result<U>,
) -> Result<(T, U)> {
    thread::scope(|scope| {
        let job = scope.spawn(|| job(&workspace::shell()?));
        let rest = rest();
        Ok((job.join().expect("the job has said why it panicked")?, rest?))
    })
}

/// The programs that tests start: the checker, and the reader of the manual.
fn build_programs(shell: &Shell) -> Result<()> {
    install::vulkan_driver()?;
    Ok(cmd!(shell, "cargo test --locked --quiet --no-run").run()?)
}

fn targets(shell: &Shell) -> Result<()> {
    let compilers = "gcc-arm-none-eabi gcc-s390x-linux-gnu";
    apt::ensure(&[C_TOOLS, ARM_TOOLS, compilers, "libc6-dev-s390x-cross"])?;
    runtimes::node(shell)?;
    let linux = "aarch64-linux-android aarch64-unknown-linux-gnu s390x-unknown-linux-gnu";
    let firmware = "riscv32imac-unknown-none-elf thumbv6m-none-eabi thumbv7em-none-eabihf";
    rust::targets(shell, &[linux, firmware, "wasm32-unknown-unknown"])?;
    unpacked::qemu_system_arm(shell)?;
    cargo_test(shell, &["targets"])
}

fn windows(shell: &Shell) -> Result<()> {
    apt::ensure(&[C_TOOLS, "clang-tools gcc-mingw-w64-x86-64-win32 lld llvm wine wine64"])?;
    rust::targets(shell, &["x86_64-pc-windows-gnu x86_64-pc-windows-msvc"])?;
    build_programs(shell)?;
    cmd!(shell, "cargo build --locked --package samebits-check --target x86_64-pc-windows-gnu")
        .args(checker::BARE)
        .env("FALLBACK_CRATE", "std")
        .run()?;
    // Only there does Debian's clang-cl go by its plain name.
    let llvm = cmd!(shell, "llvm-config --bindir").read()?;
    shell.set_var("PATH", workspace::path_with(shell, [llvm.into()])?);
    cargo_test(shell, &["windows"])
}

fn pytest(shell: &Shell) -> Result<()> {
    let tools = ["pytest==9.2.0", "pytest-xdist==3.9.0", "hypothesis==6.177.3"];
    let for_integration = [
        "dask[array,distributed]==2026.11.0",
        "ipykernel==7.4.0",
        "matplotlib==3.11.2",
        "mypy==2.5.0",
        "nbclient==0.11.0",
        "numpy==2.4.6",
        "scipy==1.17.1",
        "xarray==2026.9.0",
    ];
    let [oldest, newest] =
        [&["numpy==1.26.4"], &for_integration[..]].map(|it| [&tools, it].concat());
    apt::ensure(&["python3 python3-venv"])?;
    let (wheel, _) = alongside(python_package::wheel, || {
        python::environment(shell, "numpy1", &oldest)?;
        python::environment(shell, "numpy2", &newest)
    })?;
    let python = python_package::install(shell, &wheel, "numpy1", &oldest)?;
    cmd!(shell, "{python} -m pytest --quiet --ignore py/tests/integration").run()?;

    let python = python_package::install(shell, &wheel, "numpy2", &newest)?;
    build_programs(shell)?;
    let programs = ["debug", "debug/examples"].map(|it| workspace::target().join(it));
    shell.set_var("PATH", workspace::path_with(shell, programs)?);
    Ok(cmd!(shell, "{python} -m pytest --quiet --numprocesses 2").run()?)
}

fn installs(shell: &Shell) -> Result<()> {
    apt::ensure(&[C_TOOLS, "mksh"])?;
    runtimes::node(shell)?;
    runtimes::dotnet(shell)?;
    let python = python::environment(shell, "installs", &["pipx==1.21.8", "pre-commit==4.7.0"])?;
    shell.set_var("PATH", workspace::path_with(shell, [python])?);
    build_programs(shell)?;
    Ok(cmd!(shell, "cargo test --locked --test commands installs::").run()?)
}

fn languages(shell: &Shell) -> Result<()> {
    apt::ensure(&[C_TOOLS, MESA, "chromium glslang-tools mono-mcs"])?;
    runtimes::node(shell)?;
    let python = python::environment(shell, "languages", &["slangpy==0.43.1", "wgpu==0.33.0"])?;
    build_programs(shell)?;
    shell.set_var("PATH", workspace::path_with(shell, [python])?);
    cargo_test(shell, &["languages", "printed"])
}
