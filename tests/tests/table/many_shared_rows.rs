//! Rows that so many states share that the derive writes them once must behave as if copied.

use fsm_core::{Machine, StateMachine};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

#[derive(Default)]
struct Senses {
    /// Bit `n` makes the condition for state `n` hold.
    wanted: u32,
    pick: Option<Pick>,
    log: Vec<&'static str>,
}

macro_rules! priorities {
    ($($state:ident = $bit:literal),+) => {
        #[derive(StateMachine)]
        #[fsm(context = Senses, event = ())]
        #[when(ctx.wanted & 1 != 0 => Pair)]
        $(#[when(ctx.wanted & (1 << $bit) != 0 => $state)])+
        #[update(ctx.pick.take() -> enum Pick { First, $($state),+ })]
        #[group(Pair = [First, Second], exit(ctx.log.push("exit Pair")))]
        enum Mood {
            #[initial]
            #[exit(ctx.log.push("exit First"))]
            #[on(() => Second)]
            First,
            #[update(ctx.log.push("update Second"))]
            Second,
            $($state),+
        }
    };
}

priorities!(A = 1, B = 2, C = 3, D = 4, E = 5, F = 6, G = 7, H = 8, I = 9, J = 10, K = 11, L = 12);

fn tick(mood: &mut Machine<Mood>, senses: &mut Senses) -> (MoodTag, MoodTag, bool) {
    let step = mood.tick(Duration::ZERO, senses);
    (step.source(), step.target(), step.transitioned())
}

#[test]
fn the_first_condition_that_holds_wins_and_an_active_target_ends_the_list() {
    let (mut mood, mut senses) = (Machine::resume(Mood::L), Senses::default());
    senses.wanted = 1 << 3 | 1 << 7;
    assert_eq!(tick(&mut mood, &mut senses), (MoodTag::L, MoodTag::C, true));
    assert_eq!(tick(&mut mood, &mut senses), (MoodTag::C, MoodTag::C, false));
    senses.wanted = 1 << 7;
    assert_eq!(tick(&mut mood, &mut senses), (MoodTag::C, MoodTag::G, true));
}

#[test]
fn a_group_is_active_in_each_member_and_its_rows_still_run() {
    let (mut mood, mut senses) = (Machine::resume(Mood::Second), Senses::default());
    senses.wanted = u32::MAX;
    assert_eq!(tick(&mut mood, &mut senses), (MoodTag::Second, MoodTag::Second, false));
    assert_eq!(senses.log, ["update Second"]);
}

#[test]
fn each_source_runs_its_own_exit_hooks() {
    let sources = [
        (Mood::First, &["exit First", "exit Pair"][..]),
        (Mood::Second, &["exit Pair"]),
        (Mood::B, &[]),
    ];
    for (source, exits) in sources {
        let mut senses = Senses { wanted: 1 << 1, ..Senses::default() };
        assert_eq!(tick(&mut Machine::resume(source), &mut senses).1, MoodTag::A);
        assert_eq!(senses.log, exits);
    }
}

#[test]
fn choosing_the_active_state_counts_as_none() {
    let (mut mood, mut senses) = (Machine::resume(Mood::D), Senses::default());
    senses.pick = Some(Pick::D);
    assert_eq!(tick(&mut mood, &mut senses), (MoodTag::D, MoodTag::D, false));
    senses.pick = Some(Pick::First);
    assert_eq!(tick(&mut mood, &mut senses), (MoodTag::D, MoodTag::First, true));
}

#[derive(StateMachine)]
#[fsm(event = bool, context = Vec<u32>)]
#[on(true => {
    static SEEN: AtomicU32 = AtomicU32::new(0);
    ctx.push(SEEN.fetch_add(1, Relaxed));
})]
enum Counter {
    #[initial]
    #[on(false => Odd)]
    Even,
    #[on(false => Even)]
    Odd,
}

#[test]
fn a_static_in_a_shared_row_serves_all_its_states() {
    let (mut counter, mut counts) = (Machine::resume(Counter::Even), Vec::new());
    for event in [true, false, true, false, true] {
        counter.send(event, &mut counts).unwrap();
    }
    assert_eq!(counts, [0, 1, 2]);
}
