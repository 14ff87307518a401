//! The checker on a phone, in a folder that lasts for one run.

use super::adb::Adb;
use super::command_line::{CommandLine, INPUT, RESULTS};
use crate::cleanup::Guard;
use crate::destination::Destination;
use crate::terminal;
use model::device::Phone;
use model::error::{Error, Result};
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;
use std::process::Stdio;
use std::thread;
use std::time::{SystemTime, UNIX_EPOCH};

/// Android 7, the first with Vulkan.
const OLDEST_API_LEVEL: u32 = 24;
const ABI: &str = "arm64-v8a";
const VERSION: &str = concat!("samebits-check ", env!("CARGO_PKG_VERSION"));
const WHERE_TO_GET_THE_BINARY: &str = concat!(
    "`cargo install` cannot make it. Get it from bin/ in any archive of release ",
    env!("CARGO_PKG_VERSION"),
    ", or build it in a checkout with `cargo xtask android`, and name it with --binary. Or install \
     that release's samebits_check wheel with pipx, which has both programs."
);
/// A shell's exit code after Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// Names the phone, and refuses one that cannot run the checker.
pub fn identify(adb: &Adb) -> Result<Phone> {
    let getprop = |name: &str| adb.shell(&format!("getprop {name}"));
    let phone = Phone::read(getprop)?;
    if getprop("ro.build.version.sdk")?.trim().parse().is_ok_and(|it: u32| it < OLDEST_API_LEVEL) {
        return Err(Error::Device(format!(
            "{phone} is too old for Vulkan. Use a device with Android 7 or later."
        )));
    }
    let abis = getprop("ro.product.cpu.abilist")?.trim().to_owned();
    if !abis.split(',').any(|abi| abi == ABI) {
        return Err(adb.unless_lost(Error::Device(format!(
            "{phone} has the wrong ABI: it runs programs for `{abis}`, and the checker is built \
             for {ABI}. Use a device with 64-bit Arm Android."
        ))));
    }
    Ok(phone)
}

pub struct Remote<'a> {
    adb: &'a Adb,
    /// Needs no quoting.
    folder: String,
    _guard: Guard,
}

/// Removes the folder from the phone when it is dropped.
struct PhoneFolder(Adb, String);

impl<'a> Remote<'a> {
    /// Pushes `binary`, and sees that it starts and is this version of the checker.
    pub fn install(adb: &'a Adb, binary: &Path) -> Result<Self> {
        if !binary.is_file() {
            return Err(Error::Input(format!(
                "the checker's Android build is not at {}\n{WHERE_TO_GET_THE_BINARY}",
                binary.display()
            )));
        }
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
        let folder = format!("/data/local/tmp/samebits-{now}-{}", std::process::id());
        adb.shell(&format!("mkdir -p {folder}/{RESULTS}"))?;
        let _guard = Guard::new(PhoneFolder(adb.clone(), folder.clone()));
        let remote = Self { adb, folder, _guard };
        let checker = format!("{}/samebits-check", remote.folder);
        adb.push(binary, &checker)?;

        // A file that comes from Windows is not executable.
        let problem = match adb.shell(&format!("chmod 755 {checker} && {checker} --version")) {
            Ok(version) if version.trim() == VERSION => return Ok(remote),
            Ok(other) => format!("it calls itself `{}`", other.trim()),
            Err(error) => error.to_string(),
        };
        Err(adb.unless_lost(Error::Input(format!(
            "{} is not the Android build of {VERSION}: {problem}\n{}",
            binary.display(),
            WHERE_TO_GET_THE_BINARY
        ))))
    }

    /// Runs `command_line`, copies [`RESULTS`] into the folder `local`, and gives the checker's exit code.
    pub fn run(&self, command_line: &CommandLine, shows_text: bool, local: &Path) -> Result<u8> {
        let Self { adb, folder, .. } = self;
        if let Some(input) = &command_line.input {
            let file = local.join(INPUT);
            std::fs::write(&file, input).map_err(Error::file("write", &file))?;
            adb.push(&file, &format!("{folder}/{INPUT}"))?;
        }

        let mut shell = adb.command();
        shell.arg("shell");
        if shows_text && is_interactive() {
            // A terminal on the phone brings the progress bar and colour, but merges the streams.
            // Only the checker there can tell those escapes from a name's, and it does.
            shell.arg("-t").stdin(Stdio::inherit());
        } else {
            shell.stdout(if shows_text { Stdio::piped() } else { Stdio::null() });
            shell.stderr(Stdio::piped());
        }
        let cannot_run = |cause| Error::Device(format!("cannot run adb: {cause}"));
        let mut child = shell.arg(self.script(command_line)).spawn().map_err(cannot_run)?;
        thread::scope(|scope| {
            scope.spawn(|| relay(child.stderr.take(), &Destination::Stderr));
            relay(child.stdout.take(), &Destination::Stdout)
        })?;
        let status = child.wait().map_err(cannot_run)?;
        if status.code() == Some(INTERRUPTED.into()) {
            return Ok(INTERRUPTED);
        }

        // Older versions of adb exit with 0 when the cable is pulled: only this file is proof.
        adb.shell(&format!("test -s {folder}/{RESULTS}/exit-code"))
            .map_err(|_| adb.connection_lost())?;
        adb.pull(&format!("{folder}/{RESULTS}"), local)?;
        let code = std::fs::read_to_string(local.join(RESULTS).join("exit-code"));
        code.ok().and_then(|code| code.trim().parse().ok()).ok_or_else(|| adb.connection_lost())
    }

    /// When the connection ends, the phone sends its shell SIGHUP and nothing to the checker. The
    /// shell must be waiting, not running it, to stop it and clean up at once.
    fn script(&self, command_line: &CommandLine) -> String {
        let folder = &self.folder;
        let arguments = shlex::try_join(command_line.arguments.iter().map(String::as_str))
            .expect("a command line holds no NUL");
        let colour = if console::colors_enabled() { "" } else { "CLICOLOR=0 " };
        let clean_up = format!("exec 2>/dev/null; kill $!; wait; rm -rf {folder}");
        format!(
            "cd {folder} || exit; trap '{clean_up}; exit {INTERRUPTED}' HUP INT; \
             {colour}./samebits-check {arguments} & wait $!; echo $? >{RESULTS}/exit-code"
        )
    }
}

impl Drop for PhoneFolder {
    fn drop(&mut self) {
        let Self(adb, folder) = self;
        if adb.shell(&format!("rm -rf {folder}")).is_err() {
            let note = format!("If files are left on it, `adb shell rm -r {folder}` removes them.");
            terminal::remark(&format!("note: could not clean up on the device. {note}"));
        }
    }
}

/// Passes on each line as it comes.
fn relay(pipe: Option<impl Read>, stream: &Destination) -> Result<()> {
    let Some(pipe) = pipe else { return Ok(()) };
    BufReader::new(pipe).split(b'\n').map_while(io::Result::ok).try_for_each(|line| {
        let line = String::from_utf8_lossy(&line);
        stream.write(terminal::printable(line.trim_end_matches('\r')) + "\n")
    })
}

fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal()
}
