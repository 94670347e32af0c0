//! Presses some keys, and draws the screens after each.

use fsm_core::Machine;
use fsm_example_menus::Key::{Enter, Escape, Left, Options, Quit, Right};
use fsm_example_menus::{Audio, Screen, draw};

fn main() {
    let audio = &mut Audio::default();
    let mut screens = Machine::<Screen>::start(audio);
    println!("{}", draw(&screens, audio));
    for key in [Enter, Right, Quit, Enter, Escape, Options, Left, Escape, Quit] {
        match screens.send(key, audio) {
            Ok(step) => println!("\n{step}, music: {:?}\n{}", audio.music, draw(&screens, audio)),
            Err(rejected) => println!("\n{rejected}"),
        }
    }
}
