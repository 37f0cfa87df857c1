//! `hitman play`.

use cli_common::keys::{Key, Keyboard};
use cli_common::{Status, output};
use hitman::play::Game;

use crate::files::MapFile;
use crate::view;

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    map: MapFile,
    /// Skip the exploration, and play only the mission
    #[arg(long)]
    mission: bool,
}

impl Play {
    pub fn run(self) -> anyhow::Result<Status> {
        let map = self.map.read_beside("keys")?;
        let mut keyboard = Keyboard::open(false)?;
        let mut game = if self.mission { Game::mission(map)? } else { Game::new(map)? };
        loop {
            keyboard.show(view::frame(&game.screen(output::style())))?;
            if game.is_complete() {
                break;
            }
            match keyboard.next_key()? {
                None | Some(Key::Letter('q')) => break,
                Some(Key::Letter(letter)) => game.press(letter)?,
                Some(Key::Up) => game.press('m')?,
                Some(Key::Left) => game.press('l')?,
                Some(Key::Right) => game.press('r')?,
                Some(Key::Down | Key::Back) => {}
            }
        }
        Ok(keyboard.ending())
    }
}
