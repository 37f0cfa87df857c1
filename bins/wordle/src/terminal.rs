//! What the terminal can show.

use cli_common::output;
use wordle::Screen;

pub fn screen() -> Screen {
    let screen = Screen::default().style(output::style());
    output::screen().map_or(screen, |(columns, _)| screen.columns(columns))
}
