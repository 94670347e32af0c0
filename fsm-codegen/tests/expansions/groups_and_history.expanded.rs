const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Key = Key;
    impl Job {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Log) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Job::Plan) | __fsm::None => {
                    Self::__fsm_enter_group0_0(ctx);
                }
                __fsm::Some(Job::Cut) => {
                    Self::__fsm_enter_group0_0(ctx);
                }
                __fsm::Some(Job::Glue { layers: __f0 }) => {
                    Self::__fsm_enter_group0_0(ctx);
                    Self::__fsm_enter_state2(&mut *__f0, ctx);
                }
                __fsm::Some(__state) => {}
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Log) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Job::Cut) => {
                    Self::__fsm_exit_group1_0(ctx);
                }
                __fsm::Some(Job::Glue { layers: __f0 }) => {
                    Self::__fsm_exit_group1_0(ctx);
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
            __ctx: &mut Log,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Job::Plan) | __fsm::None => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let __period = 60000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            let __memory0 = __m
                                .memory(
                                    0,
                                    __fsm::Depth::Deep,
                                    Self::__fsm_deep_history_of_group0(__m.state.as_ref()),
                                );
                            __m.state = __fsm::Some(Job::Paused);
                            __m.history[0] = __memory0;
                            __m.clear_clocks(0, 0);
                            __m.words[0] = __carry;
                            return __fsm::moved(JobTag::Plan, JobTag::Paused, 1);
                        }
                    }
                    __fsm::idle(JobTag::Plan)
                }
                __fsm::Some(Job::Cut) => {
                    __clocks.advance(&mut __m.words[1], __dt);
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let __period = 60000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            Self::__fsm_exit_group1_0(ctx);
                            let __memory0 = __m
                                .memory(
                                    0,
                                    __fsm::Depth::Deep,
                                    Self::__fsm_deep_history_of_group0(__m.state.as_ref()),
                                );
                            __m.state = __fsm::Some(Job::Paused);
                            __m.history[0] = __memory0;
                            __m.clear_clocks(0, 0);
                            __m.words[0] = __carry;
                            return __fsm::moved(JobTag::Cut, JobTag::Paused, 1);
                        }
                    }
                    {
                        let __period = 1000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[1],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            __m.state = __fsm::Some(Job::Glue { layers: 1 });
                            __m.clear_clocks(1, 0);
                            if let __fsm::Some(Job::Glue { layers: __f0 }) = &mut __m
                                .state
                            {
                                Self::__fsm_enter_state2(&mut *__f0, ctx);
                            }
                            return __fsm::moved(JobTag::Cut, JobTag::Glue, 3);
                        }
                    }
                    __fsm::idle(JobTag::Cut)
                }
                __fsm::Some(Job::Glue { layers: __f0 }) => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let __period = 60000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            Self::__fsm_exit_group1_0(ctx);
                            let __memory0 = __m
                                .memory(
                                    0,
                                    __fsm::Depth::Deep,
                                    Self::__fsm_deep_history_of_group0(__m.state.as_ref()),
                                );
                            __m.state = __fsm::Some(Job::Paused);
                            __m.history[0] = __memory0;
                            __m.clear_clocks(0, 0);
                            __m.words[0] = __carry;
                            return __fsm::moved(JobTag::Glue, JobTag::Paused, 1);
                        }
                    }
                    __fsm::idle(JobTag::Glue)
                }
                __fsm::Some(Job::Paused) => {
                    __clocks.advance(&mut __m.words[0], __dt);
                    {
                        let __period = 5000000000;
                        if let __fsm::Some(__carry) = __fsm::open(
                            __m.words[0],
                            __period,
                            __fsm::nanos(__dt),
                        ) {
                            __m.state = __fsm::Some(
                                match Self::__fsm_history_of_group0(
                                    __fsm::remembered_state(&__m.history[0]),
                                ) {
                                    __fsm::Some(__restored) => __restored,
                                    __fsm::None => Job::Cut,
                                },
                            );
                            __m.clear_clocks(0, 0);
                            __m.recall_clocks(
                                0,
                                0,
                                __fsm::Depth::Shallow,
                                __fsm::Offset { word: 0, mark: 0 },
                            );
                            __m.carry(0, __carry);
                            Self::__fsm_enter_group0_0(ctx);
                            Self::__fsm_enter_members_of_group0(__m, ctx);
                            return __fsm::moved(JobTag::Paused, __m.tag(), 5);
                        }
                    }
                    __fsm::idle(JobTag::Paused)
                }
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Log) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Log) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_exit_all(__m, ctx);
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __ctx: &mut Log,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            let __step = Self::__fsm_run_tick_rows(__m, __dt, __clocks, ctx);
            __step
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_match_event(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Key,
            __ctx: &mut Log,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Key>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(JobTag::Plan);
            let __row = '__moved: {
                match &mut __m.state {
                    __fsm::Some(Job::Plan) | __fsm::None => {
                        match __event {
                            __Key::Next => {
                                __m.state = __fsm::Some(Job::Cut);
                                break '__moved 2;
                            }
                            _ => {}
                        }
                        match __event {
                            __Key::Pause => {
                                let __memory0 = __m
                                    .memory(
                                        0,
                                        __fsm::Depth::Deep,
                                        Self::__fsm_deep_history_of_group0(__m.state.as_ref()),
                                    );
                                __m.state = __fsm::Some(Job::Paused);
                                __m.history[0] = __memory0;
                                __m.clear_clocks(0, 0);
                                break '__moved 0;
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Job::Cut) => {
                        match __event {
                            __Key::Pause => {
                                Self::__fsm_exit_group1_0(ctx);
                                let __memory0 = __m
                                    .memory(
                                        0,
                                        __fsm::Depth::Deep,
                                        Self::__fsm_deep_history_of_group0(__m.state.as_ref()),
                                    );
                                __m.state = __fsm::Some(Job::Paused);
                                __m.history[0] = __memory0;
                                __m.clear_clocks(0, 0);
                                break '__moved 0;
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Job::Glue { layers: __f0 }) => {
                        match __event {
                            __Key::Pause => {
                                Self::__fsm_exit_group1_0(ctx);
                                let __memory0 = __m
                                    .memory(
                                        0,
                                        __fsm::Depth::Deep,
                                        Self::__fsm_deep_history_of_group0(__m.state.as_ref()),
                                    );
                                __m.state = __fsm::Some(Job::Paused);
                                __m.history[0] = __memory0;
                                __m.clear_clocks(0, 0);
                                break '__moved 0;
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Job::Paused) => {
                        match __event {
                            __Key::Next => {
                                __m.state = __fsm::Some(
                                    match Self::__fsm_deep_history_of_group0(
                                        __fsm::remembered_state(&__m.history[0]),
                                    ) {
                                        __fsm::Some(__restored) => __restored,
                                        __fsm::None => Job::Plan,
                                    },
                                );
                                __m.clear_clocks(0, 0);
                                __m.recall_clocks(
                                    0,
                                    0,
                                    __fsm::Depth::Deep,
                                    __fsm::Offset { word: 0, mark: 0 },
                                );
                                Self::__fsm_enter_group0_0(ctx);
                                Self::__fsm_enter_members_of_group0(__m, ctx);
                                break '__moved 4;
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
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(JobTag::Plan), __row))
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Key,
            __ctx: &mut Log,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Key>> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_match_event(__m, __event, ctx)
        }
        #[inline]
        fn __fsm_enter_group0_0(__ctx: &mut Log) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            {
                if true {
                    ctx.begin();
                }
            }
            __fsm::HooksCannotReturn
        }
        #[inline]
        fn __fsm_exit_group1_0(__ctx: &mut Log) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            {
                if true {
                    ctx.sweep();
                }
            }
            __fsm::HooksCannotReturn
        }
        #[inline]
        fn __fsm_enter_state2(
            mut __f0: &mut u8,
            __ctx: &mut Log,
        ) -> __fsm::HooksCannotReturn {
            let ctx = __ctx;
            let _ = &ctx;
            let layers = &mut *__f0;
            let _ = &layers;
            {
                if true {
                    ctx.glue(*layers);
                }
            }
            __fsm::HooksCannotReturn
        }
        #[inline]
        fn __fsm_history_of_group0(
            __state: __fsm::Option<&Self>,
        ) -> __fsm::Option<Self> {
            match __state {
                __fsm::Some(Job::Plan) => __fsm::Some(Job::Plan),
                __fsm::Some(Job::Cut) => __fsm::Some(Job::Cut),
                __fsm::Some(Job::Glue { layers: __f0 }) => __fsm::Some(Job::Cut),
                _ => __fsm::None,
            }
        }
        #[inline]
        fn __fsm_deep_history_of_group0(
            __state: __fsm::Option<&Self>,
        ) -> __fsm::Option<Self> {
            match __state {
                __fsm::Some(Job::Plan) => __fsm::Some(Job::Plan),
                __fsm::Some(Job::Cut) => __fsm::Some(Job::Cut),
                __fsm::Some(Job::Glue { layers: __f0 }) => {
                    __fsm::Some(Job::Glue {
                        layers: <u8 as __fsm::Remembered>::copy(__f0),
                    })
                }
                _ => __fsm::None,
            }
        }
        #[inline]
        fn __fsm_enter_members_of_group0(
            mut __m: &mut __fsm::Store<Self>,
            __ctx: &mut Log,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Job::Glue { layers: __f0 }) => {
                    Self::__fsm_enter_state2(&mut *__f0, ctx);
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        fn __fsm_some_row_must_name_each_event(__event: Key) {
            match __event {
                __Key::Pause => {}
                __Key::Next => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<Log> for Job {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Job as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Log,
        ) -> () {
            <Job>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Log,
        ) -> () {
            <Job>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Job as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Log,
        ) -> __fsm::Step<Job> {
            <Job>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Key, Log> for Job {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Key,
            __outbox: impl __fsm::Outbox<<Job as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Log,
        ) -> __fsm::Result<__fsm::Step<Job>, __fsm::Rejected<Job, Key>> {
            <Job>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<Log> for Job {}
    #[automatically_derived]
    impl __fsm::Handle<Key, Log> for Job {}
    #[doc(hidden)]
    impl __fsm::NamesState<Job> for JobTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for JobTag {
        const __ALL: &'static [Self] = &[
            Self::Plan,
            Self::Cut,
            Self::Glue,
            Self::Paused,
        ];
        const __NAMES: &'static [&'static __fsm::str] = &[
            "Plan",
            "Cut",
            "Glue",
            "Paused",
        ];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for JobTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for JobTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for JobGroup {
        const __ALL: &'static [Self] = &[Self::Work, Self::Build];
        const __NAMES: &'static [&'static __fsm::str] = &["Work", "Build"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for JobGroup {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for JobGroup {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Job {
        type Tag = JobTag;
        type Group = JobGroup;
        type __Words = [__fsm::u64; 2];
        type __Marks = ();
        type __History = [__fsm::Option<__fsm::Memory<Self>>; 1];
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 4;
        type __Lengths = __fsm::Lengths<4, 2, 4, 6, 0, 6>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Job",
            initial: 0,
            texts: &[
                "Plan",
                "Cut",
                "Glue",
                "Paused",
                "Work",
                "Build",
                "Pause",
                "",
                "60s",
                "Next",
                "1s",
                "5s",
            ],
            row_kinds: &[__fsm::RowKind::On, __fsm::RowKind::After],
            node_kinds: &[
                __fsm::NodeKind::State,
                __fsm::NodeKind::Group,
                __fsm::NodeKind::DeepHistory,
                __fsm::NodeKind::History,
            ],
            stack_effects: &[],
            states: b"\0\0\0\x01\0\0\0\0\0\x01\0\0\x02\0\0\0\0\0\x02\0\0\x02\0\0\0\0\0\x03\0\0\0\0\0\0\0\0",
            groups: b"\x04\0\0\0\0\0\0\0\0\x02\0\0\x05\0\0\x01\0\0\x02\0\0\x02\0\0",
            members: b"\0\0\0\0\0\0\0\0\0\x01\0\0\x01\0\0\x05\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0",
            rows: b"\0\0\0\x06\0\0\x07\0\0\x01\0\0\0\0\0\x04\0\0\x01\0\0\0\0\0\x03\0\0\x03\0\0\x01\0\0\x08\0\0\x07\0\0\x01\0\0\0\0\0\x04\0\0\x01\0\0\0\0\0\x03\0\0\x03\0\0\0\0\0\t\0\0\x07\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\x05\0\0\x01\0\0\n\0\0\x07\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0\0\0\0\t\0\0\x07\0\0\0\0\0\x03\0\0\x03\0\0\x01\0\0\x02\0\0\0\0\0\x04\0\0\x01\0\0\x0B\0\0\x07\0\0\0\0\0\x03\0\0\x03\0\0\x01\0\0\x03\0\0\0\0\0\x04\0\0",
            choices: b"",
        };
        const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
            blocks: b"\x01\0\0\x01\0\0\0\0\0\x01\0\0\0\0\0\x02\0\0\x01\0\0\0\0\0\x02\0\0\0\0\0\x02\0\0\x01\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x01\0\0\0\0\0",
            timers: &[
                &[],
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(1000000000),
                        progress: __fsm::Progress::Leaves,
                        name: "after 1s",
                        fingerprint: 3093994805u32,
                    },
                ],
                &[],
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(5000000000),
                        progress: __fsm::Progress::Leaves,
                        name: "after 5s",
                        fingerprint: 1672632335u32,
                    },
                ],
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(60000000000),
                        progress: __fsm::Progress::Leaves,
                        name: "after 60s",
                        fingerprint: 3727171563u32,
                    },
                ],
            ],
            machine: __fsm::None,
            history: &[(0, __fsm::Depth::Deep)],
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &[
            "",
            "Pause",
            "",
            "Next",
            "",
            "",
            "Next",
        ];
        #[inline]
        fn __tag(&self) -> JobTag {
            match self {
                Job::Plan { .. } => JobTag::Plan,
                Job::Cut { .. } => JobTag::Cut,
                Job::Glue { .. } => JobTag::Glue,
                Job::Paused { .. } => JobTag::Paused,
            }
        }
        #[inline]
        fn __is_terminal(__tag: JobTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
    }
    #[automatically_derived]
    impl __fsm::Start for Job {
        #[inline]
        fn __initial() -> Self {
            Job::Plan
        }
    }
};
/**The states of `Job`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Work` = <code>&#91;Plan&#44; Build&#93;</code> | `on Pause` | `Paused` |
|  | `after 60s` | `Paused` |
| `Build` = <code>&#91;Cut&#44; Glue&#93;</code> | | |
| `Plan` (initial) | `on Next` | `Build` |
| `Cut` | `after 1s` | `Glue` |
| `Glue` | | |
| `Paused` | `on Next` | `deep_history(Work)` |
|  | `after 5s` | `history(Work)` |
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
enum JobTag {
    ///The state `Plan`.
    Plan,
    ///The state `Cut`.
    Cut,
    ///The state `Glue`.
    Glue,
    ///The state `Paused`.
    Paused,
}
///The groups of `Job`, for `Machine::is_in`.
#[derive(
    ::core::clone::Clone,
    ::core::marker::Copy,
    ::core::cmp::PartialEq,
    ::core::cmp::Eq,
    ::core::cmp::PartialOrd,
    ::core::cmp::Ord,
    ::core::hash::Hash,
)]
enum JobGroup {
    ///The group of `Plan` and `Build`.
    Work,
    ///The group of `Cut` and `Glue`.
    Build,
}
