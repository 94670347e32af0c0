//! With `typestate`, only the rows of an event can fail.

use fsm_core::StateMachine;

enum Input {
    Go,
}

#[derive(StateMachine)]
#[fsm(event = Input, error = std::num::ParseIntError, typestate)]
enum Sensor {
    #[initial]
    #[exit("1".parse::<u8>()?)]
    #[on(Go => Checking)]
    Idle,
    #[always("1".parse::<u8>()? > 0 => Idle)]
    #[on(Go => Idle)]
    Checking,
}

fn main() {}
