#[fsm(event = u8, context = Line)]
enum Field {
    #[initial]
    #[on(b'"' => Quoted)]
    #[on_run(text @ b' '.. => { ctx.extend(text); })]
    Bare,
    #[on(b'"' => Bare)]
    #[on_run(_ => {})]
    Quoted,
}
