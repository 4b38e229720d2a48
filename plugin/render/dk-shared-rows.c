#include "render/dk-shared-rows.h"

const DkChoice dk_output_choices[] = {
  [DK_OUTPUT_NEW_LAYER] = { "new-layer", N_ ("New layer") },
  [DK_OUTPUT_LAYER] = { "layer", N_ ("Selected layer") },
  [DK_OUTPUT_FILTER] = { "filter", N_ ("Live filter") },
  [DK_OUTPUT_UPDATE] = { "update", N_ ("The earlier result") },
  [DK_OUTPUT_PATH] = { "path", N_ ("The edge as a path") },
  [DK_OUTPUT_SELECTION] = { "selection", N_ ("The edge as a selection") },
  [DK_OUTPUT_MASK] = { "mask", N_ ("The edge as a layer mask") },
  { 0 },
};

DkBox
dk_placement_settings_get_box (const DkPlacementSettings *settings, DkBox usual)
{
  DkBox box = usual;

  if (settings->width > 0)
    box = (DkBox) { settings->x, box.top, settings->x + settings->width, box.bottom };
  if (settings->height > 0)
    box = (DkBox) { box.left, settings->y, box.right, settings->y + settings->height };
  return box;
}

void
dk_drawing_set_placement (GObject *config, const DkPlacement *placement)
{
  const double most = DK_MAX_CANVAS;
  const double least = 0.01;
  DkPoint size = dk_box_size (placement->box);

  g_object_set (config, "x", CLAMP (placement->box.left, -most, most), "y",
                CLAMP (placement->box.top, -most, most), "width", CLAMP (size.x, least, most),
                "height", CLAMP (size.y, least, most), "frame-angle",
                remainder (placement->angle, 360), NULL);
}

void
dk_drawing_forget_placement (GObject *config)
{
  g_object_set (config, "x", 0.0, "y", 0.0, "width", 0.0, "height", 0.0, "frame-angle", 0.0, NULL);
}

char *
dk_text_to_layer_name (const char *text)
{
  const glong longest = 32;
  g_autofree char *line = g_strstrip (g_strdelimit (g_utf8_make_valid (text, -1), "\r\n\t", ' '));
  glong length = g_utf8_strlen (line, -1);
  g_autofree char *start = g_utf8_substring (line, 0, MIN (length, longest));

  return g_strconcat (start, length > longest ? "…" : "", NULL);
}
