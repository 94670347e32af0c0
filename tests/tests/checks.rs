//! Tables that the checks must accept, though they look wrong. Each test fires the row in question.

// The compiler must not object to these tables either.
#![deny(warnings)]

use core::time::Duration;
use fsm_core::{Machine, StateMachine};

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn ranges_that_leave_a_gap_shadow_nothing() {
    const LIMIT: i32 = 100;
    #[derive(StateMachine)]
    #[fsm(event = i32, context = u8)]
    enum Meter {
        #[initial]
        #[on(0..5 => {
            *ctx = 1;
        })]
        #[on(6..=9 => {
            *ctx = 2;
        })]
        #[on(3..=7 => {
            *ctx = 3;
        })]
        #[on(-9..-1 => {
            *ctx = 4;
        })]
        #[on(..0 => {
            *ctx = 5;
        })]
        #[on(LIMIT => {
            *ctx = 6;
        })]
        #[on(10.. => {
            *ctx = 7;
            Reading
        })]
        Reading,
    }
    let (mut meter, mut row) = (Machine::resume(Meter::Reading), 0);
    let rows =
        [4, 6, 5, -2, -1, 100, 10].map(|value| meter.send(value, &mut row).map(|_| row).ok());
    assert_eq!(rows, [1, 2, 3, 4, 5, 6, 7].map(Some));
}

#[test]
fn patterns_that_overlap_in_part_shadow_nothing() {
    enum Input<'a> {
        Move(bool, bool),
        Bytes(&'a [u8]),
        Key(Option<char>),
        Quit,
    }
    #[derive(StateMachine)]
    #[fsm(event = Input<'_>, context = u8)]
    enum Reader {
        #[initial]
        #[on(Move(true, _) => {
            *ctx = 1;
        })]
        #[on(Move(.., true) => {
            *ctx = 2;
        })]
        #[on(Move(..) | Key(None) => {
            *ctx = 3;
        })]
        #[on(Bytes([0, ..]) => {
            *ctx = 4;
        })]
        #[on(Bytes([.., 0]) => {
            *ctx = 5;
        })]
        #[on(Bytes([_, ..]) => {
            *ctx = 6;
        })]
        #[on(Bytes(_) | Key(Some('a' | 'b')) => {
            *ctx = 7;
        })]
        #[on(Key(_) | Quit => {
            *ctx = 8;
            Reading
        })]
        Reading,
    }
    let events = [
        Input::Move(true, true),
        Input::Move(false, true),
        Input::Move(false, false),
        Input::Bytes(&[0, 0]),
        Input::Bytes(&[1, 0]),
        Input::Bytes(&[1]),
        Input::Bytes(&[]),
        Input::Key(Some('c')),
        Input::Quit,
    ];
    let (mut reader, mut row) = (Machine::resume(Reader::Reading), 0);
    let rows = events.map(|event| reader.send(event, &mut row).map(|_| row).ok());
    assert_eq!(rows, [1, 2, 3, 4, 5, 6, 7, 8, 8].map(Some));
}

#[test]
fn a_shared_row_needs_only_one_state_that_lets_it_fire() {
    #[derive(StateMachine)]
    #[fsm(event = char)]
    #[on('q' => Closed)]
    enum Editor {
        #[initial]
        #[on('q' | 'n' => Normal)]
        Insert,
        #[on('i' => Insert)]
        Normal,
        #[terminal]
        Closed,
    }
    let mut editor = Machine::<Editor>::start(&mut ());
    let targets = ['q', 'q'].map(|key| editor.send(key, &mut ()).unwrap().target());
    assert_eq!(targets, [EditorTag::Normal, EditorTag::Closed]);
}

#[test]
fn a_guard_that_calls_may_answer_differently_the_second_time() {
    #[derive(StateMachine)]
    #[fsm(event = char, context = Vec<bool>)]
    enum Duel {
        #[initial]
        #[on(_ if ctx.remove(0) => Won)]
        #[on(_ if ctx.remove(0) => Lost)]
        #[when(ctx.remove(0) => Won)]
        #[when(ctx.remove(0) => Lost)]
        Fighting,
        #[terminal]
        Won,
        #[terminal]
        Lost,
    }
    let (duel, rolls) = (|| Machine::resume(Duel::Fighting), || vec![false, true]);
    assert_eq!(duel().send('x', &mut rolls()).unwrap().target(), DuelTag::Lost);
    assert_eq!(duel().tick(SECOND, &mut rolls()).target(), DuelTag::Lost);
}

