use fsm_core::StateMachine;

#[derive(StateMachine)]
enum Guard {
    #[initial]
    #[when(let Some(id) = target => Chase { id: *id, hp })]
    Idle { target: Option<u8>, hp: u8 },
    #[terminal]
    Chase { id: u8, hp: u8 },
}

fn main() {}
