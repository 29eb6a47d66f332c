// A comment gives how often its line runs at N=16.
fn down(n: u64, sum: u64) -> u64 {
    if n == 0 { sum } else { down(n - 1, sum + n) } // runs 17
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_line(&mut text).unwrap();
    let n: u64 = text.trim().parse().unwrap();
    let mut sum = down(n, 0);
    sum += Some(n).map_or(0, |m| (0..m * m).fold(0, |a, b| a + b)); // runs 256
    for i in 0..n { // runs 17
        for j in 0..n { // runs 272
            sum += i * j; // runs 256
        }
        println!("{}", sum); // system 16
    }
}
