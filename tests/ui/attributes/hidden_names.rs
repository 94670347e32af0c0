use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, queue = 2)]
enum Job {
    #[initial]
    #[on('r' => Running { dt: 0.0, elapsed: 0.0 })]
    Waiting { ctx: u32, queue: Vec<u32> },
    #[after(1s => Done)]
    Running { dt: f32, elapsed: f32 },
    #[terminal]
    Done,
}

fn main() {}
