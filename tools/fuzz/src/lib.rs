//! Every parser of ours as a function of bytes. None may panic, and what is accepted must be fit for use,
//! and come back the same when it is written and read again.

mod cards;
mod guessing;
mod leagues;
mod othello;
mod puzzles;

/// One parser, or a few of one format.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// The solver, whose stored files are the seeds, then a dash and the format.
    pub name: &'static str,
    /// Panics if it finds a fault.
    pub run: fn(&[u8]),
}

macro_rules! on_text {
    ($name:literal, $run:path) => {
        Target { name: $name, run: |bytes| std::str::from_utf8(bytes).into_iter().for_each($run) }
    };
}

/// Every target.
pub const TARGETS: &[Target] = &[
    Target { name: "maze-encodings", run: |bytes| drop(cli_common::text::decode(bytes)) },
    on_text!("maze-files", puzzles::maze),
    Target { name: "maze-images", run: |bytes| drop(maze::format::Reader::default().read_image(bytes)) },
    on_text!("portal-board", puzzles::portal),
    on_text!("hitman-files", puzzles::hitman),
    on_text!("hitman-referee", puzzles::referee),
    on_text!("mastermind-notation", guessing::mastermind),
    on_text!("wordle-words", guessing::words),
    on_text!("wordle-tables", guessing::tables),
    on_text!("wordle-evidence", guessing::evidence),
    on_text!("wordle-files", guessing::wordle_files),
    on_text!("reversi-games", othello::games),
    on_text!("reversi-protocols", othello::protocols),
    Target { name: "reversi-binary", run: othello::binary },
    on_text!("supercard-cards", cards::cards),
    on_text!("supercard-rules", cards::rules),
    on_text!("calendar-league", leagues::league),
    on_text!("calendar-tables", leagues::tables),
    on_text!("calendar-journal", leagues::journal),
    Target { name: "calendar-workbook", run: leagues::workbook },
    on_text!("calendar-robinx", leagues::robinx),
];

#[cfg(test)]
mod tests {
    use std::path::Path;

    /// `findings/TARGET` has the inputs that once broke that target.
    #[test]
    fn seeds_and_findings_break_nothing() {
        let here = Path::new(env!("CARGO_MANIFEST_DIR"));
        for target in super::TARGETS {
            let seeds = here.join("../compatibility/stored").join(target.name.split('-').next().unwrap());
            let findings = here.join("findings").join(target.name).read_dir().into_iter().flatten();
            for file in seeds.read_dir().unwrap().chain(findings).flatten() {
                println!("{}: {}", target.name, file.path().display());
                (target.run)(&std::fs::read(file.path()).unwrap());
            }
        }
    }
}
