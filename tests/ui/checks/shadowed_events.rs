use fsm_core::StateMachine;

enum Input {
    Key(char),
    Click { button: u8, double: bool },
    Quit,
}

#[derive(StateMachine)]
#[fsm(event = Input, context = u32)]
#[on(Quit => Closed)]
enum Editor {
    #[initial]
    #[on(Key('a'..='m') => {})]
    #[on(Key('n'..='z') => {})]
    #[on(Key('k'..='p') => Editing)]
    #[on(Click { double: true, .. } | Quit => {})]
    #[on(Click { double: false, .. } => {})]
    #[on(Click { button: 1, .. } => Editing)]
    #[on(Key(_) if *ctx > 0 => {})]
    #[on(Key(_) if *ctx > 0 => Closed)]
    Editing,
    #[terminal]
    Closed,
}

fn main() {}
