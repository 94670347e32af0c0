//! Machines whose guards, bodies and hooks await.

mod cancellation;
mod regions;
mod same_trace;
mod spawned;
mod typestate;

use std::fmt::Display;
use std::future::poll_fn;
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

/// The context of most machines here.
#[derive(Default)]
struct Log {
    notes: Vec<String>,
}

impl Log {
    fn note(&mut self, note: impl Display) {
        self.notes.push(note.to_string());
    }

    /// Makes a note, and then suspends once.
    async fn wait(&mut self, note: impl Display) {
        self.note(note);
        suspend().await;
    }

    fn check(&mut self, holds: bool) -> bool {
        self.note("guard");
        holds
    }

    async fn ask(&mut self, holds: bool) -> bool {
        self.wait("guard").await;
        holds
    }

    /// The notes since it was last asked.
    fn take(&mut self) -> String {
        std::mem::take(&mut self.notes).join(" ")
    }
}

async fn suspend() {
    let mut suspended = false;
    poll_fn(|cx| {
        cx.waker().wake_by_ref();
        if std::mem::replace(&mut suspended, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await;
}

/// Polls a future at most this often, and then drops it.
fn poll_times<T>(polls: usize, future: impl Future<Output = T>) -> Option<T> {
    let (mut future, mut cx) = (pin!(future), Context::from_waker(Waker::noop()));
    (0..polls).find_map(|_| match future.as_mut().poll(&mut cx) {
        Poll::Ready(output) => Some(output),
        Poll::Pending => None,
    })
}

/// The least of executors.
fn finish<T>(future: impl Future<Output = T>) -> T {
    poll_times(100_000, future).expect("the future finishes")
}

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}
