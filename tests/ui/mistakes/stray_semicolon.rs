use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = u32)]
enum Light {
    #[initial]
    #[after(30s => { *ctx += 1; Green; })] // at fault: Green
    Red,
    #[after(20s => Red)]
    Green,
}

fn main() {}
