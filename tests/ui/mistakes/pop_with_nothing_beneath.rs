use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, stack = 2)]
enum Screen {
    #[initial]
    #[on('p' => Paused)]
    Playing,
    #[on('p' => pop)] // at fault: Paused
    Paused,
}

fn main() {}
