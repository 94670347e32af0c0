use fsm_core::StateMachine;

mod wire {
    pub enum Packet<'a, T> {
        Data(&'a T),
    }
}

#[derive(StateMachine)]
#[fsm(event = wire::Pakcet<'_, T>, exhaustive)]
enum Link<T> {
    #[initial]
    #[on(Data(_) => Up(None))]
    Down,
    #[on(Data(_) => Down)]
    Up(Option<T>),
}

#[derive(StateMachine)]
#[fsm(event = Missing, typestate, async)]
enum Lamp {
    #[initial]
    #[on(Press => On)]
    Off,
    #[on(Press => Off)]
    On,
}

fn main() {}
