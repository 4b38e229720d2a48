#include "common/dk-point-list.h"
#include "jobs/dk-filter-job.h"
#include "jobs/dk-job-source.h"
#include "jobs/dk-torn-look.h"

/* The picture counts wherever it is more opaque than this, in percent. */
#define THRESHOLD 4.0

typedef struct
{
  DkRipSettings rip;
  DkTearSettings tear;
  gboolean use_paths;
  gboolean grow_canvas;
  const char *lines;
} Settings;

#define FIELD(member) .offset = offsetof (Settings, member), .group = N_ ("Pieces")

static const DkOption rows[] = {
  { "path", N_ ("Path"), N_ ("The path to rip along. Without one, the selected paths"),
    N_ ("Pieces"), .kind = DK_OPTION_PATH, .when = { { "use-paths", DK_WHEN_SET } } },
  { "use-paths", N_ ("Rip along paths"),
    N_ ("An open path is extended to the layer’s sides, and a closed one tears out a hole"),
    FIELD (use_paths), DK_ROW_BOOLEAN (TRUE) },
  { "lines", N_ ("Lines"),
    N_ ("Lines to rip along, as x and y in turn, with a semicolon between two lines"),
    FIELD (lines), DK_ROW_TEXT (""), .multiline = TRUE },
  { DK_GROW_CANVAS_OPTION (TRUE), FIELD (grow_canvas) },
};

static DK_DEFINE_TABLE (get_options, rows)

/* The call's paths and lines, as an array of DkPath. */
static GPtrArray *
list_paths (const DkJobCall *call, GError **error)
{
  const Settings *settings = dk_job_call_get_settings (call);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func ((GDestroyNotify) dk_path_free);
  g_auto (GStrv) lines = g_strsplit (settings->lines, ";", -1);

  for (guint i = 0; call->paths != NULL && i < call->paths->len; i++)
    g_ptr_array_add (paths, dk_path_new_mapped (call->paths->pdata[i], dk_matrix_identity ()));
  for (char **line = lines; *line != NULL; line++)
    {
      g_autoptr (GArray) points = dk_point_list_parse (*line, _ ("Lines"), error);

      if (points == NULL
          || (points->len == 1 && !dk_refuse (error, _ ("A line needs at least two points."))))
        return NULL;
      if (points->len == 0)
        continue;
      g_ptr_array_add (paths, dk_path_new ());
      dk_point_list_add_curve (points, paths->pdata[paths->len - 1]);
    }
  return g_steal_pointer (&paths);
}

/* The context keeps it, since every piece needs it. */
static const DkRip *
get_rip (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         GError **error)
{
  const Settings *settings = dk_job_call_get_settings (call);
  g_autoptr (GPtrArray) paths = list_paths (call, error);
  DkJobResult shown = { 0 };

  if (paths == NULL || !dk_job_call_find_source (call, context, &shown, error))
    return NULL;

  g_autofree char *values = g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) settings,
                                                         offsetof (Settings, use_paths));
  g_autofree char *places = dk_paths_get_checksum (paths);
  g_autofree char *key = g_strdup_printf ("%s %s %a", values, places, request->scale);
  DkRip *rip = dk_memo_find (&context->derived, key);
  DkEffectInputs inputs = dk_job_call_get_inputs (call, request, shown.source->bounds);

  if (rip != NULL)
    return rip;
  if (babl_format_has_alpha (gegl_buffer_get_format (shown.source->buffer)))
    inputs.region = dk_filter_job_trace_alpha (shown.source, THRESHOLD, context, NULL);
  return dk_memo_keep (&context->derived, key,
                       dk_rip_new (&settings->rip, &settings->tear,
                                   (const DkPath *const *) paths->pdata, (int) paths->len, &inputs,
                                   error),
                       (GDestroyNotify) dk_rip_free);
}

/* If the rip fails, preparing its one part says why. */
static int
count_parts (const DkJobCall *call, DkImageContext *context, const DkRenderRequest *request)
{
  const DkRip *rip = get_rip (call, context, request, NULL);

  return rip != NULL ? dk_rip_count_pieces (rip) : 1;
}

