//! Runs the scripts of the bullets that are due in this frame.

use super::context::{Body, Context};
use super::emitter::{Emitter, find_emitter};
use super::guide::WallMove;
use super::guide_lanes::Guided;
use super::memory::ScriptMemory;
use super::pool::Pool;
use super::prefetch::prefetch;
use super::slab::Slot;
use super::sweep::PartialMove;

const FITS_IN_CACHE: usize = 3000;
/// How many turns early each part is asked for. A bullet leads to its actor, and that to its frame.
const BULLET_LEAD: usize = 14;
const ACTOR_LEAD: usize = 8;
const FRAME_LEAD: usize = 4;

/// `pools` are the straight and the steered one. `marked` is an empty list to work in.
pub fn wake_due(
    context: &mut Context,
    mut pools: [&mut Pool; 2],
    marked: &mut Vec<u32>,
    partial_moves: &mut Vec<PartialMove>,
) {
    for steered in [false, true] {
        pools[usize::from(steered)].find_due(context.now, marked);
        if !pools[usize::from(steered)].guides.is_empty() {
            steer_sleepers(context, pools[usize::from(steered)], marked);
        }
        // From the last to the first, so that a removal moves no bullet that is still to come.
        for (place, &index) in marked.iter().enumerate().rev() {
            fetch_ahead(pools[usize::from(steered)], &marked[..place], context.memory);
            wake(context, &mut pools, steered, index as usize, partial_moves);
        }
        marked.clear();
    }
}

/// Runs one bullet's scripts, and puts it in the pool that suits its new course.
#[inline]
fn wake(
    context: &mut Context,
    pools: &mut [&mut Pool; 2],
    steered: bool,
    index: usize,
    partial_moves: &mut Vec<PartialMove>,
) {
    let pool = &mut *pools[usize::from(steered)];
    let Some(slot) =
        pool.infos[index].actor.filter(|&slot| context.now < context.memory.actors[slot].state.expires)
    else {
        context.room += 1;
        return context.memory.retire(pool.remove(index).actor);
    };
    let mut body = Body::new(pool.position(index), pool.infos[index]);
    let course = context.run_actor(slot, &mut body);
    if body.vanished {
        context.room += 1;
        return context.memory.retire(pool.remove(index).actor);
    }
    // With nothing left to run, it costs no more than a bullet that never had a script.
    let expires = context.memory.actors[slot].state.expires;
    if !body.is_busy() && !body.guided && course.wake == expires {
        context.memory.retire(body.info.actor.take());
    }
    let is_steered = course.is_steered(context.now);
    let index = if is_steered == steered {
        pool.infos[index] = body.info;
        index
    } else {
        let grazed = pool.grazed[index];
        pool.remove(index);
        let other = &mut *pools[usize::from(is_steered)];
        let index = other.push(body.info, is_steered);
        other.grazed[index] = grazed;
        index
    };
    let pool = &mut *pools[usize::from(is_steered)];
    pool.set(index, body.position, body.info.radius(context.program), &course);
    if let Some(way) = body.to_wall {
        sweep_to_wall(context, pool, index, way, partial_moves);
    }
    if body.guided && body.scripts_wake > context.now + 1 {
        hand_over_guide(context.memory, slot, pool, index, body.scripts_wake, body.changing);
    }
}

/// Leaves a bullet's guide to the pool, if that can run it, so that the bullet need not wake in every frame.
#[inline(never)]
fn hand_over_guide(
    memory: &mut ScriptMemory,
    actor: Slot,
    pool: &mut Pool,
    index: usize,
    scripts_wake: u32,
    is_changing: bool,
) {
    let actor = &mut memory.actors[actor];
    if let Some(slot) = actor.state.guide
        && let Some(guided) = Guided::new(&memory.guides[slot], actor, is_changing, pool.infos[index].owner)
    {
        actor.state.guide = None;
        memory.guides.remove(slot);
        pool.guides.insert(index, guided);
        pool.wake_at(index, scripts_wake.min(guided.until()));
    }
}

/// Gives the bullets that are `due` their guides back, and steers the others.
#[inline(never)]
fn steer_sleepers(context: &mut Context, pool: &mut Pool, due: &[u32]) {
    for index in due.iter().map(|&index| index as usize) {
        if let Some((guide, direction)) = pool.guides.take(index).map(Guided::into_parts)
            && let Some(actor) = pool.infos[index].actor
        {
            let state = &mut context.memory.actors[actor].state;
            (state.guide, state.direction) = (Some(context.memory.guides.insert(guide)), direction);
        }
    }
    let emitter = |id| find_emitter(context.emitters, id).map(Emitter::orbit_centre);
    pool.guides.steer(&mut pool.positions, context.now, context.field, context.around, emitter);
}

#[cold]
fn sweep_to_wall(
    context: &mut Context,
    pool: &mut Pool,
    index: usize,
    way: WallMove,
    partial_moves: &mut Vec<PartialMove>,
) {
    if !context.program.rules.sweep || !pool.infos[index].is_harmful() {
        return;
    }
    let partial = PartialMove { bullet: pool.bullet(index, context.now), way };
    if let Some(probe) = &context.around.probe {
        pool.collide(index, partial.pass(probe.path), probe, context.now, context.outcome);
    }
    partial_moves.push(partial);
}

/// Prefetches the memory of the next few bullets. `queue` holds the bullets still to be visited, with the next one last.
#[inline(always)]
pub fn fetch_ahead(pool: &Pool, queue: &[u32], memory: &ScriptMemory) {
    if pool.len() < FITS_IN_CACHE {
        return;
    }
    let Some(coming) = queue.last_chunk::<BULLET_LEAD>() else { return };
    let index = |lead: usize| coming[BULLET_LEAD - lead] as usize;
    let actor = |lead: usize| pool.infos[index(lead)].actor.map(|slot| &memory.actors[slot]);
    pool.prefetch(index(BULLET_LEAD));
    if let Some(actor) = actor(ACTOR_LEAD) {
        prefetch(&actor.state);
        prefetch(&actor.script.speed_ramp);
    }
    if let Some(frame) = actor(FRAME_LEAD).and_then(|actor| actor.script.frame) {
        memory.stacks.prefetch(frame);
    }
}
