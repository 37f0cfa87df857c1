//! Plans, as letters, as the calls of the referee, or as the steps of a planner.

use common::words::{quote, suggestion};

use crate::{Action, InputError};

/// What stands around the calls in a program or in its output.
const FILLERS: [&str; 6] = ["hr", "self", "referee", "action", "start_phase2", "end_phase2"];

/// Reads a plan: its letters; the referee's calls, as in `move, turn_clockwise`, `hr.move()` or its history's
/// `Turn Anti-Clockwise`; or what a planner writes for our [PDDL](crate::pddl). A line that begins with `;` is a comment.
///
/// ```
/// use hitman::format::read_plan;
///
/// assert_eq!(read_plan("MR")?, read_plan("(move c0-0 c0-1 north)\n(turn-clockwise north east)")?);
/// assert_eq!(read_plan("MR")?, read_plan("['Move', 'Turn Clockwise']")?);
/// # Ok::<(), hitman::InputError>(())
/// ```
///
/// # Errors
/// If a letter or a step is not an action.
pub fn read_plan(text: &str) -> Result<Vec<Action>, InputError> {
    let mut actions = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim_start().starts_with(';') {
            continue;
        }
        let line = &without_label(line.split('#').next().unwrap_or_default());
        let uncommented = line.split(';').next().unwrap_or_default();
        // Letters never spell the name of a call, since each name has a vowel that is no action's letter.
        let has_names = line.contains(|character: char| "aeioAEIO".contains(character));
        if uncommented.split('(').skip(1).any(|step| step.trim_start().starts_with(char::is_alphabetic)) {
            read_pddl_steps(number, uncommented, &mut actions)?;
        } else if has_names {
            read_calls(number, line, &mut actions)?;
        } else {
            read_letters(number, line, &mut actions)?;
        }
    }
    Ok(actions)
}

/// `line` with spaces in place of a label, as in `Plan found:` or `status =`, or of a step's number.
fn without_label(line: &str) -> String {
    let head = line.split(['[', '(', ';']).next().unwrap_or_default();
    let unnumbered = head.trim_start().trim_start_matches(|character: char| character.is_ascii_digit());
    let after_number = unnumbered.strip_prefix(['.', ')']).filter(|_| unnumbered.len() < head.trim_start().len());
    let is_call = |label: &str| Action::ALL.iter().any(|action| letters(label) == letters(action.name()));
    let after_label = head.rsplit_once([':', '=']).filter(|(label, _)| !is_call(label)).map(|(_, rest)| rest);
    let (label, rest) = line.split_at(head.len() - after_label.or(after_number).unwrap_or(head).len());
    " ".repeat(label.chars().count()) + rest
}

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// Reads line `number` of a plan, which holds steps such as `(move c0-0 c0-1 north)`.
fn read_pddl_steps(number: usize, line: &str, actions: &mut Vec<Action>) -> Result<(), InputError> {
    let column = |offset: usize| 1 + line[..offset].chars().count();
    // Some planners number their steps, as in `1: (move ...)`.
    let is_numbering =
        |character: char| character.is_whitespace() || character.is_ascii_digit() || ".:".contains(character);
    let prefix = line.split('(').next().unwrap_or_default();
    if let Some(stray) = prefix.find(|character| !is_numbering(character)) {
        return Err(
            InputError::new("a line has letters or a planner's steps, and not both").placed(number, column(stray))
        );
    }
    for (open, _) in line.match_indices('(') {
        let mut words =
            line[open + 1..].trim_start().split(|character: char| character == ')' || character.is_whitespace());
        let action = crate::pddl::action(words.next().unwrap_or_default());
        actions.extend(action.map_err(|error| error.placed(number, column(open) + 1))?);
    }
    Ok(())
}

/// Reads line `number` of a plan, which holds the names of calls. Their words may be joined by any mark, or by none.
fn read_calls(number: usize, line: &str, actions: &mut Vec<Action>) -> Result<(), InputError> {
    let is_count =
        |&(offset, character): &(usize, char)| character.is_ascii_digit() && !line[..offset].ends_with("phase");
    if let Some((offset, _)) = line.char_indices().find(is_count) {
        let message = "a number may repeat an action or count the steps; write out each action, or number them as `1.`";
        return Err(InputError::new(message).placed(number, 1 + line[..offset].chars().count()));
    }
    let calls = Action::ALL.map(|action| (letters(action.name()), Some(action)));
    let known: Vec<(String, Option<Action>)> =
        calls.into_iter().chain(FILLERS.map(|filler| (letters(filler), None))).collect();
    let (offsets, text): (Vec<usize>, String) = line
        .char_indices()
        .filter(|(_, character)| character.is_alphabetic())
        .map(|(offset, character)| (offset, if character.is_ascii() { character.to_ascii_lowercase() } else { '?' }))
        .unzip();
    let mut at = 0;
    while at < text.len() {
        let Some((name, action)) = known.iter().find(|(name, _)| text[at..].starts_with(name)) else {
            let word =
                line[offsets[at]..].split(|it: char| !it.is_alphabetic() && it != '_').next().unwrap_or_default();
            let hint = suggestion(word, Action::ALL.map(Action::name));
            let column = 1 + line[..offsets[at]].chars().count();
            return Err(
                InputError::unknown_name(format!("{} is not an action{hint}", quote(word))).placed(number, column)
            );
        };
        actions.extend(*action);
        at += name.len();
    }
    Ok(())
}

/// Reads line `number` of a plan, which holds letters such as `MMR`.
fn read_letters(number: usize, line: &str, actions: &mut Vec<Action>) -> Result<(), InputError> {
    for (column, letter) in
        (1..).zip(line.chars()).filter(|&(_, letter)| !letter.is_whitespace() && !",[]'\"".contains(letter))
    {
        let unknown = || InputError::unknown_name(format!("{letter:?} is not one of the actions M R L P D U K G C"));
        actions.push(Action::from_letter(letter).ok_or_else(|| unknown().placed(number, column))?);
    }
    Ok(())
}
