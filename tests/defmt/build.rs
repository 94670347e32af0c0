//! Links the tests as defmt needs: it sends the address of each string, in 16 bits.

fn main() {
    println!("cargo::rerun-if-changed=strings.x");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg-tests=-no-pie");
        println!("cargo::rustc-link-arg-tests=-T{}/strings.x", env!("CARGO_MANIFEST_DIR"));
    }
}
