//! The players of a match, as the command line names them.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use cli_common::arguments;
use reversi::arena::{Dialect, Mirror, Outsider, Player};
use reversi::eval::Combiner;
use reversi::{Engine, Options};

use crate::setup;

const USUAL_TIME: Duration = Duration::from_millis(100);

pub fn player(text: &str, seed: u64, patience: Duration) -> anyhow::Result<Box<dyn Player>> {
    let Some((protocol, command)) = text.split_once(':').filter(|(protocol, _)| !protocol.contains('=')) else {
        return own_player(text, seed);
    };
    let dialect = match protocol.split_once('@').unwrap_or((protocol, "")) {
        ("gtp", "") => Dialect::Gtp,
        ("nboard", "") => Dialect::Nboard(None),
        ("nboard", depth) => Dialect::Nboard(Some(depth.parse().context("the depth is not a number")?)),
        _ => bail!("before the colon comes gtp, nboard or nboard@DEPTH"),
    };
    let words = split(command, std::path::MAIN_SEPARATOR)
        .filter(|words| !words.is_empty())
        .context("the command is missing, or has an open quote")?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    Ok(Box::new(Outsider::start(command, dialect, patience)?))
}

/// The words of `command`, as a shell takes them; but a backslash that separates folders escapes nothing.
fn split(command: &str, separator: char) -> Option<Vec<String>> {
    // No argument can hold a NUL, so it is free to stand in.
    let words = shlex::split(&command.replace(separator, "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', &separator.to_string())).collect())
}

fn own_player(text: &str, seed: u64) -> anyhow::Result<Box<dyn Player>> {
    let (mut options, mut is_limited, mut is_mirror) = (Options::default().seed(seed), false, false);
    for (key, value) in text.split(',').map(|part| part.trim().split_once('=').unwrap_or((part.trim(), ""))) {
        let number = |most: u32| {
            value
                .parse()
                .ok()
                .filter(|number| (1..=most).contains(number))
                .with_context(|| format!("{key} runs from 1 to {most}"))
        };
        (is_limited, is_mirror) =
            (is_limited || ["depth", "level", "time"].contains(&key), is_mirror || (key, value) == ("time", "mirror"));
        options = match (key, value) {
            ("eval", _) => {
                let found = Combiner::ALL.iter().find(|combiner| combiner.name().eq_ignore_ascii_case(value));
                options.combiner(*found.context("eval is algebraic, perceptron, mlp or patterns")?)
            }
            ("depth", _) => options.depth(number(60)?),
            ("exact", _) => options.exact_empties(number(60)?),
            ("level", _) => options.level(number(Options::MAX_LEVEL)?),
            ("time", "mirror") => options,
            ("time", _) => options.move_time(arguments::seconds(value).map_err(|error| anyhow!("time: {error}"))?),
            ("threads", _) => options.threads(arguments::threads(value).map_err(|error| anyhow!("threads: {error}"))?),
            ("weights", _) => options.weights(setup::read_weights(Path::new(value))?),
            ("book", "none") => options.book(None),
            ("book", _) => options.book(Some(setup::read_book(Path::new(value))?)),
            ("full-width", "") => options.full_width(),
            _ => bail!(
                "there is no setting `{key}`; they are eval, depth, exact, level, time, threads, weights, \
                 book and full-width"
            ),
        };
    }
    let engine = Engine::new(if is_limited { options } else { options.move_time(USUAL_TIME) });
    Ok(if is_mirror { Box::new(Mirror::new(engine)) } else { Box::new(engine) })
}

#[cfg(test)]
mod tests {
    #[test]
    fn windows_paths_keep_their_backslashes() {
        let words = super::split(r#""C:\Program Files\edax.exe" -book 'data\book.dat' ..\x"#, '\\').unwrap();
        assert_eq!(words, [r"C:\Program Files\edax.exe", "-book", r"data\book.dat", r"..\x"]);
        assert_eq!(super::split(r"./my\ engine -x", '/').unwrap(), ["./my engine", "-x"]);
    }
}
