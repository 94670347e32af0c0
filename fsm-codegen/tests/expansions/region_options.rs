#[fsm(event = Input, context = World, queue = 2)]
enum Duel {
    #[initial]
    #[done(if ctx.has_won => Won)]
    #[done(Fighting)]
    Fighting(#[region(on(Key(key) => Move::from(key)), context = &mut ctx.combat, bubble)] Machine<Fighter>),
    #[terminal]
    Won,
}
