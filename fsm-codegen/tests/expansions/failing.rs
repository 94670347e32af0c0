#[fsm(event = Command, context = for<B: Bus> Board<B>, error = B::Error)]
enum Sensor {
    #[initial]
    #[exit(ctx.bus.power_up()?)]
    #[on(Wake => try { let id = ctx.bus.read()?; Awake { id } })]
    Asleep,
    #[every(1s, *id = ctx.bus.read()?)]
    #[on(Sleep if ctx.bus.is_idle()? => { log!(id); Asleep })]
    Awake { id: u8 },
}
