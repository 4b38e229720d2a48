#include "jobs/rip/dk-rip-engine.h"

#include "jobs/common/dk-torn-look.h"
#include "options/dk-arguments.h"
#include "render/dk-measurements.h"
#include "render/dk-region-job.h"
#include "render/dk-shared-rows.h"

/* The picture counts wherever it is more opaque than this, in percent. */
#define THRESHOLD 4.0

typedef struct
{
  DkRipSettings rip;
  DkTearSettings tear;
  gboolean use_paths;
  const GPtrArray *lines; /* of DkPointList */
  const DkPointList *shifts;
} Settings;

#define FIELD(member) .offset = DK_SETTING (member)

/* An array of DkPointList.  A semicolon comes between two lines. */
static gpointer
parse_lines (const char *text, const char *label, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) parts = g_strsplit_set (text, ";\r\n", -1);

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree DkPointList *line = dk_point_list_parse (*part, label, error);

      if (line == NULL)
        return NULL;
      if (line->count == 1)
        {
          dk_refuse (error, _ ("A line needs at least two points."));
          return NULL;
        }
      if (line->count > 0)
        g_ptr_array_add (lines, g_steal_pointer (&line));
    }
  return g_steal_pointer (&lines);
}

char *
dk_rip_lines_to_text (const GPtrArray *lines, double factor)
{
  g_auto (GStrv) parts = g_new0 (char *, lines->len + 1);

  for (guint i = 0; i < lines->len; i++)
    parts[i] = dk_point_list_to_text (lines->pdata[i], factor);
  return g_strjoinv (";", parts);
}

static char *
scale_lines (gconstpointer value, double factor)
{
  return dk_rip_lines_to_text (value, factor);
}

static const DkSyntax lines_syntax = { parse_lines, (GDestroyNotify) g_ptr_array_unref,
                                       scale_lines };

static gpointer
parse_shifts (const char *text, const char *label, GError **error)
{
  return dk_point_list_parse (text, label, error);
}

static char *
scale_shifts (gconstpointer value, double factor)
{
  return dk_point_list_to_text (value, factor);
}

static const DkSyntax shifts_syntax = { parse_shifts, g_free, scale_shifts };

static const DkOption rows[] = {
  { "path", N_ ("Path"), N_ ("The path to rip along. Without one, the selected paths"),
    .kind = DK_OPTION_PATH, .optional = TRUE, .when = { { "use-paths", DK_WHEN_SET } } },
  { "use-paths", N_ ("Rip along paths"),
    N_ ("An open path is extended to the layer’s sides, and a closed one tears out a hole"),
    FIELD (use_paths), DK_ROW_BOOLEAN (TRUE) },
  { "lines", N_ ("Lines"),
    N_ ("Lines to rip along, as x and y in turn, with each on its own row or a semicolon between "
        "two"),
    FIELD (lines), DK_ROW_PARSED (lines_syntax, ""), .multiline = TRUE },
  { "shifts", N_ ("Shifts"),
    N_ ("How far each piece is moved beyond the gap, as x and y in turn. They count only if each "
        "piece has one"),
    FIELD (shifts), DK_ROW_PARSED (shifts_syntax, "") },
  DK_GROW_CANVAS_ROW (TRUE),
};

static DK_DEFINE_TABLE (get_options, rows)

/* Every piece needs the rip. */
typedef struct
{
  GObject *arguments;
  GPtrArray *paths; /* the call's own, or NULL */
  double scale;
  DkRip *rip;
} Cache;

static void
clear_cache (void *data)
{
  Cache *cache = data;

  g_clear_object (&cache->arguments);
  g_clear_pointer (&cache->paths, g_ptr_array_unref);
  g_clear_pointer (&cache->rip, dk_rip_free);
}

const GPtrArray *
dk_rip_engine_get_lines (const DkJobCall *call)
{
  return ((const Settings *) dk_job_call_get_settings (call))->lines;
}

const DkPointList *
dk_rip_engine_get_line_shifts (const DkJobCall *call)
{
  return ((const Settings *) dk_job_call_get_settings (call))->rip.line_shifts;
}

DkPoint
dk_rip_engine_get_shift (const DkJobCall *call, int part, int n_parts)
{
  const DkPointList *shifts = ((const Settings *) dk_job_call_get_settings (call))->shifts;
  DkPoint shift =
    shifts != NULL && shifts->count == n_parts ? shifts->points[part - 1] : (DkPoint) { 0, 0 };

  return (DkPoint) { round (CLAMP (shift.x, -DK_MAX_CANVAS, DK_MAX_CANVAS)),
                     round (CLAMP (shift.y, -DK_MAX_CANVAS, DK_MAX_CANVAS)) };
}

