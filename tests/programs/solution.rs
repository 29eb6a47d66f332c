// MODE picks the submission: 0 a DP, 1 a 32-bit DP, 2 a DFS, 3 a DP that overlooks a wall on the goal.
const MODE: u8 = 0;

fn search(free: &[Vec<bool>], r: usize, c: usize, direction: u8) -> u64 {
    let mut paths = u64::from(r == free.len() - 2 && c == r);
    if direction != 1 && free[r][c + 1] {
        paths += search(free, r, c + 1, 0);
    }
    if direction != 0 && free[r + 1][c] {
        paths += search(free, r + 1, c, 1);
    }
    if free[r][c + 1] && free[r + 1][c] && free[r + 1][c + 1] {
        paths += search(free, r + 1, c + 1, 2);
    }
    paths
}

fn table(free: &[Vec<bool>], n: usize) -> u64 {
    let mut ways = vec![vec![[0u64; 3]; n + 1]; n + 1];
    ways[1][2][0] = 1;
    for r in 1..=n {
        for c in (3..=n).filter(|&c| free[r][c]) {
            let (left, up) = (ways[r][c - 1], ways[r - 1][c]);
            let swept = free[r - 1][c] && free[r][c - 1];
            ways[r][c] = [left[0] + left[2], up[1] + up[2], if swept { ways[r - 1][c - 1].iter().sum() } else { 0 }];
        }
    }
    ways[n][n].iter().sum()
}

fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let mut words = input.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let mut free = vec![vec![false; n + 2]; n + 2];
    for (cell, word) in words.enumerate() {
        free[cell / n + 1][cell % n + 1] = word == "0";
    }
    free[n][n] |= MODE == 3;
    let paths = if MODE == 2 { search(&free, 1, 2, 0) } else { table(&free, n) };
    println!("{}", if MODE == 1 { u64::from(paths as u32) } else { paths });
}
