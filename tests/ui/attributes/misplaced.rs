use fsm_core::StateMachine;

#[derive(StateMachine)]
#[initial]
#[terminal]
enum Light {
    #[initial(true)]
    #[observe(println!("{step}"))]
    #[group(Lit = [Red, Green])]
    #[region]
    #[after(30s => Green { cars: 0 })]
    Red,
    Green {
        #[after(20s => Red)]
        #[fsm(allow(dead_end))]
        cars: u32,
    },
    #[terminal = "yes"]
    Off,
}

#[derive(StateMachine)]
union Bits {
    whole: u32,
}

fn main() {}
