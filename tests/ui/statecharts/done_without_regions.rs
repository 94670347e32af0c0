use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Build {
    #[initial]
    #[done(Finished)]
    Compiling,
    #[done(true => Finished)]
    Linking,
    #[terminal]
    Finished,
}

fn main() {}
