use fsm_core::StateMachine;

enum Input {
    Arm,
    Fire,
    Pause,
    Resume,
    Test,
}

#[derive(StateMachine)]
#[fsm(event = Input)]
#[fsm(assert(Live requires Checked))]
#[fsm(assert(Paused forbids Firing))]
#[fsm(assert(Live reaches Safe))]
#[group(Live = [Armed, Firing], on(Pause => Paused))]
enum Laser {
    #[initial]
    #[on(Test => Checked)]
    #[on(Pause => Paused)]
    Safe,
    #[on(Arm => Live)]
    Checked,
    #[on(Fire => Firing)]
    Armed,
    #[after(1s => Armed)]
    Firing,
    #[on(Resume => history(Live))]
    Paused,
}

fn main() {}
