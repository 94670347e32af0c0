const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Job = Job;
    impl Printer {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut String) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Printer::Ready) => {
                    Self::__fsm_enter_state1(&mut __m.queue, ctx);
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut String) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_suspend_all(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut String,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_wake_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut String) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_run_tick_rows(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut String,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_run_to_completion(
            mut __m: &mut __fsm::Store<Self>,
            mut __call: __fsm::Completion<Self>,
            mut __outbox: impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>,
            __ctx: &mut String,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            loop {
                let __step = '__next: {
                    while let __fsm::Some((__event, __origin)) = __call
                        .next_event(&mut __m.queue)
                    {
                        match Self::__fsm_match_event(__m, __event, __origin, ctx) {
                            __fsm::Ok(__step) => break '__next __step,
                            __fsm::Err(__rejected) => {
                                __call
                                    .forward(
                                        &mut __m.queue,
                                        &mut __outbox,
                                        __rejected.into_event(),
                                        __origin,
                                    );
                            }
                        }
                    }
                    return __call.finish();
                };
                __call.record(__step);
            }
        }
        #[inline]
        fn __fsm_start(
            mut __m: &mut __fsm::Store<Self>,
            mut __outbox: impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>,
            __ctx: &mut String,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
            Self::__fsm_run_to_completion(
                __m,
                __fsm::Completion::after_start(__m.tag()),
                __outbox,
                ctx,
            );
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut String) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_exit_all(__m, ctx);
        }
        #[inline]
        fn __fsm_suspend(mut __m: &mut __fsm::Store<Self>, __ctx: &mut String) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_suspend_all(__m, ctx);
        }
        #[inline]
        fn __fsm_wake(
            mut __m: &mut __fsm::Store<Self>,
            mut __outbox: impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>,
            __ctx: &mut String,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_wake_all(__m, ctx);
            Self::__fsm_run_to_completion(
                __m,
                __fsm::Completion::after_wake(__m.tag()),
                __outbox,
                ctx,
            );
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            mut __outbox: impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>,
            __ctx: &mut String,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx);
            Self::__fsm_run_to_completion(
                __m,
                __fsm::Completion::after_tick(__step),
                __outbox,
                ctx,
            )
        }
        #[inline]
        fn __fsm_match_event(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Job,
            mut __origin: __fsm::Origin,
            __ctx: &mut String,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Job>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(PrinterTag::Cold);
            let __row = '__moved: {
                match &mut __m.state {
                    __fsm::Some(Printer::Cold) | __fsm::None => {
                        match __event {
                            __Job::Print(_) => {
                                return __fsm::deferred(
                                    __source,
                                    0,
                                    &mut __m.queue,
                                    __event,
                                    __origin,
                                );
                            }
                            __Job::Warm => {
                                __m.state = __fsm::Some({
                                    let queue = &mut __m.queue;
                                    let _ = &queue;
                                    queue.raise(Test).unwrap();
                                    Printer::Ready
                                });
                                __fsm::release(&mut __m.queue);
                                Self::__fsm_enter_state1(&mut __m.queue, ctx);
                                break '__moved 1;
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Printer::Ready) => {
                        match __event {
                            __Job::Print(letter) => {
                                {
                                    if true {
                                        {
                                            ctx.push(letter);
                                        };
                                    }
                                }
                                return __fsm::Ok(__fsm::stayed(__source, 2));
                            }
                            __Job::Test => {
                                __m.state = __fsm::Some(Printer::Cold);
                                __fsm::release(&mut __m.queue);
                                break '__moved 3;
                            }
                            _ => {}
                        }
                    }
                    _ => {}
                }
                if true {
                    return __fsm::rejected(__source, __event);
                }
                0
            };
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(PrinterTag::Cold), __row))
        }
        #[inline]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Job,
            mut __outbox: impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>,
            __ctx: &mut String,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Job>> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __step = match Self::__fsm_match_event(
                __m,
                __event,
                __fsm::Origin::Fresh,
                ctx,
            ) {
                __fsm::Ok(__step) => __step,
                __fsm::Err(__rejected) => return __fsm::Err(__rejected),
            };
            __fsm::Ok({
                Self::__fsm_run_to_completion(
                    __m,
                    __fsm::Completion::after_send(__step),
                    __outbox,
                    ctx,
                )
            })
        }
        #[inline]
        fn __fsm_enter_state1(
            mut __queue: &mut <Self as __fsm::StateMachine>::__Queue,
            __ctx: &mut String,
        ) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            let queue = __queue;
            let _ = &queue;
            {
                if true {
                    queue.raise(Test).unwrap();
                }
            }
            __fsm::HooksCannotReturn
        }
        fn __fsm_some_row_must_name_each_event(__event: Job) {
            match __event {
                __Job::Print(..) => {}
                __Job::Warm => {}
                __Job::Test => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<String> for Printer {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Printer as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut String,
        ) -> () {
            <Printer>::__fsm_start(__m, __outbox, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut String,
        ) -> () {
            <Printer>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Printer as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut String,
        ) -> __fsm::Step<Printer> {
            <Printer>::__fsm_tick(__m, __dt, __clocks, __outbox, __ctx)
        }
        #[inline]
        fn __suspend(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut String,
        ) -> () {
            <Printer>::__fsm_suspend(__m, __ctx)
        }
        #[inline]
        fn __wake(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Printer as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut String,
        ) -> () {
            <Printer>::__fsm_wake(__m, __outbox, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Job, String> for Printer {
        #[inline]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Job,
            __outbox: impl __fsm::Outbox<<Printer as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut String,
        ) -> __fsm::Result<__fsm::Step<Printer>, __fsm::Rejected<Printer, Job>> {
            <Printer>::__fsm_send(__m, __event, __outbox, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<String> for Printer {}
    #[automatically_derived]
    impl __fsm::Handle<Job, String> for Printer {}
    #[doc(hidden)]
    impl __fsm::NamesState<Printer> for PrinterTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for PrinterTag {
        const __ALL: &'static [Self] = &[Self::Cold, Self::Ready];
        const __NAMES: &'static [&'static __fsm::str] = &["Cold", "Ready"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for PrinterTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for PrinterTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Printer {
        type Tag = PrinterTag;
        type Group = ::core::convert::Infallible;
        type __Words = ();
        type __Marks = ();
        type __History = ();
        type __Queue = __fsm::Queue<Job, { 4 }>;
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 2;
        type __Lengths = __fsm::Lengths<2, 0, 0, 4, 0, 0>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Printer",
            initial: 0,
            texts: &["Cold", "Ready", "Print(_)", "", "Warm", "Print(letter)", "Test"],
            row_kinds: &[__fsm::RowKind::Defer, __fsm::RowKind::On],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\x04\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\x05\0\0\x03\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\x06\0\0\x03\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &[
            "",
            "Print Warm",
            "Print Test",
        ];
        #[inline]
        fn __tag(&self) -> PrinterTag {
            match self {
                Printer::Cold { .. } => PrinterTag::Cold,
                Printer::Ready { .. } => PrinterTag::Ready,
            }
        }
        #[inline]
        fn __is_terminal(__tag: PrinterTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
    }
    #[automatically_derived]
    impl __fsm::Start for Printer {
        #[inline]
        fn __initial() -> Self {
            Printer::Cold
        }
    }
};
/**The states of `Printer`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Cold` (initial) | `defer Print(_)` | stays |
|  | `on Warm` | `Ready` |
| `Ready` | `on Print(letter)` | stays |
|  | `on Test` | `Cold` |
*/
#[derive(
    ::core::clone::Clone,
    ::core::marker::Copy,
    ::core::cmp::PartialEq,
    ::core::cmp::Eq,
    ::core::cmp::PartialOrd,
    ::core::cmp::Ord,
    ::core::hash::Hash,
)]
enum PrinterTag {
    ///The state `Cold`.
    Cold,
    ///The state `Ready`.
    Ready,
}
