use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(async)]
enum Download {
    #[initial]
    #[after(1s => Saved)]
    Fetching,
    #[terminal]
    Saved,
}

#[derive(StateMachine)]
enum Installer {
    #[initial]
    #[done(Installed)]
    Waiting(#[region] Machine<Download>),
    #[terminal]
    Installed,
}

fn main() {}
