#include "filter/dk-filter-boxes.h"

char *
dk_filter_boxes_to_text (const DkFilterBoxes *boxes)
{
  g_autofree char *glimpse =
    g_base64_encode (boxes->glimpse, boxes->has_glimpse ? sizeof boxes->glimpse : 0);

  return g_strdup_printf ("%d %d %d %d %d %d %d %d%s%s", boxes->input.x, boxes->input.y,
                          boxes->input.width, boxes->input.height, boxes->content.x,
                          boxes->content.y, boxes->content.width, boxes->content.height,
                          boxes->has_glimpse ? " " : "", glimpse);
}

DkFilterBoxes
dk_filter_boxes_parse (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", 9);
  int numbers[8];

  for (int i = 0; i < 8; i++)
    {
      gint64 number = 0;

      if (g_strv_length (words) < 8
          || !g_ascii_string_to_signed (words[i], 10, i % 4 < 2 ? -DK_MAX_CANVAS : 1, DK_MAX_CANVAS,
                                        &number, NULL))
        return (DkFilterBoxes) { 0 };
      numbers[i] = (int) number;
    }

  DkFilterBoxes boxes = { { numbers[0], numbers[1], numbers[2], numbers[3] },
                          { numbers[4], numbers[5], numbers[6], numbers[7] } };
  gsize size = 0;
  g_autofree guint8 *glimpse = words[8] != NULL ? g_base64_decode (words[8], &size) : NULL;

  boxes.has_glimpse = size == sizeof boxes.glimpse;
  if (boxes.has_glimpse)
    memcpy (boxes.glimpse, glimpse, size);
  return words[8] == NULL || boxes.has_glimpse ? boxes : (DkFilterBoxes) { 0 };
}

DkRect
dk_filter_boxes_get_content (const DkFilterBoxes *boxes, DkRect input)
{
  DkRect old = boxes->input;
  DkRect content = { input.x + boxes->content.x - old.x, input.y + boxes->content.y - old.y,
                     input.width + boxes->content.width - old.width,
                     input.height + boxes->content.height - old.height };

  /* The filters that made the box larger have been hidden or removed. */
  bool is_bare_layer = input.x == 0 && input.y == 0 && (old.x != 0 || old.y != 0);

  return dk_rect_is_empty (old) || dk_rect_is_empty (content) || is_bare_layer ? input : content;
}

/* An earlier filter adds about as much after the layer as before it. */
static double
get_factor (int old_start, int old_size, int start, int size)
{
  double before = old_size + 2.0 * old_start;
  double now = size + 2.0 * start;

  return before > 0 && now > 0 ? now / before : (double) size / old_size;
}

DkMatrix
dk_filter_boxes_get_scaling (const DkFilterBoxes *boxes, DkRect input, int origin_x, int origin_y)
{
  if (dk_rect_is_empty (boxes->input) || dk_rect_is_empty (input))
    return dk_matrix_identity ();

  double x = get_factor (boxes->input.x, boxes->input.width, input.x, input.width);
  double y = get_factor (boxes->input.y, boxes->input.height, input.y, input.height);

  return (DkMatrix) { x, 0, 0, y, origin_x * (1 - x), origin_y * (1 - y) };
}

DkRegion *
dk_filter_read_region (const char *contours, DkMatrix matrix)
{
  g_autoptr (DkRegion) region =
    contours != NULL && *contours != '\0' ? dk_region_new_from_text (contours, NULL) : NULL;

  return region != NULL ? dk_region_new_transformed (region, matrix, NULL) : NULL;
}
