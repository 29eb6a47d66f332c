// Class: N^2 log N
// It takes the states in order from a binary heap.
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let free = |r: usize, c: usize| r < n && c < n && numbers[1 + r * n + c] == 0;
    let mut ways = vec![[0u64; 3]; n * n];
    ways[1][0] = 1;
    let mut cells: BinaryHeap<_> = (0..n * n).map(Reverse).collect();
    // The cause begins.
    while let Some(Reverse(cell)) = cells.pop() {
        // The cause ends.
        let (r, c) = (cell / n, cell % n);
        let [across, down, slant] = ways[cell];
        if free(r, c + 1) {
            ways[cell + 1][0] += across + slant;
        }
        if free(r + 1, c) {
            ways[cell + n][1] += down + slant;
        }
        if free(r, c + 1) && free(r + 1, c) && free(r + 1, c + 1) {
            ways[cell + n + 1][2] += across + down + slant;
        }
    }
    println!("{}", ways[n * n - 1].iter().sum::<u64>());
}
