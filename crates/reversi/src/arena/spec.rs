//! Players described in text, such as `eval=mlp,depth=4` or `gtp:gtp-rhino`.

use std::num::NonZeroUsize;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::external::{Dialect, Outsider};
use super::monte_carlo::{Effort, MonteCarlo};
use super::player::{Mirror, Player, PlayerError};
use crate::eval::{Combiner, Weights};
use crate::{Book, Engine, InputError, Options};

/// The time for a move of a player that has no depth, level or time.
const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(100);
/// No game has more moves.
const MAX_PLIES: u32 = 60;
const MAX_THREADS: usize = 1024;

/// A description of a player. Parsing one starts no program.
///
/// ```
/// use reversi::InputError;
/// use reversi::arena::PlayerSpec;
///
/// let spec = PlayerSpec::parse::<InputError>("eval=mlp,depth=4", 0, |_| unreachable!(), |_| unreachable!())?;
/// assert!(matches!(spec, PlayerSpec::Engine(_)));
/// # Ok::<(), InputError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum PlayerSpec {
    /// This library's [`Engine`].
    Engine(Options),
    /// The same as a [`Mirror`], which takes as much time as its opponent.
    Mirror(Options),
    /// A [`MonteCarlo`] player.
    MonteCarlo {
        /// What it spends on a move.
        effort: Effort,
        /// Its threads.
        threads: NonZeroUsize,
        /// The seed of its playouts.
        seed: u64,
    },
    /// An external engine.
    External {
        /// The protocol that it speaks.
        dialect: Dialect,
        /// The program to run.
        program: String,
        /// Its arguments.
        arguments: Vec<String>,
    },
}

impl PlayerSpec {
    /// Parses `gtp:COMMAND`, `nboard:COMMAND`, `nboard@DEPTH:COMMAND`, or settings joined by commas.
    ///
    /// The settings are `eval=NAME`, `depth=N`, `exact=N`, `level=N`, `time=SECONDS`, `time=mirror`, `threads=N`,
    /// `weights=FILE`, `book=FILE`, `book=none` and `full-width`. The files are read by `load_weights` and
    /// `load_book`. The `seed` is that of [`Options::seed`].
    ///
    /// With `mcts` among them, the player is a [`MonteCarlo`], and the others are `playouts=N` or `time`, and `threads`.
    ///
    /// # Errors
    /// If the text is none of those, or a callback fails.
    pub fn parse<E: From<InputError>>(
        text: &str,
        seed: u64,
        mut load_weights: impl FnMut(&Path) -> Result<Weights, E>,
        mut load_book: impl FnMut(&Path) -> Result<Book, E>,
    ) -> Result<Self, E> {
        // A colon after an equals sign belongs to a path, as in `book=C:\my.book`.
        if let Some((protocol, command)) = text.split_once(':')
            && !protocol.contains('=')
        {
            return Ok(parse_external(protocol, command)?);
        }
        let settings =
            || text.split(',').map(str::trim).map(|setting| setting.split_once('=').unwrap_or((setting, "")));
        if settings().any(|setting| setting == ("mcts", "")) {
            return Ok(parse_monte_carlo(settings(), seed)?);
        }
        let mut options = Options::default().seed(seed);
        let mut is_limited = false;
        let mut is_mirror = false;
        for (key, value) in settings() {
            is_limited |= ["depth", "level", "time"].contains(&key);
            match (key, value) {
                ("time", "mirror") => is_mirror = true,
                ("weights", path) => options = options.weights(load_weights(Path::new(path))?),
                ("book", "none") => options = options.book(None),
                ("book", path) => options = options.book(Some(load_book(Path::new(path))?)),
                _ => options = with_setting(options, key, value)?,
            }
        }
        if !is_limited {
            options = options.move_time(DEFAULT_MOVE_TIME);
        }
        Ok(if is_mirror { Self::Mirror(options) } else { Self::Engine(options) })
    }

    /// Makes the player. An external engine is started now, and gets `timeout` for each answer.
    ///
    /// # Errors
    /// As [`Outsider::start`].
    pub fn start(self, timeout: Duration) -> Result<Box<dyn Player>, PlayerError> {
        Ok(match self {
            Self::Engine(options) => Box::new(Engine::new(options)),
            Self::Mirror(options) => Box::new(Mirror::new(Engine::new(options))),
            Self::MonteCarlo { effort, threads, seed } => Box::new(MonteCarlo::new(effort, threads, seed)),
            Self::External { dialect, program, arguments } => {
                let mut command = Command::new(program);
                command.args(arguments);
                Box::new(Outsider::start(command, dialect, timeout)?)
            }
        })
    }
}

