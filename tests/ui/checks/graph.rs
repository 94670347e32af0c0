//! An `allow` on one state excuses no other, and each loop is reported once.

use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
enum Maze {
    #[initial]
    #[on('n' => North)]
    #[on('w' => Well)]
    #[on('p' => Pit)]
    #[on('b' => Bench)]
    #[on('x' => Exit)]
    Hall,
    #[on(_ => South)]
    North,
    #[on(_ => North)]
    South,
    #[on(_ => Well)]
    Well,
    #[on(_ => {})]
    Pit,
    #[fsm(allow(dead_end))]
    Bench,
    #[on(_ => Attic)]
    Loft,
    #[on('l' => Loft)]
    #[on('h' => Hall)]
    Attic,
    #[terminal]
    Exit,
}

fn main() {}
