//! Once a pattern is steady, neither stepping it nor copying it asks for memory.

use crate::math::{FIELD, Sweep, vec2};
use crate::pattern::{Launch, Outcome, Pattern, Probe, Repeat, Runner, Surroundings};

/// It uses every array of the runner, and repeats itself every 60 frames.
const BUSY: &str = r#"<bulletml>
  <shooter count="24" interval="6" spin="1" speed="2" acceleration="0.01" max-speed="3" lifetime="90">
    <shooter delay="20" interval="30" count="2" turn-rate="1" lifetime="50"/>
  </shooter>
  <action label="top">
    <actionRef label="volley"><param>3</param></actionRef>
    <signal name="go"/>
    <charge/>
    <wait>30</wait>
    <actionRef label="top"/>
  </action>
  <action label="volley">
    <shooter count="$1"><laser warning="10" duration="20"/></shooter>
    <shooter count="$1" speed="4"><trail/></shooter>
    <shooter count="30" speed="3"><action>
      <bounce times="1"/><await signal="go"/><accel><vertical>$1</vertical><term>20</term></accel>
    </action></shooter>
  </action>
</bulletml>"#;

#[test]
fn a_steady_pattern_allocates_nothing() {
    let pattern = Pattern::parse("busy.xml", BUSY).unwrap();
    let (program, id) = (&*pattern.program, pattern.id);
    let ship = vec2(190.0, 200.0);
    let probe = Some(Probe { path: Sweep::still(ship), hit_radius: 2.5, graze_radius: 20.0 });
    let around = Surroundings { target: ship, bounds: Some(FIELD), probe, ..Surroundings::default() };
    let (mut runner, mut copy, mut outcome) = (Runner::default(), Runner::default(), Outcome::default());
    runner.start(program, id, Launch { at: vec2(192.0, 112.0), repeat: Repeat::Loop, ..Launch::default() });

    let mut play = |frames: u32| {
        let mut fired = 0;
        let memory = allocation_counter::measure(|| {
            for _ in 0..frames {
                runner.step(program, &around, &mut outcome);
                copy.clone_from(&runner);
                fired += outcome.fired;
            }
        });
        (memory.count_total, fired)
    };
    let (while_growing, _) = play(1200);
    let (once_steady, fired) = play(1200);
    assert!(while_growing > 0 && fired > 20_000, "{while_growing} allocations, {fired} bullets");
    assert_eq!(once_steady, 0);
}
