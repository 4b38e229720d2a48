#include "output/dk-pictures.h"

#include "common/dk-refusal.h"
#include "image/dk-new-layer.h"
#include "output/dk-delivery.h"
#include "output/dk-layer-name.h"
#include "output/dk-output-check.h"
#include "output/dk-output-render.h"
#include "result/dk-record-layer.h"

static void
clear_picture (gpointer data)
{
  DkPicture *picture = data;

  g_free (picture->name);
  g_clear_object (&picture->pixels);
  g_clear_pointer (&picture->record, dk_record_free);
  if (picture->layer != NULL)
    gimp_item_delete (GIMP_ITEM (picture->layer));
}

/* Returns the buffer to draw it in. */
static GeglBuffer *
add_layer (const DkDelivery *delivery, DkPicture *picture)
{
  const DkJobRun *run = &delivery->run;
  GimpLayer *layer = dk_new_layer_create (delivery->context, picture->name, picture->bounds);
  GeglBuffer *pixels = dk_new_layer_get_buffer (layer);

  picture->layer = layer;
  dk_new_layer_set_blend (layer, picture->blend);
  if (dk_job_reads_source (run->call->job) && !dk_job_makes_pieces (run->call->job))
    dk_new_layer_copy_blending (layer, delivery->context->source_layer);
  if (picture->hidden)
    gimp_item_set_visible (GIMP_ITEM (layer), FALSE);

  /* The soft edge meets what lies below in the light that was asked for. */
  if (run->call->render.light != DK_LIGHT_LINEAR)
    gimp_layer_set_composite_space (layer, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);

  /* GIMP makes the shadow buffer only when a tile is touched, and an empty result touches none. */
  gegl_buffer_set (pixels, GEGL_RECTANGLE (0, 0, 1, 1), 0, babl_format ("R'G'B'A u8"),
                   (guint8[4]) { 0 }, GEGL_AUTO_ROWSTRIDE);
  return pixels;
}

static const Babl *
find_layer_format (const DkDelivery *delivery)
{
  GimpLayer *model = dk_new_layer_create (delivery->context, "", (DkRect) { 0, 0, 1, 1 });
  const Babl *format = gimp_drawable_get_format (GIMP_DRAWABLE (model));

  gimp_item_delete (GIMP_ITEM (model));
  return format;
}

/* GIMP keeps the layers of a cancelled plug-in for good, so several wait in this process.  They
 * have the layers' format, or their records' checksums would not be those of the layers. */
static GeglBuffer *
make_buffer (const DkDelivery *delivery, const GArray *pictures, DkRect bounds)
{
  GeglBuffer *first = g_array_index (pictures, DkPicture, 0).pixels;

  return gegl_buffer_new (GEGL_RECTANGLE (0, 0, bounds.width, bounds.height),
                          first != NULL ? gegl_buffer_get_format (first)
                                        : find_layer_format (delivery));
}

/* How many pictures like the last one would be as large as all of them. */
static int
count_alike (const GArray *pictures)
{
  double total = 0;
  double area = 1;

  for (guint i = 0; i < pictures->len; i++)
    {
      DkRect bounds = g_array_index (pictures, DkPicture, i).bounds;

      area = fmax ((double) bounds.width * bounds.height, 1);
      total += area;
    }
  return (int) fmin (round (total / area), G_MAXINT);
}

/* Renders the delivery's prepared run.  A picture that is @alone goes straight into its layer. */
static bool
render_picture (const DkDelivery *delivery,
                DkPart part,
                DkProgress progress,
                bool alone,
                GArray *pictures,
                GError **error)
{
  const DkJobRun *run = &delivery->run;
  int n_frames = dk_job_call_count_frames (run->call);
  DkRect bounds;

  if (!dk_output_find_bounds (run, &bounds, error))
    return false;
  g_array_set_size (pictures, pictures->len + 1);

  DkPicture *picture = &g_array_index (pictures, DkPicture, pictures->len - 1);

  *picture = (DkPicture) { .name = dk_layer_name_for_result (delivery),
                           .bounds = dk_job_run_place_part (run, part, bounds),
                           .hidden = run->result.hidden,
                           .blend = run->result.blend,
                           .replaces = part.layer };
  if (!dk_output_check_size (bounds, MAX (n_frames, count_alike (pictures)), error))
    return false;

  g_autoptr (GeglBuffer) pixels =
    alone ? add_layer (delivery, picture) : make_buffer (delivery, pictures, bounds);
  g_autoptr (GArray) areas = g_array_new (FALSE, FALSE, sizeof (GeglRectangle));

  if (!dk_output_render (run, DK_RENDER_ALONE, bounds, pixels, areas, progress, error))
    return false;
  picture->record = n_frames == 1 ? dk_record_new_for_run (run, pixels, areas, bounds) : NULL;
  picture->pixels = alone ? NULL : g_steal_pointer (&pixels);
  return true;
}

void
dk_picture_make_layer (DkPicture *picture, const DkDelivery *delivery)
{
  if (picture->pixels == NULL)
    return;

  g_autoptr (GeglBuffer) target = add_layer (delivery, picture);

  gegl_buffer_copy (picture->pixels, NULL, GEGL_ABYSS_NONE, target, NULL);
  g_clear_object (&picture->pixels);
}

GArray *
dk_pictures_render (DkDelivery *delivery, GError **error)
{
  DkJobRun *run = &delivery->run;
  const DkJobCall *call = run->call;
  bool is_group = dk_job_makes_pieces (call->job);
  g_autoptr (GArray) parts = dk_job_run_list_parts (run);
  int count = parts->len > 0 ? (int) parts->len : dk_job_call_count_frames (call);
  g_autoptr (GArray) pictures = g_array_new (FALSE, FALSE, sizeof (DkPicture));
  DkRect canvas = { 0 };

  g_array_set_clear_func (pictures, clear_picture);
  if (count > DK_MAX_FRAMES)
    {
      dk_refuse (error, _ ("The result would be %d layers, and the limit is %d."), count,
                 DK_MAX_FRAMES);
      return NULL;
    }
  for (int i = 0; i < count; i++)
    {
      DkProgress progress = { (double) i / count, (i + 1.0) / count };
      DkPart part = parts->len > 0 ? g_array_index (parts, DkPart, i) : (DkPart) { 0 };
      DkRenderRequest request = { .scale = 1, .part = part.number };

      if (parts->len == 0)
        request = (DkRenderRequest) { .scale = 1, .frame_index = i, .time = progress.start };
      if (!dk_delivery_prepare (delivery, request, error)
          || !render_picture (delivery, part, progress, count == 1 && !is_group, pictures, error))
        return NULL;
      if (is_group)
        g_array_index (pictures, DkPicture, i).record->n_parts =
          call->job->engine->count_parts (run);
      canvas = dk_rect_union (canvas, run->result.canvas);
    }
  run->result.canvas = canvas;
  return g_steal_pointer (&pictures);
}
