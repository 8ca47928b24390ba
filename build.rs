fn main() {
    // The binary embeds these folders, and cargo does not see a new file in them by itself.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
