use fsm_core::{Machine, StateMachine};

#[derive(StateMachine)]
#[fsm(event = char)]
enum Arm {
    #[initial]
    #[on('f' => Folded)]
    Raised,
    #[terminal]
    Folded,
}

#[derive(StateMachine)]
#[fsm(event = u8, context = char)]
enum Robot {
    #[initial]
    #[done(Parked)]
    Driving(
        #[region = "bubble"] Machine<Arm>,
        #[region(buble)] Machine<Arm>,
        #[region(context = &mut (), context = &mut ())] Machine<Arm>,
        #[region(context = find(ctx)?)] Machine<Arm>,
        #[region(on(0))] Machine<Arm>,
        #[region(on(0 => 'f', 1 => 'g'))] Machine<Arm>,
        #[region(on(0 => *ctx))] Machine<Arm>,
    ),
    #[terminal]
    Parked,
}

fn main() {}
