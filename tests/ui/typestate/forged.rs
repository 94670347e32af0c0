use fsm_core::StateMachine;

enum Action {
    Pay,
}

#[derive(StateMachine)]
#[fsm(event = Action, typestate)]
enum Order {
    #[initial]
    #[on(Pay => Paid { cents: 5 })]
    Cart,
    #[terminal]
    Paid { cents: u32 },
}

fn from_a_literal() -> OrderPaid {
    OrderPaid { cents: 0 }
}

fn with_the_seal_of_another_state(cart: OrderCart) -> OrderPaid {
    OrderPaid { cents: 0, __seal: cart.__seal }
}

fn main() {}
