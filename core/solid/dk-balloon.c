/* Finite elements with cotangent weights.  A mirror shows every flaw, so a quadratic is then fitted
 * round each point.  That gives the gradient, and loads with which a second solution is exact for
 * quadratics, however uneven the triangles are. */
#include "solid/dk-balloon.h"

/* A long strip has 1. */
#define MOST_SADDLE 2.0

enum
{
  MOST_ROUNDS = 2000,
  MOST_NEIGHBORS = 48,
  TERMS = 4,
};

typedef struct
{
  int to;
  double weight;
} Tie;

/* Each point has a tie to the other two corners of each of its triangles. */
typedef struct
{
  const DkFace *face;
  int count;
  int *starts;
  Tie *ties;
  double *diagonal;
  GCancellable *cancellable;
} System;

static void
system_clear (System *system)
{
  g_free (system->starts);
  g_free (system->ties);
  g_free (system->diagonal);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (System, system_clear)

static DkPoint
get_way (const DkFace *face, int from, int to)
{
  return dk_point_subtract (face->points.items[to].point, face->points.items[from].point);
}

/* Sets the ties, and the @loads of the inner points. */
static void
assemble (System *system, double *loads)
{
  const DkFace *face = system->face;

  for (int i = 0; i < 3 * face->triangles.length; i++)
    system->starts[face->triangles.items[i / 3].corners[i % 3] + 2] += 2;
  for (int i = 0; i < system->count; i++)
    system->starts[i + 2] += system->starts[i + 1];
  for (int i = 0; i < 3 * face->triangles.length; i++)
    {
      const int *corners = face->triangles.items[i / 3].corners;
      int ends[] = { corners[(i + 1) % 3], corners[(i + 2) % 3] };
      DkPoint first = get_way (face, corners[i % 3], ends[0]);
      DkPoint second = get_way (face, corners[i % 3], ends[1]);
      double area = dk_max (dk_point_cross (first, second), 1e-9) / 2;
      double weight = dk_point_dot (first, second) / (4 * area);

      loads[corners[i % 3]] += face->points.items[corners[i % 3]].depth > 0 ? 4 * area / 3 : 0;
      for (int k = 0; k < 2; k++)
        {
          system->ties[system->starts[ends[k] + 1]++] = (Tie) { ends[!k], weight };
          system->diagonal[ends[k]] += weight;
        }
    }
}

/* Sets @result to the system times @values, and returns the product of the two. */
static double
multiply (const System *system, const double *values, double *result)
{
  double product = 0;

  for (int i = 0; i < system->count; i++)
    {
      double sum = 0;

      for (int k = system->starts[i];
           k < system->starts[i + 1] && system->face->points.items[i].depth > 0; k++)
        sum += system->ties[k].weight * (values[i] - values[system->ties[k].to]);
      result[i] = sum;
      product += sum * values[i];
    }
  return product;
}

static double
precondition (const System *system, int index, double residue)
{
  return system->diagonal[index] > 0 ? residue / system->diagonal[index] : 0;
}

/* Adds to @result, by conjugate gradients.  @room has the loads first, and holds three arrays. */
static void
solve (const System *system, double precision, double *room, DkVector *result)
{
  double *residues = room;
  double *steps = residues + system->count;
  double *changes = steps + system->count;
  double first = 0;

  for (int i = 0; i < system->count; i++)
    {
      steps[i] = precondition (system, i, residues[i]);
      first += steps[i] * residues[i];
    }

  double size = first;

  for (int round = 0; round < MOST_ROUNDS && size > precision * precision * first; round++)
    {
      double product = multiply (system, steps, changes);
      double last = size;

      if (!(product > 0) || g_cancellable_is_cancelled (system->cancellable))
        break;
      size = 0;
      for (int i = 0; i < system->count; i++)
        {
          result[i].z += last / product * steps[i];
          residues[i] -= last / product * changes[i];
          size += residues[i] * precondition (system, i, residues[i]);
        }
      for (int i = 0; i < system->count; i++)
        steps[i] = precondition (system, i, residues[i]) + size / last * steps[i];
    }
}

/* Lists the points within two edges of @own, and marks them in @seen. */
static int
list_neighbors (const System *system, int own, int *seen, int *neighbors)
{
  int count = 1;

  neighbors[0] = own;
  seen[own] = own + 1;
  for (int next = 0, end = 1; next < end; next++)
    {
      int from = neighbors[next];

      for (int k = system->starts[from]; k < system->starts[from + 1] && count < MOST_NEIGHBORS;
           k++)
        if (seen[system->ties[k].to] != own + 1)
          {
            seen[system->ties[k].to] = own + 1;
            neighbors[count++] = system->ties[k].to;
          }
      end = next == 0 ? count : end;
    }
  return count;
}

/* Round any point, the solution is -|x|² plus a function with no Laplacian.  This fits that one's
 * four lowest terms by least squares: the factors of x² - y², 2xy, x and y. */
static void
fit (const DkFace *face,
     const DkVector *values,
     const int *neighbors,
     int count,
     double factors[TERMS])
{
  double sums[TERMS][TERMS + 1] = { { 0 } };
  double scale = 0;

  for (int i = 1; i < count; i++)
    scale += dk_point_length (get_way (face, neighbors[0], neighbors[i])) / (count - 1);
  for (int i = 1; i < count; i++)
    {
      DkPoint way = dk_point_scale (get_way (face, neighbors[0], neighbors[i]), 1 / scale);
      double square = dk_point_dot (way, way);
      double weight = 1 / ((0.1 + square) * (0.1 + square));
      double terms[] = { way.x * way.x - way.y * way.y, 2 * way.x * way.y, way.x, way.y,
                         values[neighbors[i]].z - values[neighbors[0]].z + square * scale * scale };

      for (int row = 0; row < TERMS; row++)
        for (int column = 0; column <= TERMS; column++)
          sums[row][column] += weight * terms[row] * terms[column];
    }
  for (int row = 0; row < TERMS; row++)
    sums[row][row] += 1e-6;
  for (int row = 0; row + 1 < TERMS; row++)
    for (int below = row + 1; below < TERMS; below++)
      for (int column = TERMS; column >= row; column--)
        sums[below][column] -= sums[row][column] * sums[below][row] / sums[row][row];
  for (int row = TERMS - 1; row >= 0; row--)
    {
      factors[row] = sums[row][TERMS];
      for (int column = row + 1; column < TERMS; column++)
        factors[row] -= sums[row][column] * factors[column];
      factors[row] /= sums[row][row];
    }
  for (int i = 0; i < TERMS; i++)
    factors[i] /= i < 2 ? scale * scale : scale;
}

/* Sets the gradients, and @residues to what the values lack of following the fitted quadratics. */
static void
fit_all (const System *system, DkVector *values, int *seen, double *residues)
{
  memset (seen, 0, (gsize) system->count * sizeof *seen);
  for (int i = 0; i < system->count; i++)
    {
      int neighbors[MOST_NEIGHBORS];
      int found =
        system->face->points.items[i].depth > 0 ? list_neighbors (system, i, seen, neighbors) : 0;
      double factors[TERMS] = { 0 };

      if (found > 1)
        fit (system->face, values, neighbors, found, factors);
      values[i].x = factors[2];
      values[i].y = factors[3];
      residues[i] = 0;

      /* At a reflex corner the solution is no quadratic, and the fit runs wild. */
      double share = 1 / dk_max (hypot (factors[0], factors[1]) / MOST_SADDLE, 1);

      for (int k = system->starts[i]; k < system->starts[i + 1] && found > 1; k++)
        {
          DkPoint way = get_way (system->face, i, system->ties[k].to);
          double saddle =
            factors[0] * (way.x * way.x - way.y * way.y) + factors[1] * 2 * way.x * way.y;

          residues[i] += system->ties[k].weight
                         * (dk_point_dot (way, way) - share * saddle + values[system->ties[k].to].z
                            - values[i].z);
        }
    }
}

DkVector *
dk_balloon_inflate (const DkFace *face, GCancellable *cancellable)
{
  gsize count = (gsize) face->points.length;
  g_auto (System) system = { face,
                             face->points.length,
                             g_try_new0 (int, count + 2),
                             g_try_new0 (Tie, 6 * (gsize) face->triangles.length + 1),
                             g_try_new0 (double, count),
                             cancellable };
  g_autofree double *room = g_try_new0 (double, 3 * count);
  g_autofree int *seen = g_try_new0 (int, count);
  g_autofree DkVector *values = g_try_new0 (DkVector, count);

  if (system.starts == NULL || system.ties == NULL || system.diagonal == NULL || room == NULL
      || seen == NULL || values == NULL)
    return NULL;
  assemble (&system, room);
  solve (&system, 1e-3, room, values);
  fit_all (&system, values, seen, room);
  solve (&system, 1e-2, room, values);
  fit_all (&system, values, seen, room);
  return g_steal_pointer (&values);
}
