#[fsm(event = Action, context = User, query, tag_attr(repr(u8)))]
#[before(|event| ctx.audit(event))]
enum Request {
    #[initial]
    #[on(Approve if *amount <= ctx.limit => Approved { by: ctx.id, ..self })]
    Pending { amount: u32 },
    #[terminal]
    #[enter(|from| ctx.notify(from))]
    Approved { amount: u32, by: u64 },
}
