//! The `try_` calls of an async machine, whose futures are `Send`.

use crate::{Fault, Log, NOW, failed, ms};
use fsm_core::prelude::*;
use std::cell::Cell;

async fn slowly(log: &mut Log, name: &'static str) -> Result<bool, Fault> {
    tokio::task::yield_now().await;
    log.step(name)
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, error = Fault, async)]
enum Radio {
    #[initial]
    #[on('r' => {
        slowly(ctx, "radio").await?;
    })]
    #[after(9s => Listening)]
    Listening,
}

#[derive(StateMachine)]
#[fsm(event = char, context = Log, error = Fault, async, queue = 1)]
#[before(|_| {
    slowly(ctx, "before").await?;
})]
enum Link {
    #[initial]
    #[enter(slowly(ctx, "down").await?)]
    #[exit({
        tries.set(9);
        slowly(ctx, "first").await?;
    })]
    #[exit(slowly(ctx, "second").await?)]
    #[on('c' if slowly(ctx, "guard").await? => try {
        let is_secure = slowly(ctx, "dial").await?;
        Up { name: format!("{is_secure} {}", async { tries }.await.get()) }
    })]
    Down { tries: Cell<u8> },
    #[every(1s, slowly(ctx, "ping").await?)]
    #[exit(slowly(ctx, "hang up").await?)]
    #[on('d' => Down { .. })]
    Up {
        name: String,
        #[region]
        radio: Machine<Radio>,
    },
}

#[tokio::test]
async fn each_call_gives_its_first_error() {
    let task = tokio::spawn(async {
        let (down, mut log) =
            (Link::Down { tries: Cell::new(0) }, Log::failing(&["down", "guard"]));
        let Err(unfinished) = Machine::try_start_in_async(down, &mut log).await else { panic!() };
        let (mut link, error) = unfinished.into_parts();
        assert_eq!(error, Fault("down"));
        assert_eq!(link.try_send_async('c', &mut log).await, failed("guard"));
        log = Log::failing(&["dial"]);
        assert_eq!(link.try_send_async('c', &mut log).await, failed("dial"));
        log = Log::failing(&["first", "second"]);
        assert_eq!(link.try_send_async('c', &mut log).await, failed("first"));
        assert_eq!(log.mend(), "before, guard, dial, first, second");
        assert!(matches!(link.state(), Link::Up { name, .. } if name == "true 9"));

        log.broken = &["radio", "ping"];
        assert_eq!(link.try_send_async('r', &mut log).await, failed("radio"));
        assert_eq!(link.try_advance_async(ms(1_200), &mut log).await, Err(Fault("ping")));
        log.mend();
        link.try_tick_async(NOW, &mut log).await.unwrap();
        assert_eq!((log.mend().as_str(), link.next_deadline()), ("ping", Some(ms(800))));

        log.broken = &["down", "second"];
        let down = Link::Down { tries: Cell::new(0) };
        assert_eq!(link.try_force_async(down, &mut log).await, Err(Fault("down")));
        link.try_stop_async(&mut log).await.err().map(|it| it.into_parts().1)
    });
    assert_eq!(task.await.unwrap(), Some(Fault("second")));
}

/// Its bodies call macros, and read values that are not `Sync`.
#[derive(StateMachine)]
#[fsm(event = (u8, Cell<u8>), context = Cell<u8>, error = Fault, async)]
enum Adder {
    #[initial]
    #[on((0, addend) => Sum(format!("{}", addend.get() + ctx.get())))]
    #[on((_, addend) => try {
        let twice = Cell::new(addend.get() * 2);
        Sum(format!("{}", twice.get()))
    })]
    Sum(String),
}

#[tokio::test]
async fn a_body_with_a_macro_is_as_send_as_any_other() {
    for (kind, expected) in [(0, "5"), (1, "6")] {
        let task = tokio::spawn(async move {
            let mut adder = Machine::resume(Adder::Sum(String::new()));
            adder.try_send_async((kind, Cell::new(3)), &mut Cell::new(2)).await.unwrap();
            adder.into_state()
        });
        let Adder::Sum(sum) = task.await.unwrap();
        assert_eq!(sum, expected);
    }
}
