//! `push`, `pop` and `pop_all` are targets only with `stack`.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
enum Screen {
    #[initial]
    #[on('p' => push(Paused))]
    Playing,
    #[on('p' => pop)]
    #[on('q' => pop_all(Playing))]
    Paused,
}

fn main() {}
