//! Go-to-definition, rename and diagnostics, on a valid machine.

use crate::server::{CURSOR, server};
use serde_json::{Value, json};
use std::collections::BTreeSet;

const SOURCE: &str = "
use fsm_core::{Machine, StateMachine};
pub struct Till { takings: u32 }
pub struct Broken;
pub enum Input { Coin(u32), Push, Kick }

#[derive(StateMachine)]
#[fsm(event = Input, context = Till, queue = 2)]
#[fsm(assert(Open requires Locked, _ reaches Working))]
#[group(Working = [Locked, Open], on(Kick => Broken(Broken)))]
#[group(Powered = [Working, Broken], exit(ctx.takings = 0))]
#[observe(let _ = step.target())]
pub enum Gate {
    #[initial]
    #[on(Coin(cents) if cents > 5 => { ctx.takings += cents; Open { credit: cents, .. } })]
    Locked,
    #[on(Coin(_) => Open { credit: credit + 1, uses: 0, })]
    #[when(*credit == 0 && elapsed > dt => Locked)]
    #[every(drain: 1s, *credit -= 1)]
    #[on(Kick if drain.remaining().is_some() => { drain.cancel(); })]
    #[enter(drain.restart())]
    #[on(Push => { if *uses > 3 { queue.raise(Input::Kick); } })]
    Open { credit: u32, uses: u8 },
    #[after(5s => history(Working))]
    #[on(Push => Working)]
    #[on(Kick => move mend(_0) -> enum Mended { Broken, })]
    Broken(Broken),
}

fn mend(part: Broken) -> Mended { Mended::Broken(part) }
pub fn is_shut(gate: &Machine<Gate>) -> bool {
    gate.is_in(GateGroup::Working) && gate.tag() == GateTag::Locked
}
";

const OTHER_FEATURES: &str = "
use fsm_core::{Machine, StateMachine};
pub enum Packet<'a> { Data(&'a [u8]), End }
pub trait Port { fn write(&mut self, bytes: &[u8]); }
async fn flush() {}

#[derive(StateMachine)]
#[fsm(event = Packet<'_>, context = impl Port, async)]
pub enum Link<T: Default> {
    #[initial]
    #[on(Data(bytes @ [_, ..]) | Packet::Data(bytes) => { ctx.write(bytes); flush().await })]
    #[when(let Some(_) = held => Self::Busy { held: held.unwrap(), .. })]
    #[on(other => { drop(other) })]
    Idle { held: Option<T> },
    #[on(End => Idle { held: Some(held) })]
    Busy { held: T, next: Option<Box<Self>> },
}

#[derive(StateMachine)]
#[fsm(event = char)]
pub enum Key {
    #[initial]
    #[on('a'..='z' => Up)]
    Down,
    #[terminal]
    Up,
}

