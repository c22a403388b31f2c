// Right.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut ways = [0u64; 31];
    ways[1] = 1;
    let mut last = 0;
    for row in text.lines().skip(1) {
        for (c, symbol) in row.chars().enumerate() {
            ways[c + 1] = if symbol == '#' { 0 } else { ways[c + 1] + ways[c] };
            last = ways[c + 1];
        }
    }
    println!("{last}");
}