#[test]
fn a_condition_is_worth_asking_again_after_a_side_effect() {
    fn drain(fuel: &mut u8) -> bool {
        *fuel -= 1;
        false
    }
    #[derive(StateMachine)]
    #[fsm(event = char, context = u8)]
    enum Engine {
        #[initial]
        #[on(_ if *ctx == 0 => Empty)]
        #[on(_ if drain(ctx) => Running)]
        #[on(_ if *ctx == 0 => Stalled)]
        #[when(*ctx == 0 => Empty)]
        #[when(drain(ctx) => Running)]
        #[when(*ctx == 0 => Stalled)]
        #[update(*ctx -= 1)]
        #[when(*ctx == 0 => Running)]
        Running,
        #[terminal]
        Empty,
        #[terminal]
        Stalled,
    }
    let engine = || Machine::resume(Engine::Running);
    assert_eq!(engine().send('x', &mut 1).unwrap().target(), EngineTag::Stalled);
    assert_eq!(engine().tick(SECOND, &mut 1).target(), EngineTag::Stalled);
    assert!(engine().tick(SECOND, &mut 2).transitioned());
}

#[test]
fn the_last_row_of_a_priority_list_leaves_room_for_each_state() {
    #[derive(StateMachine)]
    #[fsm(context = u8)]
    #[when(*ctx == 1 => Flee)]
    #[when(true => Idle)]
    enum Guard {
        #[initial]
        #[after(1s => Gone)]
        Idle,
        #[after(2s => Gone)]
        Flee,
        #[terminal]
        Gone,
    }
    let tick = |state, mut danger| Machine::resume(state).tick(2 * SECOND, &mut danger).target();
    assert_eq!(tick(Guard::Idle, 0), GuardTag::Gone);
    assert_eq!(tick(Guard::Flee, 1), GuardTag::Gone);
    assert_eq!(tick(Guard::Flee, 0), GuardTag::Idle);
}

#[test]
fn a_timer_that_may_not_leave_shadows_no_later_one() {
    #[derive(StateMachine)]
    #[fsm(context = bool)]
    enum Screen {
        #[initial]
        #[after(9s => Off)]
        #[after(1s if *ctx => Off)]
        #[after(2s => {})]
        #[after(3s => None -> enum Saver { Off })]
        #[after(4s => Dim)]
        Bright,
        #[terminal]
        Dim,
        #[terminal]
        Off,
    }
    let mut screen = Machine::<Screen>::start(&mut false);
    for _ in 0..4 {
        screen.tick(SECOND, &mut false);
    }
    assert_eq!(screen.tag(), ScreenTag::Dim);
}

#[test]
fn a_group_outlasts_the_timers_of_its_states() {
    #[derive(StateMachine)]
    #[group(Patrol = [Left, Right], after(5s => Asleep))]
    enum Guard {
        #[initial]
        #[after(2s => Right)]
        Left,
        #[after(1s => Left)]
        Right,
        #[terminal]
        Asleep,
    }
    let mut guard = Machine::<Guard>::start(&mut ());
    let tags = [(); 5].map(|()| guard.tick(SECOND, &mut ()).target());
    use GuardTag::{Asleep, Left, Right};
    assert_eq!(tags, [Left, Right, Left, Left, Asleep]);
}

#[test]
fn a_group_timer_that_stays_inside_shadows_nothing() {
    #[derive(StateMachine)]
    #[group(Patrol = [Left, Right], after(1s => Right), after(4s => Asleep))]
    enum Guard {
        #[initial]
        Left,
        #[after(2s => Left)]
        Right,
        #[terminal]
        Asleep,
    }
    let mut guard = Machine::<Guard>::start(&mut ());
    let tags = [(); 4].map(|()| guard.tick(SECOND, &mut ()).target());
    use GuardTag::{Asleep, Left, Right};
    assert_eq!(tags, [Right, Right, Left, Asleep]);
}

