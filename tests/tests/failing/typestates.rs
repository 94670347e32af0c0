//! A typestate's method that fails gives its state back.

use crate::{Fault, Log, ms};
use fsm_core::{Failure, Machine, StateMachine};
use std::error::Error;

#[derive(Debug, PartialEq)]
enum Command {
    Open(u8),
    Read,
    Close,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Command, context = Log, error = Fault, typestate(Open(mode: u8)))]
enum Port {
    #[initial]
    #[on(Open(mode) if mode > 0 && ctx.step("check")? => try {
        ctx.step("open")?;
        Opened { mode, ..self }
    })]
    #[exit(ctx.steps.push("exit"))]
    Closed { name: String },
    #[on(Read => {
        *mode += 1;
        ctx.step("read")?;
    })]
    #[on(Close => Closed { name })]
    #[after(1s => try {
        ctx.step("time out")?;
        Closed { name }
    })]
    Opened { name: String, mode: u8 },
}

#[test]
fn a_refusal_holds_the_event_or_the_error() {
    let mut log = Log::failing(&["check"]);
    let closed = PortClosed::new("tty".into(), &mut log);
    let (closed, why) = closed.open(0, &mut log).unwrap_err().into_parts();
    assert_eq!(why, Failure::Rejected(Command::Open(0)));
    let refused = closed.open(1, &mut log).unwrap_err();
    assert_eq!(refused.to_string(), r#"a row of the state `Closed` gave `Failed(Fault("check"))`"#);
    assert_eq!(log.mend(), "check");

    let opened = refused.into_parts().0.open(1, &mut log).unwrap();
    assert_eq!(log.mend(), "check, open, exit");
    let (opened, why) = opened.read(&mut Log::failing(&["read"])).unwrap_err().into_parts();
    assert_eq!((opened.mode, why), (2, Failure::Failed(Fault("read"))));
    assert_eq!(opened.close(&mut log).name, "tty");
}

#[test]
fn a_method_that_fails_keeps_the_clocks() {
    let mut log = Log::failing(&["read"]);
    let mut port = Machine::resume(Port::Opened { name: String::new(), mode: 1 });
    port.try_tick(ms(400), &mut log).unwrap();
    let (opened, _) = PortOpened::try_from(port).unwrap().read(&mut log).unwrap_err().into_parts();
    assert_eq!(Machine::from(opened).next_deadline(), Some(ms(600)));
}

#[derive(Debug)]
enum Line {
    Text(&'static str),
}

#[derive(StateMachine)]
#[fsm(
    event = Line,
    error = Box<dyn Error + Send + Sync>,
    async,
    typestate(Text(text: &'static str))
)]
enum Reader {
    #[initial]
    #[on(Text(text) => try {
        tokio::task::yield_now().await;
        let number = text.parse()?;
        Read { number }
    })]
    Waiting,
    #[terminal]
    Read { number: u8 },
}

#[tokio::test]
async fn an_async_method_fails_into_a_box() {
    async fn read(text: &'static str) -> Result<u8, Box<dyn Error + Send + Sync>> {
        Ok(ReaderWaiting::new().await.text(text).await?.number)
    }
    assert_eq!(tokio::spawn(read("7")).await.unwrap().unwrap(), 7);
    assert!(read("x").await.unwrap_err().to_string().contains("InvalidDigit"));
}
