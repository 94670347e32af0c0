//! `fleet::sweep` visits each machine once, whatever the fleet.

use fsm_core::{Machine, StateMachine, fleet};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

trait Specimen: StateMachine {
    /// A machine in state number `state`, modulo the number of states.
    fn in_state(state: usize) -> Machine<Self>;
    fn poison(machine: &mut Machine<Self>);
}

/// Unwinds without the panic hook, which would print for every poisoned machine.
fn fail<T>(_: T) {
    std::panic::resume_unwind(Box::new(()));
}

macro_rules! specimen {
    ($name:ident: $first:ident $($state:ident)*) => {
        #[derive(StateMachine)]
        #[fsm(event = (), allow(unreachable))]
        #[on(() => { fail(load); $first { load: 0 } })]
        enum $name {
            #[initial]
            $first { load: u8 },
            $($state { load: u8 },)*
        }

        impl Specimen for $name {
            fn in_state(state: usize) -> Machine<Self> {
                let mut all = vec![Self::$first { load: 0 }, $(Self::$state { load: 0 }),*];
                Machine::resume(all.swap_remove(state % all.len()))
            }

            fn poison(machine: &mut Machine<Self>) {
                assert!(catch_unwind(AssertUnwindSafe(|| machine.send((), &mut ()))).is_err());
                assert!(machine.is_poisoned());
            }
        }
    };
}

specimen!(One: A);
specimen!(Two: A B);
specimen!(Five: A B C D E);
specimen!(Seven: A B C D E F G);
specimen!(Eight: A B C D E F G H);
specimen!(Nine: A B C D E F G H I);
// The most with a loop for each state, and the fewest without.
specimen!(Twenty: A B C D E F G H I J K L M N O P Q R S T);
specimen!(TwentyOne: A B C D E F G H I J K L M N O P Q R S T U);
// More than a byte can number.
specimen!(Many:
    S0 S1 S2 S3 S4 S5 S6 S7 S8 S9 S10 S11 S12 S13 S14 S15 S16 S17 S18 S19 S20 S21 S22 S23 S24
    S25 S26 S27 S28 S29 S30 S31 S32 S33 S34 S35 S36 S37 S38 S39 S40 S41 S42 S43 S44 S45 S46 S47
    S48 S49 S50 S51 S52 S53 S54 S55 S56 S57 S58 S59 S60 S61 S62 S63 S64 S65 S66 S67 S68 S69 S70
    S71 S72 S73 S74 S75 S76 S77 S78 S79 S80 S81 S82 S83 S84 S85 S86 S87 S88 S89 S90 S91 S92 S93
    S94 S95 S96 S97 S98 S99 S100 S101 S102 S103 S104 S105 S106 S107 S108 S109 S110 S111 S112
    S113 S114 S115 S116 S117 S118 S119 S120 S121 S122 S123 S124 S125 S126 S127 S128 S129 S130
    S131 S132 S133 S134 S135 S136 S137 S138 S139 S140 S141 S142 S143 S144 S145 S146 S147 S148
    S149 S150 S151 S152 S153 S154 S155 S156 S157 S158 S159 S160 S161 S162 S163 S164 S165 S166
    S167 S168 S169 S170 S171 S172 S173 S174 S175 S176 S177 S178 S179 S180 S181 S182 S183 S184
    S185 S186 S187 S188 S189 S190 S191 S192 S193 S194 S195 S196 S197 S198 S199 S200 S201 S202
    S203 S204 S205 S206 S207 S208 S209 S210 S211 S212 S213 S214 S215 S216 S217 S218 S219 S220
    S221 S222 S223 S224 S225 S226 S227 S228 S229 S230 S231 S232 S233 S234 S235 S236 S237 S238
    S239 S240 S241 S242 S243 S244 S245 S246 S247 S248 S249 S250 S251 S252 S253 S254 S255 S256
    S257 S258 S259
);

/// `None` stands for a poisoned machine.
fn crew<S: Specimen>(states: &[Option<usize>]) -> Vec<Machine<S>> {
    let machine = |state: &Option<usize>| {
        let mut machine = S::in_state(state.unwrap_or(0));
        if state.is_none() {
            S::poison(&mut machine);
        }
        machine
    };
    states.iter().map(machine).collect()
}

