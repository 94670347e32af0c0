use fsm_core::StateMachine;

#[derive(Clone)]
enum Token {
    Word(u32),
    Stop,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Guarded {
    #[initial]
    #[on_run(text @ 0x20.. if text.len() > 1 => {})]
    Only,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Moving {
    #[initial]
    #[on_run(b' ' => End)]
    Start,
    #[terminal]
    End,
}

#[derive(StateMachine)]
#[fsm(event = Token)]
enum Binding {
    #[initial]
    #[on_run(Word(length) => { println!("{length}"); })]
    #[on(Stop => Only)]
    Only,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Shadowed {
    #[initial]
    #[on_run(0x20.. => {})]
    #[on(b'"' => Only)]
    #[on(0 => Only)]
    Only,
}

fn main() {}
