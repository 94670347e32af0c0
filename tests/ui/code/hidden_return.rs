use fsm_core::StateMachine;

macro_rules! bail {
    () => {
        return
    };
}

#[derive(StateMachine)]
#[fsm(event = char, context = bool)]
enum Prompt {
    #[initial]
    #[enter(if *ctx { bail!() })]
    #[on(_ => { if *ctx { bail!() } Open })]
    Open,
}

fn main() {}
