#include "warp/dk-page-curl.h"

#include "base/dk-array.h"

/* In radians: how far the page rolls before it runs straight again, still rising. */
#define LAST_ANGLE (0.9 * G_PI)

/* The eye's height, in sizes of the page. */
#define EYE_HEIGHT 5.0

DkPageCurl
dk_page_curl_new (const DkWarpSettings *settings, DkPoint size)
{
  double angle = settings->curl_direction * DK_RADIANS_PER_DEGREE;
  double side = dk_min (size.x, size.y);
  DkPageCurl curl = { size, { copysign (1, settings->bend) * cos (angle), sin (angle) } };

  /* A side that is lifted evenly must give rows that are exactly straight. */
  curl.direction.x *= fabs (curl.direction.x) > 1e-9;
  curl.direction.y *= fabs (curl.direction.y) > 1e-9;
  curl.first = dk_min (0, size.x * curl.direction.x) + dk_min (0, size.y * curl.direction.y);
  curl.last = dk_max (0, size.x * curl.direction.x) + dk_max (0, size.y * curl.direction.y);
  curl.start = curl.last - fabs (settings->bend) / 100 * 0.7 * (curl.last - curl.first);
  curl.radius =
    dk_min (settings->curl_radius / 100 * side, dk_max ((curl.last - curl.start) / 4.5, 1e-6));
  return curl;
}

double
dk_page_curl_get_angle (const DkPageCurl *curl, DkPoint point)
{
  return dk_clamp ((dk_point_dot (point, curl->direction) - curl->start) / curl->radius, 0,
                   LAST_ANGLE);
}

DkPoint
dk_page_curl_map (const DkPageCurl *curl, DkPoint point)
{
  double lifted = dk_point_dot (point, curl->direction) - curl->start;

  if (lifted <= 0)
    return point;

  double angle = dk_page_curl_get_angle (curl, point);
  double straight = lifted - angle * curl->radius;
  double height = curl->radius * (1 - cos (angle)) + straight * sin (angle);
  DkPoint seen = dk_point_advance (point, curl->direction,
                                   curl->radius * sin (angle) + straight * cos (angle) - lifted);
  DkPoint sideways = dk_point_left (curl->direction);
  DkPoint corner = dk_page_curl_locate (curl, 0.5, 1);

  /* What is nearer the eye looks wider. */
  return dk_point_advance (seen, sideways,
                           dk_point_dot (dk_point_subtract (point, corner), sideways) * height
                             / (EYE_HEIGHT * dk_max (curl->size.x, curl->size.y)));
}

DkPoint
dk_page_curl_locate (const DkPageCurl *curl, double across, double along)
{
  DkPoint sideways = dk_point_left (curl->direction);
  DkPoint base = dk_point_scale (curl->direction, curl->first + along * (curl->last - curl->first));
  double low = -INFINITY;
  double high = INFINITY;

  for (int axis = 0; axis < 2; axis++)
    {
      double slope = axis == 0 ? sideways.x : sideways.y;
      double ends[] = { axis == 0 ? -base.x : -base.y,
                        axis == 0 ? curl->size.x - base.x : curl->size.y - base.y };

      if (slope != 0)
        {
          low = dk_max (low, ends[slope < 0] / slope);
          high = dk_min (high, ends[slope > 0] / slope);
        }
    }
  return dk_point_advance (base, sideways, low + across * (high - low));
}

int
dk_page_curl_list_knots (const DkPageCurl *curl, double knots[DK_MAX_CURL_KNOTS])
{
  double width = fabs (curl->size.x * curl->direction.x);
  double reaches[] = { curl->first + width, curl->last - width, curl->start,
                       curl->start + G_PI_2 * curl->radius,
                       curl->start + LAST_ANGLE * curl->radius };
  int count = 1;

  dk_sort_numbers (reaches, G_N_ELEMENTS (reaches));
  knots[0] = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (reaches); i++)
    {
      double along = (reaches[i] - curl->first) / (curl->last - curl->first);

      if (along > knots[count - 1] + 1e-9 && along < 1 - 1e-9)
        knots[count++] = along;
    }
  knots[count] = 1;
  return count + 1;
}
