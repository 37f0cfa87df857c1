//! A folder to run one program in.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::in_checkout;

/// Only a program that hangs takes this long.
pub const PATIENCE: Duration = Duration::from_secs(300);

/// A temporary folder that holds the program's fixtures, both by their names and as `fixtures/NAME`.
#[derive(Debug)]
pub struct Desk {
    folder: TempDir,
    pub(crate) program: PathBuf,
}

/// What a run left behind.
#[derive(Debug)]
pub struct Run {
    /// The exit status.
    pub status: i32,
    /// Standard output.
    pub out: String,
    /// Standard error.
    pub err: String,
}

impl Run {
    /// Standard output as JSON.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// The status, and standard output followed by standard error.
    pub fn all(self) -> (i32, String) {
        (self.status, self.out + &self.err)
    }
}

impl Desk {
    /// For the executable at `program`.
    pub fn new(program: &str) -> Self {
        let desk = Self { folder: tempfile::tempdir().expect("a temporary folder"), program: program.into() };
        let fixtures = format!("fixtures/{}", desk.name());
        if in_checkout(&fixtures).is_dir() {
            desk.copy(&fixtures, "");
            desk.copy(&fixtures, &fixtures);
        }
        desk
    }

    /// The same, with the inputs of `fixtures/cases` that once gave a wrong result.
    pub fn with_cases(program: &str) -> Self {
        let desk = Self::new(program);
        desk.copy(&format!("fixtures/cases/{}", desk.name()), "");
        desk
    }

    /// The program's name.
    pub fn name(&self) -> &str {
        self.program.file_stem().and_then(OsStr::to_str).expect("a program has a name")
    }

    /// Copies the files of a `folder` of the checkout into the folder `to` on the desk.
    pub fn copy(&self, folder: &str, to: &str) {
        fs::create_dir_all(self.path(to)).expect(to);
        for file in fs::read_dir(in_checkout(folder)).expect(folder).flatten() {
            fs::copy(file.path(), self.path(to).join(file.file_name())).expect(folder);
        }
    }

    /// Where the file `name` is.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The text of a file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect(name)
    }

    /// Makes or replaces a file.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).expect(name);
    }

    /// The program with these arguments, not yet started.
    pub fn command(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
        let mut command = self.command_for(&self.program);
        command.args(arguments);
        command
    }

    pub(crate) fn command_for(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env_remove("CLICOLOR_FORCE").env("TZ", "UTC");
        command
    }

    /// Runs the program. The `arguments` are split as a shell would.
    pub fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }

    /// Demands that a run ends with `status`, and prints `text` on one stream or the other.
    #[track_caller]
    pub fn expect(&self, arguments: &str, status: i32, text: &str) {
        let (found, printed) = self.run(arguments).all();
        assert!(found == status && printed.contains(text), "`{arguments}` gave {found}: {printed}");
    }

    /// Runs a `line` of shell, in which the program goes by its name.
    pub fn shell(&self, line: &str) -> Run {
        let usual = std::env::var_os("PATH").unwrap_or_default();
        let folders = self.program.parent().map(Path::to_owned).into_iter().chain(std::env::split_paths(&usual));
        let mut shell = self.command_for(Path::new("sh"));
        shell.args(["-c", line]).env("PATH", std::env::join_paths(folders).expect("a search path"));
        Self::finish(shell, "")
    }

    /// Kills a run as soon as it has made the file `name`.
    pub fn kill_once_there(&self, arguments: &str, name: &str) {
        let mut child = self.command(shlex::split(arguments).expect(arguments)).spawn().expect(arguments);
        while !self.path(name).exists() {
            assert!(child.try_wait().expect(arguments).is_none(), "`{arguments}` ended without {name}");
            std::thread::sleep(Duration::from_millis(20));
        }
        child.kill().and_then(|()| child.wait()).expect(arguments);
    }

    /// The same with this standard `input`.
    pub fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        Self::finish(self.command(shlex::split(arguments).expect(arguments)), input)
    }

    /// The status and the object of a run with `--json`.
    pub fn json(&self, arguments: &str) -> (i32, Value) {
        let run = self.run(&format!("{arguments} --json"));
        (run.status, run.json())
    }

    /// Runs `command` to its end.
    pub fn finish(command: Command, input: impl Into<Vec<u8>>) -> Run {
        let shown = format!("{command:?}");
        let done = assert_cmd::Command::from_std(command).write_stdin(input).timeout(PATIENCE).output().expect(&shown);
        let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).expect(&shown));
        Run { status: done.status.code().unwrap_or_else(|| panic!("{shown} was killed: {err}")), out, err }
    }
}
