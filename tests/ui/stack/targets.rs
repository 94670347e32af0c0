//! `push` and `pop_all` take one state or group, and `pop` takes nothing.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, stack = 2)]
#[group(Menus = [Paused])]
enum Screen {
    #[initial]
    #[on('a' => push)]
    #[on('b' => push(Paused, Playing))]
    #[on('c' => push(history(Menus)))]
    #[on('d' => push(Pausd))]
    Playing,
    #[on('a' => pop(Playing))]
    #[on('b' => pop_all())]
    #[on('c' => { pop; })]
    #[on('d' => { if true { pop } })]
    #[update(pop)]
    Paused,
}

fn main() {}
