//! A Daily's result, as one line to paste to a friend.

use crate::app::play::Run;
use crate::daily::Date;
use crate::sim::{PhaseResult, Section, Status};
use crate::text::{Text, msg};
use crate::view::grouped;

pub(super) fn result_line(run: &Run, date: Date) -> Text {
    let (world, content) = (&run.world, run.world.content());
    let is_captured = |section: &Section| matches!(section.result, Some(PhaseResult::Captured { .. }));
    let met = world.sections().iter().filter(|section| section.spell(content).is_some());
    let marks = met.map(|section| if is_captured(section) { '●' } else { '○' });
    let spells =
        String::from_iter(marks.chain(std::iter::repeat('–')).take(content.phases(world.stage()).count()));
    let end = match world.status() {
        Status::Cleared => msg!("daily-line-cleared", misses = world.misses()),
        _ => msg!("daily-line-lost").into(),
    };
    let mut items = vec![
        msg!("daily-line-title", date = date.to_string()),
        world.setup().difficulty.into(),
        Text::phrase(&world.ship_kind().name),
        grouped(world.score()).into(),
        spells.into(),
        end,
    ];
    items.extend((world.continues_used() > 0).then(|| msg!("daily-line-continued").into()));
    items.extend((run.is_assisted() || run.is_altered()).then(|| msg!("daily-line-assisted").into()));
    Text::List(" · ", items)
}
