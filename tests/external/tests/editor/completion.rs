//! Completion in each part of a row, finished or not.

use crate::server::server;
use serde_json::json;

/// A machine with one more attribute on the enum, and one more on the state `Open`.
fn machine(on_enum: &str, on_state: &str) -> String {
    format!(
        "use core::time::Duration;
        use fsm_core::StateMachine;
        struct Till {{ takings: u32, patience: Duration }}
        struct Ticket {{ serial: u32 }}
        enum Input {{ Coin(Ticket), Push, Note {{ worth: u32 }} }}

        #[derive(StateMachine)]
        #[fsm(event = Input, context = Till, queue = 2)]
        #[group(Working = [Locked, Open])]
        {on_enum}
        enum Gate {{
            #[initial]
            #[on(Coin(ticket) => Open {{ ticket, credit: 1 }})]
            #[on(Note {{ worth }} => Broken(worth))]
            Locked,
            {on_state}
            #[on(Push => Locked)]
            Open {{ ticket: Ticket, credit: u32 }},
            #[after(5s => Locked)]
            Broken(u32),
        }}"
    )
}

fn offered(source: &str) -> Vec<String> {
    let answer = server().ask("completion", source, json!({})).unwrap();
    let labels = answer["items"].as_array().into_iter().flatten().map(|item| &item["label"]);
    let name = |label: &str| label.split(['(', ' ', '{']).next().unwrap().to_owned();
    labels.map(|label| name(label.as_str().unwrap())).collect()
}

