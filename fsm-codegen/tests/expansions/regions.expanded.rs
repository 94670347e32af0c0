const _: () = {
    use ::fsm_core::__private as __fsm;
    use __fsm::NotDerived as _;
    type __Command = Command;
    impl Launch {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Pad) -> () {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Launch::Waiting { clock: __f0, fuel: __f1 }) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__enter(
                            ({
                                let _: Machine<Countdown>;
                                __fsm::Probe::<Countdown>::derived()
                            })
                                .pass(&mut *__f0),
                            __fsm::Discard,
                            &mut __inner_errors,
                            { &mut *ctx },
                        );
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__enter(
                            ({
                                let _: Machine<Tanks>;
                                __fsm::Probe::<Tanks>::derived()
                            })
                                .pass(&mut *__f1),
                            __fsm::Discard,
                            &mut __inner_errors,
                            { &mut *ctx },
                        );
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Pad) -> () {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Launch::Waiting { clock: __f0, fuel: __f1 }) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__exit(
                            ({
                                let _: Machine<Tanks>;
                                __fsm::Probe::<Tanks>::derived()
                            })
                                .pass(&mut *__f1),
                            &mut __inner_errors,
                            { &mut *ctx },
                        );
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__exit(
                            ({
                                let _: Machine<Countdown>;
                                __fsm::Probe::<Countdown>::derived()
                            })
                                .pass(&mut *__f0),
                            &mut __inner_errors,
                            { &mut *ctx },
                        );
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_suspend_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Pad) -> () {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Launch::Waiting { clock: __f0, fuel: __f1 }) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__suspend(
                            ({
                                let _: Machine<Tanks>;
                                __fsm::Probe::<Tanks>::derived()
                            })
                                .pass(&mut *__f1),
                            &mut __inner_errors,
                            { &mut *ctx },
                        );
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__suspend(
                            ({
                                let _: Machine<Countdown>;
                                __fsm::Probe::<Countdown>::derived()
                            })
                                .pass(&mut *__f0),
                            &mut __inner_errors,
                            { &mut *ctx },
                        );
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_wake_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Pad) -> () {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Launch::Waiting { clock: __f0, fuel: __f1 }) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__wake(
                            ({
                                let _: Machine<Countdown>;
                                __fsm::Probe::<Countdown>::derived()
                            })
                                .pass(&mut *__f0),
                            __fsm::Discard,
                            &mut __inner_errors,
                            { &mut *ctx },
                        );
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__wake(
                            ({
                                let _: Machine<Tanks>;
                                __fsm::Probe::<Tanks>::derived()
                            })
                                .pass(&mut *__f1),
                            __fsm::Discard,
                            &mut __inner_errors,
                            { &mut *ctx },
                        );
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_run_tick_rows(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Pad,
        ) -> __fsm::Step<Self> {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Launch::Waiting { clock: __f0, fuel: __f1 }) => {
                    {
                        let __holds: __fsm::bool = ctx.windy;
                        if __holds {
                            {
                                if true {
                                    {
                                        ctx.warn();
                                    };
                                }
                            }
                            return __fsm::stayed(LaunchTag::Waiting, 1);
                        }
                    }
                    __fsm::idle(LaunchTag::Waiting)
                }
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_regions_are_terminal(&self) -> __fsm::bool {
            match self {
                Launch::Waiting { clock: __f0, fuel: __f1 } => {
                    ({
                        let _: Machine<Countdown>;
                        __fsm::Probe::<Countdown>::derived()
                    })
                        .pass(&*__f0)
                        .is_terminal()
                        && ({
                            let _: Machine<Tanks>;
                            __fsm::Probe::<Tanks>::derived()
                        })
                            .pass(&*__f1)
                            .is_terminal()
                }
                _ => false,
            }
        }
        #[inline]
        fn __fsm_done(
            mut __m: &mut __fsm::Store<Self>,
            mut __just_finished: __fsm::bool,
            __ctx: &mut Pad,
        ) -> __fsm::Step<Self> {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Launch::Waiting { clock: __f0, fuel: __f1 }) => {
                    if true {
                        {
                            let mut __inner_errors = __fsm::FirstError::none();
                            let __outcome = __fsm::Child::__exit(
                                ({
                                    let _: Machine<Tanks>;
                                    __fsm::Probe::<Tanks>::derived()
                                })
                                    .pass(&mut *__f1),
                                &mut __inner_errors,
                                { &mut *ctx },
                            );
                            __fsm::NoError::rule_out(__inner_errors);
                            __outcome
                        };
                        {
                            let mut __inner_errors = __fsm::FirstError::none();
                            let __outcome = __fsm::Child::__exit(
                                ({
                                    let _: Machine<Countdown>;
                                    __fsm::Probe::<Countdown>::derived()
                                })
                                    .pass(&mut *__f0),
                                &mut __inner_errors,
                                { &mut *ctx },
                            );
                            __fsm::NoError::rule_out(__inner_errors);
                            __outcome
                        };
                        __m.state = __fsm::Some(Launch::Liftoff);
                        return __fsm::moved(LaunchTag::Waiting, LaunchTag::Liftoff, 2);
                    }
                    __fsm::idle(LaunchTag::Waiting)
                }
                __fsm::Some(__state) => __fsm::impossible(),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_run_to_completion(
            mut __m: &mut __fsm::Store<Self>,
            mut __call: __fsm::Completion<Self>,
            __ctx: &mut Pad,
        ) -> __fsm::Step<Self> {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            loop {
                if __call.watch_regions(__m.active().__fsm_regions_are_terminal()) {
                    __m.rearm_done();
                }
                let __step = '__next: {
                    if let __fsm::Some(__just_finished) = __call.try_done() {
                        let __step = Self::__fsm_done(__m, __just_finished, ctx);
                        if __fsm::fired(__step) {
                            __call.count_done();
                            break '__next __step;
                        }
                    }
                    return __call.finish();
                };
                __call.record(__step);
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Pad) -> () {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
            Self::__fsm_run_to_completion(
                __m,
                __fsm::Completion::after_start(__m.tag()),
                ctx,
            );
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Pad) -> () {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_exit_all(__m, ctx);
        }
        #[inline]
        fn __fsm_suspend(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Pad) -> () {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_suspend_all(__m, ctx);
        }
        #[inline]
        fn __fsm_wake(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Pad) -> () {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_wake_all(__m, ctx);
            Self::__fsm_run_to_completion(
                __m,
                __fsm::Completion::after_wake(__m.tag()),
                ctx,
            );
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick_regions(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __step: __fsm::Step<Self>,
            __ctx: &mut Pad,
        ) -> __fsm::Step<Self> {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Launch::Waiting { clock: __f0, fuel: __f1 }) => {
                    __step = __fsm::with_region(
                        __step,
                        {
                            let mut __inner_errors = __fsm::FirstError::none();
                            let __outcome = __fsm::Child::__tick(
                                ({
                                    let _: Machine<Countdown>;
                                    __fsm::Probe::<Countdown>::derived()
                                })
                                    .pass(&mut *__f0),
                                __dt,
                                __fsm::Clocks::Advanced,
                                __fsm::Discard,
                                &mut __inner_errors,
                                { &mut *ctx },
                            );
                            __fsm::NoError::rule_out(__inner_errors);
                            __outcome
                        },
                    );
                    __step = __fsm::with_region(
                        __step,
                        {
                            let mut __inner_errors = __fsm::FirstError::none();
                            let __outcome = __fsm::Child::__tick(
                                ({
                                    let _: Machine<Tanks>;
                                    __fsm::Probe::<Tanks>::derived()
                                })
                                    .pass(&mut *__f1),
                                __dt,
                                __fsm::Clocks::Advanced,
                                __fsm::Discard,
                                &mut __inner_errors,
                                { &mut *ctx },
                            );
                            __fsm::NoError::rule_out(__inner_errors);
                            __outcome
                        },
                    );
                    __step
                }
                __fsm::Some(__state) => __step,
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Pad,
        ) -> __fsm::Step<Self> {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __were_terminal = __m.active().__fsm_regions_are_terminal();
            __m.advance_regions(__clocks, __dt);
            let __step = {
                let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx);
                if __step.transitioned() {
                    __step
                } else {
                    Self::__fsm_tick_regions(__m, __dt, __step, ctx)
                }
            };
            Self::__fsm_run_to_completion(
                __m,
                __fsm::Completion::after_tick(__step).since(__were_terminal),
                ctx,
            )
        }
        #[inline]
        fn __fsm_match_event(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Command,
            __ctx: &mut Pad,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Command>> {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(LaunchTag::Liftoff);
            let __row = '__moved: {
                let mut __cause = __fsm::Cause::NoRow;
                match &mut __m.state {
                    __fsm::Some(Launch::Waiting { clock: __f0, fuel: __f1 }) => {
                        let (mut __taken, mut __step) = (
                            false,
                            __fsm::idle::<Self>(LaunchTag::Waiting),
                        );
                        {
                            use __fsm::Listens as _;
                            {
                                use __fsm::Ignores as _;
                                let __copy = __fsm::Broadcast::copy(&__event);
                                match {
                                    let mut __inner_errors = __fsm::FirstError::none();
                                    let __outcome = ({
                                        let _: Machine<Countdown>;
                                        __fsm::Probe::<Countdown>::derived()
                                    })
                                        .pass(&mut *__f0)
                                        .__send(
                                            { __copy },
                                            __fsm::Discard,
                                            &mut __inner_errors,
                                            { &mut *ctx },
                                        );
                                    __fsm::NoError::rule_out(__inner_errors);
                                    __outcome
                                } {
                                    __fsm::Ok(__inner) => {
                                        (__taken, __step) = (
                                            true,
                                            __fsm::with_region(__step, __inner),
                                        );
                                    }
                                    __fsm::Err(__rejected) => {
                                        __cause.meet_region(__fsm::cause_of(__rejected))
                                    }
                                }
                            }
                            {
                                use __fsm::Ignores as _;
                                let __copy = __fsm::Broadcast::copy(&__event);
                                match {
                                    let mut __inner_errors = __fsm::FirstError::none();
                                    let __outcome = ({
                                        let _: Machine<Tanks>;
                                        __fsm::Probe::<Tanks>::derived()
                                    })
                                        .pass(&mut *__f1)
                                        .__send(
                                            { __copy },
                                            __fsm::Discard,
                                            &mut __inner_errors,
                                            { &mut *ctx },
                                        );
                                    __fsm::NoError::rule_out(__inner_errors);
                                    __outcome
                                } {
                                    __fsm::Ok(__inner) => {
                                        (__taken, __step) = (
                                            true,
                                            __fsm::with_region(__step, __inner),
                                        );
                                    }
                                    __fsm::Err(__rejected) => {
                                        __cause.meet_region(__fsm::cause_of(__rejected))
                                    }
                                }
                            }
                        }
                        if __taken {
                            return __fsm::Ok(__step);
                        }
                        match __event {
                            __Command::Abort => {
                                {
                                    let mut __inner_errors = __fsm::FirstError::none();
                                    let __outcome = __fsm::Child::__exit(
                                        ({
                                            let _: Machine<Tanks>;
                                            __fsm::Probe::<Tanks>::derived()
                                        })
                                            .pass(&mut *__f1),
                                        &mut __inner_errors,
                                        { &mut *ctx },
                                    );
                                    __fsm::NoError::rule_out(__inner_errors);
                                    __outcome
                                };
                                {
                                    let mut __inner_errors = __fsm::FirstError::none();
                                    let __outcome = __fsm::Child::__exit(
                                        ({
                                            let _: Machine<Countdown>;
                                            __fsm::Probe::<Countdown>::derived()
                                        })
                                            .pass(&mut *__f0),
                                        &mut __inner_errors,
                                        { &mut *ctx },
                                    );
                                    __fsm::NoError::rule_out(__inner_errors);
                                    __outcome
                                };
                                __m.state = __fsm::Some(Launch::Scrubbed);
                                break '__moved 0;
                            }
                            _ => {}
                        }
                    }
                    _ => {}
                }
                if true {
                    return __fsm::rejected_for(__source, __event, __cause);
                }
                0
            };
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(LaunchTag::Liftoff), __row))
        }
        #[inline]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Command,
            __ctx: &mut Pad,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Command>> {
            let _: Machine<Countdown>;
            let _: Machine<Tanks>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __were_terminal = __m.active().__fsm_regions_are_terminal();
            let __step = match Self::__fsm_match_event(__m, __event, ctx) {
                __fsm::Ok(__step) => __step,
                __fsm::Err(__rejected) => return __fsm::Err(__rejected),
            };
            __fsm::Ok({
                Self::__fsm_run_to_completion(
                    __m,
                    __fsm::Completion::after_send(__step).since(__were_terminal),
                    ctx,
                )
            })
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<Pad> for Launch {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Launch as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Pad,
        ) -> () {
            <Launch>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Pad,
        ) -> () {
            <Launch>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Launch as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Pad,
        ) -> __fsm::Step<Launch> {
            <Launch>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
        #[inline]
        fn __suspend(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Pad,
        ) -> () {
            <Launch>::__fsm_suspend(__m, __ctx)
        }
        #[inline]
        fn __wake(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Launch as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Pad,
        ) -> () {
            <Launch>::__fsm_wake(__m, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Command, Pad> for Launch {
        #[inline]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Command,
            __outbox: impl __fsm::Outbox<<Launch as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Pad,
        ) -> __fsm::Result<__fsm::Step<Launch>, __fsm::Rejected<Launch, Command>> {
            <Launch>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<Pad> for Launch {}
    #[automatically_derived]
    impl __fsm::Handle<Command, Pad> for Launch {}
    #[doc(hidden)]
    impl __fsm::NamesState<Launch> for LaunchTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for LaunchTag {
        const __ALL: &'static [Self] = &[Self::Waiting, Self::Liftoff, Self::Scrubbed];
        const __NAMES: &'static [&'static __fsm::str] = &[
            "Waiting",
            "Liftoff",
            "Scrubbed",
        ];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for LaunchTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for LaunchTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Launch {
        type Tag = LaunchTag;
        type Group = ::core::convert::Infallible;
        type __Words = ();
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 3;
        type __Lengths = __fsm::Lengths<3, 0, 0, 3, 0, 0>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Launch",
            initial: 0,
            texts: &["Waiting", "Liftoff", "Scrubbed", "Abort", "", "ctx.windy"],
            row_kinds: &[__fsm::RowKind::On, __fsm::RowKind::When, __fsm::RowKind::Done],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x02\0\0\0\0\0\x01\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x03\0\0\x04\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0\x01\0\0\x05\0\0\x04\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\x04\0\0\x04\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0",
            choices: b"",
        };
        const __REGION_TABLES: &'static [&'static [__fsm::Region]] = {
            static __FSM_CHILD_0: &__fsm::Table = {
                let _: Machine<Countdown>;
                __fsm::Probe::<Countdown>::TABLE
            };
            static __FSM_CHILD_1: &__fsm::Table = {
                let _: Machine<Tanks>;
                __fsm::Probe::<Tanks>::TABLE
            };
            &[
                &[
                    __fsm::Region::__via_static("clock", &__FSM_CHILD_0),
                    __fsm::Region::__via_static("fuel", &__FSM_CHILD_1),
                ],
                &[],
                &[],
            ]
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &["", "Abort"];
        #[inline]
        fn __visit_events_of_regions(&self, __visit: __fsm::NameVisitor<'_>) {
            match self {
                Launch::Waiting { clock: __f0, fuel: __f1 } => {
                    __fsm::visit_events(
                        ({
                            let _: Machine<Countdown>;
                            __fsm::Probe::<Countdown>::derived()
                        })
                            .pass(&*__f0),
                        __visit,
                    );
                    __fsm::visit_events(
                        ({
                            let _: Machine<Tanks>;
                            __fsm::Probe::<Tanks>::derived()
                        })
                            .pass(&*__f1),
                        __visit,
                    );
                }
                _ => {}
            }
        }
        #[inline]
        fn __tag(&self) -> LaunchTag {
            match self {
                Launch::Waiting { .. } => LaunchTag::Waiting,
                Launch::Liftoff { .. } => LaunchTag::Liftoff,
                Launch::Scrubbed { .. } => LaunchTag::Scrubbed,
            }
        }
        #[inline]
        fn __is_terminal(__tag: LaunchTag) -> __fsm::bool {
            match __tag {
                LaunchTag::Liftoff => true,
                LaunchTag::Scrubbed => true,
                _ => false,
            }
        }
        const __POLLING_STATES: &'static [__fsm::u8] = b"\x01";
        #[inline]
        fn __regions(&self) -> __fsm::Status {
            match self {
                Launch::Waiting { clock: __f0, fuel: __f1 } => {
                    __fsm::Status::NO_REGIONS
                        .and(
                            ({
                                let _: Machine<Countdown>;
                                __fsm::Probe::<Countdown>::derived()
                            })
                                .pass(&*__f0),
                        )
                        .and(
                            ({
                                let _: Machine<Tanks>;
                                __fsm::Probe::<Tanks>::derived()
                            })
                                .pass(&*__f1),
                        )
                        .leaves_when_done()
                }
                _ => __fsm::Status::NO_REGIONS,
            }
        }
        #[inline]
        fn __visit_regions(&mut self, __visitor: impl __fsm::RegionVisitor) {
            match self {
                Launch::Waiting { clock: __f0, fuel: __f1 } => {
                    __fsm::visit_region(
                        ({
                            let _: Machine<Countdown>;
                            __fsm::Probe::<Countdown>::derived()
                        })
                            .pass(&mut *__f0),
                        __visitor,
                    );
                    __fsm::visit_region(
                        ({
                            let _: Machine<Tanks>;
                            __fsm::Probe::<Tanks>::derived()
                        })
                            .pass(&mut *__f1),
                        __visitor,
                    );
                }
                _ => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::Start for Launch
    where
        for<'__any> Countdown: __fsm::Start,
        for<'__any> Tanks: __fsm::Start,
    {
        #[inline]
        fn __initial() -> Self {
            Launch::Waiting {
                clock: __fsm::identity(
                        ({
                            let _: Machine<Countdown>;
                            __fsm::Probe::<Countdown>::derived()
                        }),
                    )
                    .fresh(),
                fuel: __fsm::identity(
                        ({
                            let _: Machine<Tanks>;
                            __fsm::Probe::<Tanks>::derived()
                        }),
                    )
                    .fresh(),
            }
        }
    }
};
/**The states of `Launch`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Waiting` (initial) | `on Abort` | `Scrubbed` |
|  | `when ctx.windy` | stays |
|  | `done` | `Liftoff` |
| `Liftoff` (terminal) | | |
| `Scrubbed` (terminal) | | |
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
enum LaunchTag {
    ///The state `Waiting`.
    Waiting,
    ///The state `Liftoff`.
    Liftoff,
    ///The state `Scrubbed`.
    Scrubbed,
}
