const _: () = {
    use ::fsm_core::__private as __fsm;
    impl Field {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Line) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Line) -> () {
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
            __ctx: &mut Line,
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Line) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut Line) -> () {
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
            __ctx: &mut Line,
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
            mut __event: u8,
            mut __ahead: impl __fsm::Lookahead<u8>,
            __ctx: &mut Line,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, u8>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(FieldTag::Bare);
            let __row = '__moved: {
                match &mut __m.state {
                    __fsm::Some(Field::Bare) | __fsm::None => {
                        match __event {
                            b'"' => {
                                __m.state = __fsm::Some(Field::Quoted);
                                break '__moved 0;
                            }
                            b' '.. => {
                                let text = __fsm::run_in_set(
                                    &mut __ahead,
                                    &__event,
                                    const {
                                        let (mut __members, mut __byte) = ([false; 256], 0);
                                        while __byte < 256 {
                                            __members[__byte] = match __byte as __fsm::u8 {
                                                b'"' if true => false,
                                                b' '.. if true => true,
                                                _ => false,
                                            };
                                            __byte += 1;
                                        }
                                        &__fsm::ByteSet::new(__members)
                                    },
                                );
                                {
                                    if true {
                                        {
                                            ctx.extend(text);
                                        };
                                    }
                                }
                                return __fsm::Ok(__fsm::stayed(__source, 1));
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Field::Quoted) => {
                        match __event {
                            b'"' => {
                                __m.state = __fsm::Some(Field::Bare);
                                break '__moved 2;
                            }
                            _ => {
                                let _ = __fsm::run_in_set(
                                    &mut __ahead,
                                    &__event,
                                    const {
                                        let (mut __members, mut __byte) = ([false; 256], 0);
                                        while __byte < 256 {
                                            __members[__byte] = match __byte as __fsm::u8 {
                                                b'"' if true => false,
                                                _ if true => true,
                                                _ => false,
                                            };
                                            __byte += 1;
                                        }
                                        &__fsm::ByteSet::new(__members)
                                    },
                                );
                                {
                                    if true {
                                        {};
                                    }
                                }
                                return __fsm::Ok(__fsm::stayed(__source, 3));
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
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(FieldTag::Bare), __row))
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: u8,
            __ctx: &mut Line,
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, u8>> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_match_event(__m, __event, (), ctx)
        }
        #[inline]
        fn __fsm_feed(
            mut __m: &mut __fsm::Store<Self>,
            mut __events: &[u8],
            mut __clone: impl ::core::ops::Fn(&u8) -> u8,
            __ctx: &mut Line,
        ) -> __fsm::usize {
            let ctx = __ctx;
            let _ = &ctx;
            let mut __input = __fsm::Input::new(__events);
            while let __fsm::Some(__event) = __input.peek().map(&__clone) {
                let __is_rejected = {
                    __m.check_poison_in_debug_builds();
                    Self::__fsm_match_event(__m, __event, &mut __input, ctx)
                }
                    .is_err();
                if __is_rejected {
                    break;
                }
                __input.advance();
            }
            __input.taken()
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<Line> for Field {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Field as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Line,
        ) -> () {
            <Field>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Line,
        ) -> () {
            <Field>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Field as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Line,
        ) -> __fsm::Step<Field> {
            <Field>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<u8, Line> for Field {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: u8,
            __outbox: impl __fsm::Outbox<<Field as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Line,
        ) -> __fsm::Result<__fsm::Step<Field>, __fsm::Rejected<Field, u8>> {
            <Field>::__fsm_send(__m, __event, __ctx)
        }
        #[inline]
        fn __feed(
            __m: &mut __fsm::Store<Self>,
            __events: &[u8],
            __clone: impl ::core::ops::Fn(&u8) -> u8,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut Line,
        ) -> __fsm::usize {
            <Field>::__fsm_feed(__m, __events, __clone, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<Line> for Field {}
    #[automatically_derived]
    impl __fsm::Handle<u8, Line> for Field {}
    #[doc(hidden)]
    impl __fsm::NamesState<Field> for FieldTag {}
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for FieldTag {
        const __ALL: &'static [Self] = &[Self::Bare, Self::Quoted];
        const __NAMES: &'static [&'static __fsm::str] = &["Bare", "Quoted"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for FieldTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for FieldTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Field {
        type Tag = FieldTag;
        type Group = ::core::convert::Infallible;
        type __Words = ();
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 2;
        type __Lengths = __fsm::Lengths<2, 0, 0, 4, 0, 0>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Field",
            initial: 0,
            texts: &["Bare", "Quoted", "b'\"'", "", "text @ b' '..", "_"],
            row_kinds: &[__fsm::RowKind::On],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x04\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\x03\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x05\0\0\x03\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
            choices: b"",
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &[];
        #[inline]
        fn __tag(&self) -> FieldTag {
            match self {
                Field::Bare { .. } => FieldTag::Bare,
                Field::Quoted { .. } => FieldTag::Quoted,
            }
        }
        #[inline]
        fn __is_terminal(__tag: FieldTag) -> __fsm::bool {
            match __tag {
                _ => false,
            }
        }
    }
    #[automatically_derived]
    impl __fsm::Start for Field {
        #[inline]
        fn __initial() -> Self {
            Field::Bare
        }
    }
};
/**The states of `Field`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Bare` (initial) | <code>on b&#39;&#34;&#39;</code> | `Quoted` |
|  | <code>on&#95;run text &#64; b&#39; &#39;&#46;&#46;</code> | stays |
| `Quoted` | <code>on b&#39;&#34;&#39;</code> | `Bare` |
|  | `on_run _` | stays |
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
enum FieldTag {
    ///The state `Bare`.
    Bare,
    ///The state `Quoted`.
    Quoted,
}
