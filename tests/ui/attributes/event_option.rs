use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Prompt {
    #[initial]
    #[on('q' => Open)]
    Open,
}

#[derive(StateMachine)]
#[fsm(event = &str, queue = 4)]
enum Shell {
    #[initial]
    #[on("clear" => Ready)]
    Ready,
}

fn main() {}
