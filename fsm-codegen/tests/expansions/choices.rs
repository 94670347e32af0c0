#[fsm(event = Signal)]
#[group(Online = [Plain, Secure], exit(hang_up()))]
enum Client {
    #[initial]
    #[on(Upgrade => move handshake(tcp) -> enum Greeted { Secure, Failed })]
    #[every(1s, probe(tcp) -> enum Greeted)]
    Plain { tcp: Tcp },
    #[on(Check => verify(_0) -> enum Verdict { Failed })]
    Secure(Tls),
    #[terminal]
    Failed,
}
