use fsm_core::StateMachine;

enum Action {
    Pay,
    Ship,
}

#[derive(StateMachine)]
#[fsm(event = Action, typestate)]
enum Order {
    #[initial]
    #[on(Pay => Paid)]
    Cart,
    #[on(Ship => Shipped)]
    Paid,
    #[terminal]
    Shipped,
}

fn illegal_call(cart: OrderCart) {
    let _ = cart.ship();
}

fn consumed_state(cart: OrderCart) {
    let _ = cart.pay();
    let _ = cart.pay();
}

fn only_the_initial_state_has_new() {
    let _ = OrderPaid::new();
}

fn main() {}
