use fsm_core::StateMachine;

enum Action {
    Pay(u32),
    Refund,
    Reopen,
    Ship,
    Lose,
}

#[derive(StateMachine)]
#[fsm(event = Action)]
#[fsm(assert(Refunded forbids Shipped))]
#[fsm(assert(_ reaches Shipped))]
#[fsm(assert(Shipped reaches Cart))]
#[fsm(assert(Cart reaches Cart))]
enum Order {
    #[initial]
    #[on(Pay(cents) if cents > 0 => Paid)]
    Cart,
    #[on(Refund => Refunded)]
    #[on(Ship => Shipped)]
    #[on(Lose => Missing)]
    Paid,
    #[on(Reopen => Paid)]
    Refunded,
    #[after(60s => WrittenOff)]
    Missing,
    #[terminal]
    Shipped,
    #[terminal]
    WrittenOff,
}

fn main() {}
