#include <deckle/dk-shape.h>

#include "base/dk-scanner.h"
#include "geometry/dk-stroker.h"
#include "options/dk-options-private.h"
#include "paint/dk-fill.h"
#include "shape/dk-shape-path.h"

enum
{
  MAX_DASH_LENGTHS = 64,
  FITTING_ROUNDS = 6,
};

/* Of a line that has no stroke or thickness to go by. */
#define USUAL_LINE_WIDTH 2.0

static DkBox
get_stroked_bounds (const DkPath *path, DkStroke stroke, DkBox view)
{
  DkStroker stroker = { 0 };
  DkPolygon polygon = { 0 };
  DkMatrix identity = dk_matrix_identity ();

  stroke.n_dashes = 0;
  dk_stroker_run (&stroker, dk_path_get_view (path), &stroke, &identity, view, &polygon, NULL);

  DkBox bounds = dk_box_around (polygon.points.items, polygon.points.length);

  dk_polygon_clear (&polygon);
  dk_stroker_clear (&stroker);
  return bounds;
}

/* The stroke stays within @box too, or a selection would cut half of it off. */
static void
fit_shape (const DkShapeSettings *settings, const DkStroke *stroke, DkBox box, DkPath *path)
{
  /* Flattened curves overshoot by less than this, in pixels. */
  const double slack = 0.01;
  DkBox inner = box;

  dk_shape_trace (settings, inner, path);
  for (int round = 0; round < FITTING_ROUNDS && stroke->width > 0; round++)
    {
      DkBox reached = dk_box_union (get_stroked_bounds (path, *stroke, box), box);

      if (dk_box_contains (dk_box_grow (box, slack), reached))
        return;
      inner = (DkBox) { inner.left + box.left - reached.left, inner.top + box.top - reached.top,
                        inner.right + box.right - reached.right,
                        inner.bottom + box.bottom - reached.bottom };
      if (inner.left >= inner.right || inner.top >= inner.bottom)
        return;
      dk_shape_trace (settings, inner, path);
    }
}

static DkPaint *
make_fill (const DkShapeSettings *settings, const DkShapeInputs *inputs, DkBox bounds)
{
  DkFill fill = { settings->fill ? settings->fill_type : DK_FILL_COLOR,
                  settings->fill_color,
                  settings->fill_angle,
                  settings->texture_scale,
                  settings->wrap,
                  inputs->stops,
                  inputs->n_stops,
                  inputs->texture };

  return dk_fill_to_paint (&fill, bounds);
}

static DkScene *
draw_paths (const DkShapeSettings *settings,
            const DkShapeInputs *inputs,
            DkStroke stroke,
            GError **error)
{
  g_autoptr (DkSceneBuilder) builder = dk_scene_builder_new ();
  DkBox bounds = DK_BOX_EMPTY;

  for (int i = 0; i < inputs->n_paths; i++)
    bounds = dk_box_union (bounds, dk_path_get_bounds (inputs->paths[i]));

  g_autoptr (DkPaint) fill =
    make_fill (settings, inputs,
               dk_box_grow (bounds, settings->kind == DK_SHAPE_LINE ? stroke.width / 2 : 0));
  g_autoptr (DkPaint) ink =
    settings->stroke_width > 0 ? dk_paint_new_solid (settings->stroke_color) : dk_paint_ref (fill);

  /* All fills come first, or each would hide half of its neighbours' strokes. */
  for (int i = 0; settings->fill && i < inputs->n_paths; i++)
    dk_scene_builder_fill (builder, inputs->paths[i], settings->fill_rule, fill);
  for (int i = 0; stroke.width > 0 && i < inputs->n_paths; i++)
    dk_scene_builder_stroke (builder, inputs->paths[i], &stroke, ink);
  return dk_scene_builder_finish (builder, error);
}

DkScene *
dk_shape_to_scene (const DkShapeSettings *settings, const DkShapeInputs *inputs, GError **error)
{
  g_return_val_if_fail (settings != NULL && inputs != NULL, NULL);

  double dashes[MAX_DASH_LENGTHS];
  DkStroke stroke = { settings->stroke_width, settings->cap, settings->join,
                      settings->miter_limit,  dashes,        0,
                      settings->dash_offset };
  DkScanner scanner = dk_scanner_new ("dashes", settings->dashes != NULL ? settings->dashes : "");

  if (!dk_options_check (dk_shape_get_options (), settings, error)
      || !dk_scanner_read_list (&scanner, dashes, MAX_DASH_LENGTHS, &stroke.n_dashes, error)
      || !dk_stroke_check (&stroke, error))
    return NULL;
  if (!settings->fill && stroke.width == 0)
    {
      dk_fail (error, DK_ERROR_INVALID,
               _ ("There is nothing to draw. Turn the fill on, or give the stroke a width."));
      return NULL;
    }
  if (settings->fill_type >= DK_FILL_PATTERN && settings->fill && inputs->texture == NULL)
    {
      dk_fail (error, DK_ERROR_INVALID, _ ("Choose a layer for “%s”."), "texture");
      return NULL;
    }
  if (settings->kind == DK_SHAPE_PATH)
    return draw_paths (settings, inputs, stroke, error);

  g_autoptr (DkPath) path = dk_path_new ();
  const DkPath *paths[] = { path };
  DkShapeInputs own = *inputs;
  DkBox box = inputs->frame;

  if (settings->width > 0)
    box = (DkBox) { settings->x, box.top, settings->x + settings->width, box.bottom };
  if (settings->height > 0)
    box = (DkBox) { box.left, settings->y, box.right, settings->y + settings->height };
  if (settings->kind == DK_SHAPE_LINE && stroke.width == 0)
    stroke.width = settings->thickness > 0 ? settings->thickness : USUAL_LINE_WIDTH;

  fit_shape (settings, &stroke, box, path);
  own.paths = paths;
  own.n_paths = 1;
  return draw_paths (settings, &own, stroke, error);
}
