//! The function that decides, and the typestate that follows it, still compile.

use fsm_core::StateMachine;

enum Action {
    Inspect,
}

#[derive(StateMachine)]
#[fsm(event = Action, context = u32, typestate)]
enum Parcel {
    #[initial]
    #[on(Inspect => move weigh(*ctx) -> enum Verdict { Acepted, Returned })]
    Waiting,
    #[terminal]
    Accepted,
    #[terminal]
    Returned,
}

fn weigh(grams: u32) -> Verdict {
    if grams < 2000 { Verdict::Accepted } else { Verdict::Returned }
}

fn main() {
    match ParcelWaiting::new(&mut 5).inspect(&mut 5) {
        ParcelWaitingOnInspect::Accepted(_) => println!("accepted"),
        ParcelWaitingOnInspect::Returned(_) => println!("returned"),
    }
}
