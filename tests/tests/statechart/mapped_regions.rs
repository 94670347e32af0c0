//! Regions with an event type and a context of their own.

use crate::ms;
use fsm_core::{Machine, StateMachine};

/// It is not `Clone`, since only a parent's event is copied.
#[derive(Debug)]
struct Amount(u32);

#[derive(Clone, StateMachine)]
#[fsm(event = Amount, context = Vec<u32>, allow(dead_end))]
enum Till {
    #[initial]
    #[enter(ctx.push(100))]
    #[exit(ctx.push(200))]
    #[every(10ms, ctx.push(300))]
    #[on(self::Amount(amount @ 1..) => {
        ctx.push(amount);
    })]
    Open,
}

#[derive(Clone, Debug)]
enum Sale<'a> {
    Cash(u32),
    Card { cents: u32 },
    Gift(&'a str),
    Close,
    Reopen,
}

#[derive(Default)]
struct Books {
    cash: Vec<u32>,
    card: Vec<u32>,
    passed_by: u32,
}

#[derive(StateMachine)]
#[fsm(event = Sale<'_>, context = Books)]
#[group(Day = [Trading])]
enum Shop {
    #[initial]
    #[on(Close => Shut)]
    #[on(_ => {
        ctx.passed_by += 1;
    })]
    Trading {
        #[region(
            on(Cash(cents) if cents < 50 => Amount(cents)),
            on(Cash(_) => Amount(50)),
            context = &mut ctx.cash
        )]
        cash: Machine<Till>,
        #[region(on(Card { cents } | Cash(cents @ 7) => Amount(cents)), context = &mut ctx.card)]
        #[region(on(Gift(code) if !code.is_empty() => Amount(code.parse().unwrap())))]
        card: Machine<Till>,
    },
    #[on(Reopen => deep_history(Day))]
    Shut,
}

fn after(sales: &[Sale]) -> Books {
    let (mut books, open) = (Books::default(), || Machine::resume(Till::Open));
    let mut shop = Machine::resume(Shop::Trading { cash: open(), card: open() });
    for sale in sales {
        shop.send(sale.clone(), &mut books).unwrap();
    }
    books
}

#[test]
fn each_region_gets_the_first_mapping_that_matches() {
    let books = after(&[Sale::Cash(7), Sale::Cash(90), Sale::Card { cents: 3 }, Sale::Gift("12")]);
    assert_eq!((books.cash, books.card, books.passed_by), (vec![7, 50], vec![7, 3, 12], 0));
}

#[test]
fn the_parent_gets_what_is_not_mapped_and_what_the_child_rejects() {
    let books = after(&[Sale::Reopen, Sale::Gift(""), Sale::Cash(0)]);
    assert_eq!((books.cash, books.card, books.passed_by), (vec![], vec![], 3));
}

#[test]
fn hooks_and_ticks_get_the_childs_context_through_history_too() {
    let books = &mut Books::default();
    let mut shop = Machine::<Shop>::start(books);
    shop.advance(ms(6), books);
    shop.send(Sale::Close, books).unwrap();
    shop.send(Sale::Reopen, books).unwrap();
    shop.advance(ms(4), books);
    shop.stop(books);
    assert_eq!([&books.cash, &books.card], [&[100, 200, 100, 300, 200]; 2]);
}

#[test]
fn a_context_may_be_built_for_each_call() {
    #[derive(StateMachine)]
    enum Timer {
        #[initial]
        #[after(5ms => Rung)]
        Set,
        #[terminal]
        Rung,
    }
    #[derive(StateMachine)]
    #[fsm(context = Books)]
    enum Break {
        #[initial]
        #[done(Over)]
        Resting(#[region(context = &mut ())] Machine<Timer>),
        #[terminal]
        Over,
    }
    let books = &mut Books::default();
    assert_eq!(Machine::<Break>::start(books).advance(ms(5), books).target(), BreakTag::Over);
}
