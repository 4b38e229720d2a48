/* Lettering on a circle or a path.  Advances are measured half way up the letters, or those would
 * crowd on the inner side of a bend and gape on the outer. */
#include "base/dk-failure.h"
#include "guide/dk-guide.h"
#include "shape/lettering/dk-layouts.h"

/* As shares of the shorter side's half. */
#define USUAL_RADIUS 0.68
#define OUTER_EDGE 0.92

/* Fitted text is no larger than this share of a circle's radius, or of a path's length. */
#define LARGEST_ON_CIRCLE 0.34
#define LARGEST_ON_PATH 0.11

/* The share of its curve that fitted text may take. */
#define FULLNESS 0.94

/* In ems: between the ends of lines that share a loop. */
#define GAP 0.8

/* In pixels. */
#define SMALLEST_SIZE 1.0

enum
{
  BISECTIONS = 24,
};

/* For each DkAlign: the share of a line's width that lies before its anchor. */
static const double alignments[] = { 0, 0.5, 1, 0.5 };

/* One text on one curve. */
typedef struct
{
  const DkLetteringSettings *settings;
  const DkType *type;
  DkGuide guide;
  double scale;  /* pixels for each of the type's units */
  double lift;   /* of the last line's baseline */
  double anchor; /* the distance along the guide that is aligned to */
  double share;  /* of the curve that a line may take */
} Run;

static double
get_baseline (const Run *run, int line)
{
  return run->lift + (run->type->lines.length - 1 - line) * run->type->leading * run->scale;
}

static double
get_middle (const Run *run, int line)
{
  return get_baseline (run, line) + run->type->middle_height * run->scale;
}

static double
measure_line (const Run *run, int index)
{
  const DkTypeLine *line = &run->type->lines.items[index];

  return line->width * run->scale + MAX (line->count - 1, 0) * run->settings->letter_spacing;
}

static double
measure_curve (const Run *run, int line)
{
  return dk_guide_measure_at (&run->guide, get_middle (run, line), run->guide.ruler.length);
}

/* The most that any line takes of the curve. */
static double
measure_fullness (const Run *run)
{
  double most = 0;

  for (int i = 0; i < run->type->lines.length; i++)
    most = dk_max (most, measure_curve (run, i) > 0 ? measure_line (run, i) / measure_curve (run, i)
                                                    : INFINITY);
  return most;
}

/* A letter as it is laid. */
typedef struct
{
  const Run *run;
  double baseline;
  double middle;
  double start; /* along the curve that runs at the middle */
} Seat;

static DkPoint
bend_point (const void *data, DkPoint point)
{
  const Seat *seat = data;
  const Run *run = seat->run;

  return dk_guide_locate (&run->guide,
                          dk_guide_find_at (&run->guide, seat->middle,
                                            seat->start + point.x * run->scale),
                          seat->baseline - point.y * run->scale);
}

static void
add_letter (const Seat *seat, const DkLetter *letter, DkLetters *letters)
{
  const Run *run = seat->run;
  double half = letter->advance * run->scale / 2;

  if (letter->is_joined || run->settings->bend_letters)
    dk_letters_add_bent (letters, letter, &(DkBend) { bend_point, seat, DK_LETTERING_TOLERANCE });
  else
    dk_letters_add_rigid (letters, letter,
                          dk_matrix_multiply (dk_guide_place (&run->guide,
                                                              dk_guide_find_at (&run->guide,
                                                                                seat->middle,
                                                                                seat->start + half),
                                                              half),
                                              (DkMatrix) { run->scale, 0, 0, run->scale, 0,
                                                           -seat->baseline }));
}

