#[fsm(event = Order, context = Senses)]
#[when(ctx.hurt => Flee)]
#[when(ctx.close => Attack)]
#[after(10s => Wander)]
#[on(Halt => Wander)]
enum Mood {
    #[initial]
    Wander,
    #[exit(ctx.sheathe())]
    Attack,
    Flee,
}
