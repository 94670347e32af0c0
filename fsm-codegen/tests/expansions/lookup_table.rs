#[fsm(event = u8, tag = Place, crate = machines, exhaustive, assert(Number requires Sign))]
#[on(_ => Start)]
#[non_exhaustive]
pub enum Lexer {
    #[initial]
    #[on(b'+' | b'-' => Sign)]
    Start,
    #[on(b'0'..=b'9' => Number)]
    Sign,
    #[on(b'0'..=b'9' => {})]
    Number,
}
