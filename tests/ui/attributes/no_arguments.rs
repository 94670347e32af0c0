use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
#[group]
#[observe]
enum Idle {
    #[initial]
    #[on]
    #[when()]
    #[after = "5s"]
    #[update]
    #[every]
    #[enter]
    #[exit]
    #[done]
    #[defer]
    Waiting,
}

fn main() {}
