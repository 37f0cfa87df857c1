//! The commands that the docs show.

use std::fs;
use std::path::PathBuf;

use crate::{Desk, in_checkout};

/// A page of the manual.
#[derive(Debug)]
pub struct Page {
    /// Where it is.
    pub path: PathBuf,
    /// Its Markdown.
    pub text: String,
}

/// The README, and every page under `docs`.
pub fn pages() -> Vec<Page> {
    let listed = fs::read_dir(in_checkout("docs")).expect("the docs").flatten().map(|entry| entry.path());
    let paths = listed.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let page = |path: PathBuf| Page { text: fs::read_to_string(&path).expect("a page"), path };
    paths.chain([in_checkout("README.md")]).map(page).collect()
}

impl Page {
    /// The lines of its `sh` blocks, without their comments.
    pub fn shell_lines(&self) -> impl Iterator<Item = &str> {
        let blocks = self.text.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix("sh\n"));
        blocks.flat_map(str::lines).map(|line| line.split(" #").next().unwrap_or(line).trim())
    }

    /// What it has between backticks, outside its blocks.
    pub fn spans(&self) -> impl Iterator<Item = String> {
        let spans = self.text.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
        spans.map(|span| span.replace("\\|", "|").replace('\n', " "))
    }
}

/// Runs each command of `program` in the docs through a shell, a page at a time in one folder, and demands
/// an answer. Of a command in a sentence that is only named, or has a PLACEHOLDER, the help must know the flags.
///
/// Each of `changes` replaces some text in the commands, to make them quick or free of outside programs, or
/// to expect another status. A command ends in a line feed.
pub fn run_commands(program: &str, changes: &[(&str, &str)]) {
    let mut unused = changes.to_vec();
    for page in pages() {
        let desk = Desk::new(program);
        let name = format!("{} ", desk.name());
        let by_cargo = format!("cargo run --release --bin {} -- ", desk.name());
        let is_ours = |line: &String| programs(line).any(|program| program == desk.name());
        let (whole, named): (Vec<_>, Vec<_>) =
            page.spans().filter(|span| span.contains(' ') && is_ours(span)).partition(|span| is_whole(span));
        named.iter().for_each(|span| check_flags(&desk, span));
        let lines = page.shell_lines().map(|line| line.replace(&by_cargo, &name)).filter(is_ours);
        for line in lines.chain(whole).map(|line| line + "\n") {
            unused.retain(|(from, _)| !line.contains(from));
            let line = changes.iter().fold(line, |line, (from, to)| line.replace(from, to));
            let run = desk.shell(&line);
            assert!(run.status == 0, "{}: `{line}`: {run:?}", page.path.display());
        }
    }
    assert!(unused.is_empty(), "no command in the docs has {unused:?}");
}

/// The programs that a line of shell runs.
pub fn programs(line: &str) -> impl Iterator<Item = &str> {
    let is_prefix = |word: &&str| *word == "parallel" || word.contains('=');
    line.split(" | ").filter_map(move |command| command.split(' ').find(|word| !is_prefix(word)))
}

fn is_whole(span: &str) -> bool {
    let is_placeholder =
        |word: &str| word.chars().all(|character| character.is_ascii_uppercase() || "[]./".contains(character));
    span.split(' ').count() > 2 && !span.split(' ').any(is_placeholder)
}

fn check_flags(desk: &Desk, span: &str) {
    let help = desk.run(&format!("help {}", span.split(' ').nth(1).unwrap_or_default()));
    let is_known = span.split(' ').filter(|word| word.starts_with("--")).all(|flag| help.out.contains(flag));
    assert!(help.status == 0 && is_known, "the docs show `{span}`: {help:?}");
}

/// Demands that `program` expands as many states as the table of `docs/strategies.md` says. A row with a
/// time limit of its own is too slow for a test.
pub fn check_expansions(program: &str) {
    let desk = Desk::new(program);
    let text = fs::read_to_string(in_checkout("docs/strategies.md")).expect("the page");
    let rows: Vec<_> = text.lines().filter_map(|line| line.strip_prefix(&format!("| `{} ", desk.name()))).collect();
    assert!(!rows.is_empty());
    for row in rows.into_iter().filter(|row| !row.contains("--time-each")) {
        let (arguments, figures) = row.split_once('`').expect(row);
        let (_, answer) = desk.json(&format!("{arguments} --algorithm bfs,iddfs,astar,idastar --time-each 999"));
        let found = answer["runs"].as_array().expect(row).iter().map(|run| run["expanded"].to_string());
        assert!(found.eq(figures.split('|').skip(2).take(4).map(|cell| cell.replace([' ', '*', ','], ""))), "{row}");
    }
}