#[test]
fn history_lets_an_inner_clock_outrun_an_outer_one() {
    #[derive(StateMachine)]
    #[group(Shift = [Job], after(2s => Resting))]
    #[group(Job = [Digging])]
    enum Miner {
        #[initial]
        #[after(3s => Done)]
        Digging,
        #[when(true => history(Job))]
        Resting,
        #[terminal]
        Done,
    }
    let mut miner = Machine::<Miner>::start(&mut ());
    let tags = [(); 4].map(|()| miner.tick(SECOND, &mut ()).target());
    use MinerTag::{Digging, Done, Resting};
    assert_eq!(tags, [Digging, Resting, Digging, Done]);
}

#[test]
fn return_and_try_may_leave_a_closure() {
    #[derive(StateMachine)]
    #[fsm(event = &str, context = Option<u8>)]
    enum Reader {
        #[initial]
        #[on(
            line if line.bytes().any(|byte| {
                if byte == b'#' {
                    return true;
                }
                false
            }) => {}
        )]
        #[on(line => {
            *ctx = line.get(1..).and_then(|rest| rest.parse::<u8>().ok()?.checked_add(1));
            Reading
        })]
        Reading,
    }
    let (mut reader, mut value) = (Machine::resume(Reader::Reading), None);
    assert!(!reader.send("#1", &mut value).unwrap().transitioned());
    reader.send("=1", &mut value).unwrap();
    assert_eq!(value, Some(2));
}

#[test]
fn exhaustive_counts_shared_rows_and_defer_and_true_rules_hold() {
    #[derive(Debug)]
    enum Action {
        Pay(bool),
        Ship,
        Cancel,
    }
    #[derive(StateMachine)]
    #[fsm(event = Action, exhaustive, queue = 2)]
    #[fsm(
        assert(Shipped requires Paid, Paid forbids Cart, Open reaches Shipped, _ reaches Cancelled)
    )]
    #[group(Open = [Cart, Paid], on(Cancel => Cancelled), on(Pay(_) => {}))]
    enum Order {
        #[initial]
        #[on(Pay(true) => Paid)]
        #[defer(Ship)]
        Cart,
        #[on(Ship => Shipped)]
        Paid,
        #[terminal]
        Shipped,
        #[terminal]
        Cancelled,
    }
    let mut order = Machine::<Order>::start(&mut ());
    for action in [Action::Ship, Action::Pay(false), Action::Pay(true)] {
        order.send(action, &mut ()).unwrap();
    }
    assert_eq!(order.tag(), OrderTag::Shipped);
    assert!(order.send(Action::Cancel, &mut ()).is_err());
}

#[test]
fn history_from_inside_a_group_lets_a_timer_outlast_the_groups() {
    #[derive(Clone, StateMachine)]
    #[fsm(event = char)]
    #[group(Timed = [Start, Slow], after(1s => Out))]
    enum Fuse {
        #[initial]
        #[on('n' => Slow)]
        #[on('h' => history(Timed))]
        Start,
        #[after(2s => Blown)]
        Slow,
        #[on('n' => Timed)]
        Out,
        #[terminal]
        Blown,
    }
    let mut fuse = Machine::resume(Fuse::Slow);
    assert_eq!(fuse.tick(3 * SECOND, &mut ()).target(), FuseTag::Out);
    fuse.send('n', &mut ()).unwrap();
    fuse.send('h', &mut ()).unwrap();
    assert_eq!(fuse.tick(Duration::ZERO, &mut ()).target(), FuseTag::Blown);
}

