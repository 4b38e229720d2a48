/* Lettering whose ink fills the stretch between two curves.  Each line has the whole width, and an
 * equal share of the height. */
#include "base/dk-failure.h"
#include "guide/dk-span.h"
#include "shape/lettering/dk-layouts.h"

/* Between two lines, as a share of one's height. */
#define LINE_GAP 0.09

/* In the unit square. */
static const char *const molds[] = {
  [DK_MOLD_HEART] = ("M .5 .2 C .55 .08 .64 0 .76 0 C .9 0 1 .12 1 .29 C 1 .56 .72 .78 .5 1 C .28 "
                     ".78 0 .56 0 .29 C 0 .12 .1 0 .24 0 C .36 0 .45 .08 .5 .2 Z"),
  [DK_MOLD_LENS] = "M 0 .36 C .3 -.12 .7 -.12 1 .36 L 1 .64 C .7 1.12 .3 1.12 0 .64 Z",
  [DK_MOLD_ARCH] = "M 0 .39 C .28 -.13 .72 -.13 1 .39 L 1 1 C .72 .56 .28 .56 0 1 Z",
  [DK_MOLD_DIAMOND] = "M 0 .38 L .5 0 L 1 .38 L 1 .62 L .5 1 L 0 .62 Z",
  [DK_MOLD_WAVE] = "M 0 .173 C .36 -.427 .64 .773 1 .173 L 1 .827 C .64 1.427 .36 .227 0 .827 Z",
  [DK_MOLD_WEDGE] = "M 0 .34 L 1 0 L 1 1 L 0 .66 Z",
};

static bool
init_span (const DkLettering *lettering, DkSpan *span, GError **error)
{
  const DkLetteringSettings *settings = lettering->settings;
  g_autoptr (DkPath) mold = NULL;

  if (settings->layout == DK_LAYOUT_BETWEEN)
    return dk_span_init_between (span, lettering->curves, settings->upright, error);
  if (settings->mold != DK_MOLD_PATH)
    {
      DkMatrix to_box = dk_matrix_from_box (lettering->box);

      mold = settings->mold == DK_MOLD_ELLIPSE ? dk_path_new ()
                                               : dk_path_parse (molds[settings->mold], NULL);
      if (settings->mold == DK_MOLD_ELLIPSE)
        dk_path_add_ellipse (mold, (DkBox) { 0, 0, 1, 1 });
      dk_path_transform (mold, &to_box);
    }
  return dk_span_init_within (span, mold != NULL ? mold : lettering->curves, error);
}

/* A letter as it is laid. */
typedef struct
{
  const DkSpan *span;
  DkMatrix to_square;
} Seat;

static DkPoint
bend_point (const void *data, DkPoint point)
{
  const Seat *seat = data;

  return dk_span_map (seat->span, dk_point_transform (point, &seat->to_square));
}

static DkBox
measure_ink (const DkType *type, const DkTypeLine *line, double spacing)
{
  DkBox ink = DK_BOX_EMPTY;
  double pen = 0;

  for (const DkLetter *letter = type->letters.items + line->first;
       letter < type->letters.items + line->first + line->count; letter++)
    {
      DkBox own = dk_set_text_get_bounds (&letter->ink);

      if (own.left <= own.right)
        ink = dk_box_union (ink, (DkBox) { own.left + pen, own.top, own.right + pen, own.bottom });
      pen += letter->advance + spacing;
    }
  return ink;
}

/* The spacing in the type's units that comes to about @pixels, once the line is @length long. */
static double
convert_spacing (const DkTypeLine *line, double pixels, double length)
{
  return pixels * line->width / dk_max (length - pixels * (line->count - 1), length / 8);
}

static void
add_line (const DkLettering *lettering, const DkSpan *span, int index, DkLetters *letters)
{
  const DkType *type = &lettering->type;
  const DkTypeLine *line = &type->lines.items[index];
  double length = (span->sides[0].ruler.length + span->sides[1].ruler.length) / 2;
  double spacing = convert_spacing (line, lettering->settings->letter_spacing, length);
  double height = 1 / (type->lines.length * (1 + LINE_GAP) - LINE_GAP);
  double top = index * height * (1 + LINE_GAP);
  DkBox ink = measure_ink (type, line, spacing);

  if (!dk_box_has_area (ink))
    return;

  /* Round a loop the last letter must not touch the first. */
  if (span->sides[0].closed)
    ink.right += type->middle_height;

  Seat seat = { span, dk_matrix_between_boxes (ink, (DkBox) { 0, top, 1, top + height }) };

  if (lettering->settings->flip)
    seat.to_square = dk_matrix_multiply ((DkMatrix) { -1, 0, 0, -1, 1, 1 }, seat.to_square);
  for (const DkLetter *letter = type->letters.items + line->first;
       letter < type->letters.items + line->first + line->count; letter++)
    {
      dk_letters_add_bent (letters, letter,
                           &(DkBend) { bend_point, &seat, DK_LETTERING_TOLERANCE });
      seat.to_square =
        dk_matrix_multiply (seat.to_square, dk_matrix_translation (letter->advance + spacing, 0));
    }
}

bool
dk_layout_in_span (const DkLettering *lettering, DkLetters *letters, GError **error)
{
  g_auto (DkSpan) span = { 0 };

  if (!init_span (lettering, &span, error))
    return false;
  for (int i = 0; i < lettering->type.lines.length; i++)
    add_line (lettering, &span, i, letters);
  return true;
}
