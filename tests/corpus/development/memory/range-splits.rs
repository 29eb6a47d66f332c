// Class: N^3
// Memory: N^2
// Input: N; A[N]; N <= 500; A <= 1000
fn main() {
    let lines: Vec<String> = std::io::stdin().lines().map(|line| line.unwrap()).collect();
    let a: Vec<u64> = lines[1].split(' ').map(|word| word.parse().unwrap()).collect();
    let n = a.len();
    let mut cost = vec![vec![0u64; n]; n]; // holds
    for length in 1..n {
        for i in 0..n - length {
            let j = i + length;
            cost[i][j] = (i..j).map(|k| cost[i][k] + cost[k + 1][j]).min().unwrap() + a[i..=j].iter().sum::<u64>();
        }
    }
    println!("{}", cost[0][n - 1]);
}