#[test]
fn a_binding_before_alternatives_needs_its_parentheses() {
    #[derive(Debug, PartialEq)]
    enum Key {
        Up,
        Down,
        Digit(u8),
    }
    #[derive(StateMachine)]
    #[fsm(event = Key, context = Vec<Key>, exhaustive)]
    enum Menu {
        #[initial]
        #[on(key @ (Up | Down) => {
            ctx.push(key);
        })]
        #[on(Digit(n @ (1 | 2)) => {
            ctx.push(Key::Digit(n));
        })]
        #[on(Digit(_) => Open)]
        Open,
    }
    let (mut menu, mut keys) = (Machine::resume(Menu::Open), Vec::new());
    for key in [Key::Up, Key::Down, Key::Digit(2), Key::Digit(3)] {
        menu.send(key, &mut keys).unwrap();
    }
    assert_eq!(keys, [Key::Up, Key::Down, Key::Digit(2)]);
}

#[test]
fn a_shared_condition_may_bind_mutably() {
    #[derive(Debug, PartialEq, StateMachine)]
    #[fsm(context = Option<[u8; 2]>)]
    #[when(let Some(mut job) = *ctx => {
        job.reverse();
        Busy { job }
    })]
    enum Worker {
        #[initial]
        Idle,
        #[after(1s => Idle)]
        Busy { job: [u8; 2] },
    }
    let mut worker = Machine::resume(Worker::Idle);
    worker.tick(SECOND, &mut Some([1, 2]));
    assert_eq!(worker.state(), &Worker::Busy { job: [2, 1] });
}

#[test]
fn a_state_may_repeat_an_outer_condition_that_does_not_interrupt_it() {
    #[derive(StateMachine)]
    #[fsm(context = bool)]
    #[when(*ctx => Fleeing)]
    enum Unit {
        #[initial]
        Fighting,
        #[when(*ctx => Hidden)]
        Fleeing,
        #[after(1s => Fighting)]
        Hidden,
    }
    let mut unit = Machine::resume(Unit::Fleeing);
    assert_eq!(unit.tick(SECOND, &mut true).target(), UnitTag::Hidden);
}

#[test]
fn two_durations_with_the_same_words_may_be_evaluated_in_different_ticks() {
    #[derive(StateMachine)]
    #[fsm(context = Duration)]
    enum Race {
        #[initial]
        #[after(*ctx => Slow)]
        #[after(0s => {
            *ctx /= 2;
        })]
        #[after(*ctx => Fast)]
        Running,
        #[terminal]
        Slow,
        #[terminal]
        Fast,
    }
    let (mut race, mut wait) = (Machine::resume(Race::Running), 4 * SECOND);
    race.tick(SECOND, &mut wait);
    assert_eq!(race.tick(SECOND, &mut wait).target(), RaceTag::Fast);
}

#[test]
fn a_rule_holds_if_history_cannot_remember_the_initial_state() {
    #[derive(StateMachine)]
    #[fsm(event = char, assert(Idle requires Cleanup, Paused reaches Busy))]
    #[group(Running = [Idle, Busy])]
    enum Pump {
        #[initial]
        #[on('g' => Busy)]
        Idle,
        #[on('p' => Paused)]
        #[on('s' => Cleanup)]
        Busy,
        #[on('r' => history(Running, Busy))]
        Paused,
        #[on('d' => Idle)]
        Cleanup,
    }
    let mut pump = Machine::<Pump>::start(&mut ());
    let targets = ['g', 'p', 'r'].map(|key| pump.send(key, &mut ()).unwrap().target());
    assert_eq!(targets, [PumpTag::Busy, PumpTag::Paused, PumpTag::Busy]);
}

#[test]
fn a_rule_holds_if_history_forgets_the_initial_state_before_it_is_used() {
    #[derive(StateMachine)]
    #[fsm(event = char, assert(Idle requires Cleanup))]
    #[group(Running = [Idle, Busy])]
    enum Pump {
        #[initial]
        #[on('w' => Warming)]
        Idle,
        #[on('g' => Busy)]
        Warming,
        #[on('p' => Paused)]
        #[on('s' => Cleanup)]
        Busy,
        #[on('r' => history(Running, Busy))]
        Paused,
        #[on('d' => Idle)]
        Cleanup,
    }
    let mut pump = Machine::<Pump>::start(&mut ());
    let targets = ['w', 'g', 'p', 'r'].map(|key| pump.send(key, &mut ()).unwrap().target());
    assert_eq!(targets[3], PumpTag::Busy);
}
