//! What each method takes and gives.

use fsm_core::{Machine, Refused, StateMachine};
use std::time::Duration;

#[derive(Debug, PartialEq)]
enum Command<'a> {
    Write(&'a [u8], bool),
    Seek { to: (u8, u8) },
    Close,
    Abort,
}

#[derive(Debug, StateMachine)]
#[fsm(event = Command<'_>, context = impl Extend<u8>)]
#[fsm(typestate(Write(bytes: &[u8], last: bool), Seek { to: (u8, u8) }))]
#[on(Abort => Closed)]
enum File<'name, T: Clone, const N: usize>
where
    T: Default,
{
    #[initial]
    #[on(Seek { to: (row, _) } => Open([(); N].map(|()| T::default()), row))]
    Named { name: &'name str },
    #[on(Write(bytes, false) => {
        ctx.extend(bytes.iter().copied());
    })]
    #[on(Write([], true) => Closed)]
    #[on(Close => Closed)]
    #[after(1s => Closed)]
    Open([T; N], u8),
    #[terminal]
    Closed,
}

fn open(disk: &mut Vec<u8>) -> FileOpen<'static, u16, 2> {
    FileNamed::new("notes", disk).seek((7, 0), disk)
}

#[test]
fn structs_have_the_enums_generics_and_their_states_fields() {
    let file = open(&mut Vec::new());
    assert_eq!((file.0, file.1), ([0, 0], 7));
    assert_eq!(format!("{file:?}"), "FileOpen([0, 0], 7)");
}

#[test]
fn several_outcomes_are_an_enum_in_which_a_stay_gives_the_state_itself() {
    let mut disk = Vec::new();
    let short_lived = vec![1, 2];
    let FileOpenOnWrite::Open(file) =
        open(&mut disk).write(&short_lived, false, &mut disk).unwrap()
    else {
        panic!("it should have stayed");
    };
    drop(short_lived);
    assert_eq!(format!("{:?}", file.write(&[], true, &mut disk).unwrap()), "Closed(FileClosed)");
    assert_eq!(disk, [1, 2]);
}

#[test]
fn a_refusal_gives_back_the_state_and_the_event() {
    let mut disk = Vec::new();
    let refused: Refused<FileOpen<u16, 2>, Command> =
        open(&mut disk).write(&[9], true, &mut disk).unwrap_err();
    assert_eq!(refused.to_string(), "state `Open` does not take the event `Write([9], true)`");
    let (file, event) = refused.into_parts();
    assert_eq!((file.1, event), (7, Command::Write(&[9], true)));
}

#[test]
fn a_shared_row_is_a_method_of_each_state() {
    let mut disk = Vec::new();
    let first: FileClosed<u16, 2> = FileNamed::new("notes", &mut disk).abort(&mut disk);
    let closed = [first, open(&mut disk).abort(&mut disk), open(&mut disk).close(&mut disk)];
    assert!(closed.map(Machine::from).iter().all(Machine::is_terminal));
}

#[test]
fn conversions_and_stays_keep_the_clock() {
    let mut disk = Vec::new();
    let mut machine = Machine::from(open(&mut disk));
    machine.tick(Duration::from_millis(400), &mut disk);
    let file = FileOpen::try_from(machine).unwrap();
    let Ok(FileOpenOnWrite::Open(file)) = file.write(&[1], false, &mut disk) else {
        panic!("it should have stayed")
    };
    assert_eq!(Machine::from(file).next_deadline(), Some(Duration::from_millis(600)));
}

#[derive(Debug)]
enum Play {
    Move(u8),
    Loop,
    Quit,
}

/// Not `Debug`.
struct Board(u8);

fn judge(Board(total): Board, squares: u8) -> Judged {
    if total + squares > 9 {
        Judged::Won
    } else {
        Judged::Playing { board: Board(total + squares) }
    }
}

#[derive(StateMachine)]
#[fsm(event = Play, typestate(Move(squares: u8)))]
enum Game {
    #[initial]
    #[on(Move(squares) => move judge(board, squares) -> enum Judged { Playing, Won })]
    #[on(Loop => (board.0 > 5).then_some(Skip::Won) -> enum Skip { Won })]
    #[on(Quit if board.0 == 0 => Won)]
    Playing { board: Board },
    #[on(Loop => Playing { board: Board(0) })]
    #[on(_ => {})]
    Won,
}

#[test]
fn choices_are_outcomes_and_no_context_means_no_argument() {
    let GamePlayingOnMove::Playing(game) = GamePlaying::new(Board(0)).r#move(4) else {
        panic!("won early")
    };
    let GamePlayingOnLoop::Playing(game) = game.r#loop() else { panic!("`None` should stay") };
    let (game, _) = game.quit().err().unwrap().into_parts();
    let GamePlayingOnMove::Won(won) = game.r#move(6) else { panic!("it should have won") };
    let again: GamePlaying = won.quit().r#move(1).r#loop();
    assert_eq!(again.board.0, 0);
}

#[test]
fn a_typestate_is_no_larger_than_its_fields() {
    assert_eq!((size_of::<GamePlaying>(), size_of::<GameWon>()), (1, 0));
}

#[test]
fn an_event_may_borrow_one_of_the_enums_parameters() {
    enum Offer<'a, T> {
        Put(&'a T),
        Seal,
    }
    #[derive(StateMachine)]
    #[fsm(event = Offer<'_, T>, typestate(Put(value: &T)))]
    enum Jar<T: Clone + Default + PartialEq> {
        #[initial]
        #[on(Put(value) => Full(value.clone()))]
        Empty,
        #[on(Seal if *_0 == T::default() => Empty)]
        #[on(Seal => Sealed)]
        Full(T),
        #[terminal]
        Sealed,
    }
    assert!(matches!(JarEmpty::new().put(&0).seal(), JarFullOnSeal::Empty(_)));
    assert!(matches!(JarEmpty::new().put(&1).seal(), JarFullOnSeal::Sealed(_)));
}
