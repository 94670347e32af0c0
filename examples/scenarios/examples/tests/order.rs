use super::*;

const PAID_V1: &str = r#"{"version":"1","order":{"Paid":{"cents":1500}}}"#;

fn paid(shop: &mut Shop) -> OrderPaid {
    OrderCart::new(1200, shop).add(300, shop).pay(1500, shop).unwrap()
}

#[test]
fn both_views_deliver_an_order_and_keep_the_same_books() {
    let typed = &mut Shop::default();
    let delivered = paid(typed).ship("A1".into(), typed).deliver(typed);

    let sent = &mut Shop::default();
    let mut order = Machine::start_in(Order::Cart { total: 1200 }, sent);
    let ship = Request::Ship { tracking: "A1".into() };
    for request in [Request::Add(300), Request::Pay(1500), ship, Request::Deliver] {
        order.send(request, sent).unwrap();
    }

    assert_eq!(Machine::from(delivered).state(), order.state());
    assert_eq!(*typed, Shop { takings: 1500, parcels_sent: 1 });
    assert_eq!(typed, sent);
}

#[test]
fn a_wrong_payment_hands_back_the_cart_and_takes_no_money() {
    let shop = &mut Shop::default();
    for (total, cents) in [(500, 499), (500, 501), (0, 0)] {
        let (cart, request) =
            OrderCart::new(total, shop).pay(cents, shop).unwrap_err().into_parts();
        assert_eq!((cart.total, request), (total, Request::Pay(cents)));
    }
    assert_eq!(shop.takings, 0);
}

#[test]
fn cancelling_abandons_a_cart_and_refunds_a_payment() {
    let shop = &mut Shop::default();
    let _: OrderAbandoned = OrderCart::new(500, shop).cancel(shop);
    let refunded: OrderRefunded = paid(shop).cancel(shop);
    assert_eq!((refunded.cents, shop.takings), (1500, 0));
}

#[test]
fn a_shipped_order_cannot_be_cancelled() {
    let shop = &mut Shop::default();
    let mut order = Machine::from(paid(shop).ship("A1".into(), shop));
    assert_eq!(order.send(Request::Cancel, shop).unwrap_err().state(), OrderTag::Shipped);
    assert_eq!(shop.takings, 1500);
}

#[test]
fn version_1_is_written_and_carries_on_as_a_type() {
    let shop = &mut Shop::default();
    assert_eq!(save(paid(shop)).unwrap(), PAID_V1);
    assert_eq!(ship_stored(PAID_V1, "A1", shop).unwrap().tracking, "A1");
}

#[test]
fn a_stored_order_ships_once() {
    let shop = &mut Shop::default();
    let json = save(ship_stored(PAID_V1, "A1", shop).unwrap()).unwrap();
    let error = ship_stored(&json, "A2", shop).unwrap_err();
    assert_eq!(error.to_string(), "cannot ship an order that is in `Shipped`");
    assert_eq!(shop.parcels_sent, 1);
}

#[test]
fn a_bad_record_names_its_fault() {
    for (from, to, fault) in [
        (r#""1""#, r#""2""#, "unknown variant `2`"),
        ("Paid", "Payed", "unknown variant `Payed`"),
        ("cents", "euros", "missing field `cents`"),
    ] {
        let error = load(&PAID_V1.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(fault) && error.contains("column"), "{error}");
    }
}

#[test]
fn the_example_runs() {
    main().unwrap();
}
