#[fsm(event = Command, context = Pad)]
enum Launch {
    #[initial]
    #[on(Abort => Scrubbed)]
    #[when(ctx.windy => { ctx.warn(); })]
    #[done(Liftoff)]
    Waiting {
        #[region]
        clock: Machine<Countdown>,
        #[region]
        fuel: Machine<Tanks>,
    },
    #[terminal]
    Liftoff,
    #[terminal]
    Scrubbed,
}
