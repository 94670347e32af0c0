//! Errors that depend on a generic context or a generic child.

use crate::{Fault, Log, failed};
use fsm_core::prelude::{TryHandleAsync, TryRunAsync};
use fsm_core::{
    AsyncErrorOf, ErrorOf, Failure, Handle, Machine, QueryErrorOf, Start, StateMachine, TryHandle,
    TryQuery,
};
use std::convert::Infallible;

trait Pin {
    type Error;
    fn set(&mut self) -> Result<(), Self::Error>;
}

impl Pin for Log {
    type Error = Fault;

    fn set(&mut self) -> Result<(), Fault> {
        self.step("set").map(drop)
    }
}

struct Board<'a, P>(&'a mut P);

#[derive(StateMachine)]
#[fsm(event = (), context = for<P: Pin> Board<'_, P>, error = P::Error, query)]
enum Led {
    #[initial]
    #[on(() => try {
        ctx.0.set()?;
        Lit
    })]
    Dark,
    #[terminal]
    Lit,
}

#[derive(StateMachine)]
#[fsm(event = (), context = for<P: Pin> Board<'_, P>, error = P::Error, query, stack = 1)]
enum Panel {
    #[initial]
    #[done(push(Ready))]
    Testing(#[region] Machine<Led>),
    #[enter(ctx.0.set()?)]
    #[on(() => pop)]
    Ready,
}

#[test]
fn the_error_may_name_a_parameter_of_the_context() {
    let mut log = Log::failing(&["set"]);
    let mut panel = Machine::<Panel>::try_start(&mut Board(&mut log)).unwrap();
    assert_eq!(panel.try_can((), &Board(&mut log)), Ok(true));
    assert_eq!(panel.try_send((), &mut Board(&mut log)), failed("set"));
    log.mend();
    assert_eq!(panel.try_send((), &mut Board(&mut log)).unwrap().target(), PanelTag::Ready);
    assert_eq!(log.mend(), "set, set");
}

#[derive(StateMachine)]
#[fsm(event = (), context = Log, error = Fault)]
enum Risky {
    #[initial]
    #[on(() => try {
        ctx.step("risk")?;
        Over
    })]
    Ready,
    #[terminal]
    Over,
}

#[derive(StateMachine)]
#[fsm(event = (), context = Log)]
enum Safe {
    #[initial]
    #[on(() => Over)]
    Ready,
    #[terminal]
    Over,
}

#[derive(StateMachine)]
#[fsm(event = (), context = Log, error = ErrorOf<S, Log>)]
enum Passes<S: Start + TryHandle<(), Log>> {
    #[initial]
    #[done(Over)]
    Running(#[region] Machine<S>),
    #[terminal]
    Over,
}

#[derive(StateMachine)]
#[fsm(event = (), context = Log, error = Fault)]
enum Converts<S: Start + TryHandle<(), Log>, T: Start + Handle<(), Log>>
where
    Fault: From<ErrorOf<S, Log>>,
{
    #[initial]
    #[done(Over)]
    Running(#[region] Machine<S>, #[region] Machine<T>),
    #[terminal]
    Over,
}

/// Whether one event ends a machine.
fn ends<S: Start + TryHandle<(), Log>>(log: &mut Log) -> Result<bool, ErrorOf<S, Log>> {
    let mut machine = Machine::<S>::try_start(log).map_err(|it| it.into_parts().1)?;
    match machine.try_send((), log) {
        Err(Failure::Failed(error)) => Err(error),
        Ok(_) | Err(Failure::Rejected(_)) => Ok(machine.is_terminal()),
    }
}

#[test]
fn a_generic_child_may_fail_or_not() {
    let mut log = Log::failing(&["risk"]);
    assert_eq!(ends::<Safe>(&mut log), Ok::<_, Infallible>(true));
    assert_eq!(ends::<Passes<Safe>>(&mut log), Ok(true));
    assert_eq!(ends::<Passes<Risky>>(&mut log), Err(Fault("risk")));
    assert_eq!(ends::<Converts<Risky, Safe>>(&mut log), Err(Fault("risk")));
    assert_eq!(ends::<Converts<Risky, Safe>>(&mut Log::default()), Ok(true));
}

struct Rack<P, const N: usize>([P; N]);

#[derive(Debug)]
enum Switch {
    On,
}

#[derive(Debug, StateMachine)]
#[fsm(
    event = Switch,
    context = for<P: Pin, const N: usize> Rack<P, N>,
    error = P::Error,
    typestate,
    async
)]
enum Strip<T: Default> {
    #[initial]
    #[on(On => try {
        ctx.0.iter_mut().try_for_each(P::set)?;
        Lit(T::default(), N)
    })]
    Dark,
    #[terminal]
    Lit(T, usize),
}

#[tokio::test]
async fn rows_and_typestates_may_name_those_parameters_too() {
    let task = tokio::spawn(async {
        let mut rack = Rack([Log::default(), Log::failing(&["set"])]);
        let dark = StripDark::<u8>::new(&mut rack).await;
        let (dark, why) = dark.on(&mut rack).await.unwrap_err().into_parts();
        assert!(matches!(why, Failure::Failed(Fault("set"))));
        rack.0[1].mend();
        dark.on(&mut rack).await.unwrap().1
    });
    assert_eq!(task.await.unwrap(), 2);
}

#[derive(StateMachine)]
#[fsm(event = (), context = Log, error = Fault, async)]
enum Remote {
    #[initial]
    #[on(() => try {
        ctx.step("remote")?;
        Over
    })]
    Ready,
    #[terminal]
    Over,
}

#[derive(StateMachine)]
#[fsm(event = (), context = Log, error = AsyncErrorOf<S, Log>, async)]
enum Proxy<S: Start>
where
    Machine<S>: TryHandleAsync<S, (), Log>,
{
    #[initial]
    #[done(Over)]
    Running(#[region] Machine<S>),
    #[terminal]
    Over,
}

#[tokio::test]
async fn a_generic_child_that_fails_may_be_async() {
    let task = tokio::spawn(async {
        let mut log = Log::failing(&["remote"]);
        let mut proxy = Machine::<Proxy<Remote>>::try_start_async(&mut log).await.unwrap();
        assert_eq!(proxy.try_send_async((), &mut log).await, failed("remote"));
        log.mend();
        proxy.try_send_async((), &mut log).await.unwrap().target()
    });
    assert_eq!(task.await.unwrap(), ProxyTag::Over);
}

#[derive(StateMachine)]
#[fsm(event = (), context = Log, error = Fault, query)]
enum Doubtful {
    #[initial]
    #[on(() if Err(Fault("guard"))? => Ready)]
    Ready,
}

#[derive(StateMachine)]
#[fsm(event = (), context = Log, error = Fault, query)]
enum Asks<S: Start + TryHandle<(), Log> + TryQuery<(), Log>>
where
    Fault: From<ErrorOf<S, Log>> + From<QueryErrorOf<S, (), Log>>,
{
    #[initial]
    #[on(() => Running)]
    Running(#[region] Machine<S>),
}

#[test]
fn a_generic_child_that_fails_may_be_asked() {
    let mut log = Log::default();
    let asks = Machine::<Asks<Doubtful>>::try_start(&mut log).unwrap();
    assert_eq!(asks.try_can((), &log), Err(Fault("guard")));
}
