#[fsm(context = World)]
enum Sentry {
    #[initial]
    #[update(ctx.turn(dt))]
    #[every(250ms, ctx.scan(elapsed))]
    #[after(2s if ctx.tired => Rest { nap: ctx.nap })]
    #[after(5s => { ctx.yawn(); })]
    Watch,
    #[when(let Some(noise) = ctx.noise => { ctx.hear(noise); Watch })]
    #[after(*nap => Watch)]
    Rest { nap: Duration },
}
