#include "warp/dk-envelope.h"

#include "options/dk-options-private.h"
#include "warp/dk-cloth.h"

#define FIT_TOLERANCE 0.5

enum
{
  FIT_PROBES = 25,
  MAX_FIT_PATCHES = 8,
  MOST_REPEATS = 2000,
};

static double
get_wrap (const DkWarpSettings *settings)
{
  return fabs (settings->bend) / 100 * settings->wrap_angle * DK_RADIANS_PER_DEGREE;
}

static DkMatrix
get_placement (const DkWarpSettings *settings, DkPoint size)
{
  double factor = settings->scale / 100;
  DkMatrix matrix =
    dk_matrix_multiply (dk_matrix_scaling (factor * size.x,
                                           factor * settings->stretch / 100 * size.y),
                        dk_matrix_translation (-0.5, -0.5));

  matrix = dk_matrix_multiply (dk_matrix_rotation (settings->rotation), matrix);
  return dk_matrix_multiply ((DkMatrix) { 1 / size.x, 0, 0, 1 / size.y,
                                          0.5 + settings->offset_x / size.x,
                                          0.5 + settings->offset_y / size.y },
                             matrix);
}

static bool
follow_curves (DkEnvelope *envelope, GError **error)
{
  const DkWarpSettings *settings = &envelope->settings;
  g_autoptr (DkPath) curves = dk_path_new ();
  double scale = settings->ribbon_height / 100;

  if (settings->curves != NULL)
    dk_path_add_path (curves, settings->curves,
                      dk_matrix_scaling (envelope->size.x, envelope->size.y));
  if (!dk_path_check (curves, error))
    return false;
  if (settings->preset == DK_WARP_BETWEEN)
    return dk_span_init_between (&envelope->span, curves, false, error);

  /* The inner side of a tighter corner would fold. */
  if (!dk_guide_init_first (&envelope->ribbon, curves, false, 0.55 * scale * envelope->size.y,
                            error))
    return false;
  if (!settings->repeat)
    return true;

  double repeats = dk_max (round (envelope->ribbon.ruler.length / (scale * envelope->size.x)), 1);

  envelope->repeats = (int) dk_min (repeats, MOST_REPEATS);
  return repeats <= MOST_REPEATS
         || dk_fail (error, DK_ERROR_LIMIT,
                     _ ("The layer would be repeated more than %d times. Use a wider one."),
                     MOST_REPEATS);
}

bool
dk_envelope_init (DkEnvelope *envelope,
                  const DkWarpSettings *settings,
                  DkBox bounds,
                  GError **error)
{
  DkPoint size = dk_box_size (bounds);

  *envelope =
    (DkEnvelope) { *settings,   size, NULL, { 0, 0, 1, 1 }, .corner = { bounds.left, bounds.top },
                   .repeats = 1 };
  if (!dk_options_check (dk_warp_get_options (), settings, error))
    return false;

  envelope->is_placed = settings->offset_x != 0 || settings->offset_y != 0 || settings->scale != 100
                        || settings->stretch != 100 || settings->rotation != 0;
  envelope->placement = get_placement (settings, size);
  envelope->curls = settings->preset == DK_WARP_PAGE_CURL && fabs (settings->bend) > 1e-4;
  envelope->curl = dk_page_curl_new (settings, size);

  if (settings->preset == DK_WARP_CYLINDER && get_wrap (settings) > G_PI)
    {
      double hidden = (1 - G_PI / get_wrap (settings)) / 2;

      envelope->seen = settings->orientation == DK_ORIENTATION_HORIZONTAL
                         ? (DkBox) { hidden, 0, 1 - hidden, 1 }
                         : (DkBox) { 0, hidden, 1, 1 - hidden };
    }
  if (settings->preset == DK_WARP_CUP)
    {
      if (!dk_cup_init (&envelope->cup, settings, bounds, error))
        return false;
      envelope->seen = dk_cup_get_seen (&envelope->cup);
    }
  if (settings->preset == DK_WARP_CUSTOM)
    envelope->net = settings->net != NULL ? dk_net_copy (settings->net) : dk_net_new (1, 1);
  return !dk_envelope_is_guided (envelope) || follow_curves (envelope, error);
}

void
dk_envelope_clear (DkEnvelope *envelope)
{
  g_clear_pointer (&envelope->net, g_free);
  dk_guide_clear (&envelope->ribbon);
  dk_span_clear (&envelope->span);
}

/* Below, x and y run from -1 to 1, and @aspect is the width over the height. */

/* The inner side keeps its length, and its ends stay level with where they were. */
static DkPoint
map_arc (DkPoint at, double bend, double aspect)
{
  double half_angle = bend * G_PI_2;
  double inner = aspect / half_angle;
  double radius = inner + copysign (1, bend) - at.y;

  return (DkPoint) { radius * sin (at.x * half_angle) / aspect,
                     copysign (1, bend) + inner * cos (half_angle)
                       - radius * cos (at.x * half_angle) };
}

