// It counts the students who lie on a cycle when each chooses one partner, visiting each student once.
// Class: N
// Input: small-numbers 1000000
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let choice: Vec<usize> = text.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let n = choice[0];
    let mut visited_at = vec![0; n + 1];
    let (mut clock, mut on_cycles) = (1usize, 0);
    for start in 1..=n {
        let began = clock;
        let mut student = start;
        while visited_at[student] == 0 {
            visited_at[student] = clock;
            clock += 1;
            student = choice[student];
        }
        if visited_at[student] >= began {
            on_cycles += clock - visited_at[student];
        }
    }
    println!("{}", on_cycles);
}
