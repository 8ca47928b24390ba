//! A pad for umockdev. It can only play a script, so the script suits a game that runs at any speed.

use std::ffi::OsString;
use std::fmt::Write;
use std::path::Path;

use crate::PATIENCE;

const NODE: &str = "/dev/input/event7";
const KEY: u16 = 1;
const AXIS: u16 = 3;
const SOUTH: u16 = 0x130;
const SELECT: u16 = 0x13a;
const STICK_X: u16 = 0;

/// Writes the pad's files, and gives `umockdev-run` its arguments up to the program.
pub fn arguments(folder: &Path) -> Vec<OsString> {
    let file = |name: &str, text: String| {
        std::fs::write(folder.join(name), text).unwrap();
        folder.join(name).display().to_string()
    };
    let properties = [&format!("DEVNAME={NODE}"), "SUBSYSTEM=input", "ID_INPUT=1", "ID_INPUT_JOYSTICK=1"];
    let properties = properties.map(|property| format!("E: {property}\n")).concat();
    let device =
        format!("P: /devices/virtual/input/input7/event7\nN: input/event7\n{properties}A: dev=13:71\n");
    let (answers, events) = (file("pad.ioctl", answers()), file("pad.events", script()));
    let arguments = [
        "-d",
        &file("pad.umockdev", device),
        "-i",
        &format!("{NODE}={answers}"),
        "-e",
        &format!("{NODE}={events}"),
        "--",
    ];
    arguments.map(OsString::from).to_vec()
}

/// What a wired Xbox 360 pad says about itself.
fn answers() -> String {
    let buttons = [SOUTH, 0x131, 0x133, 0x134, 0x136, 0x137, SELECT, 0x13b, 0x13c, 0x13d, 0x13e];
    let axes: [(u16, i32); 8] =
        [(0, 32767), (1, 32767), (2, 255), (3, 32767), (4, 32767), (5, 255), (16, 1), (17, 1)];
    let mut name = b"Microsoft X-Box 360 pad".to_vec();
    name.resize(128, 0);
    let mut text = format!("@DEV {NODE}\n");
    let mut answer = |request: &str, result: usize, bytes: &[u8]| {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
        writeln!(text, "{request} {result} {hex}").unwrap();
    };
    answer("EVIOCGID", 0, [3, 0x45e, 0x28e, 0x114].map(u16::to_le_bytes).as_flattened());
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
fn script() -> String {
    let confirms = (0..7).map(|step| (0.5 + 0.1 * f64::from(step), KEY, SOUTH, (step + 1) % 2));
    let reports = (1..PATIENCE.as_secs() as i32 / 3).map(|round| f64::from(round * 3));
    let reports = reports.flat_map(|time| [(time, KEY, SELECT, 1), (time + 0.1, KEY, SELECT, 0)]);
    let mut text = "E: 0.000000 0000 0000 0\n".to_owned();
    for (time, kind, code, value) in confirms.chain([(1.3, AXIS, STICK_X, -32767)]).chain(reports) {
        writeln!(text, "E: {time:.6} {kind:04x} {code:04x} {value}\nE: {time:.6} 0000 0000 0").unwrap();
    }
    text
}
