#include "base/dk-scanner.h"
#include "geometry/dk-cubic.h"
#include "warp/dk-net-private.h"

/* In the picture's widths and heights. */
#define FARTHEST 1000.0
#define NARROWEST_PATCH 1e-4

static gsize
get_size (int n_points)
{
  return sizeof (DkNet) + (gsize) n_points * sizeof (DkPoint);
}

double
dk_net_get_place (const DkNet *net, DkAxis axis, int index)
{
  const double *knot = &net->knots[axis][index / 3];

  return index % 3 == 0 ? knot[0] : knot[0] + (knot[1] - knot[0]) * (index % 3) / 3;
}

DkNet *
dk_net_new (int columns, int rows)
{
  static const DkPoint corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };
  DkNet *net = g_malloc0 (get_size (MAX (4, (3 * columns + 1) * (3 * rows + 1))));

  for (int axis = 0; axis < 2; axis++)
    {
      net->counts[axis] = axis == 0 ? columns : rows;
      for (int i = 1; i <= net->counts[axis]; i++)
        net->knots[axis][i] = (double) i / net->counts[axis];
    }
  for (int i = 0, width = dk_net_get_width (net); i < dk_net_count_points (net); i++)
    net->points[i] = columns == 0 ? corners[i]
                                  : (DkPoint) { dk_net_get_place (net, 0, i % width),
                                                dk_net_get_place (net, 1, i / width) };
  return net;
}

DkNet *
dk_net_copy (const DkNet *net)
{
  return g_memdup2 (net, get_size (dk_net_count_points (net)));
}

/* Returns the patch that holds @place, and makes @place its own parameter. */
static int
locate (const DkNet *net, int axis, double *place)
{
  const double *knots = net->knots[axis];
  int index = 0;

  while (index < net->counts[axis] - 1 && *place >= knots[index + 1])
    index++;
  *place = (*place - knots[index]) / (knots[index + 1] - knots[index]);
  return index;
}

/* Twice the area of the triangle without corner @index. */
static double
weigh_corner (const DkPoint *corners, int index)
{
  DkPoint origin = corners[(index + 1) % 4];

  return dk_point_cross (dk_point_subtract (corners[(index + 2) % 4], origin),
                         dk_point_subtract (corners[(index + 3) % 4], origin));
}

/* Perspective is a bilinear blend in which each corner weighs as the triangle opposite it. */
static DkPoint
project (const DkPoint *corners, DkPoint place)
{
  DkPoint sum = { 0, 0 };
  double total = 0;

  for (int i = 0; i < 4; i++)
    {
      double weight = weigh_corner (corners, i) * (i == 1 || i == 2 ? place.x : 1 - place.x)
                      * (i >= 2 ? place.y : 1 - place.y);

      sum = dk_point_advance (sum, corners[i], weight);
      total += weight;
    }
  return dk_point_scale (sum, 1 / total);
}

DkPoint
dk_net_evaluate (const DkNet *net, DkPoint place)
{
  if (net->counts[0] == 0)
    return project (net->points, place);

  gssize column = locate (net, 0, &place.x);
  gssize row = locate (net, 1, &place.y);
  DkCubic down;

  for (int j = 0; j < 4; j++)
    {
      const DkPoint *p = net->points + (3 * row + j) * dk_net_get_width (net) + 3 * column;

      down.p[j] = dk_cubic_point (&(DkCubic) { { p[0], p[1], p[2], p[3] } }, place.x);
    }
  return dk_cubic_point (&down, place.y);
}

DkNet *
dk_net_split (const DkNet *net, DkAxis axis, double place)
{
  if (net->counts[axis] == 0 || net->counts[axis] == DK_MAX_NET_PATCHES)
    return NULL;

  double t = place;
  gssize patch = locate (net, (int) axis, &t);

  if (dk_min (place - net->knots[axis][patch], net->knots[axis][patch + 1] - place)
      < 2 * NARROWEST_PATCH)
    return NULL;

  DkNet *result = dk_net_new (net->counts[0] + (axis == 0), net->counts[1] + (axis == 1));
  gssize old_strides[] = { 1, dk_net_get_width (net) };
  gssize strides[] = { 1, dk_net_get_width (result) };

  memcpy (result->knots, net->knots, sizeof net->knots);
  memcpy (&result->knots[axis][patch + 2], &net->knots[axis][patch + 1],
          (gsize) (net->counts[axis] - patch) * sizeof (double));
  result->knots[axis][patch + 1] = place;

  for (int line = 0; line <= 3 * net->counts[!axis]; line++)
    {
      const DkPoint *from = net->points + line * old_strides[!axis];
      DkPoint *to = result->points + line * strides[!axis];
      DkCubic halves[2];

      for (int i = 0; i <= 3 * net->counts[axis]; i++)
        to[(i <= 3 * patch ? i : i + 3) * strides[axis]] = from[i * old_strides[axis]];
      for (int i = 0; i < 4; i++)
        halves[0].p[i] = from[(3 * patch + i) * old_strides[axis]];
      dk_cubic_split (&halves[0], t, &halves[0], &halves[1]);
      for (int i = 1; i < 6; i++)
        to[(3 * patch + i) * strides[axis]] = halves[i / 3].p[i % 3];
    }
  return result;
}

