//! Which row fires, and which hooks run, when states are nested.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

#[derive(Debug, PartialEq)]
enum Key {
    Next,
    Try,
    Again,
    Inward,
    Restart,
    Top,
    Choose(bool),
    Consume(bool),
    Quit,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Key, context = Log, allow(trap))]
#[enter(ctx.note("+enum"))]
#[exit(ctx.note("-enum"))]
#[on(Top => B)]
#[on(Try => {
    ctx.note("enum's row");
})]
#[group(
    Outer = [Inner, C, End],
    enter(ctx.note("+outer")),
    exit(ctx.note("-outer")),
    on(Quit => End)
)]
#[group(
    Inner = [A, B],
    enter(ctx.note("+inner")),
    exit(ctx.note("-inner")),
    on(Try => {
        ctx.note("inner's row");
    }),
    on(Inward => B),
    on(Restart => Inner),
)]
enum Nest {
    #[initial]
    #[enter(ctx.note("+a"))]
    #[exit(ctx.note("-a"))]
    #[on(Next => {
        ctx.note("action");
        B
    })]
    #[on(Try if ctx.open => {
        ctx.note("a's row");
    })]
    #[on(Again => A)]
    #[on(Choose(far) =>
        {
            ctx.note("choose");
            Some(Hop::to(far))
        } -> enum Hop { B, Away }
    )]
    #[on(Consume(far) =>
        move {
            ctx.note("choose");
            Hop::to(far)
        } -> enum Hop
    )]
    A,

    #[enter(ctx.note("+b"))]
    #[exit(ctx.note("-b"))]
    #[on(Next => C)]
    B,

    #[enter(ctx.note("+c"))]
    #[exit(ctx.note("-c"))]
    #[on(Next => {
        ctx.note("action");
        Away
    })]
    #[on(Again => Outer)]
    C,

    #[enter(ctx.note("+away"))]
    #[on(Next => Outer)]
    Away,

    #[terminal]
    End,
}

impl Hop {
    fn to(far: bool) -> Self {
        if far { Self::Away } else { Self::B }
    }
}

fn notes(state: Nest, key: Key) -> String {
    Log::default().send(&mut Machine::resume(state), [key])
}

#[test]
fn start_and_stop_run_every_enclosing_hook() {
    let mut log = Log::default();
    let nest = Machine::<Nest>::start(&mut log);
    assert_eq!(log.take(), "+enum +outer +inner +a");
    nest.stop(&mut log);
    assert_eq!(log.take(), "-a -inner -outer -enum");
}

#[test]
fn start_in_and_force_enter_the_groups_of_their_state() {
    let mut log = Log::default();
    let mut nest = Machine::start_in(Nest::C, &mut log);
    assert_eq!(log.take(), "+enum +outer +c");
    nest.force(Nest::B, &mut log);
    assert_eq!(log.take(), "+enum +outer +inner +b");
}

#[test]
fn a_move_between_siblings_runs_no_parent_hook() {
    assert_eq!(notes(Nest::A, Key::Next), "-a action +b");
    assert_eq!(notes(Nest::A, Key::Again), "-a +a");
}

#[test]
fn only_the_groups_that_are_crossed_are_left() {
    assert_eq!(notes(Nest::B, Key::Next), "-b -inner +c");
    assert_eq!(notes(Nest::C, Key::Next), "-c -outer action +away");
}

#[test]
fn a_group_as_a_target_enters_its_first_member() {
    assert_eq!(notes(Nest::Away, Key::Next), "+outer +inner +a");
}

#[test]
fn naming_an_active_group_leaves_and_re_enters_it() {
    assert_eq!(notes(Nest::B, Key::Restart), "-b -inner +inner +a");
    assert_eq!(notes(Nest::C, Key::Again), "-c -outer +outer +inner +a");
}

#[test]
fn a_shared_row_to_a_member_leaves_all_inside_its_owner_but_not_the_owner() {
    assert_eq!(notes(Nest::A, Key::Inward), "-a +b");
    assert_eq!(notes(Nest::B, Key::Inward), "-b +b");
    assert_eq!(notes(Nest::A, Key::Top), "-a -inner -outer +outer +inner +b");
}

