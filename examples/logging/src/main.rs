//! Logs two downloads with `tracing`.

use fsm_core::{Machine, StateMachine, Step};
use std::time::Duration;
use tracing::{Level, debug, field, info, info_span, warn};

#[derive(Debug)]
enum Network {
    Connected,
    Chunk(usize),
    End,
}

#[derive(StateMachine)]
#[fsm(event = Network)]
#[observe(log_step(step))]
enum Download {
    #[initial]
    #[on(Connected => Receiving { bytes: 0 })]
    #[after(5s => Failed)]
    Connecting,

    #[on(Chunk(length) => {
        *bytes += length;
    })]
    #[on(End if *bytes > 0 => Complete)]
    #[on(End => Failed)]
    Receiving { bytes: usize },

    #[terminal]
    Complete,
    #[terminal]
    Failed,
}

/// Works for any machine. The shortest version is `#[observe(tracing::info!("{step}"))]`.
fn log_step<S: StateMachine>(step: Step<S>) {
    let machine = S::TABLE.name();
    let trigger = step.row().map(|row| row.trigger());
    let guard = step.row().and_then(|row| row.guard());
    let (from, to) = (field::display(step.source()), field::display(step.target()));
    if step.transitioned() {
        info!(machine, from, to, trigger, guard, "transition");
    } else {
        debug!(machine, state = from, trigger, guard, "stay");
    }
}

fn download(file: &str, wait: Duration, events: impl IntoIterator<Item = Network>) {
    // The span tells this machine's steps from those of the others.
    let _span = info_span!("download", file).entered();
    let mut download = Machine::<Download>::start(&mut ());
    download.advance(wait, &mut ());
    for event in events {
        // No row fires for a rejected event, so `observe` does not see it.
        if let Err(rejected) = download.send(event, &mut ()) {
            warn!("{rejected}");
        }
    }
}

fn main() {
    tracing_subscriber::fmt().with_max_level(Level::DEBUG).with_target(false).without_time().init();

    let (short, long) = (Duration::from_secs(1), Duration::from_secs(6));
    download("map.png", short, [Network::Connected, Network::Chunk(512), Network::End]);
    download("music.ogg", long, [Network::Connected]);
}
