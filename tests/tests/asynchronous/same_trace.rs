//! One table, compiled with and without `async`, does the same things in the same order.

use crate::{Log, finish, ms};
use fsm_core::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

macro_rules! table {
    ($module:ident, [$($option:tt)*], $note:ident, $check:ident, $($wait:tt)*) => {
        mod $module {
            use super::*;

            #[derive(Clone, Debug, StateMachine)]
            #[fsm(event = u8, context = Log, $($option)*)]
            pub enum Pump {
                #[initial]
                #[enter(ctx.$note("+priming")$($wait)*)]
                #[exit(ctx.$note("-priming")$($wait)*)]
                #[on(1 => Primed)]
                #[after(7ms => Primed)]
                Priming,
                #[terminal]
                Primed,
            }

            #[derive(Debug, StateMachine)]
            #[fsm(event = u8, context = Log, queue = 2, $($option)*)]
            #[observe(ctx.$note(format!("{step:?}"))$($wait)*)]
            #[group(
                On = [Starting, Running],
                enter(ctx.$note("+on")$($wait)*),
                exit(ctx.$note("-on")$($wait)*),
                on(0 => Off),
                every(4ms, ctx.$note("hum")$($wait)*),
            )]
            pub enum Plant {
                #[initial]
                #[defer(2)]
                #[done({ ctx.$note("done")$($wait)*; Running { litres: 0 } })]
                Starting(#[region] Machine<Pump>),

                #[exit(ctx.$note(*litres)$($wait)*)]
                #[update({ *litres += 1; ctx.$note("flow")$($wait)* })]
                #[on(2 if ctx.$check(*litres % 2 == 0)$($wait)* => { ctx.$note(queue.raise(3).is_ok())$($wait)*; })]
                #[on(3 => move { ctx.$note("refill")$($wait)*; Next::Running { litres: litres + 5 } } -> enum Next { Running })]
                #[when(ctx.$check(*litres > 9)$($wait)* => Starting)]
                Running { litres: u32 },

                #[on(1 => deep_history(On))]
                #[on(3 => ctx.$check(true)$($wait)*.then_some(Again::Off) -> enum Again { Off })]
                #[after({ ctx.$note("period")$($wait)*; ms(6) } if ctx.$check(true)$($wait)* => On)]
                Off,
            }
        }
    };
}

table!(plain, [], note, check,);
table!(waiting, [async], wait, ask, .await);

#[derive(Clone, Copy, Debug)]
enum Call {
    Send(u8),
    Tick(u64),
    Force,
}

fn plain_trace(calls: &[Call]) -> Vec<String> {
    let mut log = Log::default();
    let mut plant = Machine::<plain::Plant>::start(&mut log);
    for &call in calls {
        let result = match call {
            Call::Send(event) => format!("{:?}", plant.send(event, &mut log)),
            Call::Tick(millis) => format!("{:?}", plant.tick(ms(millis), &mut log)),
            Call::Force => {
                plant.force(plain::Plant::Off, &mut log);
                String::new()
            }
        };
        log.note(format_args!("{result} {plant:?} {:?}", plant.next_deadline()));
    }
    plant.stop(&mut log);
    log.notes
}

async fn waiting_trace(calls: &[Call]) -> Vec<String> {
    let mut log = Log::default();
    let mut plant = Machine::<waiting::Plant>::start_async(&mut log).await;
    for &call in calls {
        let result = match call {
            Call::Send(event) => format!("{:?}", plant.send_async(event, &mut log).await),
            Call::Tick(millis) => format!("{:?}", plant.tick_async(ms(millis), &mut log).await),
            Call::Force => {
                plant.force_async(waiting::Plant::Off, &mut log).await;
                String::new()
            }
        };
        log.note(format_args!("{result} {plant:?} {:?}", plant.next_deadline()));
    }
    plant.stop_async(&mut log).await;
    log.notes
}

#[test]
fn any_calls_give_the_same_trace() {
    let call = prop_oneof![
        12 => (0..5_u8).prop_map(Call::Send),
        8 => (0..6_u64).prop_map(Call::Tick),
        1 => Just(Call::Force),
    ];
    let config = Config { failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&prop::collection::vec(call, 0..60), |calls| {
        prop_assert_eq!(finish(waiting_trace(&calls)), plain_trace(&calls));
        Ok(())
    });
    outcome.unwrap();
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn it_is_the_same_inside_spawn() {
    use Call::{Send, Tick};
    const CALLS: &[Call] = &[Send(2), Tick(7), Tick(1), Send(0), Send(1), Send(0), Tick(6)];
    let trace = tokio::spawn(waiting_trace(CALLS)).await.unwrap();
    assert_eq!(trace, plain_trace(CALLS));
    for note in ["done", "guard", "refill", "hum", "flow", "period"] {
        assert!(trace.iter().any(|seen| seen == note), "no `{note}` in {trace:?}");
    }
}
