//! `portal play`.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::ensure;
use cli_common::canvas::Frame;
use cli_common::keys::{Key, Keyboard};
use cli_common::{Status, display, output};
use portal::{Aim, Direction, Game, Limits, Outcome, Plan, Standing, render};

use crate::problem::{self, Problem, Wish};
use crate::screen;

pub const EXAMPLES: &str = "\
Examples:
  portal play --level 1
  portal play my.txt --bonus

Keys: the arrows or N, E, S, W tilt; U undoes; R restarts; H gives a hint; Q quits.";

const HELP: &str = "Arrows or N E S W: tilt   U: undo   R: restart   H: hint   Q: quit";
const LEGEND: &str = "M you (A with the hammer)   P portal   H hammer   I ice   G gem   R rival";
/// The search after each tilt must not keep the player waiting.
const THINKING_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: Problem,
    #[command(flatten)]
    wish: Wish,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let is_piped = arguments.problem.file.as_ref().is_some_and(|file| file.as_os_str() == "-");
    let has_keys = io::stdin().is_terminal() || output::screen().is_some();
    ensure!(!is_piped || has_keys, "standard input cannot hold both the board and the keys; name a file");
    let (board, rules) = arguments.problem.load()?;
    let (aim, limits) = (arguments.wish.aim(&board), Limits::none().timeout(THINKING_TIME));
    let mut game = Game::new(&board, rules);
    let best = game.prospect(aim, &limits)?;
    let (mut keyboard, mut prospect, mut remark) = (Keyboard::open(is_piped)?, best.clone(), String::new());
    loop {
        let (tilts, picture) =
            (display::counted(game.plan().len(), "tilt"), render::board(game.board(), output::style()));
        let state = describe(&game, aim, &prospect, &best);
        let caption = format!("\n{LEGEND}\n{HELP}\n\n{tilts} {}\n{state}\n{remark}\n", game.plan());
        keyboard.show(Frame { picture: &picture, focus: screen::focus(game.board()), caption: &caption })?;
        let before = game.plan();
        remark = match keyboard.next_key()? {
            None | Some(Key::Letter('q')) => return Ok(keyboard.ending()),
            Some(key) => obey(key, &mut game, &prospect),
        };
        if game.plan() != before {
            prospect = game.prospect(aim, &limits)?;
        }
    }
}

/// Acts on `key`, and gives what there is to say about it.
fn obey(key: Key, game: &mut Game, prospect: &Outcome<Plan>) -> String {
    let direction = match key {
        Key::Up | Key::Letter('n') => Direction::North,
        Key::Right | Key::Letter('e') => Direction::East,
        Key::Down | Key::Letter('s') => Direction::South,
        Key::Left | Key::Letter('w') => Direction::West,
        Key::Back | Key::Letter('u') => return if game.undo() { "" } else { "There is nothing to undo." }.to_owned(),
        Key::Letter('r') => {
            while game.undo() {}
            return String::new();
        }
        Key::Letter('h' | '?') => return hint(prospect),
        Key::Letter(other) => return format!("The key {other:?} does nothing."),
    };
    let is_moot = game.tilt(direction) || game.standing() != Standing::Playing;
    if is_moot { String::new() } else { format!("Tilting {} changes nothing.", direction.name()) }
}

fn hint(prospect: &Outcome<Plan>) -> String {
    match prospect {
        Outcome::Solved(plan) => plan.first().map_or(String::new(), |tilt| {
            format!(
                "Hint: tilt {}. The shortest way from here takes {}.",
                tilt.name(),
                display::counted(plan.len(), "tilt")
            )
        }),
        Outcome::Unsolvable => "Hint: no tilt helps here.".to_owned(),
        Outcome::Stopped(_) => "No hint: this position is too large to solve in a moment.".to_owned(),
    }
}

fn describe(game: &Game, aim: Aim, prospect: &Outcome<Plan>, best: &Outcome<Plan>) -> String {
    let manner = problem::manner(aim);
    let won = if game.standing() == Standing::WonWithBonus { "You won, with the bonus" } else { "You won" };
    match (game.standing(), prospect, best) {
        (Standing::Caught, ..) => "The rival has caught you. U undoes.".to_owned(),
        (Standing::Playing, _, Outcome::Unsolvable) => format!("This board cannot be won{manner}."),
        (Standing::Playing, Outcome::Unsolvable, _) => {
            format!("Lost: there is no way to win{manner} from here. U undoes.")
        }
        (Standing::Playing, _, Outcome::Solved(best)) => {
            format!("Reach the portal{manner}. It can be done in {}.", display::counted(best.len(), "tilt"))
        }
        (Standing::Playing, ..) => format!("Reach the portal{manner}."),
        (standing, ..) if !aim.is_met(standing) => {
            "You reached the portal, but without the bonus. U undoes.".to_owned()
        }
        (.., Outcome::Solved(best)) if best.len() == game.plan().len() => {
            format!("{won}, in the fewest tilts possible!")
        }
        (.., Outcome::Solved(best)) => format!("{won}! The shortest win{manner} takes {}.", best.len()),
        _ => format!("{won}!"),
    }
}
