use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
#[group(Online = [Greeting, Talking], exit(println!("{peer} left")))]
enum Call {
    #[initial]
    #[on(_ => move greet(peer) -> enum Greeted { Talking, Failed })]
    Greeting { peer: String },
    #[on(_ => Failed)]
    Talking { peer: String },
    #[terminal]
    Failed,
}

fn greet(peer: String) -> Greeted {
    Greeted::Talking { peer }
}

fn main() {}
