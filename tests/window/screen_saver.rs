//! A session bus of the test's own, on which it plays the desktop's screen saver.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use rustbus::connection::Timeout;
use rustbus::{RpcConn, standard_messages};

use crate::{PATIENCE, Process};

pub struct ScreenSaver {
    pub bus_address: String,
    connection: RpcConn,
    _bus: Process,
}

impl ScreenSaver {
    pub fn start(folder: &Path) -> Self {
        let socket = folder.join("bus");
        let (bus_address, config) = (format!("unix:path={}", socket.display()), folder.join("bus.conf"));
        let policy = r#"<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>"#;
        let text = format!(
            r#"<busconfig><listen>{bus_address}</listen><policy context="default">{policy}</policy></busconfig>"#
        );
        std::fs::write(&config, text).unwrap();
        let mut daemon = Command::new("dbus-daemon");
        daemon.args(["--nofork", "--print-address", "--config-file"]).arg(config);
        let mut bus = Process::start(daemon.stdout(Stdio::piped()).stderr(Stdio::null()));
        BufReader::new(bus.0.stdout.take().unwrap()).lines().next().expect("the bus starts").unwrap();

        let patience = Timeout::Duration(PATIENCE);
        // SAFETY: one window test runs at a time, and the others' threads read variables only through std's lock.
        unsafe { std::env::set_var("DBUS_SESSION_BUS_ADDRESS", &bus_address) };
        let mut connection = RpcConn::session_conn(patience).unwrap();
        let mut request = standard_messages::request_name("org.freedesktop.ScreenSaver", 0);
        let serial = connection.send_message(&mut request).unwrap().write_all().unwrap();
        connection.wait_response(serial, patience).unwrap();
        Self { bus_address, connection, _bus: bus }
    }

    /// Waits for a call, and gives its method and the caller's name for itself.
    pub fn next_call(&mut self) -> (String, String) {
        let call = self.connection.wait_call(Timeout::Duration(PATIENCE)).unwrap();
        (call.dynheader.member.clone().unwrap(), call.body.parser().get().unwrap())
    }
}
