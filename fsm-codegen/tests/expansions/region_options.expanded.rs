const _: () = {
    use ::fsm_core::__private as __fsm;
    use __fsm::NotDerived as _;
    type __Input = Input;
    impl Duel {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut World) -> () {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Duel::Fighting(__f0)) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__enter(
                            ({
                                let _: Machine<Fighter>;
                                __fsm::Probe::<Fighter>::derived()
                            })
                                .pass(&mut *__f0),
                            {
                                ({
                                    let _: Machine<Fighter>;
                                    __fsm::Probe::<Fighter>::derived()
                                })
                                    .assert_bubbles::<Fighter, _>(&mut __m.queue);
                                __fsm::OutboxProbe::<
                                    Fighter,
                                    <Self as __fsm::StateMachine>::__Queue,
                                >::derived()
                                    .pass(&mut __m.queue)
                            },
                            &mut __inner_errors,
                            __fsm::region_context(&mut ctx.combat),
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
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut World) -> () {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Duel::Fighting(__f0)) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__exit(
                            ({
                                let _: Machine<Fighter>;
                                __fsm::Probe::<Fighter>::derived()
                            })
                                .pass(&mut *__f0),
                            &mut __inner_errors,
                            __fsm::region_context(&mut ctx.combat),
                        );
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                    if !__fsm::hand_over(
                        ({
                            let _: Machine<Fighter>;
                            __fsm::Probe::<Fighter>::derived()
                        })
                            .pass(&mut *__f0),
                        {
                            ({
                                let _: Machine<Fighter>;
                                __fsm::Probe::<Fighter>::derived()
                            })
                                .assert_bubbles::<Fighter, _>(&mut __m.queue);
                            __fsm::OutboxProbe::<
                                Fighter,
                                <Self as __fsm::StateMachine>::__Queue,
                            >::derived()
                                .pass(&mut __m.queue)
                        },
                    ) {
                        __m.marks[0] = __fsm::Mark::Firing;
                    }
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_suspend_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut World) -> () {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Duel::Fighting(__f0)) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__suspend(
                            ({
                                let _: Machine<Fighter>;
                                __fsm::Probe::<Fighter>::derived()
                            })
                                .pass(&mut *__f0),
                            &mut __inner_errors,
                            __fsm::region_context(&mut ctx.combat),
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
        fn __fsm_wake_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut World) -> () {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Duel::Fighting(__f0)) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = __fsm::Child::__wake(
                            ({
                                let _: Machine<Fighter>;
                                __fsm::Probe::<Fighter>::derived()
                            })
                                .pass(&mut *__f0),
                            {
                                ({
                                    let _: Machine<Fighter>;
                                    __fsm::Probe::<Fighter>::derived()
                                })
                                    .assert_bubbles::<Fighter, _>(&mut __m.queue);
                                __fsm::OutboxProbe::<
                                    Fighter,
                                    <Self as __fsm::StateMachine>::__Queue,
                                >::derived()
                                    .pass(&mut __m.queue)
                            },
                            &mut __inner_errors,
                            __fsm::region_context(&mut ctx.combat),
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
            __ctx: &mut World,
        ) -> __fsm::Step<Self> {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_regions_are_terminal(&self) -> __fsm::bool {
            match self {
                Duel::Fighting(__f0) => {
                    ({
                        let _: Machine<Fighter>;
                        __fsm::Probe::<Fighter>::derived()
                    })
                        .pass(&*__f0)
                        .is_terminal()
                }
                _ => false,
            }
        }
        #[inline]
        fn __fsm_done(
            mut __m: &mut __fsm::Store<Self>,
            mut __just_finished: __fsm::bool,
            __ctx: &mut World,
        ) -> __fsm::Step<Self> {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Duel::Fighting(__f0)) => {
                    if __m.marks[1] == __fsm::Mark::Fired {
                        return __fsm::idle(DuelTag::Fighting);
                    }
                    {
                        let __holds: __fsm::bool = ctx.has_won;
                        if __holds {
                            __m.marks[1] = __fsm::Mark::Waiting;
                            {
                                let mut __inner_errors = __fsm::FirstError::none();
                                let __outcome = __fsm::Child::__exit(
                                    ({
                                        let _: Machine<Fighter>;
                                        __fsm::Probe::<Fighter>::derived()
                                    })
                                        .pass(&mut *__f0),
                                    &mut __inner_errors,
                                    __fsm::region_context(&mut ctx.combat),
                                );
                                __fsm::NoError::rule_out(__inner_errors);
                                __outcome
                            };
                            if !__fsm::hand_over(
                                ({
                                    let _: Machine<Fighter>;
                                    __fsm::Probe::<Fighter>::derived()
                                })
                                    .pass(&mut *__f0),
                                {
                                    ({
                                        let _: Machine<Fighter>;
                                        __fsm::Probe::<Fighter>::derived()
                                    })
                                        .assert_bubbles::<Fighter, _>(&mut __m.queue);
                                    __fsm::OutboxProbe::<
                                        Fighter,
                                        <Self as __fsm::StateMachine>::__Queue,
                                    >::derived()
                                        .pass(&mut __m.queue)
                                },
                            ) {
                                __m.marks[0] = __fsm::Mark::Firing;
                            }
                            __m.state = __fsm::Some(Duel::Won);
                            __m.clear_clocks(0, 1);
                            return __fsm::moved(DuelTag::Fighting, DuelTag::Won, 0);
                        }
                    }
                    __m.marks[1] = __fsm::Mark::Tried;
                    if __m.marks[2] == __fsm::Mark::Fired {
                        return __fsm::idle(DuelTag::Fighting);
                    }
                    {
                        if true {
                            __m.marks[2] = __fsm::Mark::Waiting;
                            {
                                let mut __inner_errors = __fsm::FirstError::none();
                                let __outcome = __fsm::Child::__exit(
                                    ({
                                        let _: Machine<Fighter>;
                                        __fsm::Probe::<Fighter>::derived()
                                    })
                                        .pass(&mut *__f0),
                                    &mut __inner_errors,
                                    __fsm::region_context(&mut ctx.combat),
                                );
                                __fsm::NoError::rule_out(__inner_errors);
                                __outcome
                            };
                            if !__fsm::hand_over(
                                ({
                                    let _: Machine<Fighter>;
                                    __fsm::Probe::<Fighter>::derived()
                                })
                                    .pass(&mut *__f0),
                                {
                                    ({
                                        let _: Machine<Fighter>;
                                        __fsm::Probe::<Fighter>::derived()
                                    })
                                        .assert_bubbles::<Fighter, _>(&mut __m.queue);
                                    __fsm::OutboxProbe::<
                                        Fighter,
                                        <Self as __fsm::StateMachine>::__Queue,
                                    >::derived()
                                        .pass(&mut __m.queue)
                                },
                            ) {
                                __m.marks[0] = __fsm::Mark::Firing;
                            }
                            __m.state = __fsm::Some(
                                Duel::Fighting(
                                    __fsm::identity(
                                            ({
                                                let _: Machine<Fighter>;
                                                __fsm::Probe::<Fighter>::derived()
                                            }),
                                        )
                                        .fresh(),
                                ),
                            );
                            __m.clear_clocks(0, 1);
                            if let __fsm::Some(Duel::Fighting(__f0)) = &mut __m.state {
                                {
                                    let mut __inner_errors = __fsm::FirstError::none();
                                    let __outcome = __fsm::Child::__enter(
                                        ({
                                            let _: Machine<Fighter>;
                                            __fsm::Probe::<Fighter>::derived()
                                        })
                                            .pass(&mut *__f0),
                                        {
                                            ({
                                                let _: Machine<Fighter>;
                                                __fsm::Probe::<Fighter>::derived()
                                            })
                                                .assert_bubbles::<Fighter, _>(&mut __m.queue);
                                            __fsm::OutboxProbe::<
                                                Fighter,
                                                <Self as __fsm::StateMachine>::__Queue,
                                            >::derived()
                                                .pass(&mut __m.queue)
                                        },
                                        &mut __inner_errors,
                                        __fsm::region_context(&mut ctx.combat),
                                    );
                                    __fsm::NoError::rule_out(__inner_errors);
                                    __outcome
                                };
                            }
                            return __fsm::moved(DuelTag::Fighting, DuelTag::Fighting, 1);
                        }
                    }
                    __m.marks[2] = __fsm::Mark::Tried;
                    __fsm::idle(DuelTag::Fighting)
                }
                __fsm::Some(__state) => __fsm::impossible(),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_run_to_completion(
            mut __m: &mut __fsm::Store<Self>,
            mut __call: __fsm::Completion<Self>,
            mut __outbox: impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>,
            __ctx: &mut World,
        ) -> __fsm::Step<Self> {
            let _: Machine<Fighter>;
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
                    while let __fsm::Some((__event, __origin)) = __call
                        .next_event(&mut __m.queue)
                    {
                        match Self::__fsm_match_event(__m, __event, ctx) {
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
                    return __call.finish_with_backlog(__m);
                };
                __call.record(__step);
            }
        }
        #[inline]
        fn __fsm_start(
            mut __m: &mut __fsm::Store<Self>,
            mut __outbox: impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>,
            __ctx: &mut World,
        ) -> () {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            __m.rearm_done();
            Self::__fsm_enter_all(__m, ctx);
            Self::__fsm_run_to_completion(
                __m,
                __fsm::Completion::after_start(__m.tag()),
                __outbox,
                ctx,
            );
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut World) -> () {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_exit_all(__m, ctx);
        }
        #[inline]
        fn __fsm_suspend(mut __m: &mut __fsm::Store<Self>, __ctx: &mut World) -> () {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_suspend_all(__m, ctx);
        }
        #[inline]
        fn __fsm_wake(
            mut __m: &mut __fsm::Store<Self>,
            mut __outbox: impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>,
            __ctx: &mut World,
        ) -> () {
            let _: Machine<Fighter>;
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
        fn __fsm_tick_regions(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __step: __fsm::Step<Self>,
            __ctx: &mut World,
        ) -> __fsm::Step<Self> {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Duel::Fighting(__f0)) => {
                    __step = __fsm::with_region(
                        __step,
                        {
                            let mut __inner_errors = __fsm::FirstError::none();
                            let __outcome = __fsm::Child::__tick(
                                ({
                                    let _: Machine<Fighter>;
                                    __fsm::Probe::<Fighter>::derived()
                                })
                                    .pass(&mut *__f0),
                                __dt,
                                __fsm::Clocks::Advanced,
                                {
                                    ({
                                        let _: Machine<Fighter>;
                                        __fsm::Probe::<Fighter>::derived()
                                    })
                                        .assert_bubbles::<Fighter, _>(&mut __m.queue);
                                    __fsm::OutboxProbe::<
                                        Fighter,
                                        <Self as __fsm::StateMachine>::__Queue,
                                    >::derived()
                                        .pass(&mut __m.queue)
                                },
                                &mut __inner_errors,
                                __fsm::region_context(&mut ctx.combat),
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
            mut __outbox: impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>,
            __ctx: &mut World,
        ) -> __fsm::Step<Self> {
            let _: Machine<Fighter>;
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
                __outbox,
                ctx,
            )
        }
        #[inline]
        fn __fsm_match_event(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Input,
            __ctx: &mut World,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Input>> {
            let _: Machine<Fighter>;
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(DuelTag::Won);
            let __row = '__moved: {
                let mut __cause = __fsm::Cause::NoRow;
                match &mut __m.state {
                    __fsm::Some(Duel::Fighting(__f0)) => {
                        let (mut __taken, mut __step) = (
                            false,
                            __fsm::idle::<Self>(DuelTag::Fighting),
                        );
                        {
                            use __fsm::Listens as _;
                            '__unmapped: {
                                match {
                                    let mut __inner_errors = __fsm::FirstError::none();
                                    let __outcome = ({
                                        let _: Machine<Fighter>;
                                        __fsm::Probe::<Fighter>::derived()
                                    })
                                        .pass(&mut *__f0)
                                        .__send(
                                            match __fsm::Broadcast::copy(&__event) {
                                                __Input::Key(key) => Move::from(key),
                                                _ => break '__unmapped,
                                            },
                                            {
                                                ({
                                                    let _: Machine<Fighter>;
                                                    __fsm::Probe::<Fighter>::derived()
                                                })
                                                    .assert_bubbles::<Fighter, _>(&mut __m.queue);
                                                __fsm::OutboxProbe::<
                                                    Fighter,
                                                    <Self as __fsm::StateMachine>::__Queue,
                                                >::derived()
                                                    .pass(&mut __m.queue)
                                            },
                                            &mut __inner_errors,
                                            __fsm::region_context(&mut ctx.combat),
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
                    }
                    _ => {}
                }
                if true {
                    return __fsm::rejected_for(__source, __event, __cause);
                }
                0
            };
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(DuelTag::Won), __row))
        }
        #[inline]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Input,
            mut __outbox: impl __fsm::Outbox<<Self as __fsm::StateMachine>::__Queue>,
            __ctx: &mut World,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Input>> {
            let _: Machine<Fighter>;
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
                    __outbox,
                    ctx,
                )
            })
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<World> for Duel {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Duel as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut World,
        ) -> () {
            <Duel>::__fsm_start(__m, __outbox, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut World,
        ) -> () {
            <Duel>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Duel as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut World,
        ) -> __fsm::Step<Duel> {
            <Duel>::__fsm_tick(__m, __dt, __clocks, __outbox, __ctx)
        }
        #[inline]
        fn __suspend(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut World,
        ) -> () {
            <Duel>::__fsm_suspend(__m, __ctx)
        }
        #[inline]
        fn __wake(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Duel as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut World,
        ) -> () {
            <Duel>::__fsm_wake(__m, __outbox, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Input, World> for Duel {
        #[inline]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Input,
            __outbox: impl __fsm::Outbox<<Duel as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut World,
        ) -> __fsm::Result<__fsm::Step<Duel>, __fsm::Rejected<Duel, Input>> {
            <Duel>::__fsm_send(__m, __event, __outbox, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<World> for Duel {}
    #[automatically_derived]
    impl __fsm::Handle<Input, World> for Duel {}
    #[doc(hidden)]
    impl __fsm::NamesState<Duel> for DuelTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for DuelTag {
        const __ALL: &'static [Self] = &[Self::Fighting, Self::Won];
        const __NAMES: &'static [&'static __fsm::str] = &["Fighting", "Won"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for DuelTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for DuelTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Duel {
        type Tag = DuelTag;
        type Group = ::core::convert::Infallible;
        type __Words = ();
        type __Marks = [__fsm::Mark; 3];
        type __History = ();
        type __Queue = __fsm::Queue<Input, { 2 }>;
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 2;
        type __Lengths = __fsm::Lengths<2, 0, 0, 2, 0, 2>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Duel",
            initial: 0,
            texts: &["Fighting", "Won", "", "ctx.has_won"],
            row_kinds: &[__fsm::RowKind::Done],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __REGION_TABLES: &'static [&'static [__fsm::Region]] = {
            static __FSM_CHILD_0: &__fsm::Table = {
                let _: Machine<Fighter>;
                __fsm::Probe::<Fighter>::TABLE
            };
            &[&[__fsm::Region::__via_static("_0", &__FSM_CHILD_0)], &[]]
        };
        const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
            blocks: b"\0\0\0\0\0\0\x01\0\0\0\0\0\x03\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0",
            timers: &[
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(0),
                        progress: __fsm::Progress::Done {
                            mark: 1,
                            fires_once: false,
                        },
                        name: "done",
                        fingerprint: 3706954977u32,
                    },
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(0),
                        progress: __fsm::Progress::Done {
                            mark: 2,
                            fires_once: false,
                        },
                        name: "done",
                        fingerprint: 3919502135u32,
                    },
                ],
            ],
            machine: __fsm::Some(
                &__fsm::Block::new(
                    __fsm::None,
                    [0, 0],
                    [0, 1],
                    &[
                        __fsm::Timer {
                            period: __fsm::Period::Fixed(0),
                            progress: __fsm::Progress::Backlog(0),
                            name: "backlog",
                            fingerprint: 0u32,
                        },
                    ],
                ),
            ),
            history: &[],
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &[];
        #[inline]
        fn __visit_events_of_regions(&self, __visit: __fsm::NameVisitor<'_>) {
            match self {
                Duel::Fighting(__f0) => {
                    __fsm::visit_names("Key", __visit);
                }
                _ => {}
            }
        }
        #[inline]
        fn __tag(&self) -> DuelTag {
            match self {
                Duel::Fighting { .. } => DuelTag::Fighting,
                Duel::Won { .. } => DuelTag::Won,
            }
        }
        #[inline]
        fn __is_terminal(__tag: DuelTag) -> __fsm::bool {
            match __tag {
                DuelTag::Won => true,
                _ => false,
            }
        }
        #[inline]
        fn __regions(&self) -> __fsm::Status {
            match self {
                Duel::Fighting(__f0) => {
                    __fsm::Status::NO_REGIONS
                        .and(
                            ({
                                let _: Machine<Fighter>;
                                __fsm::Probe::<Fighter>::derived()
                            })
                                .pass(&*__f0),
                        )
                }
                _ => __fsm::Status::NO_REGIONS,
            }
        }
        #[inline]
        fn __visit_regions(&mut self, __visitor: impl __fsm::RegionVisitor) {
            match self {
                Duel::Fighting(__f0) => {
                    __fsm::visit_region(
                        ({
                            let _: Machine<Fighter>;
                            __fsm::Probe::<Fighter>::derived()
                        })
                            .pass(&mut *__f0),
                        __visitor,
                    );
                }
                _ => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::Start for Duel
    where
        for<'__any> Fighter: __fsm::Start,
    {
        #[inline]
        fn __initial() -> Self {
            Duel::Fighting(
                __fsm::identity(
                        ({
                            let _: Machine<Fighter>;
                            __fsm::Probe::<Fighter>::derived()
                        }),
                    )
                    .fresh(),
            )
        }
    }
};
/**The states of `Duel`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Fighting` (initial) | `done if ctx.has_won` | `Won` |
|  | `done` | `Fighting` |
| `Won` (terminal) | | |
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
enum DuelTag {
    ///The state `Fighting`.
    Fighting,
    ///The state `Won`.
    Won,
}
