use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(context = u32)]
enum Kettle {
    #[initial]
    #[after(5 => Off)]
    #[after(5weeks => Off)]
    #[after(250 millis => Off)]
    #[after("5s" => Off)]
    #[after(-1s => Off)]
    #[after(0.0001us => Off)]
    #[after(99999999999s => Off)]
    #[every(1s)]
    #[every(1s => *ctx += 1)]
    #[every(0ms, *ctx += 1)]
    Heating,
    #[terminal]
    Off,
}

fn main() {}
