// Class: N K
// Memory: N K
// Input: N K; N lines: W V; N <= 200; K, W <= 30000; V <= 10^9

// Choose snacks of total weight at most K. Print the greatest tastiness and how many snacks give it.
fn read_pair() -> (usize, usize) {
    let mut s = String::new();
    std::io::stdin().read_line(&mut s).ok();
    let v: Vec<usize> = s.split_whitespace().map(|x| x.parse().unwrap()).collect();
    (v[0], v[1])
}

fn main() {
    let (n, k) = read_pair();
    let snacks: Vec<(usize, usize)> = (0..n).map(|_| read_pair()).collect();
    let mut dp = vec![vec![0usize; k + 1]; n + 1]; // holds
    for (i, &(w, v)) in snacks.iter().enumerate() {
        // The cause begins.
        for j in 0..=k {
            dp[i + 1][j] = if j >= w {
                dp[i][j].max(dp[i][j - w] + v)
            } else {
                dp[i][j]
            };
        }
        // The cause ends.
    }
    let mut room = k;
    let mut taken = 0;
    for i in (0..n).rev() {
        if dp[i + 1][room] != dp[i][room] {
            room -= snacks[i].0;
            taken += 1;
        }
    }
    println!("{} {}", dp[n][k], taken);
}
