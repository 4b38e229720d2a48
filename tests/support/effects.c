#include "support/effects.h"

DkEffect *
tear_new (const DkTearSettings *settings, DkRect bounds, const DkRegion *region)
{
  return dk_tear_prepare (settings, &(DkEffectInputs) { bounds, 1, .region = region }, NULL);
}

DkEffect *
outline_new (const DkOutlineSettings *settings, DkRect bounds, const DkRegion *region)
{
  DkEffectInputs inputs = { bounds, 1, .region = region,
                            .region_is_alpha = settings->region == DK_OUTLINE_REGION_ALPHA };

  return dk_outline_prepare (settings, &inputs, NULL);
}

DkRegion *
region_from_pixels_of (const DkPath *path, DkRect area)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  g_autoptr (DkPaint) white = dk_paint_new_solid ((DkColor) { 1, 1, 1, 1 });

  dk_scene_builder_fill (builder, path, DK_FILL_RULE_NONZERO, white);

  g_autoptr (DkScene) scene = dk_scene_builder_finish (builder, NULL);
  g_autoptr (DkRenderer) renderer =
    dk_renderer_new (scene, dk_matrix_identity (), area, NULL, NULL, NULL);

  return dk_region_new_from_renderer (renderer, area, NULL, NULL);
}

static Picture *
render (DkEffect *effect, const Picture *source, DkRect bounds, DkRect area)
{
  Picture *result = picture_new (area.width, area.height);

  ck_assert_ptr_nonnull (effect);
  ck_assert (dk_effect_render (effect, &(DkImage) { bounds, (float *) source->pixels },
                               &(DkImage) { area, (float *) result->pixels }, NULL, NULL));
  dk_effect_free (effect);
  return result;
}

Picture *
picture_from_effect (DkEffect *effect, DkRect bounds, DkRect area)
{
  g_autoptr (Picture) white = picture_new (bounds.width, bounds.height);

  for (int i = 0; i < bounds.width * bounds.height; i++)
    white->pixels[i] = dk_rgba_splat (1);
  return render (effect, white, bounds, area);
}

Picture *
picture_apply_effect (DkEffect *effect, const Picture *source)
{
  DkRect area = { 0, 0, source->width, source->height };

  return render (effect, source, area, area);
}

DkRegion *
region_from_picture (const Picture *picture, int channel)
{
  g_autofree guint8 *alpha = g_malloc0_n ((gsize) picture->width, (gsize) picture->height);

  for (int i = 0; i < picture->width * picture->height; i++)
    alpha[i] = (guint8) lroundf (255 * picture->pixels[i][channel]);
  return dk_region_new_from_alpha (alpha, (DkRect) { 0, 0, picture->width, picture->height }, NULL);
}

WidthError
measure_width (const DkRegion *inner, const DkRegion *outer, double width)
{
  const DkPoints *points = &outer->polygon.points;
  WidthError result = { 0 };

  ck_assert_int_gt (points->length, 0);
  for (int i = 0; i < points->length; i++)
    {
      double error =
        fabs (dk_segments_find (&inner->segments, points->items[i], 0).distance) - width;

      result.rms += error * error / points->length;
      result.mean += error / points->length;
      result.worst = fmax (result.worst, fabs (error));
    }
  result.rms = sqrt (result.rms);
  return result;
}
