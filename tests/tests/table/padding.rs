//! Whatever prints as one line takes a width, a fill and an alignment, as a `str` does.

use fsm_core::dynamic::{Registry, Source};
use fsm_core::{Machine, StateMachine};
use std::fmt::{Display, Write};
use std::time::Duration;

#[derive(StateMachine)]
#[fsm(event = char)]
#[group(Up = [Élevé], on('h' => history(Up)), on('d' => deep_history(Up)))]
enum Flag {
    #[initial]
    #[on('é' => Élevé)]
    Élevé,
}

#[track_caller]
fn assert_pads(value: &dyn Display) {
    let forms = |it: &dyn Display| format!("{it:70}|{it:<70}|{it:*^71}|{it:*^70}|{it:→>70}|{it:2}");
    assert_eq!(forms(value), forms(&value.to_string()));

    let mut line = String::with_capacity(100);
    let allocations = allocation_counter::measure(|| write!(line, "{value:>70}").unwrap());
    let unpadded = allocation_counter::measure(|| write!(Sink, "{value}").unwrap());
    assert_eq!(allocations.count_total, 2 * unpadded.count_total, "padding needs no heap");
}

struct Sink;

impl Write for Sink {
    fn write_str(&mut self, _: &str) -> std::fmt::Result {
        Ok(())
    }
}

#[test]
fn what_a_machine_gives() {
    let mut flag = Machine::<Flag>::start(&mut ());
    assert_pads(&flag.send('é', &mut ()).unwrap());
    assert_pads(&flag.send('ü', &mut ()).unwrap_err());
    assert_pads(&flag.tick(Duration::ZERO, &mut ()));
    assert_pads(&flag.tag());
    for row in Flag::TABLE.rows() {
        assert_pads(row);
        assert_pads(&row.owner());
        assert_pads(&row.targets()[0]);
    }
}

#[test]
fn what_a_machine_file_gives() {
    let text = "version = 1\ninitial = 'A'\nstates.A.transitions = [{ after = '1s', then = 'A' }]";
    let source = Source::new("a.toml", text);
    let mut blueprint =
        Registry::<fn(&mut (), Duration), fn(&mut ()) -> bool>::new().load(&source).unwrap();
    let mut agent = blueprint.start_in("A", &mut ()).unwrap();
    assert_pads(&blueprint.tick(&mut agent, Duration::from_secs(1), &mut ()).unwrap());
    assert_pads(&blueprint.start_in("B", &mut ()).unwrap_err());
    assert_pads(&blueprint.reload(&source).unwrap());
}
