/* The picture of a drawing: paper, colour, and the ink over them. */
#include "line-drawing/dk-tracing.h"
#include "model/dk-projection.h"
#include "scene/dk-scene-private.h"
#include "shading/dk-material.h"

static bool
add_color (DkSceneBuilder *builder,
           DkTracing *tracing,
           const DkModel *model,
           const DkLineDrawingSettings *settings,
           double detail,
           GError **error)
{
  DkShading shading = { .mode = settings->coloring == DK_COLORING_TOON ? DK_SURFACE_SHADING_TOON
                                                                       : DK_SURFACE_SHADING_FLAT,
                        .color = settings->color,
                        .trim_color = settings->color,
                        .file_colors = settings->file_colors,
                        .light_azimuth = settings->light_azimuth,
                        .light_elevation = settings->light_elevation };

  if (!dk_material_attach (tracing->projected,
                           &(DkSubject) { &tracing->viewed, model, &tracing->camera, &shading },
                           error))
    return false;
  tracing->projected->is_sampled = true;
  tracing->projected->has_normals = true;
  dk_projection_put_front_first (tracing->projected, false);
  dk_scene_builder_push_transform (builder, dk_matrix_scaling (1 / detail, 1 / detail));
  dk_scene_builder_add_mesh (builder, g_steal_pointer (&tracing->projected));
  dk_scene_builder_pop (builder);
  return true;
}

DkScene *
dk_line_drawing_to_scene (const DkModel *model,
                          const DkLineDrawingSettings *settings,
                          DkBox box,
                          double detail,
                          GCancellable *cancellable,
                          GError **error)
{
  g_return_val_if_fail (model != NULL && settings != NULL && detail > 0, NULL);

  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPath) sheet = dk_path_new ();
  g_autoptr (DkPaint) paper = dk_paint_new_solid (settings->paper_color);
  g_auto (DkTracing) tracing = { 0 };

  detail = dk_min (detail, 1);
  if (!dk_tracing_init (&tracing, model, settings, box, detail, cancellable, error))
    return NULL;

  dk_path_add_rectangle (sheet, box, 0);
  dk_scene_builder_push_clip (builder, sheet, DK_FILL_RULE_NONZERO);
  if (settings->paper)
    dk_scene_builder_fill (builder, sheet, DK_FILL_RULE_NONZERO, paper);
  if (settings->coloring != DK_COLORING_NONE
      && !add_color (builder, &tracing, model, settings, detail, error))
    return NULL;
  if (!dk_inking_draw (&tracing.inking, &tracing.lines, builder, error))
    return NULL;
  dk_scene_builder_pop (builder);
  return dk_scene_builder_finish (builder, error);
}
