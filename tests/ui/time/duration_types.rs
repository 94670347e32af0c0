use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = u64)]
enum Plain {
    #[initial]
    #[after(*ctx => Off)]
    Idle,
    #[terminal]
    Off,
}

#[derive(StateMachine)]
#[fsm(context = u64)]
enum Named {
    #[initial]
    #[after(hold: *ctx => Off)]
    Idle,
    #[terminal]
    Off,
}

#[derive(StateMachine)]
#[fsm(context = f32)]
enum Period {
    #[initial]
    #[every(beat: *ctx, {})]
    #[after(1s => Off)]
    Idle,
    #[terminal]
    Off,
}

fn main() {}
