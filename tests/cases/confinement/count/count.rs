fn main() {
    std::fs::OpenOptions::new().write(true).create_new(true).open("seen").unwrap();
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    for i in 1..=line.trim().parse::<i32>().unwrap() {
        println!("{}", i);
    }
}
