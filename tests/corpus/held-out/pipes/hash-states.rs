// Class: N^2
// Its memo is a hash table, which grows as it goes.
use std::collections::HashMap;
use std::io::Read;

type State = (usize, usize, u8);

fn go(state: State, open: &[Vec<bool>], memo: &mut HashMap<State, u64>) -> u64 {
    let (r, c, d) = state;
    if r + 2 == open.len() && c == r {
        return 1;
    }
    if let Some(&known) = memo.get(&state) {
        return known;
    }
    let moves = [
        ((r, c + 1, 0), d != 1 && open[r][c + 1]),
        ((r + 1, c, 1), d != 0 && open[r + 1][c]),
        ((r + 1, c + 1, 2), open[r][c + 1] && open[r + 1][c] && open[r + 1][c + 1]),
    ];
    let mut paths = 0u64;
    for (next, allowed) in moves {
        if allowed {
            paths = paths.wrapping_add(go(next, open, memo));
        }
    }
    memo.insert(state, paths);
    paths
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let mut open = vec![vec![false; n + 1]; n + 1];
    for (place, word) in words.enumerate() {
        open[place / n][place % n] = word == "0";
    }
    println!("{}", go((0, 1, 0), &open, &mut HashMap::new()));
}
