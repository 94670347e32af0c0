//! Feeds the whole pipeline mutated tables. It must neither panic nor hang.

use crate::tokens::{contents, regroup};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::panic::catch_unwind;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

const CASES: u64 = 840;

const TABLES: [&str; 7] = [
    r#"
    #[fsm(event = Input<'_>, context = Board<'_, impl Pin + Fn(&u8) -> u8>, tag = Name, exhaustive, crate = ::a::b)]
    #[fsm(typestate(Pay(cents: &u32), Note { text: String }), assert(B requires A, _ reaches C, C forbids A))]
    #[observe(log(step))]
    #[when(let Some(x) = ctx.hurt && x > 1 => B { n: x, .. })]
    #[after(2.5s => A)]
    pub enum M<'a, T: Clone = u8, const N: usize = 1> where T: 'a {
        #[initial]
        #[on(Pay(c @ (1..=9 | 20..)) | Input::Note { ref text, .. } if c < f::<A, B>() => { g(|a, b| a?); B { n: 1, t } })]
        #[every(f(), h() -> enum Pick { A, C })]
        A,
        #[fsm(allow(trap, shadowed))]
        #[exit(println!("{n:>t$}"))]
        #[on(_ => move k(t) -> enum Pick)]
        #[after(40us if *n > 1 => C(..))]
        B { n: u8, t: &'a [T; N] },
        #[terminal]
        C(Box<Self>),
    }"#,
    r#"
    #[fsm(event = E, context = dyn World, queue = 4, async)]
    #[group(G = [A, H], enter(a().await), on(X => deep_history(H, C { n: 1 })), after(1s => B))]
    #[group(H = [B, C], exit(queue.raise(X)), when(true => D), done(A))]
    enum M {
        #[initial] #[defer(Y(a, [b, ..]))] #[on(Z => history(G))] A,
        #[done({ x(); C { n: 2 } })] B { #[region] r: Machine<R> },
        #[update(if elapsed > dt { *n += 1 })] #[on(Y(..) => move f(n) -> enum P { A, D })] C { n: u8 },
        #[on(Z => G)] D,
    }"#,
    r#"
    #[fsm(event = (u8, bool), allow(unused_event))]
    enum M { #[initial] #[on((b'a'..=b'z', true) => B)] #[on((-1 | 2, _) => {})] A, #[on((_, false) => A)] B }"#,
    r#"
    #[fsm(event = wire::E<'_, T, u8>, context = World, clock, typestate, assert(A requires C, C reaches A))]
    #[every(beat: ctx.period if ctx.on, hold.remaining())]
    #[group(G = [A, B], after(idle: 5min => C), always(ctx.n > 1 => B { n: 0 }), exit(idle.cancel()))]
    enum M<T> {
        #[initial] #[after(hold: 90s if elapsed > idle.remaining() => { hold.restart(); })] #[on(X => B { n: 1 })] A,
        #[always(let Some(x) = f(n) => D(x))] #[always(g() -> enum P { A, C })] #[every(2h if *n > 0, *n -= 1)] B { n: u8 },
        #[always(history(G))] C,
        #[terminal] D(T),
    }"#,
    r#"
    #[fsm(event = E, context = World, queue = 2)]
    #[dropped(|rejected| log(rejected))]
    #[expect(unused, reason = "none")]
    enum M {
        #[initial] #[done(if ctx.won => B)] #[done(if let Some(x) = ctx.next => { f(x); })] #[done(A)]
        A(#[region(on(X(n) | Y { n } if n > 0 => Inner::Z(n)), on(_ => Inner::W), bubble)] Machine<R>),
        #[on(X(_) => A)] B { #[region(context = &mut ctx.part, bubble)] r: Machine<R> },
    }"#,
    r#"
    #[fsm(event = E, context = for<'a, P: Pin> Board<'a, P>, error = P::Error, query, typestate, tag_attr(repr(u8)))]
    #[before(|event: &E| log(event))]
    enum M {
        #[initial] #[exit(move |to| -> () { f(to) })] #[on(X if g(n)? => try { let (m, _): (u8, u8) = h()?; B { m, ..self } })] A { n: u8 },
        #[every(1s, *n = k!(m)?)] #[on(X => try { f()?; })] #[on(Y => { k!(); A { ..self } })] B { n: u8, m: u8 },
    }"#,
    r#"
    #[fsm(event = E, context = World, error = Fault, stack = 3, queue = 1, query, async)]
    #[group(G = [B, C], suspend(f()?), wake(|from| g(from)), on(Z => pop_all(A)))]
    enum M {
        #[initial] #[enter(|_| f().await?)] #[enter(g()?)] #[on(X => push(G))] #[done(try { f()?; push(C(1)) })]
        A(#[region(context = &mut ctx.part)] Machine<R>),
        #[on(Y => pop)] #[after(1s => { f(); push(C(..)) })] B,
        #[always(f()? => { g(_0); pop })] #[on(X => C(..self))] C(u8),
    }"#,
];

/// Tokens that no table above has.
const STRAYS: &str = r#"r#type r#Self_ _ self Self super crate ctx return 巡逻 0 0s 1e9s 'a' "{" 340282366920938463463374607431768211455 $ @ ; ? ! - () [] {}"#;

struct Mutator {
    random: fastrand::Rng,
    /// Every token and group of every table.
    pool: Vec<TokenTree>,
}

fn flatten(tokens: TokenStream, pool: &mut Vec<TokenTree>) {
    for token in tokens {
        if let TokenTree::Group(group) = &token {
            flatten(group.stream(), pool);
        }
        pool.push(token);
    }
}

impl Mutator {
    /// Changes only the arguments of attributes, so that the input is still an enum.
    fn mutate(
        &mut self,
        tokens: Vec<TokenTree>,
        in_attribute: bool,
        in_arguments: bool,
    ) -> Vec<TokenTree> {
        let mut output: Vec<TokenTree> = Vec::new();
        for token in tokens {
            let token = match &token {
                TokenTree::Group(group) => {
                    let opens_attribute =
                        output.last().is_some_and(|last| crate::tokens::is_punct(last, '#'));
                    regroup(
                        group,
                        &self.mutate(
                            contents(group),
                            opens_attribute,
                            in_arguments || in_attribute,
                        ),
                    )
                }
                _ => token,
            };
            let other = self.pool[self.random.usize(..self.pool.len())].clone();
            match self.random.u32(..500) {
                _ if !in_arguments => output.push(token),
                0 => {}
                1 => output.push(other),
                2 => output.extend([other, token]),
                3 => output.extend([token.clone(), token]),
                4 => output.insert(self.random.usize(..=output.len()), token),
                5 => {
                    output = vec![
                        Group::new(Delimiter::None, output.into_iter().collect()).into(),
                        token,
                    ]
                }
                6 => output.push(Group::new(Delimiter::None, token.into()).into()),
                7 => output = vec![token],
                8 => break,
                _ => output.push(token),
            }
        }
        output
    }
}

/// A table that is wrong to begin with would seldom reach the later stages.
#[test]
fn the_tables_with_errors_and_a_stack_are_valid() {
    for table in TABLES.iter().filter(|table| table.contains("error =")) {
        let output = crate::derive(table.parse().unwrap()).to_string();
        assert_eq!(output.find("compile_error").map(|at| &output[at..][..200]), None, "{table}");
    }
}

#[test]
fn mutated_tables_never_panic_or_hang() {
    let (progress, watched) = channel();
    let worker = std::thread::spawn(move || {
        let tables = TABLES.map(|table| table.parse::<TokenStream>().unwrap());
        let mut mutator = Mutator { random: fastrand::Rng::with_seed(1), pool: Vec::new() };
        for tokens in tables.iter().cloned().chain([STRAYS.parse().unwrap()]) {
            flatten(tokens, &mut mutator.pool);
        }
        let mut rejected = 0;
        for (_, table) in (0..CASES).zip(tables.iter().cycle()) {
            let input: TokenStream = mutator
                .mutate(table.clone().into_iter().collect(), false, false)
                .into_iter()
                .collect();
            progress.send(input.to_string()).unwrap();
            let output = catch_unwind(|| crate::derive_for_editor(input).to_string()).unwrap();
            assert!(
                output.contains("StateMachine for"),
                "no impl is left for the code that uses the machine"
            );
            rejected += u64::from(output.contains("compile_error"));
        }
        rejected
    });
    let mut current = String::new();
    loop {
        match watched.recv_timeout(Duration::from_secs(60)) {
            Ok(input) => current = input,
            Err(RecvTimeoutError::Timeout) => panic!("the derive hangs on {current}"),
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    let rejected = worker.join().unwrap_or_else(|_| panic!("the derive fails on {current}"));
    assert!(
        rejected > CASES / 4 && rejected < CASES,
        "{rejected} rejected: both paths must be exercised"
    );
}
