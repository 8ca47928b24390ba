use super::*;
use crate::math::Random;
use crate::sim::{Buttons, Setup};

const STAGE: &str = r#"<stage name="Drill">
  <pattern id="spray"><action label="top">
    <fire><direction type="aim">40*$rand-20</direction><speed>2+$rank</speed><bullet/></fire><wait>7</wait>
  </action></pattern>
  <timeline><boss name="Drill"><phase pattern="spray" hp="9000" seconds="60"/></boss></timeline>
</stage>"#;

fn start_with(setup: Setup) -> World {
    let mut report = Report::default();
    let content = Content::load(&Location::in_memory("drill", STAGE), &mut report);
    World::new(content.unwrap_or_else(|| panic!("{report}")), setup)
}

pub(super) fn start() -> World {
    start_with(Setup { seed: u64::MAX - 1, ..Setup::default() })
}

/// A restless player, who changes keys about ten times a second.
fn keys(frames: usize) -> Vec<Input> {
    let mut random = Random::new(1);
    let stretches = std::iter::repeat_with(|| {
        let [x, y] = [(); 2].map(|()| random.below(3) as i8 - 1);
        let buttons = Buttons::FIRE | Buttons::FOCUS.when(random.below(2) == 0);
        vec![Input::toward(x, y, buttons); 1 + random.below(11)]
    });
    stretches.flatten().take(frames).collect()
}

fn recording(frames: usize) -> Recording {
    Recording::of(&start(), &keys(frames))
}

fn checksum_after(inputs: &[Input]) -> u64 {
    let mut world = start();
    inputs.iter().for_each(|&input| world.step(input));
    world.checksum()
}

fn problem(bytes: &[u8]) -> String {
    Replay::open(bytes).and_then(|replay| replay.verify()).err().expect("it is refused").to_string()
}

/// A replay whose parts were changed by someone who also mended its CRCs.
fn rewritten(change: impl FnOnce(&mut Vec<(Tag, Vec<u8>)>)) -> Vec<u8> {
    let bytes = recording(400).to_bytes().unwrap();
    let mut reader = Reader::whole(&bytes).unwrap();
    let mut parts = [HEADER, FILES, INPUTS, CHECKSUMS].map(|tag| (tag, reader.part(tag).unwrap())).to_vec();
    change(&mut parts);
    container::write(&parts.iter().map(|(tag, bytes)| (*tag, &bytes[..])).collect::<Vec<_>>()).unwrap()
}

fn with_header(change: impl FnOnce(&mut serde_json::Value)) -> Vec<u8> {
    rewritten(|parts| {
        let mut header = serde_json::from_slice(&parts[0].1).unwrap();
        change(&mut header);
        parts[0].1 = serde_json::to_vec(&header).unwrap();
    })
}

#[test]
fn a_run_of_any_length_comes_back_the_same() {
    for frames in [0, 1, 29, 30, 31, 1000] {
        let replay = Replay::open(&recording(frames).to_bytes().unwrap()).unwrap();
        assert_eq!(replay.inputs(), keys(frames));
        assert_eq!(replay.verify().unwrap().checksum(), checksum_after(&keys(frames)));
    }
}

#[test]
fn every_input_and_every_rank_is_kept_exactly() {
    let sticks = (i8::MIN..=i8::MAX).map(|x| Input { x, y: !x, buttons: Buttons(x.cast_unsigned()) });
    let all: Vec<Input> = sticks.chain([Input::default(); 700]).collect();
    assert_eq!(inputs::unpack(&inputs::pack(&all), all.len() as u32).unwrap(), all);

    let (mut random, content) = (Random::new(2), Arc::clone(start().content()));
    for _ in 0..200 {
        let world = World::new(Arc::clone(&content), Setup { rank: Some(random.unit()), ..Setup::default() });
        let json = serde_json::to_vec(&Header::of(&world, &Notes::default())).unwrap();
        assert_eq!(Header::parse(&json).unwrap().setup, *world.setup());
    }
}

#[test]
fn every_cut_and_every_changed_byte_is_named() {
    let bytes = recording(100).to_bytes().unwrap();
    assert_eq!(problem(&[]), "the file is empty");
    assert_eq!(problem(STAGE.as_bytes()), "this is not a Starlash replay");
    assert!(problem(&[&bytes[..], b"\n"].concat()).contains("something was added"));
    let version = container::MAGIC.len()..container::MAGIC.len() + 4;
    for at in 1..bytes.len() {
        assert_eq!(problem(&bytes[..at]), format!("the replay is cut short: it ends after {at} bytes"));
        let mut changed = bytes.clone();
        changed[at] ^= 0x10;
        let cause = if at < version.start {
            "not a Starlash replay"
        } else if version.contains(&at) {
            "newer"
        } else {
            "altered"
        };
        assert!(problem(&changed).contains(cause), "byte {at}: {}", problem(&changed));
    }
}

