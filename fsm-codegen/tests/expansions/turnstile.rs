#[fsm(event = Input, context = u32)]
enum Turnstile {
    #[initial]
    #[on(Coin(cents) if cents >= 50 => { *ctx += cents; Unlocked })]
    Locked,
    #[on(Push => Locked)]
    #[after(5s => Locked)]
    Unlocked,
}
