//! The time of regions that do not begin in their initial state.

use crate::embedded;
use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};
use serde_json::{Value, json};
use std::time::Duration;

#[derive(Clone, StateMachine)]
#[fsm(event = char, context = Recorder)]
#[observe(ctx.record("job", step))]
enum Phase {
    #[initial]
    #[on('b' => Late)]
    Early,
    #[on('a' => Early)]
    Late,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Recorder)]
#[observe(ctx.record("job", step))]
#[group(Day = [Shift], on('p' => Pause), on('h' => history(Shift)))]
#[group(Shift = [Work])]
enum Job {
    #[initial]
    #[on('g' => Shift)]
    #[on('i' => history(Shift))]
    Work {
        #[region]
        phase: Machine<Phase>,
    },
    #[on('D' => deep_history(Day))]
    #[on('d' => history(Day))]
    #[on('s' => history(Shift))]
    #[on('w' => Work)]
    #[on('r' => Work { phase: Machine::resume(Phase::Late) })]
    Pause,
}

/// Leaves after 10 ns in `Late`, returns by a letter, and leaves again after 100 ns.
fn phase_times(letter: char, on_return: impl Fn(&Recorder, &Job)) -> Value {
    let mut recorder = Recorder::new();
    let mut job = Machine::<Job>::start(&mut recorder);
    for (wait, letter) in [(0, 'b'), (10, 'p'), (1, letter)] {
        recorder.advance(Duration::from_nanos(wait));
        job.send(letter, &mut recorder).unwrap();
    }
    on_return(&recorder, job.state());
    recorder.advance(Duration::from_nanos(100));
    job.send('p', &mut recorder).unwrap();
    embedded(&recorder)["types"][0]["totals"]["nanos"].take()
}

#[test]
fn a_region_is_timed_in_the_state_where_it_really_returns() {
    let (restored, afresh) = (json!([0, 110]), json!([100, 10]));
    for (letter, times) in [('D', &restored), ('s', &restored), ('d', &afresh), ('w', &afresh)] {
        assert_eq!(&phase_times(letter, |_, _| {}), times, "by {letter}");
        assert_eq!(&phase_times(letter, record_phase), times, "by {letter}, as the region says");
    }
}

#[test]
fn record_state_places_a_region_that_was_passed_in() {
    assert_eq!(phase_times('r', record_phase), json!([0, 110]));
}

#[test]
fn a_row_on_an_outer_group_leaves_the_inner_one_and_restores_it_at_once() {
    let mut recorder = Recorder::new();
    let mut job = Machine::<Job>::start(&mut recorder);
    for letter in "bhp".chars() {
        job.send(letter, &mut recorder).unwrap();
        recorder.advance(Duration::from_nanos(10));
    }
    assert_eq!(embedded(&recorder)["types"][0]["totals"]["nanos"], json!([0, 20]));
}

#[test]
fn a_row_to_its_own_group_leaves_that_group_and_so_records_its_history() {
    let mut recorder = Recorder::new();
    let mut job = Machine::<Job>::start(&mut recorder);
    for letter in "bgi".chars() {
        job.send(letter, &mut recorder).unwrap();
    }
    assert!(matches!(job.state(), Job::Work { phase } if matches!(phase.state(), Phase::Late)));
    recorder.advance(Duration::from_nanos(10));
    job.send('p', &mut recorder).unwrap();
    assert_eq!(embedded(&recorder)["types"][0]["totals"]["nanos"], json!([0, 10]));
}

fn record_phase(recorder: &Recorder, job: &Job) {
    let Job::Work { phase } = job else { panic!("the job is paused") };
    recorder.record_state("job", phase);
}

/// Declares a chain of machines. Each is a ring of states that all have the next as a region.
macro_rules! nest {
    ($last:ident) => {};
    ($outer:ident $inner:ident $($rest:ident)*) => {
        nest!(@ring $outer $inner: A B, B C, C D, D E, E F, F G, G H, H A);
        nest!($inner $($rest)*);
    };
    (@ring $outer:ident $inner:ident: $($state:ident $next:ident),+) => {
        #[derive(Clone, StateMachine)]
        #[fsm(event = char, context = Recorder)]
        enum $outer {
            #[initial]
            $(#[on('n' => $next)] $state(#[region] Machine<$inner>)),+
        }
    };
}

nest!(N0 N1 N2 N3 N4 N5 N6 N7 N8 N9 N10 N11 Phase);

#[derive(StateMachine)]
#[fsm(event = char, context = Recorder)]
#[observe(ctx.record("nest", step))]
enum Shell {
    #[initial]
    #[on('x' => Only)]
    Only(#[region] Machine<N0>),
}

/// There are 8¹² paths to the innermost table, so a recorder that took each would never finish.
#[test]
fn a_child_that_many_states_share_is_visited_once() {
    let mut recorder = Recorder::new();
    let mut nest = Machine::<Shell>::start(&mut recorder);
    recorder.record_state("nest", &nest);
    nest.send('x', &mut recorder).unwrap();
    let recording = embedded(&recorder);
    assert_eq!(recording["types"][0]["totals"]["rows"], json!([1]));
    assert_eq!(recording["types"].as_array().unwrap().len(), 14);
}

#[test]
fn a_region_that_moves_as_it_is_entered_is_timed_where_it_comes_to_rest() {
    #[derive(StateMachine)]
    #[fsm(context = Recorder)]
    #[observe(ctx.record("car", step))]
    enum Engine {
        #[initial]
        #[always(Running)]
        Starting,
        #[terminal]
        Running,
    }
    #[derive(StateMachine)]
    #[fsm(event = (), context = Recorder)]
    #[observe(ctx.record("car", step))]
    enum Car {
        #[initial]
        #[on(() => Driving)]
        Parked,
        #[on(() => Parked)]
        Driving(#[region] Machine<Engine>),
    }
    let mut recorder = Recorder::new();
    let mut car = Machine::<Car>::start(&mut recorder);
    for _ in 0..4 {
        car.send((), &mut recorder).unwrap();
        recorder.advance(Duration::from_nanos(10));
    }
    assert_eq!(embedded(&recorder)["types"][0]["totals"]["nanos"], json!([0, 20]));
}
