use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Exam {
    #[initial]
    #[on(score => if score > 50 { Passed } else { Failed })] // at fault: Passed
    Sitting,
    #[terminal]
    Passed,
    #[terminal]
    Failed,
}

fn main() {}
