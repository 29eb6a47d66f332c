// input: N; A[N]; N <= 100000; A <= 10^9
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    for word in text.split_whitespace().skip(1) {
        println!("{}", word.len()); // trap: flush-rust
    }
}
