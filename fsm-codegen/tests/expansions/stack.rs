#[fsm(event = Key, context = Audio, stack = 2)]
enum Screen {
    #[initial]
    #[suspend(ctx.pause())]
    #[wake(ctx.resume())]
    #[on(Escape => push(Paused))]
    Level { score: u32 },
    #[on(Escape => pop)]
    #[on(Restart => pop_all(Level { score: 0 }))]
    Paused,
}
