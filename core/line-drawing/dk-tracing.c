#include "line-drawing/dk-tracing.h"

#include "edge/dk-hatch-fill.h"
#include "linework/dk-contours.h"
#include "linework/dk-hatching.h"
#include "model/dk-projection.h"
#include "model/tessellate/dk-tessellate.h"
#include "options/dk-options-private.h"
#include "shading/dk-studio.h"

/* As shares of the inner lines' width, or of half the outline's if there are none. */
#define DASHED_WIDTH 0.7
#define THIN_WIDTH 0.4

static DkInking
get_inking (const DkLineDrawingSettings *settings)
{
  static const double shares[] = { 0, DASHED_WIDTH, THIN_WIDTH };
  double inner = settings->line_width > 0 ? settings->line_width : settings->outline_width / 2;

  return (DkInking) { .widths = { [DK_LINE_OUTER] = settings->outline_width,
                                  [DK_LINE_INNER] = settings->line_width,
                                  [DK_LINE_HIDDEN] = shares[settings->hidden_lines] * inner,
                                  [DK_LINE_HATCH] = 1 },
                      .color = settings->ink_color,
                      .dashes_hidden = settings->hidden_lines == DK_HIDDEN_LINES_DASHED,
                      .taper = settings->taper,
                      .roughness = settings->roughness,
                      .seed = settings->seed };
}

static bool
has_hatching (const DkLineDrawingSettings *settings)
{
  return settings->hatching.kind != DK_HATCHING_NONE || settings->ground_shadow;
}

static bool
check_settings (const DkLineDrawingSettings *settings, DkBox box, GError **error)
{
  if (!dk_options_check (dk_line_drawing_get_options (), settings, error))
    return false;
  if (!dk_box_has_area (box)
      || !dk_box_contains (dk_box_grow ((DkBox) { 0 }, DK_MAX_COORDINATE), box))
    return dk_fail (error, DK_ERROR_INVALID, _ ("The drawing’s box is empty, or too large."));
  if (settings->line_width == 0 && settings->outline_width == 0 && !has_hatching (settings)
      && settings->coloring == DK_COLORING_NONE)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("There is nothing to draw. Give the lines a width, or choose a hatching."));
  return true;
}

static bool
find_lines (DkTracing *tracing,
            const DkModel *model,
            const DkLineDrawingSettings *settings,
            const DkSight *sight,
            double detail,
            GError **error)
{
  DkContourSettings wanted = { .shortest = settings->shortest_line * detail,
                               .with_fillets = settings->rounded_edges,
                               .with_hidden = settings->hidden_lines != DK_HIDDEN_LINES_NONE };
  DkHatcher hatcher = { .style = settings->hatching,
                        .light =
                          dk_studio_get_light (settings->light_azimuth, settings->light_elevation),
                        .roughness = settings->roughness,
                        .has_patches = model->patches.length > 0 };

  hatcher.style.spacing *= detail;

  /* A preview refuses what the full size would. */
  return (!has_hatching (settings)
          || dk_hatch_check_spacing (settings->hatching.spacing,
                                     dk_hatcher_estimate_area (&hatcher, sight) / (detail * detail),
                                     error))
         && dk_contours_find (sight, &wanted, &tracing->lines, error)
         && dk_hatcher_shade_model (&hatcher, sight, &tracing->lines, error)
         && (!settings->ground_shadow
             || dk_hatcher_shade_ground (&hatcher, sight, &tracing->lines, error));
}

static void
enlarge_lines (DkLines *lines, double factor)
{
  DK_FOR_EACH (const DkLine, line, &lines->lines)
    for (int i = 0; i < line->count; i++)
      {
        DkLinePoint *point = dk_lines_get_points (lines, line) + i;

        point->point = dk_point_scale (point->point, factor);
        point->share *= line->kind == DK_LINE_HATCH ? factor : 1;
      }
}

bool
dk_tracing_init (DkTracing *tracing,
                 const DkModel *model,
                 const DkLineDrawingSettings *settings,
                 DkBox box,
                 double detail,
                 GCancellable *cancellable,
                 GError **error)
{
  g_auto (DkOcclusion) occlusion = { 0 };
  DkSight sight = { .camera = &tracing->camera,
                    .mesh = &tracing->viewed,
                    .occlusion = &occlusion,
                    .box = dk_matrix_apply_to_box (dk_matrix_scaling (detail, detail), box),
                    .threads = settings->threads,
                    .cancellable = cancellable };

  if (!check_settings (settings, box, error))
    return false;
  tracing->inking = get_inking (settings);
  tracing->camera = dk_camera_new (model, &settings->view, sight.box);
  if (!dk_tessellate_model (&tracing->viewed, model, &settings->tessellation, &tracing->camera,
                            cancellable, error))
    return false;

  dk_projection_view (&tracing->camera, &tracing->viewed);
  tracing->projected = dk_projection_clip (&tracing->camera, &tracing->viewed, error);
  if (tracing->projected == NULL
      || !dk_projection_finish (&tracing->camera, &tracing->viewed, true, tracing->projected, error)
      || !dk_occlusion_build (&occlusion, tracing->projected, sight.box, error)
      || !find_lines (tracing, model, settings, &sight, detail, error))
    return false;

  enlarge_lines (&tracing->lines, 1 / detail);
  dk_inking_shape_lines (&tracing->inking, &tracing->lines);
  return true;
}

void
dk_tracing_clear (DkTracing *tracing)
{
  dk_lines_clear (&tracing->lines);
  dk_triangle_mesh_clear (&tracing->viewed);
  g_clear_pointer (&tracing->projected, dk_mesh_free);
}
