#[fsm(context = Senses)]
#[when(ctx.hurt => A)]
#[update(pick(ctx) -> enum Pick { A, B, C, D, E, F, G, H, I, J, K, L })]
enum Crowd {
    #[initial]
    #[exit(ctx.leave())]
    A,
    #[after(1s => A)]
    B,
    C, D, E, F, G, H, I, J, K, L,
}
