// It stores counts for the free cells only, and finds each neighbour in their list by binary search.
// Class: N^2 log N
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_whitespace();
    let n: usize = tokens.next().unwrap().parse().unwrap();
    let cells: Vec<(usize, usize)> =
        tokens.enumerate().filter(|&(_, cell)| cell == "0").map(|(i, _)| (i / n, i % n)).collect();
    // The cause begins.
    let find = |r: usize, c: usize| cells.binary_search(&(r, c)).ok();
    // The cause ends.
    let mut ways = vec![[0u64; 3]; cells.len()];
    ways[1][0] = 1;
    for (i, &(r, c)) in cells.iter().enumerate().skip(1) {
        let [across, along, slant] = ways[i];
        let (right, down) = (find(r, c + 1), find(r + 1, c));
        if let Some(j) = right {
            ways[j][0] = across.wrapping_add(slant);
        }
        if let Some(j) = down {
            ways[j][1] = along.wrapping_add(slant);
        }
        if let (Some(_), Some(_), Some(j)) = (right, down, find(r + 1, c + 1)) {
            ways[j][2] = across.wrapping_add(along).wrapping_add(slant);
        }
    }
    let answer = find(n - 1, n - 1).map_or(0, |goal| ways[goal].iter().fold(0u64, |a, &b| a.wrapping_add(b)));
    println!("{}", answer);
}
