#include "output/dk-output-new-layer.h"

#include "output/dk-new-layer.h"
#include "output/dk-output-image.h"
#include "output/dk-output-render.h"
#include "output/dk-selection-pause.h"
#include "record/dk-record-layer.h"

enum
{
  FRAME_MILLISECONDS = 50,
};

/* A frame of an animation, before it is a layer. */
typedef struct
{
  char *name;
  DkRect bounds;
  GeglBuffer *pixels;
} Frame;

typedef struct
{
  GPtrArray *layers;
  GArray *frames;   /* of Frame */
  GeglBuffer *mask; /* both only if there is one layer */
  DkRecord *record;
} Made;

static void
delete_item (gpointer item)
{
  gimp_item_delete (item);
}

static void
clear_frame (gpointer data)
{
  Frame *frame = data;

  g_free (frame->name);
  g_clear_object (&frame->pixels);
}

static char *
name_layer (const DkJobRun *run)
{
  g_autofree char *frame = g_strdup_printf (_ ("Frame %d"), run->request.frame + 1);

  /* GIMP's exporters read the delay and the disposal from the name. */
  if (dk_job_call_count_frames (run->call) > 1)
    return g_strdup_printf ("%s (%dms) (replace)", frame, FRAME_MILLISECONDS);
  return g_strdup (run->result.name != NULL ? run->result.name : _ (run->call->job->title));
}

/* Returns the new layer's shadow buffer, whose pixels GIMP frees if the plug-in is killed. */
static GeglBuffer *
add_layer (const DkJobRun *run, const char *name, DkRect bounds, Made *made)
{
  GimpLayer *layer = dk_new_layer_create (run->context, name, bounds);
  GeglBuffer *shadow = gimp_drawable_get_shadow_buffer (GIMP_DRAWABLE (layer));

  /* The soft edge meets what lies below in the light that was asked for. */
  if (run->call->render.light != DK_LIGHT_LINEAR)
    gimp_layer_set_composite_space (layer, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);
  g_ptr_array_add (made->layers, layer);

  /* GIMP makes the shadow buffer only when a tile is touched, and an empty result touches none. */
  gegl_buffer_set (shadow, GEGL_RECTANGLE (0, 0, 1, 1), 0, babl_format ("R'G'B'A u8"),
                   (guint8[4]) { 0 }, GEGL_AUTO_ROWSTRIDE);
  return shadow;
}

/* GIMP keeps the layers of a cancelled plug-in for good, so frames wait in this process. */
static bool
render_frame (const DkJobRun *run, DkRect bounds, Made *made, GError **error)
{
  bool has_bytes = gimp_image_get_precision (run->context->image) == GIMP_PRECISION_U8_NON_LINEAR;
  const Babl *format =
    dk_format_to_babl (has_bytes ? DK_FORMAT_SRGB_8 : DK_FORMAT_LINEAR_FLOAT, run->context->space);
  Frame frame = { name_layer (run), bounds,
                  gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height), format) };

  g_array_append_val (made->frames, frame);
  return dk_output_render (run, DK_OUTPUT_NEW_LAYER, bounds, frame.pixels, NULL, error);
}

static void
make_layers_of_frames (const DkJobRun *run, Made *made)
{
  for (guint i = 0; i < made->frames->len; i++)
    {
      Frame *frame = &g_array_index (made->frames, Frame, i);
      g_autoptr (GeglBuffer) shadow = add_layer (run, frame->name, frame->bounds, made);

      gegl_buffer_copy (frame->pixels, NULL, GEGL_ABYSS_NONE, shadow, NULL);
      g_clear_object (&frame->pixels);
    }
}

static bool
render_picture (DkJobRun *run, GObject *config, Made *made, GError **error)
{
  int n_frames = dk_job_call_count_frames (run->call);
  DkRect bounds;

  if (!dk_job_run_prepare (run, error) || !dk_output_find_bounds (run, &bounds, error)
      || !dk_output_check_size (bounds, n_frames, error)
      || !dk_output_render_mask (run, bounds, &made->mask, error))
    return false;
  if (n_frames > 1)
    return render_frame (run, bounds, made, error);

  g_autofree char *name = name_layer (run);
  g_autoptr (GeglBuffer) shadow = add_layer (run, name, bounds, made);

  if (!dk_output_render (run, DK_OUTPUT_NEW_LAYER, bounds, shadow, NULL, error))
    return false;
  made->record = dk_record_new_for_run (run, config, shadow, bounds);
  return true;
}

static void
add_mask (GimpLayer *layer, GeglBuffer *mask)
{
  gimp_layer_add_mask (layer, gimp_layer_create_mask (layer, GIMP_ADD_MASK_WHITE));

  g_autoptr (GeglBuffer) target =
    gimp_drawable_get_buffer (GIMP_DRAWABLE (gimp_layer_get_mask (layer)));

  gegl_buffer_copy (mask, NULL, GEGL_ABYSS_NONE, target, NULL);
}

static void
insert_layers (const DkJobRun *run, GObject *config, Made *made)
{
  const DkImageContext *context = run->context;

  gimp_progress_end ();
  make_layers_of_frames (run, made);
  if (made->mask != NULL)
    add_mask (made->layers->pdata[0], made->mask);
  gimp_image_undo_group_start (context->image);

  GimpChannel *selection = dk_selection_pause (context->image);

  for (guint i = 0; i < made->layers->len; i++)
    dk_new_layer_insert (context, made->layers->pdata[i], (int) i);
  dk_selection_resume (context->image, selection, made->layers->pdata[made->layers->len - 1]);
  dk_new_layer_hide_source (run->call, context);
  dk_output_update_image (run);
  if (made->record != NULL)
    dk_record_attach (made->record, run, config, made->layers->pdata[0]);
  dk_output_finish (run);
}

GimpLayer *
dk_output_add_layers (const DkJobCall *call,
                      GObject *config,
                      DkImageContext *context,
                      GError **error)
{
  g_autoptr (GPtrArray) layers = g_ptr_array_new_with_free_func (delete_item);
  int n_frames = dk_job_call_count_frames (call);
  g_auto (DkJobRun) run = { call, context };
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (Frame));
  Made made = { layers, frames };
  bool succeeded = true;

  g_array_set_clear_func (frames, clear_frame);

  for (int frame = 0; frame < n_frames && succeeded; frame++)
    {
      dk_job_run_clear (&run);
      run = (DkJobRun) { call,
                         context,
                         { .scale = 1, .frame = frame, .time = (double) frame / n_frames } };
      succeeded = render_picture (&run, config, &made, error);
    }
  if (succeeded)
    {
      g_ptr_array_set_free_func (layers, NULL);
      insert_layers (&run, config, &made);
    }
  g_clear_object (&made.mask);
  g_clear_pointer (&made.record, dk_record_free);
  return succeeded ? layers->pdata[0] : NULL;
}
