// It means to memoize, but stores each result in a copy of the memo's cell, so nothing is remembered.
// Class: exponential
use std::io::Read;

// The cause begins.
fn count(free: &[Vec<bool>], memo: &mut Vec<Vec<[Option<u64>; 3]>>, r: usize, c: usize, d: usize) -> u64 {
    let n = memo.len();
    if r == n - 1 && c == n - 1 {
        return 1;
    }
    let mut cell = memo[r][c];
    if cell[d].is_none() {
        let mut ways = 0;
        if d != 1 && free[r][c + 1] {
            ways += count(free, memo, r, c + 1, 0);
        }
        if d != 0 && free[r + 1][c] {
            ways += count(free, memo, r + 1, c, 1);
        }
        if free[r][c + 1] && free[r + 1][c] && free[r + 1][c + 1] {
            ways += count(free, memo, r + 1, c + 1, 2);
        }
        cell[d] = Some(ways);
    }
    cell[d].unwrap()
}
// The cause ends.

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_whitespace();
    let n: usize = tokens.next().unwrap().parse().unwrap();
    let mut free = vec![vec![false; n + 1]; n + 1];
    for (i, cell) in tokens.enumerate() {
        free[i / n][i % n] = cell == "0";
    }
    println!("{}", count(&free, &mut vec![vec![[None; 3]; n]; n], 0, 1, 0));
}
