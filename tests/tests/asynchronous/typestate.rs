//! With `async`, typestate methods are async too.

use crate::Log;
use fsm_core::prelude::*;

#[derive(Debug, PartialEq)]
enum Command {
    Login(u32),
    Logout,
}

#[derive(Debug, StateMachine)]
#[fsm(async, event = Command, context = Log, typestate(Login(pin: u32)))]
#[group(Inside = [Member], exit(ctx.wait("-inside").await), on(Logout => Guest))]
enum Session {
    #[initial]
    #[enter(ctx.wait("+guest").await)]
    #[on(Login(pin) if ctx.ask(pin == 1234).await => {
        ctx.wait("welcome").await;
        Member { pin }
    })]
    Guest,
    Member {
        pin: u32,
    },
}

#[tokio::test]
async fn methods_await_the_same_rows_and_hooks() {
    let task = tokio::spawn(async {
        let mut log = Log::default();
        let guest = SessionGuest::new(&mut log).await;
        let (guest, refused) = guest.login(1, &mut log).await.unwrap_err().into_parts();
        assert_eq!(refused, Command::Login(1));

        let member: SessionMember = guest.login(1234, &mut log).await.unwrap();
        assert_eq!(member.pin, 1234);
        let guest: SessionGuest = member.logout(&mut log).await;
        (Machine::from(guest).tag(), log.take())
    });
    let expected = "+guest guard guard welcome -inside +guest";
    assert_eq!(task.await.unwrap(), (SessionTag::Guest, expected.into()));
}
