#[fsm(event = Message, context = Peer, clock)]
enum Session {
    #[initial]
    #[after(hold: 90s => Closed)]
    #[every(keepalive: ctx.interval if ctx.is_ready, ctx.ping())]
    #[on(Data if hold.remaining().is_some() => { hold.restart(); })]
    #[exit(ctx.uptime = elapsed)]
    Open,
    #[terminal]
    Closed,
}
