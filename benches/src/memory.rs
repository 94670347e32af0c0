//! How much memory a machine takes.

use fsm_core::{Machine, StateMachine};
use harness::{Findings, Results, Verdict, markdown};

#[derive(StateMachine)]
#[fsm(event = bool)]
enum Switch {
    #[initial]
    #[on(true => On)]
    Off,
    #[on(false => Off)]
    On,
}

#[derive(StateMachine)]
#[fsm(event = u8)]
enum Meter<const BINS: usize> {
    #[initial]
    #[on(0 => Counting([0; BINS]))]
    Idle,
    #[on(0 => Idle)]
    #[on(bin => {
        _0[usize::from(bin) % BINS] += 1;
    })]
    Counting([u32; BINS]),
}

/// Three states with a timer each, of which one is active at a time.
#[derive(StateMachine)]
enum Light {
    #[initial]
    #[after(30s => Green)]
    Red,
    #[after(25s => Amber)]
    Green,
    #[after(3s => Red)]
    Amber,
}

/// The same inside a group with a timer, whose clock runs beside the state's.
#[derive(StateMachine)]
#[group(Day = [Red, Green, Amber], after(57600s => Night))]
enum TimedLight {
    #[initial]
    #[after(30s => Green)]
    Red,
    #[after(25s => Amber)]
    Green,
    #[after(3s => Red)]
    Amber,
    #[after(28800s => Day)]
    Night,
}

/// The size of one machine.
struct Size {
    name: &'static str,
    /// The most clocks that run together.
    clocks: usize,
    /// Of `Option<S>`.
    state: usize,
    machine: usize,
    /// Of a struct written by hand, with `Option<S>` and a `u64` for each of those clocks.
    by_hand: usize,
}

fn all() -> [Size; 5] {
    fn size<S: StateMachine, Clocks>(name: &'static str) -> Size {
        Size {
            name,
            clocks: size_of::<Clocks>() / size_of::<u64>(),
            state: size_of::<Option<S>>(),
            machine: size_of::<Machine<S>>(),
            by_hand: size_of::<(Option<S>, Clocks)>(),
        }
    }
    [
        size::<Switch, ()>("States with no fields"),
        size::<Meter<3>, ()>("A state that holds 12 bytes"),
        size::<Meter<64>, ()>("A state that holds 256 bytes"),
        size::<Light, [u64; 1]>("Three states with a timer each"),
        size::<TimedLight, [u64; 2]>("Four timed states, three in a timed group"),
    ]
}

fn report(_: &Results, findings: &mut Findings) {
    let extra: usize = all().iter().map(|size| size.machine.saturating_sub(size.by_hand)).sum();
    let goal = "`Option<S>` and the clocks that run together";
    let measured = format!("{extra} bytes more");
    findings.goal("A machine's size", goal, measured, Verdict::exact(extra == 0));

    let rows = all().map(|size| {
        let numbers = [size.state, size.clocks, size.machine].map(|number| number.to_string());
        [size.name.to_owned()].into_iter().chain(numbers).collect()
    });
    let header =
        ["Machine", "`Option<S>`, bytes", "Clocks that run together", "`Machine<S>`, bytes"];
    findings.block("memory", markdown(&header, rows));
}

fn main() -> harness::Result<()> {
    harness::run(Vec::new(), report)
}

#[test]
fn a_machine_is_its_state_and_the_clocks_that_run_together() {
    for size in all() {
        assert_eq!(size.machine, size.by_hand, "{}", size.name);
    }
}
