const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Command = Command;
    impl Sensor {
        #[inline]
        fn __fsm_enter_all<B: Bus>(
            mut __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all<B: Bus>(
            mut __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(Sensor::Asleep) => {
                    let __result = Self::__fsm_exit_state0_0(__errors, ctx);
                    __errors.note(__result);
                }
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_run_tick_rows<B: Bus>(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            mut __undo: &mut __fsm::Undo,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> __fsm::Result<__fsm::Step<Self>, B::Error> {
            let ctx = __ctx;
            let _ = &ctx;
            __fsm::Ok('__rows: {
                match &mut __m.state {
                    __fsm::Some(Sensor::Awake { id: __f0 }) => {
                        __clocks.advance(&mut __m.words[0], __dt);
                        {
                            let id = &mut *__f0;
                            let _ = &id;
                            let __period = 1000000000;
                            let __began = __m.words[1];
                            if __fsm::due(__m.words[0], __period, &mut __m.words[1]) {
                                *__undo = __fsm::Undo::Word(1, __began);
                                if true {
                                    {
                                        match (*id = ctx.bus.read()?) {
                                            __value => {
                                                use __fsm::{
                                                    ClassifyUnit as _, ClassifyOther as _, ClassifyState as _,
                                                };
                                                __fsm::assert_not_a_state(
                                                    __fsm::unused_value::<Self, _>(&__value).__classify(),
                                                );
                                                __fsm::identity(__value);
                                            }
                                        };
                                    }
                                }
                                *__undo = __fsm::Undo::Nothing;
                            }
                        }
                        __fsm::idle(SensorTag::Awake)
                    }
                    __fsm::Some(__state) => {
                        __fsm::idle(__fsm::StateMachine::__tag(__state))
                    }
                    __fsm::None => __fsm::poisoned(),
                }
            })
        }
        #[inline]
        fn __fsm_start<B: Bus>(
            mut __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            Self::__fsm_enter_all(__m, __errors, ctx);
        }
        #[inline]
        fn __fsm_stop<B: Bus>(
            mut __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            Self::__fsm_exit_all(__m, __errors, ctx);
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_tick<B: Bus>(
            mut __m: &mut __fsm::Store<Self>,
            mut __dt: __fsm::Duration,
            mut __clocks: __fsm::Clocks,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            let __step = {
                let mut __undo = __fsm::Undo::Nothing;
                {
                    let __result = Self::__fsm_run_tick_rows(
                        __m,
                        __dt,
                        __clocks,
                        &mut __undo,
                        __errors,
                        ctx,
                    );
                    match __errors.note(__result) {
                        __fsm::Some(__value) => __value,
                        __fsm::None => {
                            __undo.apply(__m);
                            __fsm::idle(__m.tag())
                        }
                    }
                }
            };
            __step
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_match_event<B: Bus>(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Command,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> __fsm::Result<
            __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Command>>,
            B::Error,
        > {
            let ctx = __ctx;
            let _ = &ctx;
            __fsm::Ok('__rows: {
                let __source = __m.tag();
                let __row = '__moved: {
                    let mut __cause = __fsm::Cause::NoRow;
                    match &mut __m.state {
                        __fsm::Some(Sensor::Asleep) => {
                            match __event {
                                __Command::Wake => {
                                    let (mut id,) = {
                                        let id = ctx.bus.read()?;
                                        let __kept = (id,);
                                        __kept
                                    };
                                    let _ = &mut id;
                                    let __result = Self::__fsm_exit_state0_0(__errors, ctx);
                                    __errors.note(__result);
                                    __m.state = __fsm::Some(Sensor::Awake { id });
                                    break '__moved 0;
                                }
                                _ => {}
                            }
                        }
                        __fsm::Some(Sensor::Awake { id: __f0 }) => {
                            match __event {
                                __Command::Sleep if ctx.bus.is_idle()? => {
                                    __m.state = __fsm::Some(
                                        (|| __fsm::CannotFail({
                                            let __old = __m.state.take();
                                            let __fsm::Some(Sensor::Awake { id: __f0, .. }) = __old
                                            else { __fsm::impossible() };
                                            let mut id = __f0;
                                            let _ = &mut id;
                                            log!(id);
                                            Sensor::Asleep
                                        }))()
                                            .0,
                                    );
                                    __m.clear_clocks(0, 0);
                                    break '__moved 1;
                                }
                                __Command::Sleep if __cause.meet(__fsm::Cause::Guard) => {
                                    __fsm::impossible()
                                }
                                _ => {}
                            }
                        }
                        _ => {}
                    }
                    if true {
                        break '__rows __fsm::rejected_for(__source, __event, __cause);
                    }
                    0
                };
                __fsm::Ok(__fsm::moved(__source, __m.tag(), __row))
            })
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_send<B: Bus>(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Command,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Command>> {
            let ctx = __ctx;
            let _ = &ctx;
            {
                let __result = Self::__fsm_match_event(__m, __event, __errors, ctx);
                match __errors.note(__result) {
                    __fsm::Some(__value) => __value,
                    __fsm::None => __fsm::Ok(__fsm::idle(__m.tag())),
                }
            }
        }
        #[inline]
        fn __fsm_exit_state0_0<B: Bus>(
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> __fsm::Result<__fsm::HooksCannotReturn, B::Error> {
            let ctx = __ctx;
            let _ = &ctx;
            __fsm::Ok('__rows: {
                {
                    if true {
                        ctx.bus.power_up()?;
                    }
                }
                __fsm::HooksCannotReturn
            })
        }
        fn __fsm_some_row_must_name_each_event<B: Bus>(__event: Command) {
            match __event {
                __Command::Wake => {}
                __Command::Sleep => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl<B: Bus> __fsm::TryRun<Board<B>> for Sensor {
        type __Error = B::Error;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Sensor as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> () {
            <Sensor>::__fsm_start(__m, __errors, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> () {
            <Sensor>::__fsm_stop(__m, __errors, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Sensor as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> __fsm::Step<Sensor> {
            <Sensor>::__fsm_tick(__m, __dt, __clocks, __errors, __ctx)
        }
    }
    #[automatically_derived]
    impl<B: Bus> __fsm::TryHandle<Command, Board<B>> for Sensor {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Command,
            __outbox: impl __fsm::Outbox<<Sensor as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<B::Error>,
            __ctx: &mut Board<B>,
        ) -> __fsm::Result<__fsm::Step<Sensor>, __fsm::Rejected<Sensor, Command>> {
            <Sensor>::__fsm_send(__m, __event, __errors, __ctx)
        }
    }
    #[automatically_derived]
    impl<B: Bus> __fsm::Run<Board<B>> for Sensor
    where
        for<'__any> Board<B>: __fsm::NeverFails<Sensor>,
    {}
    #[automatically_derived]
    impl<B: Bus> __fsm::Handle<Command, Board<B>> for Sensor
    where
        for<'__any> Board<B>: __fsm::NeverFails<Sensor>,
    {}
    #[doc(hidden)]
    impl __fsm::NamesState<Sensor> for SensorTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for SensorTag {
        const __ALL: &'static [Self] = &[Self::Asleep, Self::Awake];
        const __NAMES: &'static [&'static __fsm::str] = &["Asleep", "Awake"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for SensorTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for SensorTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Sensor {
        type Tag = SensorTag;
        type Group = ::core::convert::Infallible;
        type __Words = [__fsm::u64; 2];
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 2;
        type __Lengths = __fsm::Lengths<2, 0, 0, 2, 0, 2>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Sensor",
            initial: 0,
            texts: &["Asleep", "Awake", "Wake", "", "Sleep", "ctx.bus.is_idle()?"],
            row_kinds: &[__fsm::RowKind::On],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x04\0\0\x05\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __PACKED_LAYOUT: &'static __fsm::PackedLayout = &__fsm::PackedLayout {
            blocks: b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\0\0",
            timers: &[
                &[],
                &[
                    __fsm::Timer {
                        period: __fsm::Period::Fixed(1000000000),
                        progress: __fsm::Progress::Repeats(1),
                        name: "every 1s",
                        fingerprint: 377474706u32,
                    },
                ],
            ],
            machine: __fsm::None,
            history: &[],
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &["", "Wake", "Sleep"];
        #[inline]
        fn __tag(&self) -> SensorTag {
            match self {
                Sensor::Asleep { .. } => SensorTag::Asleep,
                Sensor::Awake { .. } => SensorTag::Awake,
            }
        }
        #[inline]
        fn __is_terminal(__tag: SensorTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
    }
    #[automatically_derived]
    impl __fsm::Start for Sensor {
        #[inline]
        fn __initial() -> Self {
            Sensor::Asleep
        }
    }
};
/**The states of `Sensor`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Asleep` (initial) | `on Wake` | `Awake` |
| `Awake` | <code>on Sleep if ctx&#46;bus&#46;is&#95;idle&#40;&#41;&#63;</code> | `Asleep` |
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
enum SensorTag {
    ///The state `Asleep`.
    Asleep,
    ///The state `Awake`.
    Awake,
}
