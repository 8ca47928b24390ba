//! The pattern runner beside the `bulletml` crate: `cargo bench --bench runner [-- BULLETS...]`.
//!
//! Each pattern fires a fixed number of bullets a frame until the field is full, and is then timed frame
//! by frame. Both runners remove the bullets that leave and test the rest against a ship.

use std::hint::black_box;
use std::time::Instant;

use bulletml::parse::BulletMLParser;
use bulletml::{AppRunner, BulletML, RunnerData, State};
use starlash::bench::RunnerCosts;
use starlash::{Pattern, Playback, Vec2, vec2};

const SHIP: Vec2 = vec2(160.0, 400.0);
/// Every bullet lives at most this long, so the field is full by then.
const WARM_UP_FRAMES: usize = 500;
const TIMED_FRAMES: usize = 101;

struct Workload {
    name: &'static str,
    /// What the top action fires, with the label `b`.
    bullet: &'static str,
    /// About how many live bullets each shot a frame keeps up.
    bullets_a_shot: usize,
    is_standard: bool,
}

const WORKLOADS: [Workload; 5] = [
    Workload { name: "straight", bullet: r#"<bullet label="b"/>"#, bullets_a_shot: 290, is_standard: true },
    Workload {
        name: "steered",
        bullet: r#"<bullet label="b"><action><repeat><times>6</times><action>
            <changeDirection><direction type="relative">$rand*90-45</direction><term>50</term></changeDirection>
            <changeSpeed><speed>0.6+$rand</speed><term>50</term></changeSpeed>
            <wait>50</wait>
        </action></repeat><vanish/></action></bullet>"#,
        bullets_a_shot: 250,
        is_standard: true,
    },
    Workload {
        name: "splitting",
        bullet: r#"<bullet label="b"><action><wait>20+$rand*20</wait>
            <repeat><times>4</times><action><fire><bulletRef label="c"/></fire></action></repeat><vanish/>
        </action></bullet>
        <bullet label="c"><direction type="relative">$rand*120-60</direction><action><wait>20+$rand*20</wait>
            <repeat><times>4</times><action><fire><bulletRef label="d"/></fire></action></repeat><vanish/>
        </action></bullet>
        <bullet label="d"><direction>$rand*360</direction><action><wait>20+$rand*20</wait><vanish/></action></bullet>"#,
        bullets_a_shot: 640,
        is_standard: true,
    },
    Workload {
        name: "homing",
        bullet: r#"<bullet label="b" lifetime="200"><action><homing turn-rate="1"/></action></bullet>"#,
        bullets_a_shot: 200,
        is_standard: false,
    },
    Workload {
        name: "orbiting",
        bullet: r#"<bullet label="b" lifetime="200"><action><orbit rate="1"/></action></bullet>"#,
        bullets_a_shot: 200,
        is_standard: false,
    },
];

impl Workload {
    fn text(&self, bullets: usize) -> String {
        let (shots, bullet) = (bullets.div_ceil(self.bullets_a_shot), self.bullet);
        format!(
            r#"<bulletml><action label="top"><repeat><times>9999</times><action>
                <repeat><times>{shots}</times><action>
                    <fire><direction type="sequence">137.5</direction><bulletRef label="b"/></fire>
                </action></repeat>
                <wait>1</wait>
            </action></repeat></action>{bullet}</bulletml>"#
        )
    }
}

/// The median time of one call, in nanoseconds.
fn median(mut work: impl FnMut()) -> f64 {
    let mut times = [(); TIMED_FRAMES].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    times[TIMED_FRAMES / 2].as_secs_f64() * 1e9
}

fn main() {
    let asked: Vec<usize> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    let sizes = if asked.is_empty() { vec![1_000, 10_000, 100_000] } else { asked };
    println!("| Pattern | Bullets | Step, µs | ns a bullet | `bulletml` crate, ns | Copy, µs | List, µs |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for workload in &WORKLOADS {
        for &size in &sizes {
            let text = workload.text(size);
            let pattern = Pattern::parse(workload.name, &text).unwrap();
            let RunnerCosts { bullets, step, copy, list } =
                RunnerCosts::measure(&pattern, SHIP, WARM_UP_FRAMES, |work| median(work));
            let theirs = workload.is_standard.then(|| format!("{:.1}", Yardstick::cost_a_bullet(&text)));
            println!(
                "| {} | {bullets} | {:.1} | {:.2} | {} | {:.1} | {:.0} |",
                workload.name,
                step / 1e3,
                step / bullets as f64,
                theirs.unwrap_or_default(),
                copy / 1e3,
                list / 1e3
            );
        }
    }
}

/// A plain host for the `bulletml` crate, which leaves moving the bullets to its caller.
struct Yardstick {
    frame: u32,
    random: u32,
    /// The bullet whose script is running.
    current: Body,
    born: Vec<Shot>,
}

#[derive(Clone, Copy, Default)]
struct Body {
    position: Vec2,
    velocity: Vec2,
    direction: f64,
    speed: f64,
    vanished: bool,
}

struct Shot {
    body: Body,
    script: Option<bulletml::Runner<Callbacks>>,
}

impl Body {
    fn steered(self, direction: f64, speed: f64) -> Self {
        Self { velocity: Vec2::toward(direction as f32) * speed as f32, direction, speed, ..self }
    }
}

impl Yardstick {
    fn cost_a_bullet(text: &str) -> f64 {
        let document = BulletMLParser::new().parse(text).unwrap();
        let body = Body { position: Playback::START, direction: 180.0, ..Body::default() };
        let mut shots = vec![Shot { body, script: Some(bulletml::Runner::new(Callbacks, &document)) }];
        let mut host = Self { frame: 0, random: 1, current: body, born: Vec::new() };
        (0..WARM_UP_FRAMES).for_each(|_| host.step(&document, &mut shots));
        median(|| host.step(&document, &mut shots)) / shots.len() as f64
    }

    fn step(&mut self, document: &BulletML, shots: &mut Vec<Shot>) {
        let (mut index, mut hits) = (0, 0);
        while let Some(Shot { body, script }) = shots.get_mut(index) {
            if let Some(script) = script {
                self.current = *body;
                script.run(&mut RunnerData { bml: document, data: self });
                *body = self.current.steered(self.current.direction, self.current.speed);
            }
            body.position += body.velocity;
            hits += u32::from((body.position - SHIP).length_squared() < 25.0);
            if body.vanished || !Playback::BOUNDS.contains(body.position) {
                shots.swap_remove(index);
            } else {
                index += 1;
            }
        }
        shots.append(&mut self.born);
        self.frame += 1;
        black_box(hits);
    }

    fn fire(&mut self, direction: f64, speed: f64, script: Option<State>) {
        let body = Body { vanished: false, ..self.current.steered(direction, speed) };
        self.born.push(Shot {
            body,
            script: script.map(|state| bulletml::Runner::new_from_state(Callbacks, state)),
        });
    }
}

struct Callbacks;

impl AppRunner<Yardstick> for Callbacks {
    fn get_bullet_direction(&self, host: &Yardstick) -> f64 {
        host.current.direction
    }
    fn get_aim_direction(&self, host: &Yardstick) -> f64 {
        f64::from((SHIP - host.current.position).direction())
    }
    fn get_bullet_speed(&self, host: &Yardstick) -> f64 {
        host.current.speed
    }
    fn get_default_speed(&self) -> f64 {
        1.0
    }
    fn get_rank(&self, _: &Yardstick) -> f64 {
        0.5
    }
    fn get_turn(&self, host: &Yardstick) -> u32 {
        host.frame
    }
    fn get_rand(&self, host: &mut Yardstick) -> f64 {
        host.random = host.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        f64::from(host.random) / f64::from(u32::MAX)
    }
    fn create_simple_bullet(&mut self, host: &mut Yardstick, direction: f64, speed: f64) {
        host.fire(direction, speed, None);
    }
    fn create_bullet(&mut self, host: &mut Yardstick, state: State, direction: f64, speed: f64) {
        host.fire(direction, speed, Some(state));
    }
    fn do_vanish(&mut self, host: &mut Yardstick) {
        host.current.vanished = true;
    }
    fn do_change_direction(&mut self, host: &mut Yardstick, direction: f64) {
        host.current.direction = direction;
    }
    fn do_change_speed(&mut self, host: &mut Yardstick, speed: f64) {
        host.current.speed = speed;
    }
}
