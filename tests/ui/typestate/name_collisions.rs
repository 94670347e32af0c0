use fsm_core::StateMachine;

enum OrderEvent {
    New,
    HttpGet,
    HTTPGet,
    Pay(u32),
}

#[derive(StateMachine)]
#[fsm(event = OrderEvent, typestate(Pay(cents: u32)))]
enum Order {
    #[initial]
    #[on(New => Tag)]
    #[on(HttpGet | HTTPGet => Event)]
    #[on(Pay(0) => Tag)]
    #[on(Pay(_) => CartOnPay)]
    Cart,
    #[terminal]
    Tag,
    #[terminal]
    Event,
    #[terminal]
    CartOnPay,
}

fn main() {}