#[derive(StateMachine)]
#[fsm(event = char)]
pub enum Board {
    #[initial]
    #[done(Typing)]
    Typing { #[region] key: Machine<Key> },
}

#[derive(Clone)]
pub enum Input { Typed(char), Poke }
pub struct Desk { limit: Option<core::time::Duration>, nothing: () }

#[derive(StateMachine)]
#[fsm(event = Input, context = Desk, clock)]
#[every(beat: 1min if ctx.limit.is_some(), beat.restart_with(ctx.limit))]
#[observe(beat.restart())]
pub enum Office {
    #[initial]
    #[after(hold: ctx.limit => Shut)]
    #[on(Poke if elapsed.as_secs() > 1 && hold.remaining().is_none() => { hold.restart(); })]
    #[exit(ctx.limit = Some(elapsed))]
    #[done(if key.is_terminal() => Shut)]
    Open {
        #[region(on(Typed(letter) if letter != ' ' => letter), context = &mut ctx.nothing)]
        key: Machine<Key>,
    },
    #[always(ctx.limit.is_none() => Open)]
    #[always(Open)]
    Shut,
}
";

/// Each call to `reads`, `writes` or `owns` holds a name to the type that the compiler gives it.
const FAILING_AND_STACKED: &str = "
use fsm_core::{Machine, StateMachine};
pub trait Bus { type Error; fn read(&mut self) -> Result<u8, Self::Error>; fn peek(&self) -> Result<u8, Self::Error>; }
pub struct Board<B> { bus: B }
#[derive(Clone)]
pub enum Key { Menu, Back, Quit, Digit(u8) }
fn reads<T>(_: Option<&T>) -> bool { true }
fn writes<T>(_: &mut T) {}
fn owns(_: u8) {}
fn sees(_: Option<PanelTag>) {}
fn hears(_: &Key) {}

#[derive(StateMachine)]
#[fsm(event = Key, context = for<B: Bus> Board<B>, error = B::Error, query, stack = 2, queue = 2)]
#[before(|event| hears(event))]
#[observe(|taken| { taken.transitioned(); })]
pub enum Panel {
    #[initial]
    #[enter(|from| { sees(from); ctx.bus.read()?; })]
    #[suspend(|to: Option<PanelTag>| sees(to))]
    #[wake(*level = ctx.bus.read()?)]
    #[on(Digit(0) if reads(Some(level)) && reads(Some(ctx)) => { writes(level); writes(ctx); })]
    #[on(Digit(1) if ctx.bus.peek()? > *level => Home { level: level + 1, ..self })]
    #[on(Digit(_) => try { writes(level); let spare = ctx.bus.read()?; Home { level, spare } })]
    #[on(Menu => { writes(level); push(Options(*level)) })]
    Home { level: u8, spare: u8 },
    #[on(Back => { owns(_0); pop })]
    #[on(Menu => Options(..self))]
    #[on(Quit => try { writes(_0); pop_all(Home { level: _0, spare: 0 }) })]
    #[after(1s => pop)]
    Options(u8),
}

#[derive(StateMachine)]
#[fsm(event = Key, context = for<B: Bus> Board<B>, error = B::Error, async)]
pub enum Device {
    #[initial]
    #[exit(ctx.bus.read()?)]
    #[exit(|to| assert!(to.is_none()))]
    #[on(Quit => try { ctx.bus.read()?; On { ..self } })]
    On { #[region] panel: Machine<Panel> },
}
";

/// The source with a cursor in it. `place` is some of its text, with the cursor.
fn at(place: &str) -> String {
    let text = place.replace(CURSOR, "");
    assert_eq!(SOURCE.matches(&text).count(), 1, "`{text}` must name one place");
    SOURCE.replace(&text, place)
}

fn offset(position: &Value) -> usize {
    let [line, column] = ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
    SOURCE.split_inclusive('\n').take(line).map(str::len).sum::<usize>() + column
}

fn places(places: &[&str]) -> BTreeSet<usize> {
    places.iter().map(|place| at(place).find(CURSOR).unwrap()).collect()
}

fn definitions(place: &str) -> BTreeSet<usize> {
    let answer = server().ask("definition", &at(place), json!({})).unwrap();
    answer.as_array().into_iter().flatten().map(|it| offset(&it["range"]["start"])).collect()
}

#[test]
fn names_lead_to_their_definitions() {
    let (locked, working, credit) = ("  ‸Locked,", "group(‸Working", "‸credit: u32");
    for (name, definition) in [
        ("[‸Locked, Open]", locked),
        ("[‸Working, Broken]", working),
        ("requires ‸Locked", locked),
        ("‸Open requires", "‸Open { credit: u32"),
        ("reaches ‸Working", working),
        ("=> ‸Locked", locked),
        ("‸credit: cents", credit),
        ("*‸credit == 0", credit),
        ("‸drain.cancel", "‸drain: 1s"),
    ] {
        assert_eq!(definitions(name), places(&[definition]), "from {name}");
    }
}

#[test]
fn a_group_as_a_target_also_leads_to_the_state_that_it_enters() {
    for target in ["=> ‸Working", "history(‸Working"] {
        assert_eq!(definitions(target), places(&["group(‸Working", "  ‸Locked,"]), "from {target}");
    }
}

/// The macro writes the event's path at the variant's place, so that errors land on the row.
#[test]
fn a_bare_event_leads_to_its_variant_and_its_enum() {
    assert_eq!(definitions("‸Coin(cents)"), places(&["‸Coin(u32)", "enum ‸Input"]));
}

#[test]
fn renaming_from_any_mention_changes_them_all() {
    for (old, new, places) in [
        (
            "Locked",
            "Shut",
            &["  ‸Locked,", "[‸Locked, Open]", "requires ‸Locked", "=> ‸Locked"][..],
        ),
        ("Working", "Sound", &["group(‸Working", "[‸Working,", "reaches ‸Working", "=> ‸Working"]),
        ("credit", "balance", &["‸credit: u32", "‸credit: cents", "*‸credit == 0"]),
        ("drain", "leak", &["‸drain: 1s", "‸drain.remaining", "‸drain.cancel", "‸drain.restart"]),
    ] {
        for place in places {
            let answer = server().ask("rename", &at(place), json!({ "newName": new }));
            let answer = answer.unwrap_or_else(|error| panic!("from {place}: {error}"));
            let files = answer["documentChanges"].as_array().unwrap().iter();
            let mut edits: Vec<_> = files.flat_map(|it| it["edits"].as_array().unwrap()).collect();
            edits.sort_by_key(|edit| offset(&edit["range"]["start"]));
            let mut renamed = SOURCE.to_owned();
            for edit in edits.iter().rev() {
                let range = offset(&edit["range"]["start"])..offset(&edit["range"]["end"]);
                renamed.replace_range(range, edit["newText"].as_str().unwrap());
            }
            assert_eq!(renamed, SOURCE.replace(old, new), "from {place}");
        }
    }
}

#[test]
fn only_a_mistake_is_underlined() {
    let messages = |source: &str| -> Vec<Value> {
        let answer = server().ask("diagnostic", source, json!({})).unwrap();
        answer["items"].as_array().unwrap().iter().map(|it| it["message"].clone()).collect()
    };
    assert_eq!(messages(SOURCE), [""; 0]);
    assert_eq!(messages(OTHER_FEATURES), [""; 0]);
    assert_eq!(messages(FAILING_AND_STACKED), [""; 0]);
    let typo = SOURCE.replace("=> Locked", "=> Lockd");
    assert_eq!(messages(&typo), ["unknown state `Lockd`; did you mean `Locked`?"]);
}
