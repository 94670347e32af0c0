//! `allow` turns each check off. The tables that it does not excuse are in `ui/checks`.

// The compiler must not object to these tables either.
#![deny(warnings)]

use fsm_core::{Machine, StateMachine};

/// Declares a table twice: with the check allowed on the enum, and on the state at fault alone.
macro_rules! allowed_both_ways {
    ($check:ident, { $($others:tt)* }, { $($at_fault:tt)* }, $body:block) => {
        mod $check {
            use super::*;

            #[test]
            fn is_allowed_on_the_enum() {
                #[derive(StateMachine)]
                #[fsm(event = char, allow($check))]
                enum Door { $($others)* $($at_fault)* }
                $body
            }

            #[test]
            fn is_allowed_on_the_state() {
                #[derive(StateMachine)]
                #[fsm(event = char)]
                enum Door { $($others)* #[fsm(allow($check))] $($at_fault)* }
                $body
            }
        }
    };
}

allowed_both_ways!(
    unreachable,
    {
        #[initial]
        #[on(_ => Shut)]
        Shut,
        #[on(_ => Shut)]
        Mending,
    },
    {
        #[on(_ => Mending)]
        Broken,
    },
    {
        let mut door = Machine::resume(Door::Broken);
        assert_eq!(door.send('m', &mut ()).unwrap().target(), DoorTag::Mending);
    }
);

allowed_both_ways!(
    dead_end,
    {
        #[initial]
        #[on(_ => Welded)]
        Shut,
    },
    { Welded },
    {
        let mut door = Machine::<Door>::start(&mut ());
        assert_eq!(door.send('w', &mut ()).unwrap().target(), DoorTag::Welded);
        assert!(!door.is_terminal());
    }
);

allowed_both_ways!(
    trap,
    {
        #[initial]
        #[on('s' => SwingingIn)]
        #[on('r' => Removed)]
        Shut,
        #[terminal]
        Removed,
        #[on(_ => SwingingOut)]
        SwingingIn,
    },
    {
        #[on(_ => SwingingIn)]
        SwingingOut,
    },
    {
        let mut door = Machine::<Door>::start(&mut ());
        let targets = ['s', 'r', 'r'].map(|key| door.send(key, &mut ()).unwrap().target());
        assert_eq!(targets, [DoorTag::SwingingIn, DoorTag::SwingingOut, DoorTag::SwingingIn]);
    }
);

allowed_both_ways!(
    shadowed,
    {
        #[on(_ => Shut)]
        Ajar,
    },
    {
        #[initial]
        #[on(_ => Ajar)]
        #[on('k' => Shut)]
        #[after(1s => Ajar)]
        #[after(2s => Shut)]
        Shut,
    },
    {
        let mut door = Machine::<Door>::start(&mut ());
        assert_eq!(door.send('k', &mut ()).unwrap().target(), DoorTag::Ajar);
    }
);

#[test]
fn unused_event_is_allowed_on_the_enum() {
    enum Input {
        Push,
        Knock,
    }
    #[derive(StateMachine)]
    #[fsm(event = Input, allow(unused_event))]
    enum Door {
        #[initial]
        #[on(Push => Swinging)]
        Swinging,
    }
    let mut door = Machine::<Door>::start(&mut ());
    assert!(door.send(Input::Push, &mut ()).is_ok());
    assert!(door.send(Input::Knock, &mut ()).is_err());
}
