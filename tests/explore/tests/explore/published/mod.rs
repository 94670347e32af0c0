//! Three published protocols, each written as a machine and, apart from that, as a Stateright model.

mod alternating_bit;
mod peterson;
mod two_phase_commit;

use fsm_core::StateMachine;
use fsm_core::explore::Report;
use stateright::{Checker, Model, Property};
use std::fmt::Debug;
use std::hash::Hash;

/// Stateright stops once every property has failed. This model has one that never does.
#[derive(Clone)]
struct ToTheEnd<M>(M);

impl<M: Model> Model for ToTheEnd<M> {
    type State = M::State;
    type Action = M::Action;

    fn init_states(&self) -> Vec<M::State> {
        self.0.init_states()
    }

    fn actions(&self, state: &M::State, actions: &mut Vec<M::Action>) {
        self.0.actions(state, actions);
    }

    fn next_state(&self, state: &M::State, action: M::Action) -> Option<M::State> {
        self.0.next_state(state, action)
    }

    fn properties(&self) -> Vec<Property<Self>> {
        vec![Property::always("goes on", |_, _| true)]
    }
}

/// Asserts that both checkers agree on a model's one invariant. Gives the number of situations, and
/// the length of a shortest counterexample.
fn agreed<S: StateMachine, E, C, M>(ours: &Report<S, E, C>, model: M) -> (usize, Option<usize>)
where
    M: Model + Clone + Send + Sync + 'static,
    M::State: Clone + Debug + Hash + PartialEq + Send + Sync,
    M::Action: Clone + Debug + PartialEq,
{
    assert!(ours.is_complete() && ours.counterexample("panic").is_none());
    let states = ToTheEnd(model.clone()).checker().spawn_bfs().join().unique_state_count();
    assert_eq!(ours.situations(), states);

    let name = model.properties()[0].name;
    let theirs = model.checker().spawn_bfs().join().discovery(name);
    let length = theirs.map(|path| path.into_actions().len());
    assert_eq!(ours.counterexample(name).map(|path| path.len()), length);
    (states, length)
}

#[test]
fn two_phase_commit_is_consistent() {
    use two_phase_commit::{Rule, TwoPhase};
    for (managers, situations) in [(3, 288), (5, 8_832)] {
        let model = TwoPhase { managers, rule: Rule::AllPrepared };
        assert_eq!(agreed(&model.explorer().run(), model), (situations, None));
    }
}

#[test]
fn committing_on_a_majority_is_not() {
    use two_phase_commit::{Rule, TwoPhase};
    let model = TwoPhase { managers: 3, rule: Rule::MostPrepared };
    // Two prepare and are heard, the coordinator commits, one hears that, and the third aborts.
    assert_eq!(agreed(&model.explorer().run(), model).1, Some(7));
}

#[test]
fn petersons_lock_excludes_and_each_process_can_always_enter() {
    use peterson::{Order, Peterson};
    let model = Peterson(Order::FlagFirst);
    let report = model.explorer().run();
    assert_eq!(agreed(&report, model).1, None);
    report.assert_ok();
    assert!(report.unfired().is_empty());
}

#[test]
fn giving_up_the_turn_before_raising_the_flag_lets_both_in() {
    use peterson::{Order, Peterson};
    let model = Peterson(Order::TurnFirst);
    // One process takes three steps, and the other takes a fourth to read the turn.
    assert_eq!(agreed(&model.explorer().run(), model).1, Some(7));
}

#[test]
fn the_alternating_bit_protocol_delivers_in_order_and_can_always_finish() {
    use alternating_bit::{AlternatingBit, Sender};
    let model = AlternatingBit(Sender::ChecksTheBit);
    let report = model.explorer().run();
    assert_eq!(agreed(&report, model).1, None);
    report.assert_ok();
}

#[test]
fn a_sender_that_takes_any_acknowledgement_skips_a_message() {
    use alternating_bit::{AlternatingBit, Sender};
    let model = AlternatingBit(Sender::TakesAnyAck);
    // The first frame is sent and acknowledged twice, which takes the sender past the second.
    // The fourth frame then has the bit that the receiver wants.
    assert_eq!(agreed(&model.explorer().run(), model).1, Some(11));
}
