#include "render/dk-facing.h"

enum
{
  BLOCK = 256,
};

DkMatrix
dk_facing_get_matrix (DkFacing facing, DkRect canvas)
{
  DkMatrix matrix = dk_matrix_translation (-canvas.x, -canvas.y);

  if ((facing & DK_FACING_UPENDED) != 0)
    matrix = dk_matrix_multiply ((DkMatrix) { 1, 0, 0, -1, 0, canvas.height }, matrix);
  if ((facing & DK_FACING_MIRRORED) != 0)
    matrix = dk_matrix_multiply ((DkMatrix) { -1, 0, 0, 1, canvas.width, 0 }, matrix);
  if ((facing & DK_FACING_TRANSPOSED) != 0)
    matrix = dk_matrix_multiply ((DkMatrix) { 0, 1, 1, 0, 0, 0 }, matrix);
  return matrix;
}

DkMatrix
dk_matrix_reverse (DkMatrix matrix)
{
  dk_matrix_invert (matrix, &matrix);
  return matrix;
}

DkRect
dk_rect_turn (DkRect rect, DkMatrix matrix)
{
  DkPoint first = dk_matrix_apply (matrix, (DkPoint) { rect.x, rect.y });
  DkPoint last = dk_matrix_apply (matrix, (DkPoint) { (double) rect.x + rect.width,
                                                      (double) rect.y + rect.height });

  return (DkRect) { (int) fmin (first.x, last.x), (int) fmin (first.y, last.y),
                    (int) fabs (last.x - first.x), (int) fabs (last.y - first.y) };
}

static void
turn_block (const DkSource *from, DkRect area, DkMatrix matrix, GeglBuffer *to)
{
  const Babl *format = gegl_buffer_get_format (to);
  gssize size = babl_format_get_bytes_per_pixel (format);
  DkRect turned = dk_rect_turn (area, matrix);
  DkRect first = dk_rect_turn ((DkRect) { area.x, area.y, 1, 1 }, matrix);
  gssize across = size * ((gssize) matrix.xx + (gssize) matrix.yx * turned.width);
  gssize down = size * ((gssize) matrix.xy + (gssize) matrix.yy * turned.width);
  g_autofree guint8 *old = g_malloc ((gsize) size * BLOCK * BLOCK);
  g_autofree guint8 *new = g_malloc ((gsize) size * BLOCK * BLOCK);
  guint8 *start = new + size *((gssize) (first.y - turned.y) * turned.width + first.x - turned.x);
  GeglRectangle target = dk_rect_to_gegl (turned, 0, 0);

  dk_source_read (from, area, 1, format, old);
  for (gssize y = 0; y < area.height; y++)
    for (gssize x = 0; x < area.width; x++)
      memcpy (start + x * across + y * down, old + size * (y * area.width + x), (gsize) size);
  gegl_buffer_set (to, &target, 0, format, new, GEGL_AUTO_ROWSTRIDE);
}

void
dk_source_turn (DkSource *source, DkMatrix matrix)
{
  DkRect old = source->bounds;

  if (matrix.xx == 1 && matrix.yy == 1)
    {
      dk_source_move (source, (int) matrix.x0, (int) matrix.y0);
      return;
    }

  DkSource turned = { source->buffer, dk_rect_turn (old, matrix), .space = source->space };

  if (source->buffer != NULL)
    turned = dk_source_new_like (&turned);
  for (int y = 0; y < old.height && source->buffer != NULL; y += BLOCK)
    for (int x = 0; x < old.width; x += BLOCK)
      turn_block (source, dk_rect_intersect ((DkRect) { old.x + x, old.y + y, BLOCK, BLOCK }, old),
                  matrix, turned.buffer);
  dk_source_clear (source);
  *source = turned;
}
