//! Keeps the screen saver away while a pad is in use. Systems count only keys and the mouse.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use crate::platform;

/// After this long without the pad, the screen saver may come again.
const LINGER: Duration = Duration::from_secs(60);
const PACE: Duration = Duration::from_millis(500);

pub(super) struct Waker {
    uses: u64,
    nudges: SyncSender<()>,
}

impl Waker {
    #[expect(
        clippy::disallowed_methods,
        reason = "a desktop has threads, and its services may be slow to answer"
    )]
    pub fn start() -> Self {
        let (nudges, nudged) = mpsc::sync_channel(1);
        std::thread::spawn(move || keep_awake(&nudged));
        Self { uses: 0, nudges }
    }

    /// Takes a count of the pads' uses.
    pub fn follow(&mut self, uses: u64) {
        if std::mem::replace(&mut self.uses, uses) != uses {
            self.nudges.try_send(()).ok();
        }
    }
}

fn keep_awake(nudges: &Receiver<()>) {
    while nudges.recv().is_ok() {
        reset_idle_time();
        let _inhibition = inhibit();
        while nudges.recv_timeout(LINGER).is_ok() {
            reset_idle_time();
            platform::sleep(PACE);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn inhibit() -> Option<keepawake::KeepAwake> {
    keepawake::Builder::default()
        .display(true)
        .app_name("Starlash")
        .reason("Playing with a pad")
        .create()
        .ok()
}

/// It lasts as long as the connection. `keepawake` would take fifty more crates for this one call.
#[cfg(target_os = "linux")]
fn inhibit() -> Option<rustbus::RpcConn> {
    const SERVICE: &str = "org.freedesktop.ScreenSaver";
    let mut bus = rustbus::RpcConn::session_conn(rustbus::connection::Timeout::Duration(LINGER)).ok()?;
    let call = rustbus::MessageBuilder::new().call("Inhibit").at(SERVICE).with_interface(SERVICE);
    let mut call = call.on("/org/freedesktop/ScreenSaver").build();
    call.body.push_param2("Starlash", "Playing with a pad").ok()?;
    bus.send_message(&mut call).ok()?.write_all().map_err(|(sending, _)| sending.force_finish()).ok()?;
    Some(bus)
}

/// The X server has a screen saver of its own, which is the only one under a plain window manager.
fn reset_idle_time() {
    #[cfg(target_os = "linux")]
    if let Ok((server, _)) = x11rb::connect(None) {
        use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
        server.force_screen_saver(ScreenSaver::RESET).map(|request| request.check()).ok();
    }
}
