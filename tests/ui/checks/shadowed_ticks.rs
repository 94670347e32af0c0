use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = u32)]
#[group(Awake = [Patrol, Rest], after(10s => Asleep))]
enum Guard {
    #[initial]
    #[after(20s => Rest)]
    Patrol,
    #[when(*ctx > 0 => Patrol)]
    #[when(*ctx > 0 => Asleep)]
    Rest,
    #[when(true => Patrol)]
    #[update(*ctx += 1)]
    #[after(1s => Rest)]
    Asleep,
}

#[derive(StateMachine)]
#[fsm(context = u32)]
#[after(5s => Lit)]
enum Lamp {
    #[initial]
    #[every(10s, *ctx += 1)]
    Lit,
}

fn main() {}
