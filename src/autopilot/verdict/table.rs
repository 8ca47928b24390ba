//! A verdict as text.

use super::{Section, Stage, Verdict};

/// More safe spots than this are counted, and left to the picture and the JSON.
const MOST_SPOTS_NAMED: usize = 8;

type Cell = fn(&Section) -> Option<String>;

/// A column that is empty throughout is left out.
const COLUMNS: [(&str, Cell); 12] = [
    ("outlasted", |section| section.outlasted.map(yes_or_no)),
    ("beaten", |section| section.beaten.map(yes_or_no)),
    ("clearance", |section| section.clearance.map(|units| format!("{units:.2}"))),
    ("safe spots", |section| section.safe_spots.as_ref().map(|spots| spots.len().to_string())),
    ("bullets", |section| section.peak_bullets.map(|count| count.to_string())),
    ("seconds", |section| section.seconds.map(|seconds| format!("{seconds:.1}"))),
    ("power", |section| section.power.map(|power| power.to_string())),
    ("cracks", |section| section.cracks.map(|cracks| cracks.to_string())),
    ("score", |section| section.score.map(|score| score.to_string())),
    ("falls in", falls),
    ("misses", |section| section.misses.map(|mean| format!("{mean:.2}"))),
    ("bombs", |section| section.bombs.map(|mean| format!("{mean:.2}"))),
];

pub fn lines(verdict: &Verdict) -> Vec<String> {
    let sections = verdict.sections();
    let is_campaign = sections.iter().any(|section| section.stage != sections[0].stage);
    let title = |section: &Section| {
        let stage = if is_campaign { format!("{}.", section.stage) } else { String::new() };
        let number = section.number.map_or("-".to_owned(), |number| number.to_string());
        format!("{stage}{number:<2} {}", section.name)
    };
    let mode = match verdict {
        Verdict { for_score: true, .. } => "for score",
        Verdict { alone: true, .. } => "without firing",
        _ => "firing",
    };
    let mut lines = vec![format!("{} ({}, {mode})", verdict.name, verdict.conditions()), String::new()];
    lines.extend(table(&sections, sections.iter().map(|section| title(section)).collect()));
    lines.push(String::new());
    lines.extend(sections.iter().filter_map(|section| spots(section)));
    lines.extend(verdict.stages.iter().map(stage));
    lines.extend(verdict.rating.iter().map(|rating| {
        let clears = rating.clears.map(|clears| format!("; {clears} needed no continue")).unwrap_or_default();
        let (runs, misses, bombs) = (rating.runs, rating.misses, rating.bombs);
        format!("model player: {misses:.2} misses and {bombs:.2} bombs a run, over {runs} runs{clears}")
    }));
    lines.extend(unreached(verdict));
    lines.extend((verdict.for_score && verdict.route_found).then(|| par(verdict)));
    lines.extend(sections_without_fire(&sections));
    lines.extend(sections.iter().filter_map(|section| not_beaten(section)));
    lines.extend(verdict.dead_ends.iter().map(|end| end.message.clone()));
    lines.extend(
        verdict.clearance.map(|units| format!("route found, with a clearance of at least {units:.2}")),
    );
    lines
}

fn par(verdict: &Verdict) -> String {
    let Verdict { score, score_by, cracks, dawns, .. } = *verdict;
    let share = |(name, points)| format!("{name} {:.0}%", 100.0 * points as f64 / score.max(1) as f64);
    format!("score {score}, cracks {cracks}, dawns {dawns}: {}", score_by.sources().map(share).join(", "))
}

