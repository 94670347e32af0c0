use fsm_core::StateMachine;
use std::time::Duration;

struct Senses {
    hurt: bool,
    cornered: bool,
    target: Option<u8>,
}

#[derive(StateMachine)]
#[fsm(context = Senses)]
#[when(ctx.hurt => Fled)]
enum Unit {
    #[initial]
    #[when(ctx.hurt => Raging)]
    #[when(ctx.cornered && (ctx.hurt || !ctx.cornered) => Raging)]
    #[when(ctx.cornered && (ctx.hurt || !ctx.cornered) => Fled)]
    Fighting,
    #[when(let Some(_) = ctx.target => Fighting)]
    #[when(let Some(_) = ctx.target => Fled)]
    #[after(Duration::from_secs(60) => Fighting)]
    #[after(Duration::from_secs(60) => Fled)]
    Raging,
    #[terminal]
    Fled,
}

fn main() {}
