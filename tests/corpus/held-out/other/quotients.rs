// Class: N^0.5
// Input: n 1000000000000000
// It sums N / i over all i, a stretch of equal quotients at a time.
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: u64 = line.trim().parse().unwrap();
    let (mut first, mut sum) = (1, 0u64);
    // The cause begins.
    while first <= n {
        let last = n / (n / first);
        sum += (last - first + 1) * (n / first);
        first = last + 1;
    }
    // The cause ends.
    println!("{}", sum);
}
