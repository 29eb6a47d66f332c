// Class: N log K
// Memory: K
// Input: N K; N lines: X; N <= 500000; K <= N; K <= 100000; X <= 10^9
use std::collections::BinaryHeap;
use std::io::BufRead;
fn main() {
    let mut lines = std::io::stdin().lock().lines().map(|line| line.unwrap());
    let k: usize = lines.next().unwrap().split(' ').nth(1).unwrap().parse().unwrap();
    let mut kept = BinaryHeap::new();
    for line in lines {
        kept.push(line.parse::<i64>().unwrap()); // holds
        if kept.len() > k {
            kept.pop();
        }
    }
    println!("{}", kept.peek().unwrap());
}
