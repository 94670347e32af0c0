#[fsm(event = Input, typestate(Pay(cents: u32)))]
pub enum Order {
    /// Being filled.
    #[initial]
    #[on(Pay(cents) if cents >= *price => Paid)]
    #[on(Pay(0) => {})]
    Cart { price: u32 },
    #[on(Ship => Shipped)]
    Paid,
    #[terminal]
    Shipped,
}
