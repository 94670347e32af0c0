//! An order workflow: rules proved at compile time, and one table seen in two ways.
//!
//! Where the code knows the state, it holds a type such as `OrderPaid`, and an illegal call does
//! not compile. Where only the data knows, it holds a `Machine<Order>` and sends it events.
//!
//! `cargo run --example order`

use fsm_core::{Machine, StateMachine};
use serde::{Deserialize, Serialize};
use std::error::Error;

#[derive(Debug, PartialEq)]
enum Request {
    Add(u32),
    Pay(u32),
    Ship { tracking: String },
    Deliver,
    Cancel,
}

/// The shop's books, in cents.
#[derive(Debug, Default, PartialEq)]
struct Shop {
    takings: u32,
    parcels_sent: u32,
}

// Add `#[on(Ship { tracking } => Shipped { tracking })]` to `Cart`, and the build fails with the
// path that ships an unpaid order.
#[derive(Debug, PartialEq, Serialize, Deserialize, StateMachine)]
#[fsm(event = Request, context = Shop)]
#[fsm(typestate(Add(cents: u32), Pay(cents: u32), Ship { tracking: String }))]
#[fsm(assert(Shipped requires Paid, Refunded requires Paid))]
#[fsm(assert(Shipped forbids Refunded, _ reaches Delivered))]
enum Order {
    #[initial]
    #[on(Add(cents) => {
        *total += cents;
    })]
    #[on(Pay(cents) if cents > 0 && cents == *total => {
        ctx.takings += cents;
        Paid { cents }
    })]
    #[on(Cancel => Abandoned)]
    Cart { total: u32 },

    #[on(Ship { tracking } => Shipped { tracking })]
    #[on(Cancel => {
        ctx.takings -= cents;
        Refunded { cents }
    })]
    Paid { cents: u32 },

    #[enter(ctx.parcels_sent += 1)]
    #[on(Deliver => Delivered)]
    Shipped { tracking: String },

    #[terminal]
    Delivered,

    #[terminal]
    Refunded { cents: u32 },

    #[terminal]
    Abandoned,
}

/// What goes in the database. The state is a plain enum, so serde needs no help with it.
#[derive(Serialize, Deserialize)]
#[serde(tag = "version", content = "order")]
enum Stored {
    #[serde(rename = "1")]
    V1(Order),
}

fn save(order: impl Into<Machine<Order>>) -> serde_json::Result<String> {
    serde_json::to_string(&Stored::V1(order.into().into_state()))
}

/// `resume` runs no hooks, so loading a shipped order does not send its parcel again.
fn load(json: &str) -> serde_json::Result<Machine<Order>> {
    let Stored::V1(state) = serde_json::from_str(json)?;
    Ok(Machine::resume(state))
}

/// Checks once that the stored order is paid for. From there on, the type says so.
fn ship_stored(
    json: &str,
    tracking: &str,
    shop: &mut Shop,
) -> Result<OrderShipped, Box<dyn Error>> {
    let paid = OrderPaid::try_from(load(json)?)
        .map_err(|order| format!("cannot ship an order that is in `{}`", order.tag()))?;
    Ok(paid.ship(tracking.to_owned(), shop))
}

fn main() -> Result<(), Box<dyn Error>> {
    let shop = &mut Shop::default();

    println!("At the checkout, each state is a type:");
    let cart = OrderCart::new(0, shop).add(1200, shop).add(300, shop);
    println!("  the cart comes to {} cents", cart.total);
    // `cart.ship(..)` would not compile. `pay` has a guard, so it may hand the cart back.
    let refused = cart.pay(1000, shop).err().ok_or("too little was accepted")?;
    println!("  {refused}");
    let (cart, _) = refused.into_parts();
    let json = save(cart.pay(1500, shop)?)?;
    println!("  paid in full, and stored as {json}");

    println!("\nIn the warehouse, the stored state becomes a type again:");
    let shipped = ship_stored(&json, "ZX-81", shop)?;
    println!("  shipped as {}", shipped.tracking);
    let json = save(shipped)?;
    if let Err(error) = ship_stored(&json, "ZX-82", shop) {
        println!("  a second time: {error}");
    }

    println!("\nOn the server, requests come in any order, and a machine sorts them out:");
    let mut order = load(&json)?;
    for request in [Request::Cancel, Request::Deliver] {
        match order.send(request, shop) {
            Ok(step) => println!("  {step}"),
            Err(rejected) => println!("  {rejected}"),
        }
    }

    println!("\n{shop:?}");
    Ok(())
}

#[cfg(test)]
#[path = "tests/order.rs"]
mod tests;