#[test]
fn a_later_release_may_add_fields_assists_and_optional_parts() {
    let extended = with_header(|header| {
        header["weather"] = "fine".into();
        header["notes"]["assists"] = ["telepathy"].into();
    });
    assert!(Replay::open(&extended).unwrap().header.is_assisted());
    let optional = rewritten(|parts| parts.insert(2, (*b"chat", vec![1])));
    assert_eq!(Replay::open(&optional).unwrap().verify().unwrap().frame(), 400);

    assert!(problem(&rewritten(|parts| parts.push((*b"COOP", vec![1])))).contains("newer Starlash"));
    let newer = with_header(|header| *header = serde_json::json!({ "rules": RULES_VERSION + 1 }));
    assert!(problem(&newer).contains("newer Starlash: it has rules version"));
}

#[test]
fn a_desync_names_its_frame() {
    let mut other = keys(400);
    other[100..110].fill(Input::toward(0, -1, Buttons::BOMB));
    let bytes = rewritten(|parts| parts[2].1 = inputs::pack(&other));
    assert_eq!(problem(&bytes), "desync at frame 120: the run has left its recording since frame 90");
    let mut playback = Playback::new(Replay::open(&bytes).unwrap());
    playback.seek_within(400, u32::MAX);
    assert_eq!(playback.desync().map(|desync| desync.frame), Some(120));

    assert!(
        problem(&with_header(|header| header["last_checksum"] = 0.into())).starts_with("desync at frame 400")
    );
}

#[test]
fn a_header_that_lies_is_found_out() {
    let claiming =
        |field: &str, value: u64| problem(&with_header(|header| header["summary"][field] = value.into()));
    assert!(claiming("score", 999_999_999).contains("does not end as its header says"));
    assert!(claiming("frames", 401).contains("its inputs cannot be read"));
    assert!(claiming("frames", u32::MAX.into()).contains("longer than the limit"));
    assert!(problem(&with_header(|header| header["setup"]["stage"] = 7.into())).contains("no stage 8"));
    assert!(
        problem(&with_header(|header| header["entry"] = "levels/other.xml".into())).contains("does not load")
    );
    let loud = with_header(|header| header["name"] = "a\u{1b}[2Jb".into());
    assert_eq!(Header::read(&loud[..]).unwrap().name, "a [2Jb");
}

#[test]
fn unpacking_stops_at_the_cap() {
    let bytes = container::write(&[(HEADER, &[0; 600]), (FILES, &[0; 600])]).unwrap();
    let mut reader = Reader::beginning(&bytes, 1000).unwrap();
    assert_eq!(reader.part(HEADER).unwrap().len(), 600);
    assert!(matches!(reader.part(FILES), Err(ReplayError::TooLarge)));
}

#[test]
fn scrambled_parts_never_panic() {
    let mut random = Random::new(3);
    let refused = (0..60).filter(|round| {
        let bytes = rewritten(|parts| {
            let part = &mut parts[round % 4].1;
            let at = random.below(part.len());
            part[at] = random.bits() as u8;
        });
        Replay::open(&bytes).and_then(|replay| replay.verify()).is_err()
    });
    assert!(refused.count() > 30);
}

#[test]
fn the_header_is_read_from_the_first_bytes_alone() {
    let mut recording = recording(700);
    recording.notes.mark = Some(650);
    let header = Header::read(&recording.to_bytes().unwrap()[..600]).unwrap();
    assert_eq!((header.name.as_str(), header.summary.frames, header.opening_frame()), ("Drill", 700, 350));
    assert!(!header.is_assisted());
}

#[test]
fn seeking_either_way_gives_the_world_that_playing_would() {
    let mut playback = Playback::new(Replay::open(&recording(900).to_bytes().unwrap()).unwrap());
    assert!(!playback.seek_within(500, 499) && playback.seek_within(500, 1));
    for frame in [700, 61, 0, 899, 60, 5000] {
        playback.seek_within(frame, u32::MAX);
        assert_eq!(playback.world().checksum(), checksum_after(&keys(900.min(frame as usize))));
    }
    assert_eq!((playback.step(), playback.desync()), (None, None));
}

#[test]
fn a_run_that_was_rewound_or_taken_over_still_verifies_and_is_marked() {
    let mut rewound = recording(900);
    let mut playback = Playback::new(Replay::open(&rewound.to_bytes().unwrap()).unwrap());
    playback.seek_within(900, u32::MAX);
    playback.seek_within(305, u32::MAX);
    for ((mut world, mut recording), assist) in
        [((rewound.rewind(305), rewound), Assist::Rewind), (playback.take_over(), Assist::TakenOver)]
    {
        assert_eq!(world.checksum(), checksum_after(&keys(305)));
        for input in keys(200) {
            world.step(input);
            recording.push(input, &world);
        }
        let replay = Replay::open(&recording.to_bytes().unwrap()).unwrap();
        assert_eq!(replay.verify().unwrap().checksum(), world.checksum());
        assert_eq!(replay.header.notes.assists, [assist].into());
    }
}

