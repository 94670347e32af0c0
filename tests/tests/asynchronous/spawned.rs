//! The futures are `Send`, whatever the context and events borrow or box.

use crate::{Log, ms, suspend};
use fsm_core::prelude::*;
use std::cell::Cell;

struct Desk<'a, 'b> {
    prefix: &'a str,
    lines: &'b mut Vec<String>,
}

impl Desk<'_, '_> {
    async fn write(&mut self, text: &str) {
        suspend().await;
        self.lines.push(format!("{}{text}", self.prefix));
    }
}

#[derive(Clone, Debug)]
enum Packet<'a> {
    Text(&'a str),
    End,
}

#[derive(Debug, StateMachine)]
#[fsm(async, event = Packet<'_>, context = Desk<'_, '_>)]
enum Clerk {
    #[initial]
    #[enter(ctx.write("hello").await)]
    #[on(Text(text) => {
        ctx.write(text).await;
    })]
    #[on(End => Gone)]
    #[every(1ms, ctx.write("tick").await)]
    Writing,
    #[terminal]
    Gone,
}

#[derive(Debug, StateMachine)]
#[fsm(async, event = Packet<'_>, context = Desk<'_, '_>)]
enum Office {
    #[initial]
    #[done(Shut)]
    Open(#[region] Machine<Clerk>),
    #[terminal]
    #[exit(ctx.write("bye").await)]
    Shut,
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_context_and_the_event_may_borrow() {
    let task = tokio::spawn(async {
        let (prefix, text, mut lines) = (String::from("> "), String::from("text"), Vec::new());
        let mut desk = Desk { prefix: &prefix, lines: &mut lines };
        let mut clerk = Machine::<Clerk>::start_async(&mut desk).await;
        clerk.send_async(Packet::Text(&text), &mut desk).await.unwrap();
        clerk.tick_async(ms(1), &mut desk).await;
        clerk.force_async(Clerk::Gone, &mut desk).await;
        clerk.stop_async(&mut desk).await;
        lines
    });
    assert_eq!(task.await.unwrap(), ["> hello", "> text", "> tick"]);
}

#[tokio::test]
async fn they_may_borrow_in_a_region_too() {
    let task = tokio::spawn(async {
        let (prefix, text, mut lines) = (String::from("> "), String::from("text"), Vec::new());
        let mut desk = Desk { prefix: &prefix, lines: &mut lines };
        let mut office = Machine::<Office>::start_async(&mut desk).await;
        office.send_async(Packet::Text(&text), &mut desk).await.unwrap();
        office.tick_async(ms(1), &mut desk).await;
        office.send_async(Packet::End, &mut desk).await.unwrap();
        office.stop_async(&mut desk).await;
        lines
    });
    assert_eq!(task.await.unwrap(), ["> hello", "> text", "> tick", "> bye"]);
}

/// Its trait objects are `Send`, and neither `Sync` nor `Debug`.
trait Job {
    fn run(&mut self) -> u32;
}

impl Job for Cell<u32> {
    fn run(&mut self) -> u32 {
        self.replace(self.get() + 1)
    }
}

enum Request {
    Run(Box<dyn Job + Send>),
    Reply(Box<dyn FnOnce(&str) -> String + Send>),
    Finish,
}

fn job(first: u32) -> Request {
    Request::Run(Box::new(Cell::new(first)))
}

#[derive(StateMachine)]
#[fsm(async, event = Request, context = Log, queue = 2)]
#[on(Reply(reply) => {
    ctx.wait(reply("ok")).await;
})]
#[observe(suspend().await)]
enum Worker {
    #[initial]
    #[on(Run(job) => {
        suspend().await;
        Busy { job }
    })]
    Idle,

    #[enter(ctx.wait(job.run()).await)]
    #[exit(ctx.wait(job.run()).await)]
    #[defer(Run(_))]
    #[on(Finish => {
        suspend().await;
        drop(job);
        Idle
    })]
    #[after(1ms => {
        assert!(queue.raise(Request::Finish).is_ok());
        suspend().await;
    })]
    Busy { job: Box<dyn Job + Send> },
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn boxed_events_pass_through_the_queue_and_into_states() {
    let task = tokio::spawn(async {
        let mut log = Log::default();
        let mut worker = Machine::<Worker>::start_async(&mut log).await;
        for request in [job(10), job(20), Request::Reply(Box::new(str::to_uppercase))] {
            assert!(worker.send_async(request, &mut log).await.is_ok());
        }
        worker.tick_async(ms(1), &mut log).await;
        worker.stop_async(&mut log).await;
        log.take()
    });
    assert_eq!(task.await.unwrap(), "10 OK 11 20 21");
}

