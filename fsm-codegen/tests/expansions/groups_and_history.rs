#[fsm(event = Key, context = Log)]
#[group(Work = [Plan, Build], enter(ctx.begin()), on(Pause => Paused), after(60s => Paused))]
#[group(Build = [Cut, Glue], exit(ctx.sweep()))]
enum Job {
    #[initial]
    #[on(Next => Build)]
    Plan,
    #[after(1s => Glue { layers: 1 })]
    Cut,
    #[enter(ctx.glue(*layers))]
    Glue { layers: u8 },
    #[on(Next => deep_history(Work))]
    #[after(5s => history(Work, Cut))]
    Paused,
}
