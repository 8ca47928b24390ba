//! Runs a pattern without the game, and draws one frame of it as text.
//!
//!     cargo run --example embed [FILE]

use std::error::Error;

use starlash::{Pattern, Playback, Vec2, vec2};

const SPIRAL: &str = r#"<shooter count="3" spin="4" interval="4" speed="1.5 + $rank"/>"#;
/// The field units that one character stands for.
const CELL: Vec2 = vec2(6.0, 14.0);

fn main() -> Result<(), Box<dyn Error>> {
    let pattern = match std::env::args().nth(1) {
        Some(path) => Pattern::parse(&path, std::fs::read(&path)?),
        None => Pattern::parse("spiral", SPIRAL),
    };
    let pattern =
        pattern.inspect_err(|problems| eprint!("{problems}")).map_err(|_| "the pattern has errors")?;

    let (rank, seed, ship) = (0.5, 7, vec2(160.0, 400.0));
    let mut playback = Playback::new(&pattern, rank, seed);
    let mut hits = 0;
    for _ in 0..180 {
        playback.step(ship);
        hits += u32::from(playback.hits(ship, 2.5));
    }

    let mut screen = [[' '; 64]; 32];
    for (at, mark) in playback.bullets().map(|bullet| (bullet.position, 'o')).chain([(ship, 'A')]) {
        let (column, row) = (at.x / CELL.x, at.y / CELL.y);
        if (0.0..64.0).contains(&column) && (0.0..32.0).contains(&row) {
            screen[row as usize][column as usize] = mark;
        }
    }
    screen.iter().for_each(|row| println!("|{}|", String::from_iter(row)));
    println!("{} bullets; the ship was touched in {hits} frames", playback.bullets().count());
    Ok(())
}
