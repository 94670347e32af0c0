//! States, events and fields named like ours or like keywords, and two machines side by side.

use fsm_core::{Machine, StateMachine};
use std::time::Duration;

#[derive(Debug)]
enum Word {
    Move,
    Loop,
    Type { r#type: u8 },
    Super,
    Gen,
    HTTPGet,
    From,
    Ok,
}

#[allow(clippy::enum_variant_names)]
#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = Word, context = Vec<u8>, tag = Which, typestate(Type { r#type: u8 }))]
enum Ours {
    #[initial]
    #[on(Move => Tag { state: 1, event: 2, m: 3, step: 4 })]
    Machine,
    #[exit(ctx.extend([*state, *event, *m, *step]))]
    #[on(Loop => Group { queue: state, dt: event, elapsed: m })]
    Tag { state: u8, event: u8, m: u8, step: u8 },
    #[on(Type { r#type } => Error { r#type, r#match: queue + dt + elapsed, seal: 0 })]
    Group { queue: u8, dt: u8, elapsed: u8 },
    #[on(Super => {
        ctx.extend([r#type, r#match]);
        None
    })]
    Error { r#type: u8, r#match: u8, seal: u8 },
    #[on(Gen => Some(0))]
    None,
    #[on(HTTPGet => Target)]
    Some(u8),
    #[on(From => Ok)]
    Target,
    #[on(Ok => r#Ours)]
    Ok,
    #[terminal]
    Ours,
}

#[test]
fn no_name_is_reserved() {
    let ctx = &mut Vec::new();
    let error = OursMachine::new(ctx).r#move(ctx).r#loop(ctx).r#type(9, ctx);
    assert_eq!(format!("{error:?}"), "OursError { type: 9, match: 6, seal: 0 }");
    let end = error.super_(ctx).r#gen(ctx).http_get(ctx).from(ctx).ok(ctx);
    assert_eq!(Machine::from(end).tag(), Which::Ours);
    assert_eq!(ctx, &[1, 2, 3, 4, 9, 6]);
}

#[allow(non_camel_case_types)]
#[derive(Debug, PartialEq, StateMachine)]
#[fsm(context = u8)]
#[group(Ours = [巡逻, r#loop])]
enum Second {
    #[initial]
    #[when(true => {
        *ctx += 1;
        追击 { 目标: 3 }
    })]
    巡逻,
    #[when(*目标 == 3 => r#loop)]
    追击 { 目标: u8 },
    #[terminal]
    r#loop,
}

#[test]
fn a_second_machine_in_the_module_may_use_any_script() {
    let mut second = Machine::<Second>::start(&mut 0);
    let seen = [(); 2].map(|()| second.tick(Duration::ZERO, &mut 0).target().to_string());
    assert_eq!(seen, ["追击", "loop"]);
}
