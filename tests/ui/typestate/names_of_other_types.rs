use fsm_core::StateMachine;

struct GameWorld;
struct GameSave;

#[derive(StateMachine)]
#[fsm(context = GameWorld, typestate)]
#[group(Playing = [World, Save])]
enum Game {
    #[initial]
    #[after(1s => Save(GameSave))]
    World,
    #[after(1s => Group)]
    Save(GameSave),
    #[terminal]
    Group,
}

fn main() {}
