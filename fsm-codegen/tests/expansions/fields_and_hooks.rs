#[fsm(event = Packet<'_>, context = Board<impl Pin>)]
#[enter(ctx.power_up())]
#[observe(ctx.log(step))]
#[allow(clippy::unused_unit)]
enum Link<T: Socket> {
    #[initial]
    #[on(Ack => Open { socket: _0, .. })]
    Connecting(T),
    #[enter(socket.greet())]
    #[exit(ctx.count(*received))]
    #[on(Data(bytes) => { *received += bytes.len(); })]
    #[on(Fin => { ctx.recycle(socket); Closed })]
    Open { socket: T, received: usize },
    #[terminal]
    Closed,
}
