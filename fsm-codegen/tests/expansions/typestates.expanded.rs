const _: () = {
    use ::fsm_core::__private as __fsm;
    type __Input = Input;
    impl Order {
        #[inline]
        fn __fsm_enter_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => {}
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_exit_all(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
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
            __ctx: &mut (),
        ) -> __fsm::Step<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            match &mut __m.state {
                __fsm::Some(__state) => __fsm::idle(__fsm::StateMachine::__tag(__state)),
                __fsm::None => __fsm::poisoned(),
            }
        }
        #[inline]
        fn __fsm_start(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_enter_all(__m, ctx);
        }
        #[inline]
        fn __fsm_stop(mut __m: &mut __fsm::Store<Self>, __ctx: &mut ()) -> () {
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
            __ctx: &mut (),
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
            mut __event: Input,
            __ctx: &mut (),
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Input>> {
            let ctx = __ctx;
            let _ = &ctx;
            let __source = __m.tag_or(OrderTag::Paid);
            let __row = '__moved: {
                let mut __cause = __fsm::Cause::NoRow;
                match &mut __m.state {
                    __fsm::Some(Order::Cart { price: __f0 }) => {
                        let price = &mut *__f0;
                        let _ = &price;
                        match __event {
                            __Input::Pay(cents) if cents >= *price => {
                                __m.state = __fsm::Some(Order::Paid);
                                break '__moved 0;
                            }
                            __Input::Pay(_) if __cause.meet(__fsm::Cause::Guard) => {
                                __fsm::impossible()
                            }
                            __Input::Pay(0) => {
                                {
                                    {
                                        if true {
                                            {};
                                        }
                                    };
                                }
                                return __fsm::Ok(__fsm::stayed(__source, 1));
                            }
                            _ => {}
                        }
                    }
                    __fsm::Some(Order::Paid) | __fsm::None => {
                        match __event {
                            __Input::Ship => {
                                __m.state = __fsm::Some(Order::Shipped);
                                break '__moved 2;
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
            __fsm::Ok(__fsm::moved(__source, __m.tag_or(OrderTag::Paid), __row))
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __fsm_send(
            mut __m: &mut __fsm::Store<Self>,
            mut __event: Input,
            __ctx: &mut (),
        ) -> __fsm::Result<__fsm::Step<Self>, __fsm::Rejected<Self, Input>> {
            let ctx = __ctx;
            let _ = &ctx;
            __m.check_poison_in_debug_builds();
            Self::__fsm_match_event(__m, __event, ctx)
        }
        fn __fsm_some_row_must_name_each_event(__event: Input) {
            match __event {
                __Input::Pay(..) => {}
                __Input::Ship => {}
                _ if false => {}
            }
        }
    }
    #[automatically_derived]
    impl __fsm::TryRun<()> for Order {
        type __Error = __fsm::Infallible;
        #[inline]
        fn __enter(
            __m: &mut __fsm::Store<Self>,
            __outbox: impl __fsm::Outbox<<Order as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> () {
            <Order>::__fsm_start(__m, __ctx)
        }
        #[inline]
        fn __exit(
            __m: &mut __fsm::Store<Self>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> () {
            <Order>::__fsm_stop(__m, __ctx)
        }
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __tick(
            __m: &mut __fsm::Store<Self>,
            __dt: __fsm::Duration,
            __clocks: __fsm::Clocks,
            __outbox: impl __fsm::Outbox<<Order as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> __fsm::Step<Order> {
            <Order>::__fsm_tick(__m, __dt, __clocks, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::TryHandle<Input, ()> for Order {
        #[cfg_attr(not(debug_assertions), inline(always))]
        fn __send(
            __m: &mut __fsm::Store<Self>,
            __event: Input,
            __outbox: impl __fsm::Outbox<<Order as __fsm::StateMachine>::__Queue>,
            __errors: &mut __fsm::FirstError<__fsm::Infallible>,
            __ctx: &mut (),
        ) -> __fsm::Result<__fsm::Step<Order>, __fsm::Rejected<Order, Input>> {
            <Order>::__fsm_send(__m, __event, __ctx)
        }
    }
    #[automatically_derived]
    impl __fsm::Run<()> for Order {}
    #[automatically_derived]
    impl __fsm::Handle<Input, ()> for Order {}
    #[doc(hidden)]
    impl __fsm::NamesState<Order> for OrderTag {}
    #[automatically_derived]
    impl ::core::fmt::Debug for OrderCart
    where
        for<'__any> u32: __fsm::DebugField<0>,
    {
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            match self {
                OrderCart { price: __f0, __seal } => {
                    __f.debug_struct("OrderCart")
                        .field("price", <u32 as __fsm::DebugField<0>>::as_debug(__f0))
                        .finish()
                }
            }
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for OrderCartOnPay
    where
        for<'__any> OrderPaid: __fsm::DebugField<0>,
        for<'__any> OrderCart: __fsm::DebugField<1>,
    {
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            match self {
                OrderCartOnPay::Paid(__f0) => {
                    __f.debug_tuple("Paid")
                        .field(<OrderPaid as __fsm::DebugField<0>>::as_debug(__f0))
                        .finish()
                }
                OrderCartOnPay::Cart(__f0) => {
                    __f.debug_tuple("Cart")
                        .field(<OrderCart as __fsm::DebugField<1>>::as_debug(__f0))
                        .finish()
                }
            }
        }
    }
    impl OrderCart {
        ///Starts in `Cart`, running its enter hooks.
        #[inline]
        pub fn new(price: u32) -> Self {
            let mut __machine = __fsm::Machine::resume(Order::Cart { price: price });
            <Order>::__fsm_start(__fsm::Store::of(&mut __machine), &mut ());
            <Order>::__fsm_split0(__machine)
        }
        /**Takes the event `Pay`, which leads to `Paid` or `Cart`.

# Errors

Gives back the state and the event if no row's pattern and guard accept it.*/
        #[inline]
        pub fn pay(
            self,
            cents: u32,
        ) -> ::core::result::Result<OrderCartOnPay, ::fsm_core::Refused<Self, Input>> {
            let __event = __Input::Pay(cents);
            let mut __machine = self.__fsm_join();
            let __sent = <Order>::__fsm_send(
                __fsm::Store::of(&mut __machine),
                __event,
                &mut (),
            );
            match __sent {
                __fsm::Ok(__step) => {
                    __fsm::Ok(
                        match __fsm::Indexed::__index(__step.target()) {
                            1 => OrderCartOnPay::Paid(<Order>::__fsm_split1(__machine)),
                            0 => OrderCartOnPay::Cart(<Order>::__fsm_split0(__machine)),
                            _ => __fsm::impossible(),
                        },
                    )
                }
                __fsm::Err(__rejected) => {
                    __fsm::Err(
                        __fsm::refused(
                            <Order>::__fsm_split0(__machine),
                            &__fsm::Refusal {
                                state_name: "Cart",
                                failed: false,
                            },
                            __rejected,
                        ),
                    )
                }
            }
        }
        #[inline]
        fn __fsm_join(self) -> __fsm::Machine<Order> {
            let OrderCart { price: __f0, __seal } = self;
            __seal.join(Order::Cart { price: __f0 })
        }
    }
    #[automatically_derived]
    impl ::core::convert::From<OrderCart> for __fsm::Machine<Order> {
        #[inline]
        fn from(state: OrderCart) -> Self {
            state.__fsm_join()
        }
    }
    #[automatically_derived]
    impl ::core::convert::TryFrom<__fsm::Machine<Order>> for OrderCart {
        type Error = __fsm::Machine<Order>;
        #[inline]
        fn try_from(
            machine: __fsm::Machine<Order>,
        ) -> __fsm::Result<Self, __fsm::Machine<Order>> {
            if __fsm::is_in_state(&machine, 0) {
                __fsm::Ok(<Order>::__fsm_split0(machine))
            } else {
                __fsm::Err(machine)
            }
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for OrderPaid {
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            match self {
                OrderPaid { __seal } => __f.debug_struct("OrderPaid").finish(),
            }
        }
    }
    impl OrderPaid {
        ///Takes the event `Ship`, which leads to `Shipped`.
        #[inline]
        pub fn ship(self) -> OrderShipped {
            <Order>::__fsm_split2(
                <Order>::__fsm_after(self.__fsm_join(), __Input::Ship, &mut ()),
            )
        }
        #[inline]
        fn __fsm_join(self) -> __fsm::Machine<Order> {
            let OrderPaid { __seal } = self;
            __seal.join(Order::Paid)
        }
    }
    #[automatically_derived]
    impl ::core::convert::From<OrderPaid> for __fsm::Machine<Order> {
        #[inline]
        fn from(state: OrderPaid) -> Self {
            state.__fsm_join()
        }
    }
    #[automatically_derived]
    impl ::core::convert::TryFrom<__fsm::Machine<Order>> for OrderPaid {
        type Error = __fsm::Machine<Order>;
        #[inline]
        fn try_from(
            machine: __fsm::Machine<Order>,
        ) -> __fsm::Result<Self, __fsm::Machine<Order>> {
            if __fsm::is_in_state(&machine, 1) {
                __fsm::Ok(<Order>::__fsm_split1(machine))
            } else {
                __fsm::Err(machine)
            }
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for OrderShipped {
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            match self {
                OrderShipped { __seal } => __f.debug_struct("OrderShipped").finish(),
            }
        }
    }
    impl OrderShipped {
        #[inline]
        fn __fsm_join(self) -> __fsm::Machine<Order> {
            let OrderShipped { __seal } = self;
            __seal.join(Order::Shipped)
        }
    }
    #[automatically_derived]
    impl ::core::convert::From<OrderShipped> for __fsm::Machine<Order> {
        #[inline]
        fn from(state: OrderShipped) -> Self {
            state.__fsm_join()
        }
    }
    #[automatically_derived]
    impl ::core::convert::TryFrom<__fsm::Machine<Order>> for OrderShipped {
        type Error = __fsm::Machine<Order>;
        #[inline]
        fn try_from(
            machine: __fsm::Machine<Order>,
        ) -> __fsm::Result<Self, __fsm::Machine<Order>> {
            if __fsm::is_in_state(&machine, 2) {
                __fsm::Ok(<Order>::__fsm_split2(machine))
            } else {
                __fsm::Err(machine)
            }
        }
    }
    impl Order {
        #[inline]
        fn __fsm_split0(__machine: __fsm::Machine<Self>) -> OrderCart {
            let (__state, __seal) = __fsm::Seal::split(__machine);
            let __fsm::Some(Order::Cart { price: __f0 }) = __state else {
                __fsm::impossible()
            };
            OrderCart { price: __f0, __seal }
        }
        #[inline]
        fn __fsm_split1(__machine: __fsm::Machine<Self>) -> OrderPaid {
            let (__state, __seal) = __fsm::Seal::split(__machine);
            OrderPaid { __seal }
        }
        #[inline]
        fn __fsm_split2(__machine: __fsm::Machine<Self>) -> OrderShipped {
            let (__state, __seal) = __fsm::Seal::split(__machine);
            OrderShipped { __seal }
        }
        #[inline]
        fn __fsm_after(
            mut __machine: __fsm::Machine<Self>,
            mut __event: Input,
            __ctx: &mut (),
        ) -> __fsm::Machine<Self> {
            let ctx = __ctx;
            let _ = &ctx;
            if Self::__fsm_send(__fsm::Store::of(&mut __machine), __event, ctx).is_ok() {
                __machine
            } else {
                __fsm::impossible()
            }
        }
    }
    #[automatically_derived]
    #[doc(hidden)]
    impl __fsm::Indexed for OrderTag {
        const __ALL: &'static [Self] = &[Self::Cart, Self::Paid, Self::Shipped];
        const __NAMES: &'static [&'static __fsm::str] = &["Cart", "Paid", "Shipped"];
        #[inline]
        fn __index(self) -> __fsm::usize {
            self as __fsm::usize
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Display for OrderTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            __f.pad(__fsm::Tag::name(*self))
        }
    }
    #[automatically_derived]
    impl ::core::fmt::Debug for OrderTag {
        #[inline]
        fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            ::core::fmt::Display::fmt(self, __f)
        }
    }
    #[automatically_derived]
    impl __fsm::StateMachine for Order {
        type Tag = OrderTag;
        type Group = ::core::convert::Infallible;
        type __Words = ();
        type __Marks = ();
        type __History = ();
        type __Queue = ();
        type __Stack = ();
        const __STATE_COUNT: __fsm::usize = 3;
        type __Lengths = __fsm::Lengths<3, 0, 0, 3, 0, 0>;
        const __PACKED: &'static __fsm::Packed = &__fsm::Packed {
            name: "Order",
            initial: 0,
            texts: &[
                "Cart",
                "Paid",
                "Shipped",
                "Pay(cents)",
                "cents >= *price",
                "Pay(0)",
                "",
                "Ship",
            ],
            row_kinds: &[__fsm::RowKind::On],
            node_kinds: &[__fsm::NodeKind::State],
            stack_effects: &[],
            states: b"\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\x01\0\0",
            groups: b"",
            members: b"",
            rows: b"\0\0\0\x03\0\0\x04\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\x01\0\0\x01\0\0\0\0\0\x05\0\0\x06\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x07\0\0\x06\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\x02\0\0\x02\0\0",
            choices: b"",
        };
        const __EVENT_NAMES: &'static [&'static __fsm::str] = &["", "Pay Pay", "Ship"];
        #[inline]
        fn __tag(&self) -> OrderTag {
            match self {
                Order::Cart { .. } => OrderTag::Cart,
                Order::Paid { .. } => OrderTag::Paid,
                Order::Shipped { .. } => OrderTag::Shipped,
            }
        }
        #[inline]
        fn __is_terminal(__tag: OrderTag) -> __fsm::bool {
            match __tag {
                OrderTag::Shipped => true,
                _ => false,
            }
        }
    }
};
/// Being filled.
///
///The state `Order::Cart` as a type.
pub struct OrderCart {
    ///The field `price` of `Cart`.
    pub price: u32,
    __seal: ::fsm_core::__private::Seal<Order, 0>,
}
///The states that `OrderCart::pay` can give.
pub enum OrderCartOnPay {
    ///The machine is now in `Paid`.
    Paid(OrderPaid),
    ///The machine is now in `Cart`.
    Cart(OrderCart),
}
///The state `Order::Paid` as a type.
pub struct OrderPaid {
    __seal: ::fsm_core::__private::Seal<Order, 1>,
}
///The state `Order::Shipped` as a type.
pub struct OrderShipped {
    __seal: ::fsm_core::__private::Seal<Order, 2>,
}
/**The states of `Order`, without their fields.

| In | Row | Leads to |
|---|---|---|
| `Cart` (initial) | <code>on Pay&#40;cents&#41; if cents &#62;&#61; &#42;price</code> | `Paid` |
|  | `on Pay(0)` | stays |
| `Paid` | `on Ship` | `Shipped` |
| `Shipped` (terminal) | | |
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
pub enum OrderTag {
    ///The state `Cart`.
    Cart,
    ///The state `Paid`.
    Paid,
    ///The state `Shipped`.
    Shipped,
}