#[derive(StateMachine)]
#[fsm(async, event = Box<dyn Job + Send>, context = dyn Job + Send)]
enum Adder {
    #[initial]
    #[on(mut job => {
        suspend().await;
        Sum(job.run() + ctx.run())
    })]
    Empty,
    #[terminal]
    Sum(u32),
}

#[tokio::test]
async fn the_event_may_itself_be_a_box_and_the_context_a_trait_object() {
    let task = tokio::spawn(async {
        let mut base: Box<dyn Job + Send> = Box::new(Cell::new(1));
        let mut adder = Machine::<Adder>::start_async(&mut *base).await;
        let job: Box<dyn Job + Send> = Box::new(Cell::new(2));
        assert!(adder.send_async(job, &mut *base).await.is_ok());
        adder.into_state()
    });
    assert!(matches!(task.await.unwrap(), Adder::Sum(3)));
}

/// The state, the event and the context are each `Send` and not `Sync`. As in any `match`, a guard
/// holds the row's bindings by `&`, so a row whose guard awaits may bind only what is `Sync`.
#[derive(Debug, StateMachine)]
#[fsm(async, event = (char, Cell<u8>), context = Cell<u8>)]
#[group(Awake = [Counting], on(('z', _) => Asleep))]
enum Tally {
    #[initial]
    #[on(('+', _) if is_even(count.get()).await => {
        suspend().await;
        count.set(count.get() + 1);
    })]
    #[on(('+', more) => {
        suspend().await;
        ctx.set(ctx.get() + more.get());
    })]
    Counting { count: Cell<u8> },
    #[on(_ => {
        suspend().await;
        history(Awake, Counting { .. })
    })]
    Asleep,
}

async fn is_even(number: u8) -> bool {
    suspend().await;
    number.is_multiple_of(2)
}

#[tokio::test]
async fn nothing_needs_to_be_sync_even_across_a_guard_that_awaits() {
    let task = tokio::spawn(async {
        let mut total = Cell::new(0);
        let mut tally = Machine::start_in_async(Tally::Asleep, &mut total).await;
        for (key, number) in [('w', 0), ('+', 4), ('z', 0), ('w', 0), ('+', 3), ('+', 2)] {
            tally.send_async((key, Cell::new(number)), &mut total).await.unwrap();
        }
        (tally.into_state(), total.get())
    });
    assert!(matches!(task.await.unwrap(), (Tally::Counting { count }, 5) if count.get() == 1));
}

#[derive(Debug, StateMachine)]
#[fsm(async, event = (char, Cell<u8>), context = Cell<u8>, queue = 1)]
enum Ledger {
    #[initial]
    #[on(('c', _) => Open(Machine::resume(Tally::Asleep)))]
    #[done({
        suspend().await;
        Closed
    })]
    Open(#[region] Machine<Tally>),
    #[terminal]
    Closed,
}

#[tokio::test]
async fn nor_does_anything_in_a_region() {
    let task = tokio::spawn(async {
        let mut total = Cell::new(0);
        let open = Ledger::Open(Machine::resume(Tally::Asleep));
        let mut ledger = Machine::start_in_async(open, &mut total).await;
        for key in ['w', '+', '+'] {
            ledger.send_async((key, Cell::new(1)), &mut total).await.unwrap();
        }
        ledger.tick_async(ms(1), &mut total).await;
        total.get()
    });
    assert_eq!(task.await.unwrap(), 1);
}

trait Sink<T> {
    fn put(&mut self, item: T) -> impl Future<Output = ()> + Send;
}

impl<T: Send> Sink<T> for Vec<T> {
    async fn put(&mut self, item: T) {
        suspend().await;
        self.push(item);
    }
}

/// Passes each item on when the next arrives.
#[derive(StateMachine)]
#[fsm(async, event = T, context = impl Sink<T>)]
enum Delay<T> {
    #[initial]
    #[on(item => Holding(item))]
    Empty,
    #[on(item => {
        ctx.put(_0).await;
        Holding(item)
    })]
    Holding(T),
}

fn spawn_delay<T, S>(items: Vec<T>, mut sink: S) -> tokio::task::JoinHandle<S>
where
    T: Send + 'static,
    S: Sink<T> + Send + 'static,
{
    tokio::spawn(async move {
        let mut delay = Machine::<Delay<T>>::start_async(&mut sink).await;
        for item in items {
            assert!(delay.send_async(item, &mut sink).await.is_ok());
        }
        sink
    })
}

#[tokio::test]
async fn generic_code_can_spawn_a_generic_machine() {
    assert_eq!(spawn_delay(vec!["a", "b", "c"], Vec::new()).await.unwrap(), ["a", "b"]);
}
