use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, context = Vec<String>)]
#[on('!' => { ctx.push(name.clone()); })]
enum Login {
    #[initial]
    #[enter(ctx.push(format!("{elapsed:?}")))]
    #[on('t' => { ctx.push(format!("{dt:?}")); })]
    #[on('r' => { let _ = queue.raise('t'); })]
    #[on(key => Named { name: key.to_string() })]
    Anonymous,
    #[exit(ctx.push(key.to_string()))]
    #[on(key if key == 'x' => Anonymous)]
    Named { name: String },
}

fn main() {}
