//! The typestate view of groups and history.

use crate::{Log, ms};
use fsm_core::{Machine, StateMachine};

#[derive(Debug)]
enum Command {
    Open,
    Write(char),
    Lock,
    Unlock,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Command, context = Log, typestate(Write(letter: char)))]
#[group(
    Session = [Blank, Draft],
    enter(ctx.note("+session")),
    exit(ctx.note("-session")),
    on(Lock => Locked),
    after(100ms => Locked),
)]
enum Editor {
    #[initial]
    #[on(Write(letter) => Draft { text: letter.into() })]
    Blank,

    #[enter(ctx.note("+draft"))]
    #[on(Write(letter) => {
        text.push(letter);
    })]
    Draft { text: String },

    #[on(Open => Session)]
    #[on(Unlock => history(Session))]
    Locked,
}

#[test]
fn a_groups_rows_are_methods_of_its_members_and_its_hooks_run() {
    let mut log = Log::default();
    let locked: EditorLocked = EditorBlank::new(&mut log).write('a', &mut log).lock(&mut log);
    let blank: EditorBlank = locked.open(&mut log);
    let _: EditorLocked = blank.lock(&mut log);
    assert_eq!(log.take(), "+session +draft -session +session -session");
}

#[test]
fn history_gives_an_enum_of_the_states_that_it_can_restore() {
    let mut log = Log::default();
    let draft = EditorBlank::new(&mut log).write('h', &mut log).write('i', &mut log);
    match draft.lock(&mut log).unlock(&mut log) {
        EditorLockedOnUnlock::Draft(draft) => assert_eq!(draft.text, "hi"),
        EditorLockedOnUnlock::Blank(_) => panic!("the draft was lost"),
    }
}

#[test]
fn history_and_group_clocks_survive_both_conversions() {
    let mut log = Log::default();
    let mut editor = Machine::from(EditorBlank::new(&mut log));
    editor.tick(ms(30), &mut log);

    let draft = EditorBlank::try_from(editor).unwrap().write('a', &mut log);
    let editor = Machine::from(draft.lock(&mut log));
    let EditorLockedOnUnlock::Draft(draft) =
        EditorLocked::try_from(editor).unwrap().unlock(&mut log)
    else {
        panic!("the draft was lost")
    };
    assert_eq!(Machine::from(draft).next_deadline(), Some(ms(70)));
}