fn table(sections: &[&Section], titles: Vec<String>) -> Vec<String> {
    let width = titles.iter().map(|title| title.chars().count()).max().unwrap_or(0);
    let mut rows: Vec<String> =
        [String::new()].iter().chain(&titles).map(|title| format!("{title:width$}")).collect();
    for (heading, cell) in
        COLUMNS.iter().filter(|(_, cell)| sections.iter().any(|section| cell(section).is_some()))
    {
        let cells = sections.iter().map(|section| cell(section).unwrap_or_else(|| "-".to_owned()));
        let cells: Vec<String> = [heading.to_string()].into_iter().chain(cells).collect();
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        for (row, cell) in rows.iter_mut().zip(cells) {
            *row += &format!("  {cell:>width$}");
        }
    }
    rows
}

fn yes_or_no(answer: bool) -> String {
    if answer { "yes" } else { "no" }.to_owned()
}

/// After a dead end the rest of the stage is unreached too, which needs no list.
fn unreached(verdict: &Verdict) -> impl Iterator<Item = String> {
    verdict.unreached.iter().filter(|_| verdict.route_found).map(|part| {
        let name = part.name.as_ref().map(|name| format!(" \"{name}\"")).unwrap_or_default();
        format!("never reached: <{}>{name} at {}", part.element, part.place)
    })
}

fn not_beaten(section: &Section) -> Option<String> {
    let (name, why) = (&section.name, section.why_not_beaten.as_ref()?);
    Some(match section.outlasted {
        Some(true) => format!("\"{name}\" can be outlasted, but no route beats it: {why}"),
        _ => format!("no route beats \"{name}\": {why}"),
    })
}

/// Waves often hold fire, so they are named only if the whole level does.
fn sections_without_fire(sections: &[&Section]) -> impl Iterator<Item = String> {
    let fired_nothing = |section: &Section| section.fired == Some(0) && section.clearance.is_some();
    let none_fired = sections.iter().all(|section| fired_nothing(section));
    let named = sections
        .iter()
        .filter(move |section| fired_nothing(section) && (none_fired || section.number.is_some()));
    named.map(|section| format!("nothing was fired in \"{}\"", section.name))
}

/// From the quickest ship to the slowest. The times are those of a ship that cannot be hit, so they are
/// left out for a phase that no route beats.
fn falls(section: &Section) -> Option<String> {
    let percents =
        || section.falls.values().map(|share| share.map_or(u32::MAX, |share| (share * 100.0).round() as u32));
    Some(match (percents().min()?, percents().max()?) {
        (u32::MAX, _) if section.beaten == Some(false) => "never".to_owned(),
        _ if section.beaten == Some(false) => "no route".to_owned(),
        (u32::MAX, _) => "over 100%".to_owned(),
        (least, u32::MAX) => format!("{least}% to over 100%"),
        (least, most) if least == most => format!("{least}%"),
        (least, most) => format!("{least}-{most}%"),
    })
}

fn spots(section: &Section) -> Option<String> {
    let spots = section.safe_spots.as_ref().filter(|spots| !spots.is_empty())?;
    let spread = spots.iter().step_by(spots.len().div_ceil(MOST_SPOTS_NAMED));
    let named: Vec<String> = spread.map(|[x, y]| format!("({x}, {y})")).collect();
    let more = if named.len() < spots.len() {
        format!(" and {} more", spots.len() - named.len())
    } else {
        String::new()
    };
    Some(format!("safe spots in \"{}\": {}{more}", section.name, named.join(" ")))
}

fn stage(stage: &Stage) -> String {
    let empty = stage.longest_empty_from.map_or("the field is never empty".to_owned(), |from| {
        format!("the field is empty for at most {:.1} s, from {from:.1} s", stage.longest_empty_seconds)
    });
    let misses = stage.misses.map(|mean| format!("; {mean:.2} misses a run")).unwrap_or_default();
    let model = stage.model.as_ref().map_or(String::new(), |model| {
        format!(
            ", {:.1} cracks, {} points, and XII in {:.0}% of runs",
            model.cracks,
            model.score,
            100.0 * model.dawn
        )
    });
    format!("{}: {:.1} s flown; {} enemies; {empty}{misses}{model}", stage.name, stage.seconds, stage.enemies)
}