#[test]
fn a_parents_row_fires_when_the_childs_guard_fails() {
    let (mut log, mut nest) = (Log::default(), Machine::resume(Nest::A));
    assert_eq!(log.send(&mut nest, [Key::Try]), "inner's row");
    log.open = true;
    assert_eq!(log.send(&mut nest, [Key::Try]), "a's row");
    assert_eq!(notes(Nest::C, Key::Try), "enum's row");
}

#[test]
fn a_groups_rows_reach_neither_outsiders_nor_terminal_members() {
    let (mut log, mut nest) = (Log::default(), Machine::resume(Nest::A));
    assert_eq!(log.send(&mut nest, [Key::Quit]), "-a -inner");
    assert!(nest.is_terminal() && nest.is_in(NestGroup::Outer));
    for mut nest in [nest, Machine::resume(Nest::Away)] {
        assert_eq!(nest.send(Key::Quit, &mut log).unwrap_err().into_event(), Key::Quit);
    }
}

#[test]
fn a_choice_decides_before_any_exit() {
    assert_eq!(notes(Nest::A, Key::Choose(false)), "choose -a +b");
    assert_eq!(notes(Nest::A, Key::Choose(true)), "choose -a -inner -outer +away");
}

#[test]
fn a_move_choice_first_leaves_what_all_its_targets_leave() {
    assert_eq!(notes(Nest::A, Key::Consume(false)), "-a choose +b");
    assert_eq!(notes(Nest::A, Key::Consume(true)), "-a choose -inner -outer +away");
}

#[test]
fn is_in_sees_every_depth() {
    let groups = |state| {
        let nest = Machine::<Nest>::resume(state);
        (nest.is_in(NestGroup::Outer), nest.is_in(NestGroup::Inner))
    };
    let found = [Nest::B, Nest::C, Nest::Away].map(groups);
    assert_eq!(found, [(true, true), (true, false), (false, false)]);
}

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = char, context = Log)]
#[update(ctx.note("enum"))]
#[group(Alive = [Combat], update(ctx.note("alive")), when(ctx.open => Dead))]
#[group(
    Combat = [Chase, Attack],
    enter(ctx.note(format_args!("+combat:{foe}"))),
    exit(ctx.note(format_args!("-combat:{foe}"))),
    update(ctx.note("combat")),
    on('!' => {
        foe.push('!');
    }),
    on('f' => Fled { from: foe }),
)]
enum Fighter {
    #[initial]
    #[update(ctx.note("chase"))]
    #[on('a' => Attack { blows: 0, foe })]
    Chase {
        foe: String,
    },
    Attack {
        blows: u8,
        foe: String,
    },
    #[terminal]
    Fled {
        from: String,
    },
    #[terminal]
    Dead,
}

#[test]
fn a_groups_rows_and_hooks_see_the_fields_that_its_states_share() {
    let mut log = Log::default();
    let mut fighter = Machine::start_in(Fighter::Chase { foe: "orc".into() }, &mut log);
    assert_eq!(log.take(), "+combat:orc");
    assert_eq!(log.send(&mut fighter, "!a!f".chars()), "-combat:orc!!");
    assert_eq!(fighter.state(), &Fighter::Fled { from: "orc!!".into() });
}

#[test]
fn a_tick_runs_from_the_outside_in_and_an_outer_row_interrupts() {
    let mut log = Log::default();
    let mut fighter = Machine::resume(Fighter::Chase { foe: "orc".into() });
    fighter.tick(ms(1), &mut log);
    assert_eq!(log.take(), "enum alive combat chase");
    log.open = true;
    assert_eq!(fighter.tick(ms(1), &mut log).target(), FighterTag::Dead);
    assert_eq!(log.take(), "enum alive -combat:orc");
}

#[derive(Debug, StateMachine)]
#[fsm(context = u8)]
#[when(*ctx > 1 => Alarm)]
#[when(*ctx > 0 => Wary)]
#[group(Alarm = [Shout, Run])]
enum Sentry {
    #[initial]
    Wary,
    #[after(1ms => Run)]
    Shout,
    Run,
}

#[test]
fn a_shared_when_is_satisfied_by_any_member_of_its_target() {
    let mut sentry = Machine::<Sentry>::start(&mut 0);
    let visited = [2, 2, 2, 1].map(|mut threat| sentry.tick(ms(1), &mut threat).target());
    assert_eq!(visited, [SentryTag::Shout, SentryTag::Run, SentryTag::Run, SentryTag::Wary]);
}
