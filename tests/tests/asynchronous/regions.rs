//! An async parent runs children of every kind.

use crate::{Log, ms};
use fsm_core::prelude::*;

#[derive(Debug, StateMachine)]
#[fsm(async, event = char, context = Log)]
enum Upload {
    #[initial]
    #[enter(ctx.wait("+upload").await)]
    #[exit(ctx.wait("-upload").await)]
    #[on('x' if ctx.ask(true).await => Sent)]
    Sending,
    #[terminal]
    Sent,
}

#[derive(Debug, StateMachine)]
#[fsm(event = char, context = Log)]
enum Dialog {
    #[initial]
    #[enter(ctx.note("+dialog"))]
    #[exit(ctx.note("-dialog"))]
    #[on('x' => Closed)]
    Open,
    #[terminal]
    Closed,
}

#[derive(Debug, StateMachine)]
#[fsm(async, context = Log)]
enum Poller {
    #[initial]
    #[enter(ctx.wait("+poller").await)]
    #[exit(ctx.wait("-poller").await)]
    #[after(5ms => Polled)]
    Polling,
    #[terminal]
    Polled,
}

#[derive(Debug, StateMachine)]
#[fsm(context = Log)]
enum Spinner {
    #[initial]
    #[enter(ctx.note("+spinner"))]
    #[exit(ctx.note("-spinner"))]
    #[after(5ms => Stopped)]
    Spinning,
    #[terminal]
    Stopped,
}

#[derive(Debug, StateMachine)]
#[fsm(async, event = char, context = Log)]
enum Screen {
    #[initial]
    #[on('x' => {
        ctx.wait("screen").await;
    })]
    #[done({
        ctx.wait("done").await;
        Idle
    })]
    Busy {
        #[region]
        upload: Machine<Upload>,
        #[region]
        dialog: Machine<Dialog>,
        #[region]
        poller: Machine<Poller>,
        #[region]
        spinner: Machine<Spinner>,
    },
    #[terminal]
    Idle,
}

#[derive(Debug, StateMachine)]
#[fsm(async, event = char, context = Log)]
enum App {
    #[initial]
    #[done(Quit)]
    Showing(#[region] Machine<Screen>),
    #[terminal]
    Quit,
}

#[tokio::test]
async fn children_are_entered_in_order_and_left_in_reverse() {
    let task = tokio::spawn(async {
        let mut log = Log::default();
        Machine::<App>::start_async(&mut log).await.stop_async(&mut log).await;
        log.take()
    });
    let expected = "+upload +dialog +poller +spinner -spinner -poller -dialog -upload";
    assert_eq!(task.await.unwrap(), expected);
}

#[tokio::test]
async fn events_and_ticks_reach_each_child_that_takes_them() {
    let task = tokio::spawn(async {
        let mut log = Log::default();
        let mut app = Machine::<App>::start_async(&mut Log::default()).await;
        app.send_async('x', &mut log).await.unwrap();
        assert_eq!(log.take(), "guard -upload -dialog");
        app.send_async('x', &mut log).await.unwrap();
        assert_eq!(log.take(), "screen");
        assert_eq!(app.send_async('?', &mut log).await.unwrap_err().into_event(), '?');

        app.tick_async(ms(5), &mut log).await;
        (app.tag(), log.take())
    });
    assert_eq!(task.await.unwrap(), (AppTag::Quit, "-poller -spinner done".into()));
}
