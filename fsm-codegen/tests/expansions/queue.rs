#[fsm(event = Job, context = String, queue = 4)]
enum Printer {
    #[initial]
    #[defer(Print(_))]
    #[on(Warm => { queue.raise(Test).unwrap(); Ready })]
    Cold,
    #[enter(queue.raise(Test).unwrap())]
    #[on(Print(letter) => { ctx.push(letter); })]
    #[on(Test => Cold)]
    Ready,
}