static bool
prepare (const DkJobCall *call,
         DkImageContext *context,
         const DkRenderRequest *request,
         DkJobResult *result,
         GError **error)
{
  const DkRip *rip = get_rip (call, context, request, error);
  int part = request->part > 0 ? request->part : context->edited_part;
  DkEffectInputs inputs = dk_job_call_get_inputs (call, request, result->source->bounds);

  if (rip == NULL)
    return false;
  if (part < 1 || part > dk_rip_count_pieces (rip))
    return dk_refuse (error,
                      _ ("There would be no piece number %d. To change how many there are, move "
                         "this one back into its group."),
                      part);

  result->used_selection = true;
  result->name = g_strdup_printf (_ ("Piece %d"), part);
  result->shift = dk_rip_get_shift (rip, part - 1);
  result->effect = dk_rip_prepare (rip, part - 1, &inputs, error);
  if (result->effect != NULL && ((const Settings *) dk_job_call_get_settings (call))->grow_canvas)
    dk_filter_job_grow_canvas (result, context, request);
  return result->effect != NULL;
}

static void
complete_values (DkJobCall *call, const DkImageContext *context)
{
  dk_torn_look_complete (&((Settings *) dk_job_call_edit_settings (call))->tear, context);
}

static void
set_initial_values (GObject *config, const DkImageContext *context)
{
  g_autofree GimpPath **selected = gimp_image_get_selected_paths (context->image);
  double gap = 0;

  g_object_get (config, "gap", &gap, NULL);
  if (gap == dk_rip_settings_default ().gap)
    gap *= dk_image_context_get_preset_scale (context);
  g_object_set (config, "lines", "", "use-paths", selected[0] != NULL, "gap", gap, NULL);
  dk_torn_look_set_initial_values (config, context);
}

static void
scale_values (DkJobCall *call, double factor)
{
  Settings *settings = (void *) call->settings;
  char *lines = dk_point_list_transform (settings->lines, dk_matrix_scaling (factor, factor));

  settings->lines = lines;
  g_ptr_array_add (call->strings, lines);
}

static bool
option_is_unused (const DkJobCall *call, const DkOption *option)
{
  const Settings *settings = dk_job_call_get_settings (call);

  if (g_str_equal (option->name, "path"))
    return !settings->use_paths;
  return settings->lines[0] != '\0'
         && (g_str_equal (option->name, "pieces") || g_str_equal (option->name, "angle"));
}

const DkJob dk_rip_job = {
  .procedure = "plug-in-deckle-rip",
  .title = N_ ("Rip"),
  .menu_label = N_ ("_Rip…"),
  .blurb = N_ ("Rip a layer into pieces"),
  .help = N_ ("Rips a layer along lines or paths or, with neither, into a number of pieces. Hides "
              "the layer, and returns a group that has a layer for each piece."),
  .sections = { { get_options, offsetof (DkJobCall, settings) },
                DK_SECTION (dk_rip_get_options, Settings, rip),
                DK_SECTION (dk_tear_get_options, Settings, tear),
                DK_RENDER_SECTION },
  .settings_size = sizeof (Settings),
  .alters_layer = true,
  .makes_group = true,
  .painting_options = (const char *const[]) { "shadow", "shadow-blur", "shadow-offset",
                                              "shadow-opacity", "grow-canvas", NULL },
  .first_preset = 2,
  .pages = { { "Pieces", "preset-menu pieces angle gap turn depth seed use-paths path "
                         "grow-canvas" },
             { "Edge", "style paper-kind depth pitch line-width line-color shadow" },
             DK_TORN_LOOK_PAGE,
             DK_TORN_METHOD_PAGE ("") },
  .prepare = prepare,
  .complete_values = complete_values,
  .set_initial_values = set_initial_values,
  .scale_values = scale_values,
  .count_parts = count_parts,
  .option_is_unused = option_is_unused,
};
