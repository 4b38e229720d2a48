#include "jobs/outline/dk-outline-engine.h"

#include "jobs/outline/dk-outline-filter.h"
#include "render/dk-pose.h"
#include "render/dk-region-job.h"
#include "render/dk-shared-rows.h"

typedef struct
{
  DkOutlineSettings outline;
} Settings;

static const DkOption rows[] = {
  DK_POSE_ROWS,
  DK_CUTTING_LINE_ROW,
  DK_GROW_CANVAS_ROW (TRUE),
  DK_SOURCE_ROWS (DK_OUTPUT_BIT (FILTER) | DK_EDGE_OUTPUTS),
};
static DK_DEFINE_TABLE (get_options, rows)

/* A figure on a clear ground leaves at least one corner of its layer clear. */
static bool
has_background (const DkSource *source)
{
  DkRect bounds = source->bounds;

  for (int i = 0; i < 4; i++)
    {
      DkRect corner = { bounds.x + i % 2 * (bounds.width - 1),
                        bounds.y + i / 2 * (bounds.height - 1), 1, 1 };

      if (dk_rect_is_empty (dk_source_find_content (source, corner)))
        return false;
    }
  return true;
}

static bool
prepare (DkJobRun *run, GError **error)
{
  const DkJobCall *call = run->call;
  const Settings *settings = dk_job_call_get_settings (call);
  DkOutlineSettings outline = settings->outline;

  if (dk_job_call_gives_edge (call))
    outline.shadow = FALSE;
  if (outline.region == DK_OUTLINE_REGION_ALPHA && has_background (run->result.input.source))
    run->result.hint = _ ("The layer has no clear background, so the outline runs round its sides. "
                          "To outline a figure in it, "
                          "select that figure first, or remove the background.");
  dk_pose_keep_shadow (call, &outline.shadow_style);
  return dk_region_job_prepare (run, &outline, NULL, error) && dk_pose_apply (run, error);
}

static const DkSection sections[] = {
  { get_options, 0 },
  { dk_outline_get_options, DK_SETTING (outline) },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_outline_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .source_use = DK_SOURCE_IN_PLACE,
  .prepare = prepare,
  .filter = &dk_outline_filter,
  .can_pose = true,
  .get_option_use = dk_pose_get_option_use,
};