static const char *const knot_keywords[] = { "across", "down" };

char *
dk_net_to_text (const DkNet *net)
{
  GString *text = g_string_new ("corners\n");
  int width = net->counts[0] == 0 ? 1 : dk_net_get_width (net);

  if (net->counts[0] > 0)
    g_string_printf (text, "patches %d %d\n", net->counts[0], net->counts[1]);
  for (int axis = 0; axis < 2; axis++)
    for (int i = 1; i < net->counts[axis]; i++)
      {
        if (i == 1)
          g_string_append_printf (text, "%s ", knot_keywords[axis]);
        dk_text_append_number (text, net->knots[axis][i], i + 1 < net->counts[axis] ? " " : "\n");
      }
  for (int i = 0; i < dk_net_count_points (net); i++)
    {
      dk_text_append_number (text, net->points[i].x, " ");
      dk_text_append_number (text, net->points[i].y, (i + 1) % width == 0 ? "\n" : "  ");
    }
  return g_string_free (text, FALSE);
}

/* Line ends count as spaces in a net. */
static bool
has_more (DkScanner *scanner)
{
  return dk_scanner_peek (scanner) > 0 || dk_scanner_next_line (scanner);
}

static bool
read_knots (DkScanner *scanner, DkNet *net, int axis, GError **error)
{
  double *knots = net->knots[axis];

  if (!has_more (scanner) || !dk_scanner_accept (scanner, knot_keywords[axis]))
    return true;

  for (int i = 1; i < net->counts[axis]; i++)
    {
      if (!dk_scanner_read_number (scanner, &knots[i], error))
        return false;
      if (dk_min (knots[i] - knots[i - 1], 1 - knots[i]) < NARROWEST_PATCH)
        return dk_scanner_fail (scanner, error,
                                _ ("the places where patches meet must rise from 0 to 1."));
    }
  return true;
}

static bool
read_points (DkScanner *scanner, DkNet *net, GError **error)
{
  int count = dk_net_count_points (net);

  for (int i = 0; i < 2 * count; i++)
    {
      double *number = i % 2 == 0 ? &net->points[i / 2].x : &net->points[i / 2].y;

      if (!has_more (scanner))
        return dk_scanner_fail (scanner, error, _ ("there are %d points, and there should be %d."),
                                i / 2, count);
      if (!dk_scanner_read_number (scanner, number, error))
        return false;
      if (fabs (*number) > FARTHEST)
        return dk_scanner_fail (scanner, error,
                                _ ("point %d is too far away. The layer runs from 0 to 1."),
                                i / 2 + 1);
    }
  if (has_more (scanner))
    return dk_scanner_fail (scanner, error,
                            _ ("there are more than %d numbers. Decimals take a point, not a "
                               "comma."),
                            2 * count);

  for (int i = 0; i < 4 && net->counts[0] == 0; i++)
    if (!(weigh_corner (net->points, i) * weigh_corner (net->points, 0) > 0))
      return dk_scanner_fail (scanner, error,
                              _ ("the corners must go round a shape with no dent."));
  return true;
}

DkNet *
dk_net_parse (const char *text, GError **error)
{
  DkScanner scanner = dk_scanner_new (_ ("Net"), text != NULL ? text : "");
  int counts[2] = { 0, 0 };

  if (!dk_scanner_next_line (&scanner))
    return dk_net_new (1, 1);

  if (dk_scanner_accept (&scanner, "patches"))
    {
      for (int axis = 0; axis < 2; axis++)
        if (!dk_scanner_read_integer (&scanner, 1, DK_MAX_NET_PATCHES, &counts[axis], error))
          return NULL;
    }
  else if (!dk_scanner_accept (&scanner, "corners"))
    {
      dk_scanner_fail (&scanner, error,
                       _ ("a net starts with “patches” and two counts, or with “corners”."));
      return NULL;
    }

  g_autoptr (DkNet) net = dk_net_new (counts[0], counts[1]);

  if (!read_knots (&scanner, net, 0, error) || !read_knots (&scanner, net, 1, error)
      || !read_points (&scanner, net, error))
    return NULL;
  return g_steal_pointer (&net);
}

void
dk_net_free (DkNet *net)
{
  g_free (net);
}

int
dk_net_count_patches (const DkNet *net, DkAxis axis)
{
  return net->counts[axis];
}

DkPoint *
dk_net_get_points (DkNet *net, int *n_points)
{
  *n_points = dk_net_count_points (net);
  return net->points;
}
