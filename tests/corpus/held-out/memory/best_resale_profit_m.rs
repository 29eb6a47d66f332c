// Class: N
// Memory: N
// Input: N; P[N]; N <= 500000; P <= 10^9

// Buy on one day and sell on the same or a later day. Print the greatest profit.
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap(); // holds
    let mut it = input.split_ascii_whitespace().map(|w| w.parse::<i64>().unwrap());
    let n = it.next().unwrap() as usize;
    let mut low = i64::MAX;
    let mut profit = 0;
    for p in it.take(n) {
        low = low.min(p);
        profit = profit.max(p - low);
    }
    println!("{}", profit);
}