/* The middle line keeps its length, and the whole stays centred.  A picture too tall for the ring
 * is lowered until its inner side just reaches the centre. */
static DkPoint
map_ring (DkPoint at, double bend, double aspect)
{
  double half_angle = bend * G_PI;
  double middle = aspect / half_angle;
  double radius = middle - at.y * dk_min (fabs (middle), 1);

  return (DkPoint) { radius * sin (at.x * half_angle) / aspect,
                     middle * (1 + cos (half_angle)) / 2 - radius * cos (at.x * half_angle) };
}

/* The picture keeps its length round the cylinder.  A negative bend shows the inside. */
static DkPoint
map_cylinder (const DkWarpSettings *settings, DkPoint at, double aspect)
{
  double half_angle = get_wrap (settings) / 2;
  double radius = (1 - settings->taper / 100 * (at.y + 1) / 2) / half_angle;
  double tilt = settings->tilt * DK_RADIANS_PER_DEGREE;

  return (DkPoint) { radius * sin (at.x * half_angle),
                     at.y * cos (tilt)
                       + copysign (1, settings->bend) * aspect * radius
                           * (cos (at.x * half_angle) - 1) * sin (tilt) };
}

/* Cloth does not stretch, so its folds also draw it towards the pole. */
static DkPoint
map_flag (const DkWarpSettings *settings, DkPoint at, double aspect)
{
  double height = settings->bend / 100 * dk_cloth_get_height (settings, at);
  double pull = dk_cloth_get_irregularity (settings)
                * (0.06 * fabs (settings->bend) / 100 * (at.x + 1) + 0.1 * height);

  return (DkPoint) { at.x - pull, at.y + 0.3 * dk_min (aspect, 3) * height };
}

static DkPoint
map_preset (const DkWarpSettings *settings, DkPoint at, double aspect)
{
  DkWarpPreset preset = settings->preset;
  double bend = settings->bend / 100;
  double hump = 1 - at.x * at.x;
  double waist = 1 - at.y * at.y;
  double disc = dk_max (0, 1 - dk_point_dot (at, at));
  double side = preset == DK_WARP_ARC_LOWER || preset == DK_WARP_SHELL_LOWER ? 1 : -1;
  double share = (1 + side * at.y) / 2;

  /* A side that bends inward stops short of the other. */
  double swell =
    bend * hump
    * (bend > 0 ? 0.6 * aspect : dk_min (0.6 * aspect, preset == DK_WARP_BULGE ? 0.9 : 1.8));

  switch (preset)
    {
    case DK_WARP_ARC:
      return map_arc (at, bend, aspect);
    case DK_WARP_RING:
      return map_ring (at, bend, aspect);
    case DK_WARP_ARC_LOWER:
    case DK_WARP_ARC_UPPER:
      return (DkPoint) { at.x, at.y + side * share * swell };
    case DK_WARP_ARCH:
      return (DkPoint) { at.x, at.y - 0.6 * bend * aspect * hump };
    case DK_WARP_BULGE:
      return (DkPoint) { at.x, at.y * (1 + swell) };
    case DK_WARP_SHELL_LOWER:
    case DK_WARP_SHELL_UPPER:
      return (DkPoint) { at.x * (1 + 0.5 * bend * share * share), at.y + side * share * swell };
    case DK_WARP_FLAG:
      return map_flag (settings, at, aspect);
    case DK_WARP_WAVE:
      return (DkPoint) { at.x, at.y + 0.48 * bend * waist * sin (G_PI * settings->waves * at.x) };
    case DK_WARP_FISH:
      return (DkPoint) { at.x, at.y * (1 - 0.8 * bend * sin (G_PI * at.x)) };
    case DK_WARP_RISE:
      return (DkPoint) { at.x, at.y - 0.6 * bend * dk_min (aspect, 3) * sin (G_PI_2 * at.x) };
    case DK_WARP_FISHEYE:
      return dk_point_scale (at, 1 + 0.9 * bend * disc * disc);
    case DK_WARP_INFLATE:
      return (DkPoint) { at.x * (1 + 0.35 * bend * waist), at.y * (1 + 0.35 * bend * hump) };
    case DK_WARP_SQUEEZE:
      return (DkPoint) { at.x * (1 - 0.5 * bend * waist), at.y * (1 + 0.3 * bend * hump) };
    case DK_WARP_TWIST:
      return dk_matrix_apply (dk_matrix_rotation (120 * bend * disc * disc), at);
    default:
      return map_cylinder (settings, at, aspect);
    }
}

static DkPoint
turn_if (bool vertical, DkPoint point)
{
  return vertical ? (DkPoint) { point.y, point.x } : point;
}

