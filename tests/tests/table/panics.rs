//! What a panic leaves behind.

use fsm_core::{Machine, StateMachine};
use std::panic::{AssertUnwindSafe, catch_unwind};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Nowhere,
    Guard,
    Exit,
    Body,
    Enter,
}

impl Fault {
    fn pass(self, here: Self) -> bool {
        assert!(self != here, "the planned fault");
        true
    }
}

#[derive(Debug)]
enum Move {
    Leaving,
    Taking,
    Relabelling,
    Capturing,
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = Move, context = Fault)]
enum Parcel {
    #[initial]
    #[exit(ctx.pass(Fault::Exit))]
    #[on(Leaving if ctx.pass(Fault::Guard) => {
        ctx.pass(Fault::Body);
        Sent { label: String::new() }
    })]
    #[on(Taking => {
        ctx.pass(Fault::Body);
        Sent { label }
    })]
    #[on(Relabelling => {
        ctx.pass(Fault::Body);
        Sent { label: Label::default().label }
    })]
    #[on(Capturing => {
        ctx.pass(Fault::Body);
        Sent { label: format!("{label}!") }
    })]
    Packed { label: String },
    #[terminal]
    #[enter(ctx.pass(Fault::Enter))]
    Sent { label: String },
}

#[derive(Default)]
struct Label {
    label: String,
}

fn packed() -> Parcel {
    Parcel::Packed { label: "fragile".into() }
}

fn after_panic(event: Move, mut fault: Fault) -> Machine<Parcel> {
    let mut parcel = Machine::resume(packed());
    catch_unwind(AssertUnwindSafe(|| parcel.send(event, &mut fault))).unwrap_err();
    parcel
}

#[test]
fn a_guard_an_exit_hook_or_a_body_leaves_the_source_whole() {
    for fault in [Fault::Guard, Fault::Exit, Fault::Body] {
        assert_eq!(after_panic(Move::Leaving, fault).into_state(), packed());
    }
    assert_eq!(after_panic(Move::Taking, Fault::Exit).into_state(), packed());
}

#[test]
fn an_enter_hook_leaves_the_target() {
    let sent = Parcel::Sent { label: "fragile".into() };
    assert_eq!(after_panic(Move::Taking, Fault::Enter).into_state(), sent);
}

#[test]
fn only_a_body_that_names_a_field_poisons() {
    assert!(after_panic(Move::Taking, Fault::Body).is_poisoned());
    assert!(after_panic(Move::Capturing, Fault::Body).is_poisoned());
    assert!(!after_panic(Move::Relabelling, Fault::Body).is_poisoned());
}

#[test]
fn a_poisoned_machine_says_so_until_it_is_forced() {
    let mut parcel = after_panic(Move::Taking, Fault::Body);
    let calls: [fn(&mut Machine<Parcel>); 4] = [
        |parcel| drop(parcel.send(Move::Leaving, &mut Fault::Nowhere)),
        |parcel| _ = parcel.tick(crate::ms(1), &mut Fault::Nowhere),
        |parcel| _ = parcel.state(),
        |parcel| _ = parcel.tag(),
    ];
    for call in calls {
        let payload = catch_unwind(AssertUnwindSafe(|| call(&mut parcel))).unwrap_err();
        assert!(payload.downcast_ref::<&str>().unwrap().contains("poisoned"));
    }
    assert_eq!(format!("{parcel:?}"), "Machine(<poisoned>)");
    parcel.force(packed(), &mut Fault::Nowhere);
    assert!(parcel.send(Move::Taking, &mut Fault::Nowhere).is_ok());
}

#[test]
fn a_groups_timer_is_still_due_after_its_transition_panics() {
    #[derive(StateMachine)]
    #[fsm(context = Fault)]
    #[group(
        Shift = [Early, Late],
        after(1s if ctx.pass(Fault::Guard) => {
            ctx.pass(Fault::Body);
            Late
        })
    )]
    enum Day {
        #[initial]
        #[exit(ctx.pass(Fault::Exit))]
        Early,
        Late,
    }
    for mut fault in [Fault::Guard, Fault::Exit, Fault::Body] {
        let mut day = Machine::resume(Day::Early);
        catch_unwind(AssertUnwindSafe(|| day.tick(crate::ms(1000), &mut fault))).unwrap_err();
        assert_eq!(day.next_deadline(), Some(crate::ms(0)));
        assert_eq!(day.tick(crate::ms(0), &mut Fault::Nowhere).target(), DayTag::Late);
        assert!(!day.tick(crate::ms(1000), &mut Fault::Nowhere).transitioned());
    }
}
