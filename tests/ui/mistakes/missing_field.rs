use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = u32)]
enum Guard {
    #[initial]
    #[on(target => Chase { target })] // at fault: speed
    Idle,
    #[after(9s => Idle)]
    Chase { target: u32, speed: f32 },
}

fn main() {}
