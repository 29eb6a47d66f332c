// Class: N log N
// Memory: N
// Input: N; N <= 2000000

// Pupil i toggles every i-th of N lockers. Print the first locker toggled most often, and how often.
use std::io;

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();

    let mut toggles = vec![0u32; n + 1]; // holds
    for i in 1..=n {
        // The cause begins.
        for j in (i..=n).step_by(i) {
            toggles[j] += 1;
        }
        // The cause ends.
    }

    let mut best = 1;
    for i in 2..=n {
        if toggles[i] > toggles[best] {
            best = i;
        }
    }
    println!("{} {}", best, toggles[best]);
}
