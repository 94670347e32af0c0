//! A row is a match arm.

use fsm_core::{Machine, StateMachine};

mod input {
    #[derive(Debug, PartialEq)]
    pub enum Key {
        Up,
        Down,
        Left,
        Right,
        Escape,
        Char(char),
        Paste { text: String },
    }

    pub const QUIT: Key = Key::Escape;
}

#[derive(StateMachine)]
#[fsm(event = input::Key, context = Vec<String>)]
enum Editor {
    #[initial]
    #[on(| Up | input::Key::Down => {
        ctx.push("vertical".into());
    })]
    #[on(key @ (Left | Right) => {
        ctx.push(format!("{key:?}"));
    })]
    #[on(Char(c) if let Some(digit) = c.to_digit(10) => {
        ctx.push(format!("digit {digit}"));
    })]
    #[on(Char(c @ ('a'..='z' | '_')) => {
        ctx.push(c.into());
    })]
    #[on(Paste { text } if !text.is_empty() => {
        ctx.push(text);
    })]
    #[on(input::QUIT => Closed)]
    #[on(other if ctx.len() < 7 => {
        ctx.push(format!("other {other:?}"));
    })]
    Open,
    #[terminal]
    Closed,
}

#[test]
fn alternatives_bindings_paths_and_let_guards_work_as_in_match() {
    use input::Key::*;
    let (mut editor, mut seen) = (Machine::resume(Editor::Open), Vec::new());
    for key in [Up, Down, Right, Char('7'), Char('q'), Paste { text: "hi".into() }, Char('!')] {
        editor.send(key, &mut seen).unwrap();
    }
    assert_eq!(seen, ["vertical", "vertical", "Right", "digit 7", "q", "hi", "other Char('!')"]);
    let empty = || Paste { text: String::new() };
    assert_eq!(editor.send(empty(), &mut seen).unwrap_err().into_event(), empty());
    assert_eq!(editor.send(Escape, &mut seen).unwrap().target(), EditorTag::Closed);
    assert!(editor.send(Left, &mut seen).is_err());
}

const SPACE: char = ' ';

#[derive(Debug, PartialEq, StateMachine)]
#[fsm(event = (char, bool), exhaustive)]
enum Words {
    #[initial]
    #[on((SPACE, _) => {})]
    #[on((letter, shift) => Word(if shift { letter.to_ascii_uppercase() } else { letter }))]
    Gap,
    #[on((SPACE, _) => Gap)]
    #[on(_ => {})]
    Word(char),
}

#[test]
fn in_a_tuple_or_primitive_event_a_capitalised_name_is_a_constant() {
    let mut words = Machine::<Words>::start(&mut ());
    for key in [(' ', true), ('a', true), ('b', false)] {
        words.send(key, &mut ()).unwrap();
    }
    assert_eq!(words.state(), &Words::Word('A'));
}

#[derive(StateMachine)]
#[fsm(event = Option<u8>)]
enum Stream {
    #[initial]
    #[on(Some(_) => {})]
    #[on(None => Ended)]
    Open,
    #[terminal]
    Ended,
}

#[test]
fn a_generic_enum_can_be_the_event() {
    let mut stream = Machine::<Stream>::start(&mut ());
    assert_eq!(
        [Some(1), None].map(|item| stream.send(item, &mut ()).unwrap().transitioned()),
        [false, true]
    );
}

#[derive(Debug)]
enum Note {
    Text(String),
    Flush,
}

#[derive(StateMachine)]
#[fsm(event = Note, context = String)]
enum ByValue {
    #[initial]
    #[on(Text(ref mut text) => {
        text.push('!');
        ctx.push_str(text);
    })]
    #[on(Flush => Only)]
    Only,
}

#[derive(StateMachine)]
#[fsm(event = &mut Note)]
enum ByReference {
    #[initial]
    #[on(&mut Flush => Only)]
    #[on(Text(text) => {
        text.clear();
    })]
    Only,
}

#[test]
fn a_row_may_change_its_event() {
    let mut seen = String::new();
    let mut by_value = Machine::resume(ByValue::Only);
    for note in [Note::Text("hi".into()), Note::Flush] {
        by_value.send(note, &mut seen).unwrap();
    }
    let mut note = Note::Text(seen.clone());
    assert!(!Machine::resume(ByReference::Only).send(&mut note, &mut ()).unwrap().transitioned());
    assert_eq!(format!("{seen} {note:?}"), r#"hi! Text("")"#);
}

const _ESCAPE: u8 = 27;

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Prompt {
    #[initial]
    #[on(_ESCAPE => {})]
    #[on(_ => Prompt)]
    Prompt,
}

#[test]
fn a_constant_that_begins_with_an_underscore_is_not_a_binding() {
    let mut prompt = Machine::<Prompt>::start(&mut ());
    assert_eq!([27, 1].map(|key| prompt.send(key, &mut ()).unwrap().transitioned()), [false, true]);
}

#[test]
fn a_constant_of_the_event_type_is_not_taken_for_a_variant() {
    #[derive(Debug, PartialEq)]
    enum Command {
        Set(u8),
        Stop,
    }
    impl Command {
        const OFF: Self = Self::Set(0);
    }
    #[derive(StateMachine)]
    #[fsm(event = Command)]
    enum Dimmer {
        #[initial]
        #[on(Set(_) => Lit)]
        Dark,
        #[on(Command::OFF | Stop => Dark)]
        Lit,
    }
    let mut dimmer = Machine::resume(Dimmer::Dark);
    let states = [Command::Set(0), Command::Set(1), Command::Set(0), Command::Stop]
        .map(|command| dimmer.send(command, &mut ()).ok().map(|step| step.target()));
    assert_eq!(states, [Some(DimmerTag::Lit), None, Some(DimmerTag::Dark), None]);
}

#[test]
fn a_struct_of_constants_need_not_be_covered() {
    #[derive(Debug, PartialEq)]
    struct Status(u16);
    impl Status {
        const OK: Self = Self(200);
    }
    #[derive(StateMachine)]
    #[fsm(event = Status)]
    enum Request {
        #[initial]
        #[on(Status::OK => Answered)]
        Sent,
        #[terminal]
        Answered,
    }
    let mut request = Machine::resume(Request::Sent);
    assert!(request.send(Status(404), &mut ()).is_err());
    assert!(request.send(Status(200), &mut ()).unwrap().transitioned());
}
