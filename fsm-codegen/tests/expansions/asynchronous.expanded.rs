const _: () = {
    use ::fsm_core::__private as __fsm;
    use __fsm::NotDerived as _;
    impl Relay {
        #[inline]
        async fn __fsm_enter_all(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Wire,
        ) -> () {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Relay::Busy(__f0)) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = {
                            use __fsm::{
                                Listens as _, AsyncChild as _, AsyncListener as _,
                                NeverWaits as _,
                            };
                            ({
                                let _: Machine<Transfer>;
                                __fsm::Probe::<Transfer>::derived()
                            })
                                .pass(&mut *__f0)
                                .__async_enter(
                                    __fsm::Discard,
                                    &mut __inner_errors,
                                    { &mut *ctx },
                                )
                                .await
                        };
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        async fn __fsm_exit_all(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Wire,
        ) -> () {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Relay::Busy(__f0)) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = {
                            use __fsm::{
                                Listens as _, AsyncChild as _, AsyncListener as _,
                                NeverWaits as _,
                            };
                            ({
                                let _: Machine<Transfer>;
                                __fsm::Probe::<Transfer>::derived()
                            })
                                .pass(&mut *__f0)
                                .__async_exit(&mut __inner_errors, { &mut *ctx })
                                .await
                        };
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                    Self::__fsm_exit_state1(ctx).await;
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        async fn __fsm_suspend_all(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Wire,
        ) -> () {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Relay::Busy(__f0)) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = {
                            use __fsm::{
                                Listens as _, AsyncChild as _, AsyncListener as _,
                                NeverWaits as _,
                            };
                            ({
                                let _: Machine<Transfer>;
                                __fsm::Probe::<Transfer>::derived()
                            })
                                .pass(&mut *__f0)
                                .__async_suspend(&mut __inner_errors, { &mut *ctx })
                                .await
                        };
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        async fn __fsm_wake_all(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Wire,
        ) -> () {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Relay::Busy(__f0)) => {
                    {
                        let mut __inner_errors = __fsm::FirstError::none();
                        let __outcome = {
                            use __fsm::{
                                Listens as _, AsyncChild as _, AsyncListener as _,
                                NeverWaits as _,
                            };
                            ({
                                let _: Machine<Transfer>;
                                __fsm::Probe::<Transfer>::derived()
                            })
                                .pass(&mut *__f0)
                                .__async_wake(
                                    __fsm::Discard,
                                    &mut __inner_errors,
                                    { &mut *ctx },
                                )
                                .await
                        };
                        __fsm::NoError::rule_out(__inner_errors);
                        __outcome
                    };
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        async fn __fsm_run_tick_rows(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Wire,
        ) -> __fsm::Step<Self> {
            let _: Machine<Transfer>;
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
                Relay::Busy(__f0) => {
                    ({
                        let _: Machine<Transfer>;
                        __fsm::Probe::<Transfer>::derived()
                    })
                        .pass(&*__f0)
                        .is_terminal()
                }
                _ => false,
            }
        }
        #[inline]
        async fn __fsm_done(
            mut __m: &mut __fsm::Store<Self>,
            mut __just_finished: __fsm::bool,
            __ctx: &mut Wire,
        ) -> __fsm::Step<Self> {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Relay::Busy(__f0)) => {
                    if true {
                        {
                            let mut __inner_errors = __fsm::FirstError::none();
                            let __outcome = {
                                use __fsm::{
                                    Listens as _, AsyncChild as _, AsyncListener as _,
                                    NeverWaits as _,
                                };
                                ({
                                    let _: Machine<Transfer>;
                                    __fsm::Probe::<Transfer>::derived()
                                })
                                    .pass(&mut *__f0)
                                    .__async_exit(&mut __inner_errors, { &mut *ctx })
                                    .await
                            };
                            __fsm::NoError::rule_out(__inner_errors);
                            __outcome
                        };
                        Self::__fsm_exit_state1(ctx).await;
                        __m.state = __fsm::Some(Relay::Open);
                        return __fsm::moved(RelayTag::Busy, RelayTag::Open, 1);
                    }
                    __fsm::idle(RelayTag::Busy)
                }
                __fsm::Some(__state) => __fsm::impossible(),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        async fn __fsm_run_to_completion(
            mut __m: &mut __fsm::Store<Self>,
            mut __call: __fsm::Completion<Self>,
            __ctx: &mut Wire,
        ) -> __fsm::Step<Self> {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            loop {
                if __call.watch_regions(__m.active().__fsm_regions_are_terminal()) {
                    __m.rearm_done();
                }
                let __step = '__next: {
                    if let __fsm::Some(__just_finished) = __call.try_done() {
                        let __step = Self::__fsm_done(__m, __just_finished, ctx).await;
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
        async fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Wire) -> () {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx).await;
            Self::__fsm_run_to_completion(
                    __m,
                    __fsm::Completion::after_start(__m.tag()),
                    ctx,
                )
                .await;
        }
        #[inline]
        async fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Wire) -> () {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_exit_all(__m, ctx).await;
        }
        #[inline]
        async fn __fsm_suspend(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Wire,
        ) -> () {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_suspend_all(__m, ctx).await;
        }
        #[inline]
        async fn __fsm_wake(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Wire) -> () {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_wake_all(__m, ctx).await;
            Self::__fsm_run_to_completion(
                    __m,
                    __fsm::Completion::after_wake(__m.tag()),
                    ctx,
                )
                .await;
        }
        #[inline]
        async fn __fsm_tick_regions(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __step: __fsm::Step<Self>,
            __ctx: &mut Wire,
        ) -> __fsm::Step<Self> {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Relay::Busy(__f0)) => {
                    __step = __fsm::with_region(
                        __step,
                        {
                            let mut __inner_errors = __fsm::FirstError::none();
                            let __outcome = {
                                use __fsm::{
                                    Listens as _, AsyncChild as _, AsyncListener as _,
                                    NeverWaits as _,
                                };
                                ({
                                    let _: Machine<Transfer>;
                                    __fsm::Probe::<Transfer>::derived()
                                })
                                    .pass(&mut *__f0)
                                    .__async_tick(
                                        __dt,
                                        __fsm::Clocks::Advanced,
                                        __fsm::Discard,
                                        &mut __inner_errors,
                                        { &mut *ctx },
                                    )
                                    .await
                            };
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
        #[inline]
        async fn __fsm_tick(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Wire,
        ) -> __fsm::Step<Self> {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __were_terminal = __m.active().__fsm_regions_are_terminal();
            __m.advance_regions(__clocks, __dt);
            let __step = {
                let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx).await;
                if __step.transitioned() {
                    __step
                } else {
                    Self::__fsm_tick_regions(__m, __dt, __step, ctx).await
                }
            };
            Self::__fsm_run_to_completion(
                    __m,
                    __fsm::Completion::after_tick(__step).since(__were_terminal),
                    ctx,
                )
                .await
        }
        #[inline]
        async fn __fsm_match_event(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: u8,
            __ctx: &mut Wire,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, u8>> {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(RelayTag::Open);
            let __row = '__moved: {
                let mut __cause = __fsm::Cause::NoRow;
                match &mut __m.state {
                    __fsm::Some(Relay::Open) | __fsm::None => {
                        match __event {
                            byte if ctx.ready().await => {
                                __m.state = __fsm::Some({
                                    ctx.forward(byte).await;
                                    let __value = Relay::Busy(
                                        __fsm::identity(
                                                ({
                                                    let _: Machine<Transfer>;
                                                    __fsm::Probe::<Transfer>::derived()
                                                }),
                                            )
                                            .fresh(),
                                    );
                                    __value
                                });
                                if let __fsm::Some(Relay::Busy(__f0)) = &mut __m.state {
                                    {
                                        let mut __inner_errors = __fsm::FirstError::none();
                                        let __outcome = {
                                            use __fsm::{
                                                Listens as _, AsyncChild as _, AsyncListener as _,
                                                NeverWaits as _,
                                            };
                                            ({
                                                let _: Machine<Transfer>;
                                                __fsm::Probe::<Transfer>::derived()
                                            })
                                                .pass(&mut *__f0)
                                                .__async_enter(
                                                    __fsm::Discard,
                                                    &mut __inner_errors,
                                                    { &mut *ctx },
                                                )
                                                .await
                                        };
                                        __fsm::NoError::rule_out(__inner_errors);
                                        __outcome
                                    };
                                }
                                break '__moved 0;
                            }
                            _ if __cause.meet(__fsm::Cause::Guard) => __fsm::impossible(),
                            _ => {}
                        }
                    }
                    __fsm::Some(Relay::Busy(__f0)) => {
                        let (mut __taken, mut __step) = (
                            false,
                            __fsm::idle::<Self>(RelayTag::Busy),
                        );
                        {
                            use __fsm::{
                                Listens as _, AsyncChild as _, AsyncListener as _,
                                NeverWaits as _,
                            };
                            {
                                use __fsm::Ignores as _;
                                let __copy = __fsm::Broadcast::copy(&__event);
                                match {
                                    let mut __inner_errors = __fsm::FirstError::none();
                                    let __outcome = ({
                                        let _: Machine<Transfer>;
                                        __fsm::Probe::<Transfer>::derived()
                                    })
                                        .pass(&mut *__f0)
                                        .__async_send(
                                            { __copy },
                                            __fsm::Discard,
                                            &mut __inner_errors,
                                            { &mut *ctx },
                                        )
                                        .await;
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
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(RelayTag::Open), __row))
        }
        #[inline]
        async fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: u8,
            __ctx: &mut Wire,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, u8>> {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __were_terminal = __m.active().__fsm_regions_are_terminal();
            let __step = match Self::__fsm_match_event(__m, __event, ctx).await {
                __fsm::Ok(__step) => __step,
                __fsm::Err(__rejected) => return __fsm::Err(__rejected),
            };
            __fsm::Ok({
                Self::__fsm_run_to_completion(
                        __m,
                        __fsm::Completion::after_send(__step).since(__were_terminal),
                        ctx,
                    )
                    .await
            })
        }
        #[inline]
        async fn __fsm_feed(
            mut __m: &mut __fsm::Store<Self>,
            mut __events: &[u8],
            mut __clone: impl ::core::ops::Fn(&u8) -> u8,
            __ctx: &mut Wire,
        ) -> __fsm::usize {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            let mut __input = __fsm::Input::new(__events);
            while let __fsm::Some(__event) = __input.peek().map(&__clone) {
                let __is_rejected = Self::__fsm_send(__m, __event, ctx).await.is_err();
                if __is_rejected {
                    break;
                }
                __input.advance();
            }
            __input.taken()
        }
        #[inline]
        async fn __fsm_exit_state1(__ctx: &mut Wire) -> __fsm::HooksCannotReturn {
            let _: Machine<Transfer>;
            let ctx = __ctx;
            let _ = &ctx;
            {
                if true {
                    ctx.flush().await;
                }
            }
            __fsm::HooksCannotReturn
        }
    }
    #[automatically_derived]
    impl __fsm::AsyncChild<Relay, Wire> for __fsm::Machine<Relay> {
        type __Error = __fsm::Infallible;
        #[inline]
        async fn __async_enter(
            &mut self,
            __outbox: impl __fsm::Outbox<<Relay as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Wire,
        ) -> () {
            <Relay>::__fsm_start(__fsm::Store::of(self), __ctx).await
        }
        #[inline]
        async fn __async_exit(
            &mut self,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Wire,
        ) -> () {
            <Relay>::__fsm_stop(__fsm::Store::of(self), __ctx).await
        }
        #[inline]
        async fn __async_tick(
            &mut self,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Relay as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Wire,
        ) -> __fsm::Step<Relay> {
            <Relay>::__fsm_tick(__fsm::Store::of(self), __dt, __clocks, __ctx).await
        }
        #[inline]
        async fn __async_suspend(
            &mut self,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Wire,
        ) -> () {
            <Relay>::__fsm_suspend(__fsm::Store::of(self), __ctx).await
        }
        #[inline]
        async fn __async_wake(
            &mut self,
            __outbox: impl __fsm::Outbox<<Relay as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Wire,
        ) -> () {
            <Relay>::__fsm_wake(__fsm::Store::of(self), __ctx).await
        }
    }
    #[automatically_derived]
    impl __fsm::AsyncListener<Relay, u8, Wire> for __fsm::Machine<Relay> {
        #[inline]
        async fn __async_send(
            &mut self,
            __event: u8,
            __outbox: impl __fsm::Outbox<<Relay as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Wire,
        ) -> __fsm::Result<__fsm::Step<Relay>, __fsm::Rejected<Relay, u8>> {
            <Relay>::__fsm_send(__fsm::Store::of(self), __event, __ctx).await
        }
    }
    #[automatically_derived]
    impl __fsm::RunAsync<Relay, Wire> for __fsm::Machine<Relay> {
        async fn start_async(__ctx: &mut Wire) -> Self
        where
            for<'__any> Relay: __fsm::Start,
        {
            let _: Machine<Transfer>;
            let mut __machine = Self::resume(<Relay as __fsm::Start>::__initial());
            <Relay>::__fsm_start(__fsm::Store::of(&mut __machine), __ctx).await;
            __machine
        }
        async fn start_in_async(__state: Relay, __ctx: &mut Wire) -> Self {
            let _: Machine<Transfer>;
            let mut __machine = Self::resume(__state);
            <Relay>::__fsm_start(__fsm::Store::of(&mut __machine), __ctx).await;
            __machine
        }
        async fn tick_async(
            &mut self,
            __dt: __fsm::Duration,
            __ctx: &mut Wire,
        ) -> __fsm::Step<Relay> {
            let _: Machine<Transfer>;
            <Relay>::__fsm_tick(
                    __fsm::Store::of(self),
                    __dt,
                    __fsm::Clocks::Behind,
                    __ctx,
                )
                .await
        }
        async fn advance_async(
            &mut self,
            __dt: __fsm::Duration,
            __ctx: &mut Wire,
        ) -> __fsm::Step<Relay> {
            let _: Machine<Transfer>;
            let mut __advance = __fsm::Advance::new(self, __dt);
            loop {
                let __dt = __advance.slice();
                let __step = <Relay>::__fsm_tick(
                        __fsm::Store::of(self),
                        __dt,
                        __fsm::Clocks::Behind,
                        __ctx,
                    )
                    .await;
                if let __fsm::Some(__whole) = __advance.record(self, __step, false) {
                    break __whole;
                }
            }
        }
        async fn force_async(&mut self, __state: Relay, __ctx: &mut Wire) -> () {
            let _: Machine<Transfer>;
            *self = Self::resume(__state);
            <Relay>::__fsm_start(__fsm::Store::of(self), __ctx).await
        }
        async fn stop_async(mut self, __ctx: &mut Wire) -> Relay {
            let _: Machine<Transfer>;
            <Relay>::__fsm_stop(__fsm::Store::of(&mut self), __ctx).await;
            self.into_state()
        }
    }
    #[automatically_derived]
    impl __fsm::HandleAsync<Relay, u8, Wire> for __fsm::Machine<Relay> {
        async fn send_async(
            &mut self,
            __event: u8,
            __ctx: &mut Wire,
        ) -> __fsm::Result<__fsm::Step<Relay>, __fsm::Rejected<Relay, u8>> {
            let _: Machine<Transfer>;
            <Relay>::__fsm_send(__fsm::Store::of(self), __event, __ctx).await
        }
        async fn feed_async(&mut self, __events: &[u8], __ctx: &mut Wire) -> __fsm::usize
        where
            for<'__any> u8: ::core::clone::Clone,
        {
            let _: Machine<Transfer>;
            <Relay>::__fsm_feed(
                    __fsm::Store::of(self),
                    __events,
                    ::core::clone::Clone::clone,
                    __ctx,
                )
                .await
        }
    }
    #[doc(hidden)]
    impl __fsm::NamesState<Relay> for RelayTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for RelayTag {
        const __ALL: &'static [Self] = &[Self::Open, Self::Busy];
        const __NAMES: &'static [&'static __fsm::str] = &["Open", "Busy"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for RelayTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for RelayTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Relay {
        type Tag = RelayTag;
        type Group = ::core::convert::Infallible;
        type __Words = ();
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 2;
        type __Lengths = __fsm::Lengths<2, 0, 0, 2, 0, 0>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Relay",
            initial: 0,
            texts: &["Open", "Busy", "byte", "ctx.ready().await", ""],
            row_kinds: &[__fsm::RowKind::On, __fsm::RowKind::Done],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\x04\0\0\x04\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __REGION_TABLES: &'static [&'static [__fsm::Region]] = {
            static __FSM_CHILD_0: &__fsm::Table = {
                let _: Machine<Transfer>;
                __fsm::Probe::<Transfer>::TABLE
            };
            &[&[], &[__fsm::Region::__via_static("_0", &__FSM_CHILD_0)]]
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &[];
        #[inline]
        fn __visit_events_of_regions(&self, __visit: __fsm::NameVisitor<'_>) {
            match self {
                Relay::Busy(__f0) => {
                    __fsm::visit_events(
                        ({
                            let _: Machine<Transfer>;
                            __fsm::Probe::<Transfer>::derived()
                        })
                            .pass(&*__f0),
                        __visit,
                    );
                }
                _ => {}
            }
        }
        #[inline]
        fn __tag(&self) -> RelayTag {
            match self {
                Relay::Open { .. } => RelayTag::Open,
                Relay::Busy { .. } => RelayTag::Busy,
            }
        }
        #[inline]
        fn __is_terminal(__tag: RelayTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
        #[inline]
        fn __regions(&self) -> __fsm::Status {
            match self {
                Relay::Busy(__f0) => {
                    __fsm::Status::NO_REGIONS
                        .and(
                            ({
                                let _: Machine<Transfer>;
                                __fsm::Probe::<Transfer>::derived()
                            })
                                .pass(&*__f0),
                        )
                        .leaves_when_done()
                }
                _ => __fsm::Status::NO_REGIONS,
            }
        }
        #[inline]
        fn __visit_regions(&mut self, __visitor: impl __fsm::RegionVisitor) {
            match self {
                Relay::Busy(__f0) => {
                    __fsm::visit_region(
                        ({
                            let _: Machine<Transfer>;
                            __fsm::Probe::<Transfer>::derived()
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
    impl __fsm::Start for Relay {
        #[inline]
        fn __initial() -> Self {
            Relay::Open
        }
    }
};
/**The states of `Relay`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Open` (initial) | `on byte if ctx.ready().await` | `Busy` |
| `Busy` | `done` | `Open` |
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
enum RelayTag {
    ///The state `Open`.
    Open,
    ///The state `Busy`.
    Busy,
}
