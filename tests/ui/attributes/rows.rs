use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char, context = u32)]
enum Prompt {
    #[initial]
    #[on('a', Closed)]
    #[on('b' -> Closed)]
    #[on(=> Closed)]
    #[on(if *ctx > 0 => Closed)]
    #[on('c' if => Closed)]
    #[on('d' =>)]
    #[on('e' => Closed, 'f' => Open)]
    #[on('g', 'h' => Closed)]
    #[on(ctx => Closed)]
    #[when(*ctx > 0 if *ctx < 9 => Closed)]
    #[when(*ctx > 9)]
    Open,
    #[terminal]
    Closed,
}

fn main() {}
