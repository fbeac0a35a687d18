//! What `palmc compile` and `palmc plan` say of a pipeline.

use itertools::Itertools;
use palmc_ir::Schema;
use palmc_passes::Plan;
use serde_json::json;

use crate::report::Report;

/// Lists that are longer are cut short in the text.
const MOST_STRETCHES: usize = 32;

pub fn describe(plan: &Plan, schema: &Schema, report: &mut Report) {
    let Some(schedule) = plan.schedule() else { return };
    let turns = |stretch| plan.deals.iter().map(|(_, deal)| deal.counts[stretch]).sum::<u64>();
    let turns = (0..schedule.all_stretches() as usize).map(turns).collect_vec();
    let more = if turns.len() > MOST_STRETCHES { " .." } else { "" };
    let names =
        plan.deals.iter().map(|(dim, _)| schema.dims.source_name(*dim)).unique().join(" and ");
    let (stages, stretches) = (schedule.stages, schedule.stretches);
    let each =
        if stretches == 1 { "1 stretch".to_owned() } else { format!("{stretches} stretches") };
    let idle = 100.0 * schedule.idle_share();
    report.lines(
        "stages",
        [
            format!("{stages} of {each}, each idle in {idle:.1}% of the schedule"),
            format!(
                "turns of {names} by stretch: {}{more}",
                turns.iter().take(MOST_STRETCHES).join(" ")
            ),
        ],
    );
    report.key(
        "pipeline",
        json!({"stretches": stretches, "turns": turns, "idle_share": schedule.idle_share()}),
    );
}
