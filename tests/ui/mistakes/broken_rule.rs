use fsm_core::StateMachine;

enum Action {
    Pay,
    Invoice,
    Ship,
}

#[derive(StateMachine)]
#[fsm(event = Action)]
#[fsm(assert(Shipped requires Paid))] // at fault: Shipped requires Paid
enum Order {
    #[initial]
    #[on(Pay => Paid)]
    #[on(Invoice => Invoiced)]
    Cart,
    #[on(Pay => Paid)]
    #[on(Ship => Shipped)]
    Invoiced,
    #[on(Ship => Shipped)]
    Paid,
    #[terminal]
    Shipped,
}

fn main() {}
