// Class: factorial
// Input: n 15
// The cause begins.
fn place(position: usize, taken: &mut [bool]) -> u64 {
    if position == taken.len() {
        return 1;
    }
    let mut count = 0;
    for value in 0..taken.len() {
        if value != position && !taken[value] {
            taken[value] = true;
            count += place(position + 1, taken);
            taken[value] = false;
        }
    }
    count
}
// The cause ends.

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", place(0, &mut vec![false; line.trim().parse().unwrap()]));
}
