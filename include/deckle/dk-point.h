/* Points, boxes and rectangles.  y points down, and pixel (i, j) covers [i, i + 1) x [j, j + 1). */
#pragma once

#include <deckle/dk-error.h>
#include <math.h>

G_BEGIN_DECLS

/** No canvas reaches further from the origin, in pixels. */
#define DK_MAX_CANVAS 1048576

/** A place, or a vector. */
typedef struct
{
  double x, y;
} DkPoint;

/** Whole pixels. */
typedef struct
{
  int x, y, width, height;
} DkRect;

/** Any extent; empty when left > right. */
typedef struct
{
  double left, top, right, bottom;
} DkBox;

/** The box that holds nothing, from which a union starts. */
#define DK_BOX_EMPTY ((DkBox) { INFINITY, INFINITY, -INFINITY, -INFINITY })

/** The sum of two vectors. */
static inline DkPoint
dk_point_add (DkPoint a, DkPoint b)
{
  return (DkPoint) { a.x + b.x, a.y + b.y };
}

/** The vector from @b to @a. */
static inline DkPoint
dk_point_subtract (DkPoint a, DkPoint b)
{
  return (DkPoint) { a.x - b.x, a.y - b.y };
}

/** @a times @factor. */
static inline DkPoint
dk_point_scale (DkPoint a, double factor)
{
  return (DkPoint) { a.x * factor, a.y * factor };
}

/** @from plus @direction times @distance. */
static inline DkPoint
dk_point_advance (DkPoint from, DkPoint direction, double distance)
{
  return (DkPoint) { from.x + direction.x * distance, from.y + direction.y * distance };
}

/** The point @amount of the way from @from to @to. */
static inline DkPoint
dk_point_mix (DkPoint from, DkPoint to, double amount)
{
  return dk_point_advance (from, dk_point_subtract (to, from), amount);
}

/** The dot product. */
static inline double
dk_point_dot (DkPoint a, DkPoint b)
{
  return a.x * b.x + a.y * b.y;
}

/** The length of a vector. */
static inline double
dk_point_length (DkPoint a)
{
  return sqrt (dk_point_dot (a, a));
}

/** The distance between two points. */
static inline double
dk_point_distance (DkPoint a, DkPoint b)
{
  return dk_point_length (dk_point_subtract (a, b));
}

/** The smallest box that holds @box and @point. */
static inline DkBox
dk_box_include (DkBox box, DkPoint point)
{
  return (DkBox) { MIN (box.left, point.x), MIN (box.top, point.y), MAX (box.right, point.x),
                   MAX (box.bottom, point.y) };
}

/** The smallest box that holds both. */
static inline DkBox
dk_box_union (DkBox a, DkBox b)
{
  return (DkBox) { MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                   MAX (a.bottom, b.bottom) };
}

/** The part that both boxes hold, which may be empty. */
static inline DkBox
dk_box_intersect (DkBox a, DkBox b)
{
  return (DkBox) { MAX (a.left, b.left), MAX (a.top, b.top), MIN (a.right, b.right),
                   MIN (a.bottom, b.bottom) };
}

/** @box with each side moved outward by @margin. */
static inline DkBox
dk_box_grow (DkBox box, double margin)
{
  return (DkBox) { box.left - margin, box.top - margin, box.right + margin, box.bottom + margin };
}

/** The box's width and height. */
static inline DkPoint
dk_box_size (DkBox box)
{
  return (DkPoint) { box.right - box.left, box.bottom - box.top };
}

/** The middle of the box. */
static inline DkPoint
dk_box_center (DkBox box)
{
  return (DkPoint) { (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

/** The smallest box that holds @count @points. */
static inline DkBox
dk_box_around (const DkPoint *points, int count)
{
  DkBox box = DK_BOX_EMPTY;

  for (int i = 0; i < count; i++)
    box = dk_box_include (box, points[i]);
  return box;
}

/** The box of this @size round @center. */
static inline DkBox
dk_box_from_center (DkPoint center, DkPoint size)
{
  return (DkBox) { center.x - size.x / 2, center.y - size.y / 2, center.x + size.x / 2,
                   center.y + size.y / 2 };
}

/** The box that the pixels of @rect cover. */
static inline DkBox
dk_box_from_rect (DkRect rect)
{
  return (DkBox) { rect.x, rect.y, (double) rect.x + rect.width, (double) rect.y + rect.height };
}

/** Whether @rect has no pixels. */
static inline gboolean
dk_rect_is_empty (DkRect rect)
{
  return rect.width <= 0 || rect.height <= 0;
}

/** Whether both have one place and one size. */
static inline gboolean
dk_rect_equal (DkRect a, DkRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/** @rect moved by (@x, @y). */
static inline DkRect
dk_rect_move (DkRect rect, int x, int y)
{
  return (DkRect) { rect.x + x, rect.y + y, rect.width, rect.height };
}

/** @rect with each side moved outward by @margin. */
static inline DkRect
dk_rect_grow (DkRect rect, int margin)
{
  return (DkRect) { rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                    rect.height + 2 * margin };
}

/** The pixels that both hold.  The result has no width or no height if there are none. */
DK_API DkRect dk_rect_intersect (DkRect a, DkRect b);

/** The smallest rectangle that holds both.  An empty one adds nothing. */
DK_API DkRect dk_rect_union (DkRect a, DkRect b);

/** Scales @rect about the origin, and rounds outward. */
DK_API DkRect dk_rect_scale (DkRect rect, double scale);

/** The whole pixels that @box touches, held within the largest canvas. */
DK_API DkRect dk_rect_around (DkBox box);

/** Whether the two have a pixel in common. */
static inline gboolean
dk_rect_overlaps (DkRect a, DkRect b)
{
  return !dk_rect_is_empty (dk_rect_intersect (a, b));
}

/** Whether @outer holds every pixel of @inner. */
static inline gboolean
dk_rect_contains (DkRect outer, DkRect inner)
{
  return dk_rect_is_empty (inner) || dk_rect_equal (dk_rect_intersect (outer, inner), inner);
}

G_END_DECLS
