use super::*;

#[test]
fn grazes_stop_paying_at_the_cap_and_are_still_counted() {
    let world = posts(Carry::default(), "invulnerable='true'", &standing(300, 204, 400), &["20,20"]);
    let rules = &world.content().tuning;
    assert!((world.tension() - rules.allowance.wave).abs() <= rules.lasso.per_graze * 1.01);
    let paid = (world.tension() / rules.lasso.per_graze).round() as u64;
    assert_eq!((world.graze(), world.score()), (300, paid * u64::from(rules.score.graze)));
}

#[test]
fn milking_what_comes_for_ever_ends_in_no_points_items_or_tension() {
    let spawn = "<attack loop='true'><action label='top'><spawn enemy='child' speed='0'/><wait>8</wait></action></attack>";
    let shootable = "<shooter direction='180' speed='1' interval='4' hp='0.01' sprite='dot'/>";
    for source in ["<familiar enemy='child' radius='1' respawn='8'/>", spawn, shootable] {
        let definitions = format!(
            "<enemy id='child' hp='0.1' cancel='true' drop='point'>{}</enemy>
             <enemy id='carrier' invulnerable='true'>{source}</enemy>",
            standing(1, 20, 20)
        );
        let mut world = scene(&definitions, "<wave enemy='carrier'><path>192,300<hold/></path></wave>");
        run(&mut world, 1200, FIRE);
        let (score, tension) = (world.score(), world.tension());
        assert!(score > 0 && (0.59..0.64).contains(&tension), "{source}: {score} {tension}");
        run(&mut world, 300, FIRE);
        assert_eq!((world.score(), world.tension(), world.items().len()), (score, tension, 0), "{source}");
    }
}

#[test]
fn each_wave_and_each_phase_starts_the_cap_afresh() {
    let grazes = standing(300, 204, 400);
    let wave = "<wave enemy='post'><path>20,20<hold/></path></wave><wait frames='9'/>";
    let phase = format!("<phase frames='9'><still/>{grazes}</phase>");
    let enemy = format!("<enemy id='post' invulnerable='true'>{grazes}</enemy>");
    for timeline in [wave.repeat(2), format!("<boss>{phase}{phase}</boss>")] {
        let mut world = scene(&enemy, &timeline);
        run(&mut world, 300, IDLE);
        assert!((1.19..1.22).contains(&world.tension()), "{timeline}: {}", world.tension());
    }
}
