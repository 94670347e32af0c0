//! When a `push` or a `pop` fires, from each kind of row.

use crate::{Log, note, press, wait};
use fsm_core::table::StackEffect;
use fsm_core::{Machine, Reason, StateMachine};
use std::rc::Rc;

const ROOM: usize = 2;

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log, stack = ROOM, queue = 1, exhaustive)]
#[on(_ => {
    note(ctx, "fallback");
})]
enum Folder {
    #[initial]
    #[on(
        'd' if {
            note(ctx, "guard");
            true
        } => push(Open { depth: *depth + 1 })
    )]
    #[on('u' => pop)]
    #[on('s' => Open { depth: depth + 10 })]
    #[on('b' => push(Busy))]
    #[on('q' => pop_all(Open { ..self }))]
    Open { depth: u8 },
    #[defer('s')]
    #[on('u' => Leaving)]
    Busy,
    #[always(pop)]
    Leaving,
}

fn depths(folder: &Machine<Folder>) -> Vec<u8> {
    let depth = |state: &Folder| if let Folder::Open { depth } = state { *depth } else { 99 };
    folder.suspended().chain([folder.state()]).map(depth).collect()
}

#[test]
fn a_row_that_the_stack_holds_back_passes_the_event_on() {
    let mut folder = Machine::resume(Folder::Open { depth: 0 });
    assert_eq!(press(&mut folder, "uddd"), "fallback, guard, guard, fallback");
    assert_eq!(depths(&folder), [0, 1, 2]);
}

#[test]
fn other_transitions_leave_the_stack_alone() {
    let mut folder = Machine::resume(Folder::Open { depth: 0 });
    for (keys, expected) in
        [("ds", &[0, 11][..]), ("d", &[0, 11, 12]), ("u", &[0, 11]), ("q", &[11]), ("q", &[11])]
    {
        press(&mut folder, keys);
        assert_eq!(depths(&folder), expected);
    }
}

#[test]
fn an_always_may_pop_and_that_releases_deferred_events() {
    let mut folder = Machine::resume(Folder::Open { depth: 0 });
    press(&mut folder, "bsu");
    assert_eq!(depths(&folder), [10]);
}

#[test]
fn an_always_that_cannot_pop_is_not_due() {
    let mut folder = Machine::resume(Folder::Leaving);
    wait(&mut folder, 1);
    assert_eq!((folder.tag(), folder.next_deadline()), (FolderTag::Leaving, None));
}

#[derive(StateMachine)]
#[fsm(event = char, context = bool, stack = 2)]
#[when(*ctx => push(Alarm))]
enum Guard {
    #[initial]
    #[on('t' => push(Talking(Rc::clone(post))))]
    Standing { post: Rc<()> },
    #[on('b' => {
        drop(_0);
        pop
    })]
    Talking(Rc<()>),
    #[when(!*ctx => pop)]
    Alarm,
}

#[test]
fn a_shared_when_pushes_once_and_each_state_drops_once() {
    let post = Rc::new(());
    let mut guard = Machine::resume(Guard::Standing { post: post.clone() });
    guard.send('t', &mut false).unwrap();
    let tags = [true, true, false].map(|mut alarm| guard.tick(crate::ms(1), &mut alarm).target());
    assert_eq!(tags, [GuardTag::Alarm, GuardTag::Alarm, GuardTag::Talking]);
    assert_eq!(Rc::strong_count(&post), 3);
    guard.send('b', &mut false).unwrap();
    assert_eq!(Rc::strong_count(&post), 2);
    guard.send('t', &mut false).unwrap();
    drop(guard);
    assert_eq!(Rc::strong_count(&post), 1);
}

#[test]
fn in_the_table_a_pop_leads_to_what_can_be_beneath() {
    let pops =
        Guard::TABLE.rows().iter().filter(|row| row.stack_effect() == Some(StackEffect::Pop));
    assert_eq!(Vec::from_iter(pops.map(|row| row.targets().len())), [1, 2]);
}

macro_rules! pages {
    ($($state:ident $next:ident)*) => {
        /// It has over 32 states, and its shared rows are written once.
        #[derive(Clone, StateMachine)]
        #[fsm(event = char, context = Log, stack = 2)]
        #[group(Book = [$($state),*], wake(note(ctx, "wake")))]
        #[on('h' => push(Help))]
        #[on('b' => pop)]
        #[on('q' => pop_all(Help))]
        #[on('r' => history(Book))]
        #[after(1s => push(Help))]
        #[after(2s => pop)]
        #[after(3s => pop_all(A0))]
        #[when(ctx.len() > 99 => Help)]
        enum Pages {
            #[initial]
            Help,
            $(#[on('n' => push($next))] #[exit(note(ctx, PagesTag::$state))] $state,)*
        }
    };
}

pages!(A0 A1 A1 A2 A2 A3 A3 A4 A4 A5 A5 A6 A6 A7 A7 A8 A8 B0 B0 B1 B1 B2 B2 B3 B3 B4 B4 B5 B5 B6 B6 B7 B7 B8 B8 C0
    C0 C1 C1 C2 C2 C3 C3 C4 C4 C5 C5 C6 C6 C7 C7 C8 C8 D0 D0 D1 D1 D2 D2 D3 D3 D4 D4 D5 D5 D6 D6 D7 D7 A0);

#[test]
fn a_large_machine_has_the_same_stack() {
    let mut pages = Machine::resume(Pages::D7);
    assert_eq!(pages.send('b', &mut Log::new()).unwrap_err().reason(), Reason::Stack);
    assert_eq!(press(&mut pages, "nhbb"), "wake, A0, wake");
    assert_eq!(press(&mut pages, "nnq"), "A1, A0, D7");
    press(&mut pages, "rn");
    assert_eq!((pages.tag(), pages.suspended().count()), (PagesTag::A0, 1));
    assert_eq!(wait(&mut pages, 4_000), "wake, A0, wake");
    assert_eq!((pages.tag(), pages.next_deadline()), (PagesTag::D7, Some(crate::ms(1_000))));
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log, stack = 1)]
enum Bare {
    #[initial]
    #[on('u' => push(High))]
    Low,
    #[on('d' => pop)]
    #[on('q' => pop_all(Low))]
    #[on('e' => push(End))]
    #[on('x' => End)]
    High,
    #[terminal]
    End,
}

#[test]
fn a_table_with_no_code_keeps_its_stack_even_in_a_terminal_state() {
    let mut bare = Machine::resume(Bare::Low);
    press(&mut bare, "uduqux");
    assert!(bare.is_terminal() && bare.suspended().eq([&Bare::Low]));
}
