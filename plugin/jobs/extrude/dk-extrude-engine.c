#include "jobs/extrude/dk-extrude-engine.h"

#include "jobs/common/dk-model-source.h"
#include "jobs/common/dk-solid-source.h"
#include "jobs/common/dk-turntable.h"
#include "options/dk-arguments.h"
#include "render/dk-pose.h"
#include "render/dk-shared-rows.h"

/* Of the picture on the face, which has four floats for each, and its mip levels. */
#define MOST_PICTURE_PIXELS 16e6

typedef enum
{
  REGION_ALPHA,
  REGION_SELECTION,
  REGION_PATH,
} Region;

typedef struct
{
  Region region;
  DkExtrudeSettings extrude;
  DkTurntable turntable;
} Settings;

typedef struct
{
  Region region; /* these three are what the outline was made of */
  const DkSource *source;
  GPtrArray *paths;
  DkPath *outline;
  DkSolidCache solid;
} Cache;

static const DkChoice regions[] = {
  { "alpha", N_ ("The layer") },
  { "selection", N_ ("The selection") },
  { "path", N_ ("A path") },
  { 0 },
};

static const DkOption rows[] = {
  { "region", N_ ("Extrude"), N_ ("What gives the solid its outline"),
    .offset = DK_SETTING (region), DK_ROW_CHOICE (regions) },
  { "path", N_ ("Path"), N_ ("The path to extrude. Without one, the selected paths"),
    .kind = DK_OPTION_PATH, .when = { { "region", DK_WHEN_VALUE (REGION_PATH) } } },
  DK_EXPORT_MESH_ROW,
  DK_POSE_ROWS,
  DK_GROW_CANVAS_ROW (FALSE),
  DK_OUTPUT_ROW (DK_OUTPUT_NEW_LAYER, 0),
  DK_HIDE_SOURCE_ROW,
};

static DK_DEFINE_TABLE (get_options, rows)

static const Settings *
get_settings (const DkJobCall *call)
{
  return dk_job_call_get_settings (call);
}

static void
clear_cache (void *data)
{
  Cache *cache = data;

  g_clear_pointer (&cache->paths, g_ptr_array_unref);
  g_clear_pointer (&cache->outline, dk_path_free);
  g_clear_pointer (&cache->solid.model, dk_model_unref);
}

static DkPath *
trace (const DkJobRun *run, const GPtrArray *paths, GError **error)
{
  const DkSnapshot *snapshot = run->snapshot;
  Region kind = get_settings (run->call)->region;

  if (kind == REGION_ALPHA)
    return dk_solid_trace_source (run->result.input.source, paths, error);
  if (kind == REGION_PATH && paths != NULL)
    return dk_solid_outline_to_path (&(DkSolidOutline) { (const DkPath *const *) paths->pdata,
                                                         (int) paths->len, TRUE },
                                     error);
  if (!dk_snapshot_need_selection (snapshot, error))
    return NULL;

  g_autoptr (DkRegion) region =
    dk_source_to_region (&snapshot->selection, snapshot->selection_bounds, "Y u8", 50, error);

  return region != NULL ? dk_solid_outline_to_path (&(DkSolidOutline) { .region = region }, error)
                        : NULL;
}

/* The cache keeps the model. */
static const DkModel *
get_model (const DkJobRun *run, GError **error)
{
  const Settings *settings = get_settings (run->call);
  GPtrArray *paths = settings->region == REGION_PATH ? run->call->paths : run->call->source_paths;
  Cache *cache = dk_job_run_get_cache (run);

  if (cache->outline == NULL || cache->region != settings->region
      || cache->source != run->result.input.source || cache->paths != paths)
    {
      clear_cache (cache);
      *cache =
        (Cache) { settings->region, run->result.input.source,
                  paths != NULL ? g_ptr_array_ref (paths) : NULL, trace (run, paths, error) };
    }
  if (cache->outline == NULL)
    return NULL;
  return dk_solid_cache_get (&cache->solid, cache->outline, &settings->extrude.solid,
                             run->request.cancellable, error);
}

/* The picture is read in whole pixels of its own, so its corner must be the face's. */
static bool
take_picture (const DkJobRun *run,
              DkRect face,
              double detail,
              DkExtrudeSettings *extrude,
              GError **error)
{
  DkSource source = *run->result.input.source;
  double scale =
    fmin (detail * extrude->view.zoom, dk_rect_get_scale_to_hold (face, MOST_PICTURE_PIXELS));
  DkRect area = { 0, 0, (int) fmax (round (face.width * scale), 1),
                  (int) fmax (round (face.height * scale), 1) };
  g_auto (DkImage) image = { 0 };

  source.origin_x -= face.x;
  source.origin_y -= face.y;
  source.bounds = dk_rect_move (source.bounds, -face.x, -face.y);
  return dk_source_read_image (&source, area, scale, &image, error)
         && dk_extrude_settings_take_picture (extrude, &image,
                                              get_settings (run->call)->region == REGION_ALPHA,
                                              error);
}

