use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = &str, context = Vec<u32>)]
enum Reader {
    #[initial]
    #[enter(if ctx.is_empty() { return; })]
    #[on("end" => { if ctx.is_empty() { return; } Done })]
    #[on(line => { ctx.push(line.parse()?); })]
    #[when(*ctx.last()? == 0 => Done)]
    Reading,
    #[terminal]
    Done,
}

fn main() {}
