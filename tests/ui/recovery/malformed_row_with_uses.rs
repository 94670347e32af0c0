//! A row that cannot be read takes neither its choice nor its typestate method with it.

use fsm_core::{Machine, StateMachine};

enum Input {
    Open,
    Close,
}

#[derive(StateMachine)]
#[fsm(event = Input, context = u32, typestate)]
enum Door {
    #[initial]
    #[on(Open => { *ctx += "1".parse::<u32>()?; Ajar })]
    Shut,
    #[on(Close => settle(ctx.checked_sub(1)?) -> enum Rest { Shut })]
    Ajar,
}

fn settle(draught: u32) -> Option<Rest> {
    (draught == 0).then_some(Rest::Shut)
}

fn main() {
    let _ = Machine::<Door>::start(&mut 0).send(Input::Open, &mut 0);
    let _: DoorAjar = DoorShut::new(&mut 0).open(&mut 0);
}