static bool
has_fine_lines (const DkJobCall *call)
{
  return get_settings (call)->extrude.lines.ink_width > 0;
}

/* All frames of a turntable must be of one size. */
static DkRect
get_bounds (const DkJobRun *run, DkBox drawn)
{
  DkRect canvas = run->snapshot->canvas;
  DkRect limit = dk_rect_grow (dk_rect_union (canvas, run->result.input.bounds),
                               MAX (canvas.width, canvas.height));
  DkRect bounds =
    dk_rect_around (dk_box_intersect (dk_box_grow (drawn, 3), dk_box_from_rect (limit)));

  return dk_job_call_count_frames (run->call) > 1 || dk_rect_is_empty (bounds) ? canvas : bounds;
}

static bool
prepare (DkJobRun *run, GError **error)
{
  const Settings *settings = get_settings (run->call);
  DkExtrudeSettings extrude = settings->extrude;
  const DkModel *model = get_model (run, error);
  double detail =
    has_fine_lines (run->call) ? 1 : fmin (run->request.scale, 1) / (run->request.draft ? 2 : 1);
  DkBox drawn;

  run->result.used_selection = settings->region == REGION_SELECTION;
  run->result.traced_selection = run->result.used_selection;
  run->result.spares_source = settings->region != REGION_ALPHA;
  if (model == NULL
      || !dk_pose_place (run, dk_box_from_rect (dk_model_get_face_area (model)), error)
      || (extrude.keeps_picture
          && !take_picture (run, dk_model_get_face_area (model), run->request.scale, &extrude,
                            error)))
    return false;
  extrude.view = dk_turntable_turn_view (&settings->turntable, extrude.view, run->request.time);
  extrude.shading.surroundings = run->call->surroundings;

  g_autoptr (DkTexture) picture = extrude.shading.texture;
  g_autoptr (DkScene) scene =
    dk_extrude_to_scene (model, &extrude, detail, &drawn, run->request.cancellable, error);
  DkMatrix matrix = dk_matrix_multiply (dk_pose_get_matrix (&run->result.placement),
                                        dk_matrix_scaling (1 / detail, 1 / detail));

  return scene != NULL
         && dk_job_run_set_scene (run, scene, matrix,
                                  get_bounds (run, dk_matrix_apply_to_box (matrix, drawn)), error);
}

static char *
export_text (const DkJobRun *run, const char *name, GFile *file, GError **error)
{
  DkSurfaceSettings usual = dk_surface_settings_default ();
  DkJobRun own = *run;

  if (!dk_job_call_find_source (run->call, run->snapshot, run->cache, &own.result.input, error))
    return NULL;

  const DkModel *model = get_model (&own, error);

  return model != NULL
           ? dk_model_source_export_mesh (model, &usual, dk_box_from_rect (run->snapshot->canvas),
                                          file, error)
           : NULL;
}

static int
count_frames (const DkJobCall *call)
{
  return get_settings (call)->turntable.frames;
}

/* A solid of the selection or of a path lies on its layer, and does not take its place. */
static void
resolve (DkJobCall *call, const DkSnapshot *snapshot)
{
  if (get_settings (call)->region != REGION_ALPHA)
    g_object_set (call->arguments, "hide-source", FALSE, NULL);
}

static DkOptionUse
get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual)
{
  const Settings *settings = get_settings (call);
  bool is_layer = settings->region == REGION_ALPHA;

  if (g_str_equal (name, "hide-source") && !is_layer)
    return DK_OPTION_SWITCHED_OFF;
  if (g_str_equal (name, "color") && is_layer && settings->extrude.keeps_picture)
    return DK_OPTION_SWITCHED_OFF;
  return dk_turntable_get_option_use (call, name, dk_pose_get_option_use (call, name, usual));
}

static const DkSection sections[] = {
  { get_options, 0 },
  { dk_turntable_get_options, DK_SETTING (turntable) },
  { dk_extrude_get_options, DK_SETTING (extrude) },
  DK_RENDER_SECTION,
  { 0 },
};

const DkJobEngine dk_extrude_engine = {
  .sections = sections,
  .settings_size = sizeof (Settings),
  .source_use = DK_SOURCE_PICTURED,
  .prepare = prepare,
  .can_pose = true,
  .cache_size = sizeof (Cache),
  .clear_cache = clear_cache,
  .get_option_use = get_option_use,
  .resolve = resolve,
  .has_fine_lines = has_fine_lines,
  .count_frames = count_frames,
  .export_text = export_text,
};
