// Class: N^3
// It makes a new copy of the whole table for each row.
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let open = |r: usize, c: usize| r >= 1 && numbers[(r - 1) * n + c] == 0;
    let mut ways = vec![vec![[0u64; 3]; n + 1]; n + 1];
    ways[1][2][0] = 1;
    for r in 1..=n {
        // The cause begins.
        let before = ways.clone();
        // The cause ends.
        for c in (3..=n).filter(|&c| open(r, c)) {
            ways[r][c][0] = ways[r][c - 1][0].wrapping_add(ways[r][c - 1][2]);
            ways[r][c][1] = before[r - 1][c][1].wrapping_add(before[r - 1][c][2]);
            if open(r - 1, c) && open(r, c - 1) {
                ways[r][c][2] = before[r - 1][c - 1].iter().fold(0, |sum, &more| more.wrapping_add(sum));
            }
        }
    }
    println!("{}", ways[n][n].iter().fold(0u64, |sum, &more| more.wrapping_add(sum)));
}
