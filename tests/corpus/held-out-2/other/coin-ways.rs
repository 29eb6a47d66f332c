// It counts the ways to pay N with the given coins, modulo a prime.
// Class: N^2
// Input: small-numbers 50000
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|token| token.parse::<usize>().unwrap());
    let n = numbers.next().unwrap();
    let mut ways = vec![0u64; n + 1];
    ways[0] = 1;
    for coin in numbers {
        // The cause begins.
        for amount in coin..=n {
            ways[amount] = (ways[amount] + ways[amount - coin]) % 1_000_000_007;
        }
        // The cause ends.
    }
    println!("{}", ways[n]);
}
