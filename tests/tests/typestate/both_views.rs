//! Random events give the same hooks, in the same order, through `Machine` and through the types.

use fsm_core::{Machine, Refused, StateMachine};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

type Trace = Vec<String>;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Key {
    Dial(u8),
    Answer,
    Hold,
    HangUp,
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = Key, context = Trace, typestate(Dial(digit: u8)))]
#[observe(ctx.push(step.to_string()))]
#[on(HangUp => {
    ctx.push("click".into());
    Idle
})]
#[group(
    Line = [Ringing, Talking],
    enter(ctx.push("+line".into())),
    exit(ctx.push("-line".into())),
    on(Hold => Held)
)]
enum Phone {
    #[initial]
    #[enter(ctx.push("+idle".into()))]
    #[exit(ctx.push("-idle".into()))]
    #[on(Dial(digit) if digit > 2 => Ringing)]
    Idle,
    #[exit(ctx.push("-ringing".into()))]
    #[on(Answer => Talking { tones: 0 })]
    #[on(Dial(digit) =>
        (digit % 2 == 0).then_some(Picked::Talking { tones: digit }) -> enum Picked { Talking }
    )]
    Ringing,
    #[enter(ctx.push(format!("+talking {tones}")))]
    #[exit(ctx.push(format!("-talking {tones}")))]
    #[on(Dial(0) => Talking { tones })]
    #[on(Dial(digit @ 1..5) => {
        *tones ^= digit;
    })]
    Talking { tones: u8 },
    #[on(Hold => history(Line))]
    Held,
}

enum Typed {
    Idle(PhoneIdle),
    Ringing(PhoneRinging),
    Talking(PhoneTalking),
    Held(PhoneHeld),
}

/// Gives the next state, and whether the key was taken.
fn press(phone: Typed, key: Key, trace: &mut Trace) -> (Typed, bool) {
    use Typed::*;
    fn settle<T, U>(
        result: Result<T, Refused<U, Key>>,
        taken: fn(T) -> Typed,
        back: fn(U) -> Typed,
    ) -> (Typed, bool) {
        result.map_or_else(
            |refused| (back(refused.into_parts().0), false),
            |next| (taken(next), true),
        )
    }
    let next = match (phone, key) {
        (Idle(phone), Key::Dial(digit)) => return settle(phone.dial(digit, trace), Ringing, Idle),
        (Talking(phone), Key::Dial(digit)) => {
            return settle(phone.dial(digit, trace), Talking, Talking);
        }
        (Ringing(phone), Key::Dial(digit)) => match phone.dial(digit, trace) {
            PhoneRingingOnDial::Talking(phone) => Talking(phone),
            PhoneRingingOnDial::Ringing(phone) => Ringing(phone),
        },
        (Ringing(phone), Key::Answer) => Talking(phone.answer(trace)),
        (Ringing(phone), Key::Hold) => Held(phone.hold(trace)),
        (Talking(phone), Key::Hold) => Held(phone.hold(trace)),
        (Held(phone), Key::Hold) => match phone.hold(trace) {
            PhoneHeldOnHold::Ringing(phone) => Ringing(phone),
            PhoneHeldOnHold::Talking(phone) => Talking(phone),
        },
        (Idle(phone), Key::HangUp) => Idle(phone.hang_up(trace)),
        (Ringing(phone), Key::HangUp) => Idle(phone.hang_up(trace)),
        (Talking(phone), Key::HangUp) => Idle(phone.hang_up(trace)),
        (Held(phone), Key::HangUp) => Idle(phone.hang_up(trace)),
        (phone, _) => return (phone, false),
    };
    (next, true)
}

fn keys() -> impl Strategy<Value = Vec<Key>> {
    let key = prop_oneof![4 => (0..8u8).prop_map(Key::Dial), 2 => Just(Key::Answer), 3 => Just(Key::Hold), 1 => Just(Key::HangUp)];
    prop::collection::vec(key, 0..40)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn both_views_agree(keys in keys()) {
        let (mut trace, mut typed_trace) = (Trace::new(), Trace::new());
        let mut machine = Machine::<Phone>::start(&mut trace);
        let mut typed = Typed::Idle(PhoneIdle::new(&mut typed_trace));
        for key in keys {
            let taken;
            (typed, taken) = press(typed, key, &mut typed_trace);
            prop_assert_eq!(taken, machine.send(key, &mut trace).is_ok());
        }
        let end = match typed {
            Typed::Idle(phone) => Machine::from(phone),
            Typed::Ringing(phone) => phone.into(),
            Typed::Talking(phone) => phone.into(),
            Typed::Held(phone) => phone.into(),
        };
        prop_assert_eq!((end, typed_trace), (machine, trace));
    }
}
