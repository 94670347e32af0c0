use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
#[group(Busy = [Chase])]
enum Guard {
    #[initial]
    #[on('a' => None -> enum Plan { Chase, Chase, Busy })]
    #[on('b' => None -> enum Plan { Idle })]
    #[on('c' => None -> enum Pan)]
    #[on('e' => None -> enum { Chase })]
    #[on('f' => None -> enum Nothing {})]
    #[on('g' => None -> enum Hunt { Chase { target } })]
    #[on('h' => None -> enum Guard { Chase })]
    Idle,
    #[after(9s => Idle)]
    Chase { target: u32 },
}

fn main() {}
