#[fsm(event = u8, context = Wire, async)]
enum Relay {
    #[initial]
    #[on(byte if ctx.ready().await => { ctx.forward(byte).await; Busy })]
    Open,
    #[exit(ctx.flush().await)]
    #[done(Open)]
    Busy(#[region] Machine<Transfer>),
}
