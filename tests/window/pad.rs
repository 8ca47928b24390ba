//! A pad for umockdev. It can only play a script, so the script suits a game that runs at any speed.

use std::ffi::OsString;
use std::fmt::Write;
use std::path::Path;

use crate::PATIENCE;

const KEY: u16 = 1;
const AXIS: u16 = 3;
const SOUTH: u16 = 0x130;
const SELECT: u16 = 0x13a;
pub const START: u16 = 0x13b;
pub const STICK_X: u16 = 0;
pub const STICK_Y: u16 = 1;

/// A model's bus, vendor, product and version.
pub type Model = [u16; 4];
pub const XBOX_360: Model = [3, 0x45e, 0x28e, 0x114];
/// Its mapping has `lefty:a1~`.
pub const SWITCH_2_PRO: Model = [3, 0x57e, 0x2069, 0x111];

/// A time in seconds, and the kind, code and value of what happens then.
pub type Event = (f64, u16, u16, i32);

pub fn tap(time: f64, button: u16) -> [Event; 2] {
    [(time, KEY, button, 1), (time + 0.1, KEY, button, 0)]
}

/// A full push, which is to the right or down if `sign` is 1.
pub fn push(time: f64, axis: u16, sign: i32) -> Event {
    (time, AXIS, axis, sign * 32767)
}

/// Writes the pads' files, and gives `umockdev-run` its arguments up to the program.
pub fn arguments(folder: &Path, pads: &[(Model, &[Event])]) -> Vec<OsString> {
    let mut arguments = Vec::new();
    for (number, &(model, events)) in (7..).zip(pads) {
        let file = |extension: &str, text: String| {
            let path = folder.join(format!("pad-{number}.{extension}"));
            std::fs::write(&path, text).unwrap();
            path.display().to_string()
        };
        let node = format!("/dev/input/event{number}");
        let properties = [&format!("DEVNAME={node}"), "SUBSYSTEM=input", "ID_INPUT=1", "ID_INPUT_JOYSTICK=1"];
        let properties = properties.map(|property| format!("E: {property}\n")).concat();
        let device = format!(
            "P: /devices/virtual/input/input{number}/event{number}\nN: input/event{number}\n{properties}A: dev=13:{}\n",
            64 + number
        );
        arguments.extend([
            format!("--device={}", file("umockdev", device)),
            format!("--ioctl={node}={}", file("ioctl", answers(&node, model))),
            format!("--evemu-events={node}={}", file("events", script(events))),
        ]);
    }
    arguments.into_iter().chain(["--".into()]).map(OsString::from).collect()
}

/// What a pad says about itself. Every model has the parts of a wired Xbox 360 pad.
fn answers(node: &str, model: Model) -> String {
    let buttons = [SOUTH, 0x131, 0x133, 0x134, 0x136, 0x137, SELECT, START, 0x13c, 0x13d, 0x13e];
    let axes: [(u16, i32); 8] =
        [(0, 32767), (1, 32767), (2, 255), (3, 32767), (4, 32767), (5, 255), (16, 1), (17, 1)];
    let mut name = b"Microsoft X-Box 360 pad".to_vec();
    name.resize(128, 0);
    let mut text = format!("@DEV {node}\n");
    let mut answer = |request: &str, result: usize, bytes: &[u8]| {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
        writeln!(text, "{request} {result} {hex}").unwrap();
    };
    answer("EVIOCGID", 0, model.map(u16::to_le_bytes).as_flattened());
    answer("EVIOCGNAME", 24, &name);
    answer("EVIOCGBIT(1)", 96, &bits(96, &buttons));
    answer("EVIOCGBIT(3)", 8, &bits(8, &axes.map(|(axis, _)| axis)));
    answer("EVIOCGBIT(21)", 16, &bits(16, &[]));
    for (axis, most) in axes {
        let least = if most == 255 { 0 } else { -most };
        answer(
            &format!("EVIOCGABS({axis})"),
            0,
            [0, least, most, 0, 0, 0].map(i32::to_le_bytes).as_flattened(),
        );
    }
    text
}

fn bits(length: usize, set: &[u16]) -> Vec<u8> {
    let mut bytes = vec![0; length];
    set.iter().for_each(|&bit| bytes[usize::from(bit / 8)] |= 1 << (bit % 8));
    bytes
}

/// Confirms three menus, pushes the stick left with fire held, and asks for a report every few seconds.
pub fn a_whole_visit() -> Vec<Event> {
    let confirms = (0..7).map(|step| (0.5 + 0.1 * f64::from(step), KEY, SOUTH, (step + 1) % 2));
    let reports = (1..PATIENCE.as_secs() as i32 / 3).flat_map(|round| tap(f64::from(round * 3), SELECT));
    confirms.chain([push(1.3, STICK_X, -1)]).chain(reports).collect()
}

fn script(events: &[Event]) -> String {
    let mut text = "E: 0.000000 0000 0000 0\n".to_owned();
    for (time, kind, code, value) in events {
        writeln!(text, "E: {time:.6} {kind:04x} {code:04x} {value}\nE: {time:.6} 0000 0000 0").unwrap();
    }
    text
}
