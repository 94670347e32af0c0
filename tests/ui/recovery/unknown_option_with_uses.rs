//! An option that is not recognised may have been the event or the context.

use fsm_core::{Machine, StateMachine};

enum Input {
    Open,
    Close,
}

#[derive(StateMachine)]
#[fsm(events = Input, ctx = u32)]
enum Door {
    #[initial]
    #[on(Open => { *ctx += 1; Ajar })]
    Shut,
    #[on(Close => Shut)]
    Ajar,
}

#[derive(StateMachine)]
#[fsm(input = Input, data = u32)]
enum Gate {
    #[initial]
    #[on(Open | Close => { *ctx += 1; Swinging })]
    Swinging,
}

fn main() {
    let _ = Machine::<Door>::start(&mut 0).send(Input::Open, &mut 0);
    let _ = Machine::<Gate>::start(&mut 0).send(Input::Open, &mut 0);
}
