//! The typo is the only error, however the machine is used.

use fsm_core::{Machine, StateMachine};

#[derive(Debug)]
enum Action {
    Pay(u32),
    Inspect,
    Ship,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Action, context = u32, typestate(Pay(cents: u32)))]
#[fsm(assert(Shipped requires Paid))]
#[group(Open = [Cart, Paid])]
enum Order {
    #[initial]
    #[on(Pay(cents) => { *ctx += cents; Piad { cents } })]
    Cart,
    #[on(Inspect => inspect(*cents) -> enum Verdict { Cart, Shipped })]
    #[on(Ship => Shipped)]
    Paid { cents: u32 },
    #[terminal]
    Shipped,
}

fn inspect(cents: u32) -> Option<Verdict> {
    Some(if cents == 0 { Verdict::Cart } else { Verdict::Shipped })
}

fn main() {
    let mut till = 0;
    let mut order = Machine::<Order>::start(&mut till);
    let step = order.send(Action::Pay(5), &mut till).unwrap();
    assert!(step.target() == OrderTag::Paid && order.is_in(OrderGroup::Open));
    order.tick(core::time::Duration::ZERO, &mut till);
    println!("{order:?} {}", Order::TABLE);

    let paid: OrderPaid = OrderCart::new(&mut till).pay(5, &mut till);
    let _: Machine<Order> = paid.ship(&mut till).into();
}
