//! A machine with 24 states and 120 rows, whose chart is larger than any window.

use fsm_core::inspect::Recorder;
use fsm_core::{Machine, StateMachine};

macro_rules! crowded {
    ($($(#[$mark:ident])? $state:ident => $a:ident $b:ident $c:ident $d:ident $e:ident,)*) => {
        #[derive(StateMachine)]
        #[fsm(event = char)]
        enum Crowded {
            $(
                $(#[$mark])?
                #[on('a' => $a)]
                #[on('b' => $b)]
                #[on('c' => $c)]
                #[on('d' => $d)]
                #[on('e' => $e)]
                $state,
            )*
        }
    };
}

crowded! {
    #[initial]
    A => B C F L X,
    B => C D G M A,
    C => D E H N B,
    D => E F I O C,
    E => F G J P D,
    F => G H K Q E,
    G => H I L R F,
    H => I J M S G,
    I => J K N T H,
    J => K L O U I,
    K => L M P V J,
    L => M N Q W K,
    M => N O R X L,
    N => O P S A M,
    O => P Q T B N,
    P => Q R U C O,
    Q => R S V D P,
    R => S T W E Q,
    S => T U X F R,
    T => U V A G S,
    U => V W B H T,
    V => W X C I U,
    W => X A D J V,
    X => A B E K W,
}

/// Takes one step for each letter from `a` to `e`.
pub fn crowded_recording(letters: &str) -> Recorder {
    let recorder = Recorder::new();
    let mut machine = Machine::<Crowded>::start(&mut ());
    for letter in letters.chars() {
        recorder.record("crowd", machine.send(letter, &mut ()).unwrap());
    }
    recorder
}
