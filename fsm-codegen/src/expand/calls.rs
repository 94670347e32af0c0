//! Whole calls: the first row, then `observe`, and then `always` rows, `done` and the queue.

use super::context::Expansion;
use super::functions::{Function, function_name};
use super::hook_calls::Reach;
use super::site::index_pattern;
use crate::model::Call;
use crate::model::Phase;
use proc_macro2::TokenStream;

impl Expansion<'_> {
    /// The private functions `__fsm_start`, `__fsm_stop`, `__fsm_tick` and `__fsm_send`, with all
    /// that they call.
    pub(super) fn calls(&self) -> TokenStream {
        let parts = [
            Some(self.hooks_by_state("enter_all", Phase::Enter, Reach::Everything)),
            Some(self.exit_all()),
            self.suspend_and_wake(),
            Some(self.exits_by_state()),
            Some(self.run_tick_rows()),
            self.run_always_rows(),
            self.done(),
            self.run_to_completion(),
            Some(self.hook_calls()),
            Some(self.tick_call()),
            self.send_call(),
            self.can(),
        ];
        code!(#(#parts)*)
    }

    /// The type of the parameter that takes the queued events for which the machine has no row.
    pub(super) fn outbox_type(&self) -> TokenStream {
        code!(impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>)
    }

    /// The argument for that parameter, which only a machine with a queue has.
    pub(super) fn outbox(&self, value: &TokenStream) -> Option<TokenStream> {
        self.has_queue().then(|| code!(#value,))
    }

    fn with_outbox(&self, function: Function) -> Function {
        if self.has_queue() { function.with("outbox", self.outbox_type()) } else { function }
    }

    pub(super) fn call_named(&self, name: &str, arguments: &TokenStream) -> TokenStream {
        self.call(&function_name(name), arguments)
    }

    /// The calls that begin with hooks, and have no other end: `__fsm_start` and `__fsm_stop`, and
    /// for a region `__fsm_suspend` and `__fsm_wake`.
    fn hook_calls(&self) -> TokenStream {
        // A region that is entered again comes with the marks that it was left with.
        let has_marks = self.machine.states.iter().any(|it| !it.node.clock.done_marks.is_empty());
        let rearm = has_marks.then(|| code!(__m.rearm_done();));
        let define = |name: &str,
                      first: Option<TokenStream>,
                      hooks: &str,
                      beginning: Option<TokenStream>| {
            let function = Function::on_store(name, code!(()));
            let function = if beginning.is_some() { self.with_outbox(function) } else { function };
            let (other, hooks) =
                (self.other_end(|| code!(__fsm::None)), self.call_hooks_function(hooks));
            let rest = beginning.and_then(|it| self.complete(&code!(#it(__m.tag())))).into_iter();
            let check = self.check_poison();
            self.define(&function, &code!(#check #first #other #hooks #(#rest;)*))
        };
        let mut calls = define("start", rearm, "enter_all", Some(code!(after_start)));
        calls.extend(define("stop", None, "exit_all", None));
        if self.can_be_suspended() {
            calls.extend([
                define("suspend", None, "suspend_all", None),
                define("wake", None, "wake_all", Some(code!(after_wake))),
            ]);
        }
        calls
    }

    pub(super) fn check_poison(&self) -> Option<TokenStream> {
        self.stand_in.map(|_| code!(__m.check_poison_in_debug_builds();))
    }

    /// Gives `__event` to the rows. If one fails, the event counts as taken.
    pub(super) fn dispatch(&self, origin: &TokenStream, ahead: &TokenStream) -> TokenStream {
        let origin = self.has_defer.then(|| code!(#origin,));
        let ahead = self.has_long_runs.then(|| code!(#ahead,));
        let call = self.call_named("match_event", &code!(__m, __event, #ahead #origin));
        self.recover(&call, &code!(__fsm::Ok(__fsm::idle(__m.tag()))))
    }

    fn tick_call(&self) -> TokenStream {
        let mut before = self.note_regions();
        let mut beginning = code!(after_tick(__step));
        let overshoot = self.has_always.then(|| code!(&mut __overshoot,));
        if self.has_always {
            before.extend(code!(let mut __overshoot = 0;));
            beginning.extend(code!(.carrying(__overshoot)));
        }
        let mut rows = self.recover_step(|undo| {
            self.call_named("run_tick_rows", &code!(__m, __dt, __clocks, #undo #overshoot))
        });
        let tick_regions = self.tick_regions();
        if tick_regions.is_some() {
            before.extend(code!(__m.advance_regions(__clocks, __dt);));
            let regions = self.call_named("tick_regions", &code!(__m, __dt, __step,));
            let or_failed = self.if_fallible(code!(|| __errors.is_set()));
            rows = code!({ let __step = #rows; if __step.transitioned() #or_failed { __step } else { #regions } });
        }
        let function =
            self.with_outbox(Function::on_tick("tick").with("clocks", code!(__fsm::Clocks)));
        let (check, rest) = (self.check_poison(), self.after_row(&beginning));
        let tick = self.define(&function, &code!(#check #before let __step = #rows; #rest));
        code!(#tick_regions #tick)
    }

    fn send_call(&self) -> Option<TokenStream> {
        let event = &self.machine.signature.event.as_ref()?.ty;
        let mut functions = self.match_event(event);
        let mut body = self.dispatch(&code!(__fsm::Origin::Fresh), &code!(()));
        // The rows are still compiled as a `match`, for their errors and for the editor.
        if let Some(table) = &self.lookup {
            functions.extend(self.look_up(table, event));
            body = self.call_named("look_up", &code!(__m, __event,));
        }
        if self.observer().is_some() || self.has_later_rows() {
            let (before, rest) = (self.note_regions(), self.after_row(&code!(after_send(__step))));
            body = code! {
                #before
                let __step = match #body {
                    __fsm::Ok(__step) => __step,
                    __fsm::Err(__rejected) => return __fsm::Err(__rejected),
                };
                __fsm::Ok({ #rest })
            };
        }
        let (check, before) = (self.check_poison(), self.before());
        let function = self.with_outbox(self.event_function("send", event));
        functions.extend(self.define(&function, &code!(#check #before #body)));
        functions.extend(self.feed_call(event));
        Some(functions)
    }

    /// Whether one row can set off others within a call.
    pub(super) fn has_later_rows(&self) -> bool {
        self.has_queue() || self.has_done || self.has_always
    }

    fn note_regions(&self) -> TokenStream {
        let note = code!(let __were_terminal = __m.active().__fsm_regions_are_terminal(););
        if self.has_done { note } else { TokenStream::new() }
    }

    /// Finishes a call whose first row gave `__step`, and gives the step of the whole call.
    fn after_row(&self, beginning: &TokenStream) -> TokenStream {
        let (observe, since) =
            (self.observe(), self.has_done.then(|| code!(.since(__were_terminal))));
        let whole = self.complete(&code!(#beginning #since)).unwrap_or_else(|| code!(__step));
        code!(#observe #whole)
    }

    /// Runs the later rows, if there can be any. `beginning` is how the `Completion` is made.
    fn complete(&self, beginning: &TokenStream) -> Option<TokenStream> {
        let outbox = self.outbox(&code!(__outbox));
        let arguments = code!(__m, __fsm::Completion::#beginning, #outbox);
        self.has_later_rows().then(|| self.call_named("run_to_completion", &arguments))
    }

    fn run_to_completion(&self) -> Option<TokenStream> {
        let finish = if self.machine.has_backlog_mark() {
            code!(finish_with_backlog(__m))
        } else {
            code!(finish())
        };
        let has_rows = |&state: &usize| !self.machine.rows_for(Call::Always, state).is_empty();
        let states = index_pattern(&self.running_states().filter(has_rows).collect::<Vec<_>>());
        let always_arguments = code!(::core::matches!(__m.index(), #states), &mut __m.marks[0]);
        let watch = self.has_done.then(|| {
            code!(if __call.watch_regions(__m.active().__fsm_regions_are_terminal()) {
                __m.rearm_done();
            })
        });
        let put_off = self.has_always.then(|| code!(__call.put_off_always(#always_arguments);));
        let abort =
            self.if_fallible(code!(if __errors.is_set() { #put_off return __call.#finish; }));
        let or_failed = self.if_fallible(code!(|| __errors.is_set()));
        let always = self.has_always.then(|| {
            let call = self.call_named("run_always_rows", &code!(__m, __carry,));
            let call = self.recover(&call, &code!(__fsm::idle(__m.tag())));
            code! {
                if let __fsm::Some(__carry) = __call.try_always(#always_arguments) {
                    let __step = #call;
                    if __fsm::fired(__step) #or_failed {
                        __call.count_always();
                        break '__next __step;
                    }
                }
            }
        });
        let done = self.has_done.then(|| {
            let call = self
                .recover_step(|undo| self.call_named("done", &code!(__m, __just_finished, #undo)));
            code! {
                if let __fsm::Some(__just_finished) = __call.try_done() {
                    let __step = #call;
                    if __fsm::fired(__step) #or_failed {
                        __call.count_done();
                        break '__next __step;
                    }
                }
            }
        });
        let queued = self.has_queue().then(|| {
            let (before, call) = (self.before(), self.dispatch(&code!(__origin), &code!(())));
            let dropped = self.dropped();
            code! {
                while let __fsm::Some((__event, __origin)) = __call.next_event(&mut __m.queue) {
                    #before
                    match #call {
                        __fsm::Ok(__step) => break '__next __step,
                        __fsm::Err(__rejected) => {
                            #dropped
                            __call.forward(&mut __m.queue, &mut __outbox, __rejected.into_event(), __origin);
                        }
                    }
                    #abort
                }
            }
        });
        let observe = self.observe();
        let function = Function::on_store("run_to_completion", code!(__fsm::Step<Self>));
        let function = self.with_outbox(function.with("call", code!(__fsm::Completion<Self>)));
        let body = code! {
            loop {
                #watch
                #abort
                let __step = '__next: {
                    #always
                    #done
                    #queued
                    return __call.#finish;
                };
                #observe
                __call.record(__step);
            }
        };
        self.has_later_rows().then(|| self.define(&function, &body))
    }
}
