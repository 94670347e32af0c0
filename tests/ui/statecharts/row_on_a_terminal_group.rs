use fsm_core::StateMachine;

enum Input {
    Win,
    Lose,
    Restart,
}

#[derive(StateMachine)]
#[fsm(event = Input)]
#[group(Over = [Won, Lost], on(Restart => Playing))]
enum Game {
    #[initial]
    #[on(Win => Won)]
    #[on(Lose => Lost)]
    Playing,
    #[terminal]
    Won,
    #[terminal]
    Lost,
}

fn main() {}
