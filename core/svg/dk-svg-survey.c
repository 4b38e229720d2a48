#include "svg/dk-svg-survey.h"

#include "base/dk-failure.h"
#include "svg/dk-svg-signs.h"
#include "svg/dk-svg-values.h"

enum
{
  SMALL_FILE = 1 << 20,
  FIRST_SIDE = 16,
};

typedef struct
{
  double reach;
  double n_dashes;
} Findings;

/* To measure a stroke, cairo walks every dash, on the page or off it.  An endless dash and gap in
 * front of each pattern spare it that, and the pattern still comes through the cascade to be
 * counted. Returns NULL if there is no pattern.
 */
static GBytes *
hold_back_dashes (GBytes *bytes)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  g_autoptr (GRegex) regex =
    g_regex_new ("stroke-dasharray\\s*(:|=\\s*[\"'])\\s*(?=[0-9.+&])",
                 G_REGEX_RAW | G_REGEX_OPTIMIZE, G_REGEX_MATCH_DEFAULT, NULL);

  if (size == 0
      || !g_regex_match_full (regex, text, (gssize) size, 0, G_REGEX_MATCH_DEFAULT, NULL, NULL))
    return NULL;

  char *changed =
    g_regex_replace (regex, text, (gssize) size, 0, "\\0 1e9 1e9 ", G_REGEX_MATCH_DEFAULT, NULL);

  return changed != NULL ? g_bytes_new_take (changed, strlen (changed)) : NULL;
}

/* Along the control points, so a little too long on curves. */
static double
estimate_length (const DkPath *path)
{
  DkPathView rest = dk_path_get_view (path);
  DkPathView subpath;
  double length = 0;

  while (dk_path_view_take_subpath (&rest, &subpath))
    {
      const DkPoint *points = subpath.points;

      for (int i = 1; i < subpath.n_points; i++)
        length += dk_point_distance (points[i - 1], points[i]);
      if (subpath.verbs[subpath.n_verbs - 1] == DK_VERB_CLOSE)
        length += dk_point_distance (points[subpath.n_points - 1], points[0]);
    }
  return length;
}

static double
count_dashes (const DkElement *element, const DkPath *path)
{
  DkStroke stroke = dk_svg_get_stroke (element);
  g_autofree const double *dashes = stroke.dashes;
  double sum = 0;

  /* After the endless pair, every other length is a dash. */
  for (int i = 2; i < stroke.n_dashes; i++)
    sum += dashes[i];
  return sum > 0 ? estimate_length (path) / sum * (stroke.n_dashes - 2) / 2 : 0;
}

static double
find_farthest (const DkElement *element, const DkPath *path)
{
  DkMatrix matrix = dk_matrix_identity ();
  DkBox box = dk_path_get_bounds (path);

  dk_svg_get_matrix (element, "transform", &matrix);

  /* Cairo writes a matrix under 1e-18 as zeros.  What still has a size then is far enough. */
  box = dk_matrix_get_stretch (&matrix) > 0
          ? dk_box_transform (box, &matrix)
          : (DkBox) { 0, 0, box.right - box.left, box.bottom - box.top };
  return dk_max (dk_max (-box.left, -box.top), dk_max (box.right, box.bottom));
}

/* Adds to @findings from a copy whose page is @side long. */
static void
survey_copy (const DkSvgDocument *svg, double side, Findings *findings)
{
  double scale = side / dk_max (svg->size.x, svg->size.y);
  g_autoptr (DkPath) path = dk_path_new ();
  g_auto (DkXml) xml = { 0 };

  if (!dk_svg_lower (svg, dk_point_scale (svg->size, scale), 1, &xml, NULL))
    return;

  for (const DkElement *element = xml.top.first_child; element != NULL;
       element = dk_element_walk (element))
    {
      if (!dk_element_is (element, "path") || dk_element_is (element->parent, "clipPath")
          || !dk_svg_get_path (element, path) || path->points.length == 0)
        continue;

      double farthest = find_farthest (element, path);

      /* Anything nearer is lost in cairo's rounding. */
      if (farthest > 1)
        findings->reach = dk_max (findings->reach, farthest / scale);
      findings->n_dashes += count_dashes (element, path);
    }
}

static void
set_style (const DkSvgDocument *svg, const char *style)
{
  rsvg_handle_set_stylesheet (svg->handle, (const guint8 *) style, strlen (style), NULL);
}

/* librsvg silently leaves out a path that passes cairo's range, so paths are
 * measured in ever smaller copies.  Only a file with long numbers needs many. */
bool
dk_svg_survey (const DkSvgDocument *svg, GBytes *bytes, double *reach, GError **error)
{
  static const char undashed[] = "* { stroke-dasharray: none !important }";
  /* A long thin shape loses its area in a small copy, and cairo would drop it. */
  static const char stroked[] = "* { stroke-dasharray: none !important; stroke: red !important; "
                                "stroke-width: 1 !important; vector-effect: non-scaling-stroke "
                                "!important }";

  g_autoptr (GBytes) dashed = hold_back_dashes (bytes);
  int digits = dk_svg_count_most_digits (bytes);
  int n_copies = digits >= 8 ? 6 : 1;
  Findings findings = { 0 };

  *reach = 0;
  if (dashed == NULL && digits < 5 && g_bytes_get_size (bytes) >= SMALL_FILE)
    return true;

  g_autoptr (GObject) handle =
    G_OBJECT (dk_svg_parse (dashed != NULL ? dashed : bytes, NULL, NULL));
  DkSvgDocument copy = { RSVG_HANDLE (handle), svg->name, svg->size };

  if (handle == NULL)
    return true;

  /* A pattern can escape the search, as in UTF-16. */
  if (dashed == NULL)
    set_style (&copy, undashed);

  for (int i = 0; i < n_copies; i++)
    {
      if (i == 1)
        set_style (&copy, stroked);
      survey_copy (&copy, ldexp (FIRST_SIDE, -20 * i), &findings);
    }
  *reach = findings.reach;
  return findings.n_dashes <= DK_MAX_SVG_DASHES
         || dk_fail (error, DK_ERROR_LIMIT, _ ("“%s” has more than %d dashes. Make them longer."),
                     svg->name, DK_MAX_SVG_DASHES);
}