fn with_setting(options: Options, key: &str, value: &str) -> Result<Options, InputError> {
    let number = |max: u32| match value.parse() {
        Ok(number) if (1..=max).contains(&number) => Ok(number),
        _ => Err(InputError::new(format!("{key} runs from 1 to {max}"))),
    };
    match key {
        "eval" => match Combiner::ALL.iter().find(|combiner| combiner.name().eq_ignore_ascii_case(value)) {
            Some(&combiner) => Ok(options.combiner(combiner)),
            None => Err(InputError::unknown_name("eval is algebraic, perceptron, mlp or patterns")),
        },
        "depth" => Ok(options.depth(number(MAX_PLIES)?)),
        "exact" => Ok(options.exact_empties(number(MAX_PLIES)?)),
        "level" => Ok(options.level(number(Options::MAX_LEVEL)?)),
        "time" => Ok(options.move_time(parse_time(value)?)),
        "threads" => Ok(options.threads(parse_threads(value)?)),
        "full-width" if value.is_empty() => Ok(options.full_width()),
        _ => Err(InputError::unknown_name(format!(
            "there is no setting `{key}`; they are eval, depth, exact, level, time, threads, weights, book, \
             full-width and mcts"
        ))),
    }
}

fn parse_time(value: &str) -> Result<Duration, InputError> {
    common::words::seconds(value).ok_or(InputError::new("time: expected seconds, such as 30 or 0.5"))
}

fn parse_threads(value: &str) -> Result<NonZeroUsize, InputError> {
    match value.trim().parse::<NonZeroUsize>() {
        Ok(threads) if threads.get() <= MAX_THREADS => Ok(threads),
        _ => Err(InputError::new(format!("threads: expected a number of threads from 1 to {MAX_THREADS}"))),
    }
}

fn parse_monte_carlo<'a>(
    settings: impl Iterator<Item = (&'a str, &'a str)>,
    seed: u64,
) -> Result<PlayerSpec, InputError> {
    let mut effort = None;
    let mut threads = NonZeroUsize::MIN;
    for setting in settings {
        match setting {
            ("mcts", "") => {}
            ("threads", value) => threads = parse_threads(value)?,
            ("time" | "playouts", _) if effort.is_some() => {
                return Err(InputError::new("mcts takes one of playouts and time"));
            }
            ("time", "mirror") => effort = Some(Effort::Mirror),
            ("time", value) => effort = Some(Effort::Time(parse_time(value)?)),
            ("playouts", value) => match value.trim().parse() {
                Ok(playouts @ 1..) => effort = Some(Effort::Playouts(playouts)),
                _ => return Err(InputError::new("playouts: expected a whole number from 1, such as 10000")),
            },
            (key, _) => {
                return Err(InputError::unknown_name(format!(
                    "mcts has no setting `{key}`; they are playouts, time and threads"
                )));
            }
        }
    }
    Ok(PlayerSpec::MonteCarlo { effort: effort.unwrap_or(Effort::Time(DEFAULT_MOVE_TIME)), threads, seed })
}

fn parse_external(protocol: &str, command: &str) -> Result<PlayerSpec, InputError> {
    let dialect = match protocol.split_once('@').unwrap_or((protocol, "")) {
        ("gtp", "") => Dialect::Gtp,
        ("nboard", "") => Dialect::Nboard(None),
        ("nboard", depth) => {
            let depth =
                depth.parse().map_err(|error| InputError::new(format!("the depth is not a number: {error}")))?;
            Dialect::Nboard(Some(depth))
        }
        _ => return Err(InputError::unknown_name("before the colon comes gtp, nboard or nboard@DEPTH")),
    };
    let mut words = shell_words(command, std::path::MAIN_SEPARATOR).unwrap_or_default().into_iter();
    let program = words.next().ok_or(InputError::new("the command is missing, or has an open quote"))?;
    Ok(PlayerSpec::External { dialect, program, arguments: words.collect() })
}

/// Splits `command` as a shell does, except that a backslash escapes nothing where it is the path `separator`.
fn shell_words(command: &str, separator: char) -> Option<Vec<String>> {
    // No argument can hold a NUL, so that can stand in for the separator during the split.
    let words = shlex::split(&command.replace(separator, "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', &separator.to_string())).collect())
}

#[cfg(test)]
mod tests {
    use super::shell_words;

    #[test]
    fn windows_paths_keep_their_backslashes() {
        let words = shell_words(r#""C:\Program Files\edax.exe" -book 'data\book.dat' ..\x"#, '\\').unwrap();
        assert_eq!(words, [r"C:\Program Files\edax.exe", "-book", r"data\book.dat", r"..\x"]);
        assert_eq!(shell_words(r"./my\ engine -x", '/').unwrap(), ["./my engine", "-x"]);
    }
}
