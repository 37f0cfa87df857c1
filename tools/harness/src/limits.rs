//! Holds every command that takes `--time-limit` to that limit, and to Ctrl-C.

use std::fs::File;
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::Desk;

const LIMIT: Duration = Duration::from_millis(700);
/// What the manual promises. It is demanded only with `STRICT_LIMITS` set, for a release build on an idle machine.
const PROMISED_OVERRUN: Duration = Duration::from_millis(500);
/// Beside other tests, only a command that ignores its limit takes this long.
const IGNORED_OVERRUN: Duration = Duration::from_secs(10);

/// Stops each of `jobs`, once by its time limit and once by Ctrl-C, and prints the overruns. A job is the arguments
/// of a long run, and then perhaps ` < ` and its input. Every subcommand that has the flag needs one.
pub fn walk(desk: &Desk, jobs: &[&str]) {
    let help = desk.run("--help").out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands = listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let is_limited = |command: &&str| desk.run(&format!("help {command}")).out.contains("--time-limit <");
    let limited: Vec<_> = commands.filter(is_limited).collect();
    assert!(!limited.is_empty(), "no command was found in {help}");
    for command in limited {
        let is_tried = jobs.iter().any(|job| job.split(' ').next() == Some(command));
        assert!(is_tried, "`{command}` takes --time-limit, and has no job in this test");
    }
    let allowed = if std::env::var_os("STRICT_LIMITS").is_some() { PROMISED_OVERRUN } else { IGNORED_OVERRUN };
    for job in jobs {
        let [by_limit, by_ctrl_c] = [false, true].map(|is_interrupted| overrun(desk, job, is_interrupted));
        println!("overrun {by_limit:+.3} s, after Ctrl-C {by_ctrl_c:+.3} s: {} {job}", desk.name());
        assert!(by_limit.max(by_ctrl_c) <= allowed.as_secs_f64(), "`{job}` overran");
    }
}

/// In seconds; below zero if the job ended sooner.
fn overrun(desk: &Desk, job: &str, is_interrupted: bool) -> f64 {
    let (arguments, input) = job.split_once(" < ").unwrap_or((job, ""));
    desk.write("typed", input);
    let limit = if is_interrupted { 600.0 } else { LIMIT.as_secs_f64() };
    let mut command = desk.command(shlex::split(&format!("{arguments} --time-limit {limit}")).expect(job));
    command.stdin(File::open(desk.path("typed")).expect(job)).stdout(Stdio::null());
    // As in a terminal, Ctrl-C then reaches the program's children too.
    command.stderr(File::create(desk.path("notices")).expect(job)).process_group(0);
    let started = Instant::now();
    let mut child = command.spawn().expect(job);
    let mut is_due = is_interrupted;
    let status = loop {
        if let Some(status) = child.try_wait().expect(job) {
            break status;
        }
        if started.elapsed() >= LIMIT && std::mem::take(&mut is_due) {
            kill_process_group(Pid::from_child(&child), Signal::INT).expect(job);
        }
        if started.elapsed() > LIMIT + IGNORED_OVERRUN {
            child.kill().expect(job);
        }
        std::thread::sleep(Duration::from_millis(2));
    };
    let elapsed = started.elapsed();
    assert!(
        matches!(status.code(), Some(0 | 3)),
        "`{job}` ended with {status} after {elapsed:?}: {}",
        desk.read("notices")
    );
    elapsed.as_secs_f64() - LIMIT.as_secs_f64()
}
