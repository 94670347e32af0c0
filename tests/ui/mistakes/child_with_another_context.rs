use fsm_core::{Machine, StateMachine};

struct Joint;
struct World;

#[derive(StateMachine)]
#[fsm(event = char, context = Joint)]
enum Arm {
    #[initial]
    #[on('f' => Folded)]
    Raised,
    #[terminal]
    Folded,
}

#[derive(StateMachine)]
#[fsm(event = char, context = World)]
enum Robot {
    #[initial]
    #[done(Parked)]
    Driving(#[region] Machine<Arm>), // at fault: Joint
    #[terminal]
    Parked,
}

fn main() {}
