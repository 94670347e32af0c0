use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Robot {
    #[initial]
    #[done(Parked)]
    Driving {
        #[region]
        speed: u32,
    },
    #[terminal]
    Parked,
}

fn main() {}
