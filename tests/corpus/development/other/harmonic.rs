// Class: N log N
// Input: n 1000000
// The number of divisors of each number up to N.
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut divisors = vec![0u32; n + 1];
    for d in 1..=n {
        // The cause begins.
        for multiple in (d..=n).step_by(d) {
            divisors[multiple] += 1;
        }
        // The cause ends.
    }
    println!("{}", divisors.iter().max().unwrap());
}
