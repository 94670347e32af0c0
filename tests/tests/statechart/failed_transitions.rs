//! A transition that does not leave its group records no history.

use fsm_core::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::pin;
use std::task::{Context, Waker};
use std::time::Duration;

#[derive(StateMachine)]
#[fsm(event = char, context = bool)]
#[group(
    Work = [A, B],
    on('x' => {
        assert!(!*ctx);
        Out
    }),
    on('m' =>
        move {
            assert!(!*ctx);
            Moved::Out
        } -> enum Moved { Out }
    ),
    on('e' =>
        move {
            assert!(!*ctx);
            Either::Out
        } -> enum Either { Out, A }
    ),
    on('c' =>
        {
            assert!(!*ctx);
            Some(Chosen::Out)
        } -> enum Chosen { Out }
    ),
    after(1s => {
        assert!(!*ctx);
        Out
    }),
    on('h' => history(Work)),
)]
enum Job {
    #[initial]
    A,
    B,
    #[on('n' => B)]
    Out,
}

#[test]
fn a_body_or_a_choice_that_panics() {
    for event in ['x', 'm', 'e', 'c', 't'] {
        let mut job = Machine::<Job>::start(&mut false);
        job.send('x', &mut false).unwrap();
        job.send('n', &mut false).unwrap();
        let fail = AssertUnwindSafe(|| match event {
            't' => job.advance(Duration::from_secs(1), &mut true),
            _ => job.send(event, &mut true).unwrap(),
        });
        assert!(catch_unwind(fail).is_err());
        assert_eq!(job.tag(), JobTag::B);
        assert_eq!(job.send('h', &mut false).unwrap().target(), JobTag::A, "{event}");
    }
}

#[tokio::test]
async fn a_future_that_is_dropped() {
    #[derive(StateMachine)]
    #[fsm(event = char, async)]
    #[group(
        Work = [A, B],
        on('x' => {
            tokio::task::yield_now().await;
            Out
        }),
        on('h' => history(Work))
    )]
    enum Slow {
        #[initial]
        A,
        B,
        #[on('n' => B)]
        Out,
    }
    let (mut slow, ctx) = (Machine::resume(Slow::A), &mut ());
    slow.send_async('x', ctx).await.unwrap();
    slow.send_async('n', ctx).await.unwrap();
    assert!(
        pin!(slow.send_async('x', ctx)).poll(&mut Context::from_waker(Waker::noop())).is_pending()
    );
    assert_eq!(slow.send_async('h', ctx).await.unwrap().target(), SlowTag::A);
}
