use Action::{Approve, Decline, Submit, Withdraw};
use fsm_example_approval::{Action, Claim, Claims, Denied, Error, User};
use rusqlite::Connection;
use tempfile::NamedTempFile;

const HOUR: i64 = 3600;
const SUBMITTED: i64 = 1_800_000_000;
const ID: i64 = 1;

fn user(name: &str, limit: u32) -> User {
    User { name: name.to_owned(), limit }
}

fn author() -> User {
    user("ann", 9000)
}

fn manager() -> User {
    user("max", 5000)
}

/// A file with one claim for 5,000 cents.
fn submitted() -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    assert_eq!(restart(&file).create(&author(), SUBMITTED - HOUR).unwrap(), ID);
    restart(&file).act(ID, &author(), SUBMITTED, Submit { cents: 5000 }).unwrap();
    file
}

fn restart(file: &NamedTempFile) -> Claims {
    Claims::open(file.path()).unwrap()
}

fn run_sql(file: &NamedTempFile, sql: &str) {
    Connection::open(file).unwrap().execute_batch(sql).unwrap();
}

/// The audit lines, each with its hours since the claim was submitted.
fn audit(file: &NamedTempFile) -> Vec<String> {
    let hours = |time| (time - SUBMITTED) as f64 / HOUR as f64;
    let lines = restart(file).audit(ID).unwrap();
    lines.into_iter().map(|(time, line)| format!("{}h {line}", hours(time))).collect()
}

#[test]
fn each_user_is_offered_what_they_may_do_now() {
    let file = submitted();
    let offered = |user, now| restart(&file).actions(ID, &user, now).unwrap();
    let decline = || Decline { reason: String::new() };
    assert_eq!(offered(author(), SUBMITTED), [Withdraw]);
    assert_eq!(offered(manager(), SUBMITTED), [Approve, decline()]);
    assert_eq!(offered(user("joe", 4999), SUBMITTED), [decline()]);
    assert_eq!(audit(&file).len(), 1);
    assert_eq!(offered(manager(), SUBMITTED + 72 * HOUR), []);
}

#[test]
fn a_guard_says_why_it_denies_and_nothing_is_written() {
    let file = submitted();
    let approve = |user| restart(&file).act(ID, &user, SUBMITTED, Approve).unwrap_err();
    assert!(matches!(approve(author()), Error::Denied(Denied::OwnClaim)));
    assert_eq!(approve(user("joe", 4999)).to_string(), "5000 cents is over your limit of 4999");
    assert_eq!(
        restart(&file).act(ID, &manager(), SUBMITTED, Withdraw).unwrap_err().to_string(),
        "state `Pending` does not take the event `Withdraw`: a guard is false"
    );
    assert_eq!(audit(&file).len(), 1);
}

#[test]
fn the_audit_has_the_values_of_each_event() {
    let file = submitted();
    let act = |user, hours, action| restart(&file).act(ID, &user, SUBMITTED + hours * HOUR, action);
    act(manager(), 1, Decline { reason: "no receipt".to_owned() }).unwrap();
    act(author(), 40, Submit { cents: 4200 }).unwrap();
    assert_eq!(act(manager(), 100, Approve).unwrap(), Claim::Approved { cents: 4200 });
    assert_eq!(
        audit(&file),
        [
            "0h ann: Submit { cents: 5000 }",
            "1h max: Decline { reason: \"no receipt\" }",
            "40h ann: Submit { cents: 4200 }",
            "88h overdue",
            "100h max: Approve",
        ]
    );
}

#[test]
fn a_claim_expires_on_time_whenever_the_restarts_come() {
    let state_after = |seconds| match seconds {
        _ if seconds < 48 * HOUR => Claim::Pending { cents: 5000 },
        _ if seconds < 72 * HOUR => Claim::Overdue { cents: 5000 },
        _ => Claim::Expired,
    };
    let schedules: [&[i64]; 5] = [
        &[72 * HOUR],
        &[1000 * HOUR, 2000 * HOUR],
        &[60 * HOUR, 72 * HOUR - 1, 90 * HOUR],
        &[48 * HOUR - 1, 48 * HOUR, 72 * HOUR],
        &[-30 * HOUR, 47 * HOUR, 72 * HOUR],
    ];
    for schedule in schedules {
        let file = submitted();
        for &seconds in schedule {
            let state = restart(&file).state(ID, &manager(), SUBMITTED + seconds).unwrap();
            assert_eq!(state, state_after(seconds), "{schedule:?}");
        }
        assert_eq!(audit(&file)[1..], ["48h overdue", "72h expired"], "{schedule:?}");
    }
}

#[test]
fn a_late_approval_is_rejected_although_nobody_saw_the_claim_expire() {
    let file = submitted();
    let late = restart(&file).act(ID, &manager(), SUBMITTED + 72 * HOUR, Approve).unwrap_err();
    assert_eq!(
        late.to_string(),
        "state `Expired` does not take the event `Approve`: no row matches it"
    );
}

#[test]
fn an_action_whose_audit_line_cannot_be_written_is_undone() {
    let file = submitted();
    run_sql(
        &file,
        "CREATE TRIGGER no_room BEFORE INSERT ON audit BEGIN SELECT RAISE(FAIL, 'full'); END",
    );
    let mut claims = restart(&file);
    assert!(matches!(claims.act(ID, &manager(), SUBMITTED, Approve), Err(Error::Database(_))));
    assert_eq!(claims.state(ID, &manager(), SUBMITTED).unwrap(), Claim::Pending { cents: 5000 });
}

#[test]
fn a_missing_claim_or_an_unknown_state_is_an_error() {
    let file = submitted();
    run_sql(&file, r#"UPDATE claims SET state = '"Lost"'"#);
    let error = |id| restart(&file).state(id, &manager(), SUBMITTED).unwrap_err().to_string();
    assert_eq!(error(7), "there is no claim 7");
    assert!(error(ID).starts_with("the stored state is not a claim's: unknown variant `Lost`"));
}