static void
add_line (const Run *run, int index, DkLetters *letters)
{
  const DkTypeLine *line = &run->type->lines.items[index];
  Seat seat = { run, get_baseline (run, index), get_middle (run, index) };
  double width = measure_line (run, index);
  double spacing = run->settings->letter_spacing;

  /* Round a whole loop there is a gap after the last letter too, as wide as one between words. */
  if (run->settings->align == DK_ALIGN_SPREAD && line->count > 1)
    {
      bool is_loop = run->guide.closed && run->share == 1;
      double room =
        run->share * measure_curve (run, index)
        - (run->guide.closed ? GAP / 2 * DK_TEXT_EM * run->scale * (is_loop ? 1 : 3) : 0);
      double extra = dk_max (room - width, 0) / (line->count - !is_loop);

      spacing += extra;
      width += extra * (line->count - 1);
    }

  /* The middle of an open curve is that of the one that the letters are measured on. */
  double anchor = run->guide.closed
                    ? dk_guide_measure_at (&run->guide, seat.middle, run->anchor)
                    : dk_guide_measure_at (&run->guide, seat.middle,
                                           dk_guide_find_at (&run->guide, seat.middle,
                                                             alignments[run->settings->align]
                                                               * measure_curve (run, index))
                                             + run->anchor);

  seat.start = anchor - alignments[run->settings->align] * width;
  for (const DkLetter *letter = run->type->letters.items + line->first;
       letter < run->type->letters.items + line->first + line->count; letter++)
    {
      add_letter (&seat, letter, letters);
      seat.start += letter->advance * run->scale + spacing;
    }
}

static void
add_lines (const Run *run, DkLetters *letters)
{
  for (int i = 0; i < run->type->lines.length; i++)
    add_line (run, i, letters);
}

/* The size that is given, or else the largest up to @most that fits.  @try_size sets one in @runs,
 * and returns the share of the curve that it takes. */
static bool
choose_size (Run *runs,
             double most,
             double (*try_size) (Run *runs, double size),
             DkLetteringMetrics *metrics,
             GError **error)
{
  double given = runs->settings->text_size;
  double sizes[] = { 0, most };

  if (given == 0 && try_size (runs, most) <= FULLNESS)
    sizes[0] = most;
  for (int i = 0; i < BISECTIONS && given == 0 && sizes[0] < most; i++)
    {
      double size = (sizes[0] + sizes[1]) / 2;

      sizes[try_size (runs, size) > FULLNESS] = size;
    }
  metrics->text_size = given > 0 ? given : sizes[0];
  if (try_size (runs, metrics->text_size) <= 1 + 1e-9 && (given > 0 || sizes[0] >= SMALLEST_SIZE))
    return true;
  if (given > 0)
    return dk_fail (error, DK_ERROR_INVALID,
                    _ ("The text is too long for its curve. Shorten it, make it smaller, or set "
                       "“Text size” to 0, which fits it."));
  return dk_fail (
    error, DK_ERROR_INVALID,
    _ ("The text is too long for its curve at any size. Shorten it, or make the curve longer."));
}

static double
try_on_path (Run *run, double size)
{
  run->scale = size / DK_TEXT_EM;
  return measure_fullness (run);
}

/* How far a corner is rounded depends on the size, and the size on the length that is left. */
bool
dk_layout_along_path (const DkLettering *lettering,
                      DkLetters *letters,
                      DkLetteringMetrics *metrics,
                      GError **error)
{
  const DkLetteringSettings *settings = lettering->settings;
  Run run = { settings, &lettering->type, .lift = settings->baseline_shift, .share = 1 };
  double radius = 0;
  bool done = true;

  for (int round = 0; round < 2 && done; round++)
    {
      dk_guide_clear (&run.guide);
      done =
        dk_guide_init_first (&run.guide, lettering->curves, settings->flip, radius, error)
        && choose_size (&run, LARGEST_ON_PATH * run.guide.ruler.length / (1 + run.guide.closed),
                        try_on_path, metrics, error);
      radius = done ? dk_max (get_baseline (&run, 0), -run.lift) + metrics->text_size : 0;
    }
  run.anchor = settings->offset
               + (run.guide.closed ? alignments[settings->align] * run.guide.ruler.length : 0);
  if (done)
    add_lines (&run, letters);
  dk_guide_clear (&run.guide);
  return done;
}

