use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
enum Rocket {
    #[initial]
    #[after(10s => Gone)]
    Fuelled { litres: u32 },
    #[terminal]
    Gone,
}

fn main() {
    let _rocket = Machine::<Rocket>::start(&mut ()); // at fault: Rocket
}