DkPoint
dk_envelope_bend (const DkEnvelope *envelope, DkPoint place)
{
  const DkWarpSettings *settings = &envelope->settings;
  bool vertical = settings->orientation == DK_ORIENTATION_VERTICAL;
  DkPoint size = turn_if (vertical, envelope->size);
  DkPoint at = { 2 * place.x - 1, 2 * place.y - 1 };
  DkPoint point = at;

  if (envelope->net != NULL)
    return dk_net_evaluate (envelope->net, place);

  if (dk_envelope_is_guided (envelope))
    {
      point =
        settings->preset == DK_WARP_BETWEEN
          ? dk_span_map (&envelope->span, place)
          : dk_guide_locate (&envelope->ribbon, place.x * envelope->ribbon.ruler.length,
                             (0.5 - place.y) * envelope->size.y * settings->ribbon_height / 100);
      return (DkPoint) { point.x / envelope->size.x, point.y / envelope->size.y };
    }
  if (settings->preset == DK_WARP_CUP)
    {
      point = dk_point_subtract (dk_cup_map (&envelope->cup, place), envelope->corner);
      return (DkPoint) { point.x / envelope->size.x, point.y / envelope->size.y };
    }
  if (settings->preset == DK_WARP_PAGE_CURL)
    {
      point = dk_page_curl_map (&envelope->curl, (DkPoint) { place.x * envelope->size.x,
                                                             place.y * envelope->size.y });
      return envelope->curls ? (DkPoint) { point.x / envelope->size.x, point.y / envelope->size.y }
                             : place;
    }

  /* The arc's radius grows without bound as the bend goes to 0. */
  if (fabs (settings->bend) > 1e-4)
    point = turn_if (vertical, map_preset (settings, turn_if (vertical, at), size.x / size.y));
  return (DkPoint) { (point.x * (1 + settings->vertical_distortion / 100 * at.y) + 1) / 2,
                     (point.y * (1 + settings->horizontal_distortion / 100 * at.x) + 1) / 2 };
}

DkPoint
dk_envelope_place (const DkEnvelope *envelope, DkPoint bent)
{
  return envelope->is_placed ? dk_point_transform (bent, &envelope->placement) : bent;
}

DkPoint
dk_envelope_map (const DkEnvelope *envelope, DkPoint place)
{
  return dk_envelope_place (envelope, dk_envelope_bend (envelope, place));
}

/* Hermite's rule: a node's eight neighbours continue the map's tangents and twist there. */
static DkPoint
fit_point (const DkEnvelope *envelope, const DkNet *net, int column, int row)
{
  const double probe = 1e-3;
  DkPoint node = { dk_net_get_place (net, 0, (column + 1) / 3 * 3),
                   dk_net_get_place (net, 1, (row + 1) / 3 * 3) };
  DkPoint step = dk_point_scale (dk_point_subtract ((DkPoint) { dk_net_get_place (net, 0, column),
                                                                dk_net_get_place (net, 1, row) },
                                                    node),
                                 probe);
  DkPoint rows[2];

  for (int j = 0; j < 2; j++)
    rows[j] =
      dk_point_mix (dk_envelope_map (envelope, (DkPoint) { node.x, node.y + j * step.y }),
                    dk_envelope_map (envelope, (DkPoint) { node.x + step.x, node.y + j * step.y }),
                    1 / probe);
  return dk_point_mix (rows[0], rows[1], 1 / probe);
}

static double
measure_misfit (const DkEnvelope *envelope, const DkNet *net)
{
  double worst = 0;

  for (int j = 0; j <= FIT_PROBES; j++)
    for (int i = 0; i <= FIT_PROBES; i++)
      {
        DkPoint place = { (double) i / FIT_PROBES, (double) j / FIT_PROBES };
        DkPoint error =
          dk_point_subtract (dk_net_evaluate (net, place), dk_envelope_map (envelope, place));

        worst = dk_max (worst, hypot (error.x * envelope->size.x, error.y * envelope->size.y));
      }
  return worst;
}

DkNet *
dk_envelope_to_net (const DkEnvelope *envelope)
{
  static const int sizes[][2] = {
    { 1, 1 }, { 2, 1 }, { 1, 2 }, { 2, 2 }, { 4, 1 }, { 1, 4 },
    { 8, 1 }, { 1, 8 }, { 4, 2 }, { 2, 4 }, { 4, 4 }, { MAX_FIT_PATCHES, MAX_FIT_PATCHES }
  };
  DkNet *net = NULL;

  for (gsize k = 0;
       k < G_N_ELEMENTS (sizes) && (net == NULL || measure_misfit (envelope, net) > FIT_TOLERANCE);
       k++)
    {
      g_free (net);
      net = dk_net_new (sizes[k][0], sizes[k][1]);
      for (int i = 0, width = dk_net_get_width (net); i < dk_net_count_points (net); i++)
        net->points[i] = fit_point (envelope, net, i % width, i / width);
    }
  return net;
}