void
dk_layout_find_circle (const DkLetteringSettings *settings, DkBox box, DkLetteringMetrics *metrics)
{
  double half = dk_min (dk_box_size (box).x, dk_box_size (box).y) / 2;

  metrics->center =
    settings->center.x != 0 || settings->center.y != 0 ? settings->center : dk_box_center (box);
  metrics->radius = settings->radius;
  if (settings->radius == 0)
    metrics->radius =
      dk_clamp (OUTER_EDGE * half - settings->text_size, half / 4, USUAL_RADIUS * half);
}

/* The lower text hangs from the outer edge of the upper one's capitals, and its further lines go
 * outward. */
static double
try_on_circle (Run *runs, double size)
{
  const DkType *lower = runs[1].type;
  double gaps = runs[0].type->lines.length > 0 && lower->lines.length > 0
                  ? 2 * GAP * size / runs[0].guide.ruler.length
                  : 0;

  runs[0].scale = size / DK_TEXT_EM;
  runs[1].scale = size / DK_TEXT_EM;
  runs[1].lift = -(lower->cap_height + (lower->lines.length - 1) * lower->leading) * runs[1].scale;

  double shares[] = { measure_fullness (&runs[0]), measure_fullness (&runs[1]) };

  for (int i = 0; i < 2; i++)
    runs[i].share = shares[i] / dk_max (shares[0] + shares[1], 1e-9);

  /* Fitted text leaves room between its two lines, but text of a given size may use it all. */
  return shares[0] + shares[1] + (runs->settings->text_size > 0 ? 0 : gaps);
}

bool
dk_layout_round_circle (const DkLettering *lettering,
                        DkLetters *letters,
                        DkLetteringMetrics *metrics,
                        GError **error)
{
  const DkLetteringSettings *settings = lettering->settings;
  g_autoptr (DkPath) circle = dk_path_new ();
  Run runs[] = { { settings, settings->flip ? &lettering->lower_type : &lettering->type },
                 { settings, settings->flip ? &lettering->type : &lettering->lower_type } };

  dk_path_arc (circle, metrics->center, (DkPoint) { metrics->radius, metrics->radius }, -90, 360);
  dk_path_close (circle);

  bool done =
    dk_path_check (circle, error) && dk_guide_init_first (&runs[0].guide, circle, false, 0, error)
    && dk_guide_init_first (&runs[1].guide, circle, true, 0, error)
    && choose_size (runs, LARGEST_ON_CIRCLE * metrics->radius, try_on_circle, metrics, error);

  /* Two lines that start or end at the top and the bottom would run into each other. */
  DkLetteringSettings centered = *settings;

  if (runs[0].type->lines.length > 0 && runs[1].type->lines.length > 0
      && settings->align != DK_ALIGN_SPREAD)
    centered.align = DK_ALIGN_MIDDLE;
  runs[0].anchor = settings->offset;
  runs[1].anchor = G_PI * metrics->radius - settings->offset;
  for (int i = 0; i < 2; i++)
    {
      runs[i].settings = &centered;
      if (done)
        add_lines (&runs[i], letters);
      dk_guide_clear (&runs[i].guide);
    }
  return done;
}

DkPoint
dk_lettering_locate (const DkPath *path, gboolean flip, DkPoint point)
{
  g_return_val_if_fail (path != NULL, point);

  const int probes = 2000;
  g_auto (DkGuide) guide = { 0 };
  double least = INFINITY;
  double nearest = 0;

  if (!dk_guide_init_first (&guide, path, flip, 0, NULL))
    return (DkPoint) { 0, INFINITY };
  for (int i = 0; i <= probes; i++)
    {
      double distance =
        dk_point_distance (point, dk_guide_locate (&guide, guide.ruler.length * i / probes, 0));

      nearest = distance < least ? guide.ruler.length * i / probes : nearest;
      least = dk_min (least, distance);
    }

  DkMatrix place = dk_guide_place (&guide, nearest, 0);
  DkPoint along = { place.xx, place.yx };
  DkPoint offset = dk_point_subtract (point, (DkPoint) { place.x0, place.y0 });

  return (DkPoint) { nearest + dk_point_dot (offset, along), dk_point_cross (offset, along) };
}
