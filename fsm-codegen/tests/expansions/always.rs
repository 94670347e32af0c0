#[fsm(event = Input, context = Body)]
enum Player {
    #[initial]
    #[on(Land => Landing)]
    Falling,
    #[always(ctx.wants_jump => Falling)]
    #[always(Standing)]
    Landing,
    #[after(1s => Landing)]
    Standing,
}
