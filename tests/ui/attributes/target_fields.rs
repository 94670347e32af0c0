use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
enum Cursor {
    #[initial]
    #[on('a' => Hidden(1))]
    #[on('b' => At(1, 2))]
    #[on('c' => Line { number: 1 })]
    #[on('d' => Span(1, 2, 3))]
    #[on('e' => At { row: 1, colum: 2 })]
    #[on('f' => At { row: 1, row: 2 })]
    #[on('g' => At)]
    #[on('h' => Span(1))]
    #[on('i' => At { .., row: 1 })]
    #[on('j' => Span(1, , 2))]
    #[on('k' => At { row: 1, ..Default::default() })]
    #[on('l' => At { row = 1, column = 2 })]
    Hidden,
    #[terminal]
    At { row: u32, column: u32 },
    #[terminal]
    Line(u32),
    #[terminal]
    Span(u32, u32),
}

fn main() {}
