#include "jobs/outline/dk-outline-engine.h"

#include "jobs/outline/dk-outline-filter.h"
#include "render/dk-region-job.h"
#include "render/dk-shared-rows.h"

typedef struct
{
  DkOutlineSettings outline;
} Settings;

static const DkOption rows[] = {
  DK_GROW_CANVAS_ROW (TRUE),
  DK_SOURCE_ROWS (DK_OUTPUT_BIT (FILTER) | DK_EDGE_OUTPUTS),
};
static DK_DEFINE_TABLE (get_options, rows)

static bool
prepare (DkJobRun *run, GError **error)
{
  const DkJobCall *call = run->call;
  const Settings *settings = dk_job_call_get_settings (call);
  DkOutlineSettings outline = settings->outline;

  if (dk_job_call_gives_edge (call))
    outline.shadow = FALSE;
  return dk_region_job_prepare (run, &outline, NULL, error);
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
};
