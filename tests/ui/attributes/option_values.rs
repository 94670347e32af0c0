use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm]
#[fsm(event: char, context = 5, tag = "Kind", crate = "fsm_core")]
#[fsm(allow = "trap", assert, typestate = true, exhaustive = true, async(tokio))]
#[fsm("event")]
enum Blinker {
    #[initial]
    #[after(1s => Lit)]
    Lit,
}

#[derive(StateMachine)]
#[fsm(event = char context = u32, queue)]
enum Echo {
    #[initial]
    #[on(_ => { *ctx += 1; Listening })]
    Listening,
}

fn main() {}
