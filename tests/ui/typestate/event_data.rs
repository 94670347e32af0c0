use fsm_core::StateMachine;

enum Action {
    Pay(u32),
    Note { text: String },
    Tip(u32),
    Rate(u8),
}

#[derive(StateMachine)]
#[fsm(event = Action, typestate(Tip(u32), Rate(stars: u8), Rate(stars: u8)))]
enum Order {
    #[initial]
    #[on(Pay(_) => Paid)]
    #[on(Note { text } => { println!("{text}"); })]
    #[on(Tip(_) | Rate(_) => {})]
    Cart,
    #[terminal]
    Paid,
}

fn main() {
    let _: OrderPaid = OrderCart::new().pay(5);
}
