use fsm_core::StateMachine;

#[derive(StateMachine)]
#[fsm(event = char)]
#[group(Playing = [Menu, Level])]
#[group(Level = [Running])]
enum Game {
    #[initial]
    #[on('a' => history(Menu))]
    #[on('b' => history(Playng))]
    #[on('c' => history())]
    #[on('d' => deep_history(Level))]
    #[on('e' => history(Playing))]
    #[on('f' => deep_history(Playing, Paused))]
    Paused,
    #[on(_ => Running { score: 0 })]
    Menu,
    #[on(_ => Paused)]
    Running { score: u32 },
}

fn main() {}
