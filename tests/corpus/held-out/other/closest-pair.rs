// Class: N log N
// Input: numbers 1000000
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut values: Vec<i64> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    // The cause begins.
    values.sort_unstable();
    // The cause ends.
    println!("{}", values.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(0));
}