/* The call's paths and lines, as an array of DkPath. */
static GPtrArray *
list_paths (const DkJobCall *call)
{
  const GPtrArray *lines = dk_rip_engine_get_lines (call);
  GPtrArray *paths = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free);

  for (guint i = 0; call->paths != NULL && i < call->paths->len; i++)
    g_ptr_array_add (paths, dk_path_new_transformed (call->paths->pdata[i], dk_matrix_identity ()));
  for (guint i = 0; lines != NULL && i < lines->len; i++)
    g_ptr_array_add (paths, dk_point_list_to_curve (lines->pdata[i]));
  return paths;
}

static bool
is_fresh (const Cache *cache, const DkJobRun *run)
{
  return cache->rip != NULL && cache->paths == run->call->paths
         && cache->scale == run->request.scale
         && dk_arguments_all_agree (cache->arguments, run->call->arguments,
                                    run->call->job->engine->sections, "shifts");
}

static const DkRip *
get_rip (const DkJobRun *run, GError **error)
{
  const DkJobCall *call = run->call;
  const Settings *settings = dk_job_call_get_settings (call);
  Cache *cache = dk_job_run_get_cache (run);
  DkJobSource input = { 0 };

  if (is_fresh (cache, run))
    return cache->rip;
  if (!dk_job_call_find_source (call, run->snapshot, run->cache, &input, error))
    return NULL;

  g_autoptr (GPtrArray) paths = list_paths (call);
  DkEffectInputs inputs = dk_job_run_get_inputs (run, input.source->bounds);

  if (babl_format_has_alpha (gegl_buffer_get_format (input.source->buffer)))
    inputs.region = dk_region_job_trace_alpha (run->cache, input.source, THRESHOLD, NULL);
  clear_cache (cache);
  cache->arguments = g_object_ref (call->arguments);
  cache->paths = call->paths != NULL ? g_ptr_array_ref (call->paths) : NULL;
  cache->scale = run->request.scale;
  cache->rip = dk_rip_new (&settings->rip, &settings->tear, (const DkPath *const *) paths->pdata,
                           (int) paths->len, &inputs, error);
  return cache->rip;
}

/* If the rip fails, preparing its one part says why. */
static int
count_parts (const DkJobRun *run)
{
  const DkRip *rip = run->call->fault == NULL ? get_rip (run, NULL) : NULL;

  return rip != NULL ? dk_rip_count_pieces (rip) : 1;
}

static bool
prepare (DkJobRun *run, GError **error)
{
  DkJobResult *result = &run->result;
  const DkRip *rip = get_rip (run, error);
  int part = run->request.part > 0 ? run->request.part : run->snapshot->edit.part;
  DkEffectInputs inputs = dk_job_run_get_inputs (run, result->input.source->bounds);

  if (rip == NULL)
    return false;
  if (part < 1 || part > dk_rip_count_pieces (rip))
    return dk_refuse (error,
                      _ ("There would be no piece number %d. To change how many there are, move "
                         "this one back into its group."),
                      part);

  result->used_selection = true;
  result->name = g_strdup_printf (_ ("Piece %d"), part);
  result->shift =
    dk_point_add (dk_rip_get_shift (rip, part - 1),
                  dk_rip_engine_get_shift (run->call, part, dk_rip_count_pieces (rip)));
  result->effect = dk_rip_prepare (rip, part - 1, &inputs, error);
  return result->effect != NULL;
}

static void
measure (const DkJobRun *run, DkMeasurements *measurements)
{
  const DkRip *rip = get_rip (run, NULL);

  for (int i = 0; rip != NULL && dk_rip_get_line (rip, i).count > 0; i++)
    dk_measurements_add_line (measurements, dk_rip_get_line (rip, i));
}

static DkOptionUse
get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  const Settings *settings = dk_job_call_get_settings (call);
  bool has_lines = settings->lines != NULL && settings->lines->len > 0;

  if (g_str_equal (name, "path") && !settings->use_paths)
    return DK_OPTION_IRRELEVANT;
  if ((g_str_equal (name, "pieces") || g_str_equal (name, "angle")) && has_lines)
    return DK_OPTION_IRRELEVANT;
  return usual;
}

static const DkSection sections[] = {
  { get_options, 0 },
  { dk_rip_get_options, DK_SETTING (rip) },
  { dk_tear_get_options, DK_SETTING (tear) },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_rip_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .source_use = DK_SOURCE_IN_PLACE,
  .prepare = prepare,
  .cache_size = sizeof (Cache),
  .clear_cache = clear_cache,
  .get_option_use = get_option_use,
  .resolve = dk_torn_look_resolve,
  .measure = measure,
  .count_parts = count_parts,
};