/// Each visit also changes the machine's state, which must not earn it a second one.
fn assert_each_is_visited_once<S: Specimen>(states: &[Option<usize>]) {
    let mut machines = crew::<S>(states);
    let addresses: Vec<_> = machines.iter().map(std::ptr::from_ref).collect();
    let mut visits = vec![0; states.len()];
    fleet::sweep(&mut machines, |index, machine| {
        assert!(std::ptr::eq(machine, addresses[index]), "the index names another machine");
        assert_eq!(machine.is_poisoned(), states[index].is_none());
        visits[index] += 1;
        *machine = S::in_state(states[index].map_or(0, |state| state + 1));
    });
    assert_eq!(visits, vec![1; states.len()]);
}

fn assert_for_every_size_of_enum(states: &[Option<usize>]) {
    assert_each_is_visited_once::<One>(states);
    assert_each_is_visited_once::<Two>(states);
    assert_each_is_visited_once::<Five>(states);
    assert_each_is_visited_once::<Seven>(states);
    assert_each_is_visited_once::<Eight>(states);
    assert_each_is_visited_once::<Nine>(states);
    assert_each_is_visited_once::<Twenty>(states);
    assert_each_is_visited_once::<TwentyOne>(states);
    assert_each_is_visited_once::<Many>(states);
}

#[test]
fn every_length_is_covered() {
    for length in (0..=130).chain(510..=514).chain([575, 576, 577, 1_024, 1_100]) {
        assert_for_every_size_of_enum(&(0..length).map(|n| Some(n * n / 3)).collect::<Vec<_>>());
    }
}

#[test]
fn a_block_in_one_state_is_covered_with_an_exception_anywhere() {
    for (usual, odd) in [(Some(1), Some(4)), (Some(1), None), (None, Some(0)), (Some(0), Some(256))]
    {
        for position in 0..64 {
            let mut states = [usual; 64];
            states[position] = odd;
            assert_for_every_size_of_enum(&states);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_fleet_is_covered(
        states in prop::collection::vec(prop::option::weighted(0.9, 0..600_usize), 0..700),
    ) {
        assert_for_every_size_of_enum(&states);
    }
}

/// The order is unspecified, but the speed comes from this.
#[test]
fn a_mixed_block_is_visited_state_by_state() {
    fn changes_of_state<S: Specimen>(states: usize) -> usize {
        let mut machines: Vec<_> = (0..64).map(|n| S::in_state((n + n / 7) % states)).collect();
        let mut tags = Vec::new();
        fleet::sweep(&mut machines, |_, machine| tags.push(machine.tag()));
        tags.windows(2).filter(|pair| pair[0] != pair[1]).count()
    }
    assert_eq!(changes_of_state::<Two>(2), 1);
    assert_eq!(changes_of_state::<Five>(5), 4);
    assert_eq!(changes_of_state::<Nine>(9), 8);
    assert_eq!(changes_of_state::<Twenty>(20), 19);
    assert_eq!(changes_of_state::<Many>(20), 19);
    // Groups of one or two would cost more than they save, so these keep their order.
    assert_eq!(changes_of_state::<Many>(40), 63);
}

#[derive(Clone, Debug, PartialEq, StateMachine)]
#[fsm(context = u32)]
enum Light {
    #[initial]
    #[after(Duration::from_secs((*ctx % 7).into()) => Green)]
    Red,
    #[update(*ctx += 1)]
    #[after(3s => Amber)]
    Green,
    #[after(1s => Red)]
    Amber,
}

#[test]
fn a_sweep_does_what_a_loop_does_and_does_not_allocate() {
    let (dt, mut swept_cars) = (Duration::from_millis(700), Vec::from_iter(0..1_000));
    let mut swept: Vec<Machine<Light>> = swept_cars.iter_mut().map(Machine::start).collect();
    let (mut looped, mut looped_cars) = (swept.clone(), swept_cars.clone());
    for _ in 0..50 {
        let memory = allocation_counter::measure(|| {
            fleet::sweep(&mut swept, |index, light| {
                light.tick(dt, &mut swept_cars[index]);
            });
        });
        assert_eq!(memory.count_total, 0);
        for (light, cars) in looped.iter_mut().zip(&mut looped_cars) {
            light.tick(dt, cars);
        }
        assert_eq!((&swept, &swept_cars), (&looped, &looped_cars));
    }
}