#[test]
fn twenty_five_minutes_on_keys_leave_most_of_the_size_limit_to_the_levels() {
    let size = recording(90_000).to_bytes().unwrap().len();
    assert!(size < 60_000, "{size}");
}

fn reopened(location: &Location, setup: Setup) -> Replay {
    let world = World::new(Content::load(location, &mut Report::default()).unwrap(), setup);
    let replay = Replay::open(&Recording::of(&world, &keys(200)).to_bytes().unwrap()).unwrap();
    replay.verify().unwrap();
    replay
}

fn drill_with(files: &[(&str, &str)]) -> Location {
    let location = Location::in_memory("drill", STAGE);
    Location {
        files: files.iter().fold(location.files.clone(), |all, (name, text)| all.with(name, text)),
        ..location
    }
}

#[test]
fn a_replay_carries_only_what_its_run_used() {
    let location = drill_with(&[
        ("levels/drill.xml", &STAGE.replace("<bullet/>", "<bullet sprite='mine'/>")),
        ("levels/ships/2024/manifest.xml", "<manifest/>"),
        ("levels/ships/secret.xml", "<ship><whip/><bomb/><gun src='../gun.xml'/></ship>"),
        ("levels/gun.xml", "<shooter sprite='theirs'/>"),
        ("levels/bullets/used.xml", "<bullets><kind name='mine' size='9'/></bullets>"),
        ("levels/bullets/unused.xml", "<bullets><kind name='theirs' size='9'/></bullets>"),
    ]);
    let carried = |ship: &str| {
        let replay = reopened(&location, Setup { ship: Some(ship.into()), ..Setup::default() });
        let names = replay.content.origin.files.iter().map(|file| file.name.stem());
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(carried("lance"), "colours kinds rules lance used drill");
    assert_eq!(carried("secret"), "colours kinds rules unused used drill gun secret");
}

#[test]
fn a_replay_carries_decoded_text_and_every_rule() {
    let text = encoding_rs::SHIFT_JIS.encode(&STAGE.replace("Drill", "弾幕のパターン")).0.into_owned();
    let mut location = drill_with(&[("assets/rules.toml", "[ship]\nlives = 5")]);
    location.files = location.files.with("levels/drill.xml", text);
    let content = reopened(&location, Setup::default()).content;
    let texts: Vec<&str> =
        content.origin.files.iter().map(|file| str::from_utf8(&file.bytes).unwrap()).collect();
    assert!(
        texts.iter().any(|text| text.contains("弾幕のパターン"))
            && texts.iter().any(|text| text.contains("graze_radius"))
    );
    assert_eq!((content.tuning.ship.lives, content.tuning.ship.bombs), (5, 3));
}

#[test]
fn only_a_plain_run_on_the_games_own_files_is_official() {
    let own = crate::files::Places::default().locate("patterns/ring".as_ref()).unwrap();
    assert!(reopened(&own, Setup { ship: Some("halo".into()), seed: 9, ..Setup::default() }).is_official());
    assert!(!reopened(&own, Setup { invincible: true, ..Setup::default() }).is_official());
    assert!(!reopened(&own, Setup { rank: Some(0.0), ..Setup::default() }).is_official());
    assert!(
        !reopened(&Location { id: "campaign/campaign".into(), ..own.clone() }, Setup::default())
            .is_official()
    );
    for (name, text) in [
        ("assets/rules.toml", "[ship]\nlives = 5"),
        ("levels/patterns/ring.xml", "<shooter/>"),
        ("assets/bullets/a.xml", "<bullets><kind name='dot' size='1'/></bullets>"),
    ] {
        let altered = Location { files: own.files.clone().with(name, text), ..own.clone() };
        assert!(!reopened(&altered, Setup::default()).is_official(), "{name}");
    }
}

#[test]
fn the_migration_gives_every_rule_its_old_value() {
    let bytes = include_bytes!("../../tests/released/0.1/replays/crowd.replay");
    let mut reader = Reader::whole(bytes).unwrap();
    let mut header = Header::parse(&reader.part(HEADER).unwrap()).unwrap();
    let mut files = unpack_files(&reader.part(FILES).unwrap()).unwrap();
    migrate::migrate(&mut header, &mut files).unwrap();
    let rules = files.iter().find(|file| file.name.stem() == "rules").unwrap();
    let (_, is_whole) =
        crate::content::completed(str::from_utf8(&rules.bytes).unwrap(), crate::pattern::BUILT_IN_RULES)
            .unwrap();
    assert!(is_whole, "a key of assets/rules.toml is missing from rules-1.toml");
}
