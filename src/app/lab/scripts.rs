//! What the scripts hold and wait for: variables, signals and logs.

use std::collections::BTreeMap;

use super::overlay::CODE;
use super::run::LabRun;
use crate::content::{Step, Until};
use crate::math::{FIELD, Rect, Vec2, vec2};
use crate::sim::World;
use crate::text::{Text, msg};
use crate::view::{Canvas, Rgba, ink};

const MOST_VARIABLES: usize = 16;
const MOST_SIGNALS: usize = 6;
const MOST_ENEMIES: usize = 12;
const WIDEST: f32 = 230.0;
/// Below the boss's name and a stage's line.
const CORNER: Vec2 = vec2(4.0, 104.0);

pub fn draw(canvas: &mut Canvas, run: &LabRun) {
    let (world, program) = (&run.world, &run.world.content().program);
    let on_field = world.enemies().iter().filter(|enemy| FIELD.contains(enemy.position));
    for enemy in on_field.filter(|enemy| world.variables_of(enemy).next().is_some()).take(MOST_ENEMIES) {
        let rows = world.variables_of(enemy).map(|(name, value)| (valued(name, value).into(), ink::PAPER));
        draw_rows(canvas, enemy.position + vec2(enemy.hull.size + 4.0, 0.0), rows.collect());
    }
    let variables =
        world.variables().take(MOST_VARIABLES).map(|(name, value)| (valued(name, value).into(), ink::PAPER));
    let logs = run
        .logs()
        .iter()
        .map(|logged| format!("{}: {}", logged.frame, valued(program.log(logged.log).0, logged.value)));
    let rows = variables
        .chain(waits(world).map(|wait| (wait, ink::GOLD)))
        .chain(logs.map(|log| (log.into(), ink::MINT)));
    draw_rows(canvas, CORNER, rows.collect());
}

fn valued(name: &str, value: f64) -> String {
    format!("{name} = {}", (value * 1000.0).round() / 1000.0 + 0.0)
}

fn waits(world: &World) -> impl Iterator<Item = Text> {
    let (program, mut scripts) = (&world.content().program, BTreeMap::<_, usize>::new());
    world.bullets().awaited_signals(program).for_each(|signal| *scripts.entry(signal).or_default() += 1);
    let timeline = world.waiting_at().and_then(|entry| match &entry.step {
        Step::Wait { until: Some(Until::Signal(signal)), .. } => {
            Some(msg!("lab-timeline-signal", signal = program.signal_name(*signal)))
        }
        Step::Wait { until: Some(Until::Condition(_)), .. } => {
            Some(msg!("lab-timeline-condition", line = entry.span.line()))
        }
        _ => None,
    });
    let scripts = scripts.into_iter().take(MOST_SIGNALS);
    timeline.into_iter().chain(
        scripts
            .map(|(signal, count)| msg!("lab-waiting", count = count, signal = program.signal_name(signal))),
    )
}

fn draw_rows(canvas: &mut Canvas, corner: Vec2, rows: Vec<(Text, Rgba)>) {
    for (index, (text, colour)) in rows.into_iter().enumerate() {
        let text = canvas.translate(&text).to_string();
        let text = canvas.ellipsis(&text, WIDEST, CODE);
        let (top, height) = (corner + vec2(0.0, index as f32 * CODE.line_height()), CODE.line_height());
        let width = canvas.text_width(&*text, CODE) + 6.0;
        canvas.rect(Rect::new(top.x, top.y, width, height), ink::NIGHT.faded(0.7));
        canvas.text(&*text, top + vec2(3.0, height / 2.0), CODE.colour(colour));
    }
}
