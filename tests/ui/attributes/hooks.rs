use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = Vec<u8>)]
enum Pump {
    #[initial]
    #[enter(ctx.push(1), ctx.push(2))]
    #[enter(Stopped)]
    #[exit(None -> enum Next { Stopped })]
    #[update(ctx.is_empty() => Stopped)]
    #[update(if ctx.is_empty() { Stopped })]
    Running,
    #[terminal]
    Stopped,
}

fn main() {}
