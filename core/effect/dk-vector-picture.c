/* A text layer's outlines come with no colours, and without its underlines and emoji.  So each
 * takes the colour that lies along it, and the whole is then held against the pixels. */
#include "effect/dk-vector-picture.h"

#include "geometry/dk-path-private.h"
#include "image/dk-image-private.h"
#include "sampling/dk-light.h"

/* Of a straight, encoded channel. */
#define SAME_COLOR 0.03F

/* Hinting moves an edge by up to a pixel.  This is the alpha, over the picture's greatest, from
 * which a pixel must have ink that near in the other picture. */
#define CLEARLY_INKED 0.5F

static DkRgba
get_pixel (const DkImage *image, int x, int y)
{
  bool is_within = dk_rect_overlaps (image->area, (DkRect) { x, y, 1, 1 });

  return is_within ? *dk_image_at (image, x, y) : DK_TRANSPARENT;
}

static DkRgba
find_most_opaque (const DkImage *image, int x, int y, DkRgba best)
{
  for (int i = 0; i < 9; i++)
    {
      DkRgba pixel = get_pixel (image, x + i % 3 - 1, y + i / 3 - 1);

      best = pixel[DK_ALPHA] > best[DK_ALPHA] ? pixel : best;
    }
  return best;
}

static DkColor
to_color (DkRgba pixel)
{
  DkRgba encoded = dk_light_encode_straight (pixel / MAX (pixel[DK_ALPHA], 1e-6F));

  return (DkColor) { encoded[0], encoded[1], encoded[2], pixel[DK_ALPHA] };
}

static bool
have_same_hue (DkColor a, DkColor b)
{
  return fabsf (a.red - b.red) < SAME_COLOR && fabsf (a.green - b.green) < SAME_COLOR
         && fabsf (a.blue - b.blue) < SAME_COLOR;
}

static bool
add_outline (DkVectorPicture *picture, DkPathView outline, const DkImage *image, double scale)
{
  DkRgba best = DK_TRANSPARENT;
  int index = 0;

  for (int i = 0; i < outline.n_points; i++)
    best = find_most_opaque (image,
                             (int) dk_clamp (floor (outline.points[i].x * scale), -DK_MAX_CANVAS,
                                             DK_MAX_CANVAS),
                             (int) dk_clamp (floor (outline.points[i].y * scale), -DK_MAX_CANVAS,
                                             DK_MAX_CANVAS),
                             best);

  DkColor color = to_color (best);

  while (index < picture->count && !have_same_hue (picture->colors[index], color))
    index++;
  if (index == DK_MOST_VECTOR_COLORS || color.alpha == 0)
    return false;
  if (index == picture->count)
    picture->paths[picture->count++] = dk_path_new ();
  if (color.alpha > picture->colors[index].alpha)
    picture->colors[index] = color;
  dk_path_add_view (picture->paths[index], outline, dk_matrix_identity ());
  return true;
}

static bool
draw (const DkVectorPicture *picture, DkRect area, double scale, DkImage *image)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();

  for (int i = 0; i < picture->count; i++)
    {
      g_autoptr (DkPaint) paint = dk_paint_new_solid (picture->colors[i]);

      dk_scene_builder_fill (builder, picture->paths[i], DK_FILL_RULE_NONZERO, paint);
    }

  g_autoptr (DkScene) scene = dk_scene_builder_finish (builder, NULL);
  g_autoptr (DkEffect) effect = scene != NULL
                                  ? dk_scene_prepare (scene, dk_matrix_scaling (scale, scale),
                                                      &(DkEffectInputs) { area, 1 }, NULL)
                                  : NULL;

  return effect != NULL && dk_effect_apply (effect, NULL, image, NULL, NULL);
}

/* Whether @other has ink near all that @image clearly has, and, well inside, of the same colour. */
static bool
is_matched (const DkImage *image, const DkImage *other, float opacity)
{
  for (int y = image->area.y; y < image->area.y + image->area.height; y++)
    for (int x = image->area.x; x < image->area.x + image->area.width; x++)
      {
        DkRgba pixel = *dk_image_at (image, x, y);
        DkRgba twin = *dk_image_at (other, x, y);

        if (pixel[DK_ALPHA] < CLEARLY_INKED * opacity)
          continue;
        if (twin[DK_ALPHA] == 0 && find_most_opaque (other, x, y, twin)[DK_ALPHA] < 0.1F * opacity)
          return false;
        if (MIN (pixel[DK_ALPHA], twin[DK_ALPHA]) > 0.99F * opacity
            && !have_same_hue (to_color (pixel), to_color (twin))
            && have_same_hue (to_color (twin), to_color (get_pixel (other, x - 1, y)))
            && have_same_hue (to_color (twin), to_color (get_pixel (other, x + 1, y))))
          return false;
      }
  return true;
}

DkVectorPicture *
dk_vector_picture_new (const DkPath *outlines, const DkImage *image, double scale)
{
  g_return_val_if_fail (outlines != NULL && image != NULL && scale > 0, NULL);

  DkVectorPicture *picture = g_new0 (DkVectorPicture, 1);
  DkPathView rest = dk_path_get_view (outlines);
  g_auto (DkImage) drawn = { 0 };
  bool is_true = dk_path_check (outlines, NULL);
  float opacity = 0;

  for (DkPathView outline; is_true && dk_path_view_take_subpath (&rest, &outline);)
    is_true = outline.n_points < 3 || add_outline (picture, outline, image, scale);
  for (int i = 0; i < picture->count; i++)
    opacity = MAX (opacity, picture->colors[i].alpha);

  /* A thin stroke fills no pixel, but is as opaque as the thick ones beside it. */
  for (int i = 0; i < picture->count; i++)
    picture->colors[i].alpha = opacity > 0.9F ? 1 : opacity;
  if (is_true && picture->count > 0 && draw (picture, image->area, scale, &drawn)
      && is_matched (image, &drawn, opacity) && is_matched (&drawn, image, opacity))
    return picture;
  dk_vector_picture_free (picture);
  return NULL;
}

void
dk_vector_picture_free (DkVectorPicture *picture)
{
  for (int i = 0; picture != NULL && i < picture->count; i++)
    dk_path_free (picture->paths[i]);
  g_free (picture);
}