/// Each case is an attribute, and the names that it must offer. It must not offer those after a `!`.
fn check(place: fn(&str) -> String, cases: &[(&str, &str)]) {
    let failure = |(attribute, expected): &(&str, &str)| {
        let names = offered(&place(&format!("#[{attribute}]")));
        let has = |wanted: &str| names.iter().any(|name| name == wanted);
        let holds = |word: &str| word.strip_prefix('!').map_or(has(word), |word| !has(word));
        (!expected.split(' ').all(holds))
            .then(|| format!("{attribute}: expected {expected}, got {}", names.join(" ")))
    };
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn on_state(attribute: &str) -> String {
    machine("", attribute)
}

fn on_enum(attribute: &str) -> String {
    machine(attribute, "")
}

#[test]
fn patterns_offer_events() {
    let events = "Coin Push Note !Locked";
    check(
        on_state,
        &[
            ("on(‸)", events),
            ("on(Co‸)", events),
            ("on(co‸)", events),
            ("on(‸ => Locked)", events),
            ("on(Pu‸sh => Locked)", events),
            ("on(Input::‸)", events),
            ("on(Input::‸ => Locked)", events),
            ("on(Push | ‸ => Locked)", events),
            ("defer(‸)", events),
            ("on_run(‸)", events),
            ("on_run(notes @ No‸ => {})", events),
            ("on_run(notes @ Note { .. } => { notes.‸ })", "iter windows"),
            ("on(Note { ‸ })", "worth"),
            ("on(Coin(Ticket { se‸ }) => Locked)", "serial"),
        ],
    );
}

#[test]
fn guards_and_conditions_offer_what_is_in_scope() {
    check(
        on_state,
        &[
            ("on(Coin(paid) if ‸)", "paid ctx credit !dt"),
            ("on(Coin(paid) if paid.‸)", "serial"),
            ("on(Coin(paid) if ctx.‸ => Locked)", "takings"),
            ("when(‸)", "ctx ticket credit dt elapsed"),
            ("when(ctx.‸)", "takings"),
            ("when(ctx.‸ => Locked)", "takings !is_some"),
            ("when(ctx.tak‸ > 3 => Locked)", "takings"),
            ("when(elapsed.‸ => Locked)", "as_secs"),
            ("when(let 1 = ticket.‸ => Locked)", "serial"),
            ("after(1s if ticket.‸)", "serial"),
        ],
    );
}

#[test]
fn durations_are_expressions() {
    check(
        on_state,
        &[
            ("after(‸)", "ctx Duration"),
            ("after(ctx.‸)", "patience"),
            ("after(Duration::‸ => Locked)", "from_secs"),
            ("every(ctx.‸)", "patience"),
            ("every(ctx.‸, *credit += 1)", "patience"),
        ],
    );
}

#[test]
fn bodies_and_hooks_offer_what_is_in_scope() {
    check(
        on_state,
        &[
            ("on(Coin(paid) => { paid.‸ })", "serial"),
            ("on(Coin(paid) => { ctx.‸; Locked })", "takings"),
            ("on(Coin(_) => { let spare = 1; ‸ })", "spare credit queue Locked"),
            ("on(Coin(_) => { queue.‸ })", "raise"),
            ("when(let left = &ticket => { left.‸; Locked })", "serial"),
            ("on(Coin(_) => pick(ctx.‸) -> enum Next { Locked })", "takings"),
            ("update(‸)", "ctx credit dt"),
            ("every(1s, ticket.‸)", "serial"),
            ("enter(‸)", "ctx credit !dt"),
            ("exit(ticket.‸)", "serial"),
        ],
    );
    check(
        on_enum,
        &[
            ("observe(step.‸)", "target"),
            ("on(Push if ‸)", "ctx !credit"),
            ("group(Down = [Broken], enter(_0.‸))", "pow"),
            ("group(Down = [Broken], when(ctx.‸))", "takings"),
        ],
    );
}

#[test]
fn a_timer_is_offered_in_its_owner_and_inside_that() {
    check(
        |attribute| {
            machine("#[every(beat: 1s, ())]", &format!("#[after(hold: 9s => Locked)] {attribute}"))
        },
        &[
            ("on(Coin(_) => { hold.‸ })", "restart restart_with cancel remaining"),
            ("on(Coin(_) => { beat.‸; Locked })", "restart"),
            ("on(Coin(_) => { ho‸ })", "hold beat"),
            ("on(Coin(_) if hold.‸)", "remaining"),
            ("on(Coin(hold) => { hold.‸ })", "serial !restart"),
            ("enter(hold.‸)", "cancel"),
            ("after(other: ctx.‸)", "patience"),
            ("after(other: ‸ => Locked)", "ctx hold"),
            ("after(other: 1s => { other.‸ })", "restart"),
            ("every(other: 1s if ctx.‸, ())", "takings"),
        ],
    );
    check(
        |attribute| {
            machine(&format!("#[every(beat: 1s, ())] {attribute}"), "#[after(hold: 9s => Locked)]")
        },
        &[("observe(‸)", "beat !hold"), ("on(Push if ‸)", "beat !hold")],
    );
}

#[test]
fn always_and_done_offer_what_is_in_scope() {
    check(
        on_state,
        &[
            ("always(‸)", "ctx credit elapsed Locked !dt"),
            ("always(ctx.‸ => Locked)", "takings"),
            ("always(*credit == 0 => Lo‸)", "Locked"),
            ("done(if ‸)", "ctx credit !elapsed"),
            ("done(if ticket.‸ => Locked)", "serial"),
        ],
    );
    check(
        |attribute| machine("#[fsm(clock)]", attribute),
        &[("on(Coin(_) if elapsed.‸)", "as_secs"), ("exit(‸)", "elapsed !dt")],
    );
}

#[test]
fn code_that_can_fail_offers_what_is_in_scope() {
    check(
        |attribute| machine("#[fsm(error = core::num::TryFromIntError)]", attribute),
        &[
            ("on(Coin(paid) if u8::try_from(paid.serial)?.‸)", "pow"),
            ("on(Coin(paid) => try { ‸ })", "paid ctx credit Locked"),
            ("on(Coin(paid) => try { paid.‸; Locked })", "serial"),
            ("on(Coin(_) => try { let small = u8::try_from(*credit)?; Lo‸ })", "Locked"),
            ("on(Coin(_) => try { let small = u8::try_from(*credit)?; Broken(small.‸) })", "pow"),
            ("on(Coin(paid) => try { let credit = paid; Broken(credit.‸) })", "serial !pow"),
            ("on(Coin(_) => try { Open { ‸ } })", "ticket credit !ctx"),
        ],
    );
}

#[test]
fn a_stack_offers_its_words_and_their_targets() {
    check(
        |attribute| machine("#[fsm(stack = 2)]", attribute),
        &[
            ("on(Coin(_) => ‸)", "push pop pop_all Locked"),
            ("on(Coin(_) => pop‸)", "pop pop_all"),
            ("on(Coin(_) => push(‸))", "Locked Working"),
            ("on(Coin(_) => pop_all(Lo‸))", "Locked"),
            ("on(Coin(_) => push(Open { ‸ }))", "ticket credit !ctx"),
            ("on(Coin(_) => { ctx.takings = 0; push(Broken(ticket.‸)) })", "serial"),
            ("on(Coin(_) => { ticket.‸; pop })", "serial"),
            ("suspend(ticket.‸)", "serial"),
        ],
    );
    check(on_state, &[("on(Coin(_) => ‸)", "Locked !push !pop")]);
}

#[test]
fn the_parameter_of_a_hook_has_its_type() {
    check(
        on_state,
        &[
            ("enter(|from| ‸)", "from ctx credit"),
            ("enter(|from| from.‸)", "is_some"),
            ("exit(|to| { ticket.‸ })", "serial"),
            ("wake(|ticket| ticket.‸)", "is_some !serial"),
        ],
    );
    check(
        on_enum,
        &[
            ("before(|event| ‸)", "event ctx !step !queue"),
            ("before(|event| if let Input::Coin(paid) = event { paid.‸ })", "serial"),
            ("dropped(|rejected| ‸)", "rejected ctx !step !queue"),
            ("dropped(|rejected| rejected.‸)", "event reason"),
            ("observe(|taken| taken.‸)", "target"),
        ],
    );
}

#[test]
fn questions_and_named_parameters_offer_what_is_in_scope() {
    check(
        |attribute| machine("#[fsm(query)]", attribute),
        &[
            ("on(Coin(_) if ctx.‸)", "takings"),
            ("on(Coin(_) if ticket.‸ => Locked)", "serial"),
            ("on(Coin(credit) => { credit.‸ })", "serial !pow"),
        ],
    );
    check(
        |attribute| {
            machine("", attribute).replace("context = Till", "context = for<P: Iterator> P")
        },
        &[("enter(ctx.‸)", "next")],
    );
}

#[test]
fn the_options_of_a_region_are_code() {
    check(
        |attribute| {
            let field = format!("Broken(u32, {attribute} fsm_core::Machine<Gate>),");
            machine("", "").replace("Broken(u32),", &field)
        },
        &[
            ("region(on(‸))", "Coin Push !Locked"),
            ("region(on(Coin(paid) if paid.‸))", "serial"),
            ("region(on(Coin(paid) => paid.‸))", "serial"),
            ("region(bubble, on(Push => 1), context = &mut ctx.‸)", "takings"),
        ],
    );
}

#[test]
fn targets_offer_states_and_groups() {
    let places = "Locked Broken Working";
    check(
        on_state,
        &[
            ("on(Coin(_) => ‸)", "Locked Working history"),
            ("on(Coin(_) => Lo‸)", places),
            ("on(Coin(_) => Locked‸)", places),
            ("on(Coin(_) => Bro‸(1))", places),
            ("on(Coin(_) => Self::‸)", places),
            ("after(1s => { ctx.takings += 1; Lo‸ })", places),
            ("done(‸)", places),
            ("on(Coin(_) => history(‸))", "Working"),
            ("on(Coin(_) => history(Working, Lo‸))", "Locked"),
            ("update(pick() -> enum Next { Locked, ‸ })", "Broken !ctx"),
        ],
    );
}

#[test]
fn a_target_offers_its_fields_and_their_values() {
    check(
        on_state,
        &[
            ("on(Coin(_) => Open { ‸ })", "ticket credit !ctx"),
            ("on(Coin(_) => Open { cr‸ })", "credit"),
            ("on(Coin(_) => Open { credit: 1, ‸ })", "ticket !credit"),
            ("on(Coin(_) => Open { ti‸, .. })", "ticket"),
            ("on(Coin(_) => Open { ‸, .. })", "ticket credit"),
            ("on(Coin(_) => Open { cr‸, ..self })", "credit"),
            ("on(Coin(paid) => Open { credit: paid.‸, ..self })", "serial"),
            ("on(Coin(paid) => Open { credit: ‸ })", "paid ctx"),
            ("on(Coin(paid) => Open { ticket, credit: paid.‸ })", "serial"),
            ("on(Coin(paid) => Broken(‸))", "paid ctx"),
            ("on(Coin(_) => Broken(ticket.‸))", "serial"),
        ],
    );
}

#[test]
fn members_and_rules_offer_states_and_groups() {
    let places = "Broken Working !Till";
    check(
        on_enum,
        &[
            ("group(All = [‸])", places),
            ("group(All = [Working, Br‸])", "Broken"),
            ("fsm(assert(‸))", places),
            ("fsm(assert(Open requires ‸))", places),
            ("fsm(assert(_ reaches Lo‸))", "Locked"),
        ],
    );
}
