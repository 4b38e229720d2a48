/* Each piece is cut where it passes out of sight or leaves the outline.  The bits are then joined
 * twice: first those that share their ends, and, once doubles are gone, those that nearly do. */
#include "linework/dk-contours.h"

#include "base/dk-failure.h"
#include "linework/dk-crossings.h"
#include "linework/dk-fillets.h"
#include "linework/dk-joining.h"
#include "linework/dk-weeding.h"

/* In pixels. */
#define OUTLINE_REACH 0.4 /* a line is outer if nothing lies so far to one side, past its lift */
#define WIDEST_GAP 2.0
#define MOST_LENGTH 2e7 /* of all lines, the hidden ones too */

/* Of a point against a triangle.  This many take some ten seconds. */
#define MOST_TESTS 3e9

typedef struct
{
  const DkSight *sight;
  const DkPiece *piece;
  DkPoint across; /* the piece's direction in the picture, turned to the left */
  bool with_hidden;
} Candidate;

static DkVerdict
judge (const void *data, DkVector position, double t)
{
  const Candidate *candidate = data;
  const DkSight *sight = candidate->sight;
  const DkPiece *piece = candidate->piece;
  DkVector normal = dk_vector_normalize (dk_vector_mix (piece->normals[0], piece->normals[1], t));

  if (!(piece->lift > 0 ? dk_sight_sees_beside (sight, position, normal, piece->lift)
                        : dk_sight_sees (sight, position)))
    return (DkVerdict) { candidate->with_hidden ? DK_LINE_HIDDEN : DK_LINE_NONE, 1 };

  /* Near a cusp a silhouette's direction is erratic, and its normal is not. */
  DkPoint across =
    piece->lift > 0 ? dk_point_normalize ((DkPoint) { normal.x, -normal.y }) : candidate->across;
  DkPoint point = dk_camera_project (sight->camera, position);
  double reach = piece->lift + OUTLINE_REACH;
  bool is_inner =
    dk_occlusion_covers (sight->occlusion, dk_point_advance (point, across, reach))
    && dk_occlusion_covers (sight->occlusion, dk_point_advance (point, across, -reach));

  return (DkVerdict) { is_inner ? DK_LINE_INNER : DK_LINE_OUTER, 1 };
}

static bool
check_work (const DkSight *sight, const DkFeatures *features, GError **error)
{
  const DkOcclusion *grid = sight->occlusion;
  double depth = (double) grid->members.length / (grid->side * grid->side);
  double length = 0;

  for (int i = 0; i < features->pieces.length; i++)
    length += dk_sight_measure (sight, features->pieces.items[i].ends[0],
                                features->pieces.items[i].ends[1]);
  return (length < MOST_LENGTH && length * depth < MOST_TESTS)
         || dk_fail (error, DK_ERROR_LIMIT,
                     _ ("The model has too many lines to draw at this size. Raise the crease "
                        "angle, or make the picture smaller."));
}

static bool
find_edges (DkFeatures *features,
            const DkSight *sight,
            const DkContourSettings *settings,
            GError **error)
{
  g_auto (DkWelds) welds = { 0 };

  return dk_welds_find (&welds, sight->mesh, error)
         && !g_cancellable_set_error_if_cancelled (sight->cancellable, error)
         && dk_features_find (features, sight, &welds, error)
         && (!settings->with_fillets || dk_fillets_find (features, sight->mesh, &welds, error));
}

static bool
trace_pieces (const DkSight *sight,
              const DkContourSettings *settings,
              DkLines *lines,
              GError **error)
{
  g_auto (DkFeatures) features = { 0 };

  if (!find_edges (&features, sight, settings, error)
      || !dk_crossings_find (&features, sight, error) || !check_work (sight, &features, error))
    return false;

  for (int i = 0; i < features.pieces.length; i++)
    {
      const DkPiece *piece = &features.pieces.items[i];
      DkVector ends[] = { piece->ends[0], piece->ends[1] };

      if (g_cancellable_set_error_if_cancelled (sight->cancellable, error))
        return false;
      if (!dk_camera_clip (sight->camera, &ends[0], &ends[1]))
        continue;

      DkPoint along = dk_point_subtract (dk_camera_project (sight->camera, ends[1]),
                                         dk_camera_project (sight->camera, ends[0]));
      Candidate candidate = { sight, piece, dk_point_left (dk_point_normalize (along)),
                              settings->with_hidden };

      dk_sight_trace (sight, &(DkTracer) { judge, &candidate, DK_LONGEST_STEP }, piece->ends[0],
                      piece->ends[1], lines);
    }
  return true;
}

/* A line that runs out of the picture has not ended. */
static void
hold_cut_ends (DkLines *lines, DkBox box)
{
  DK_FOR_EACH (DkLine, line, &lines->lines)
    for (int end = 0; end < 2; end++)
      {
        const DkLinePoint *tip =
          dk_lines_get_points (lines, line) + (end == 0 ? 0 : line->count - 1);

        line->is_free[end] &=
          dk_box_contains (dk_box_grow (box, -DK_SAME_POINT), dk_box_around (&tip->point, 1));
      }
}

bool
dk_contours_find (const DkSight *sight,
                  const DkContourSettings *settings,
                  DkLines *lines,
                  GError **error)
{
  if (!trace_pieces (sight, settings, lines, error) || !dk_lines_join (lines, DK_SAME_POINT, error)
      || !dk_lines_remove_doubles (lines, error) || !dk_lines_join (lines, WIDEST_GAP, error)
      || !dk_lines_remove_specks (lines, settings->shortest, error))
    return false;
  hold_cut_ends (lines, sight->box);
  return true;
}
