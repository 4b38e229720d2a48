/* Outlines made of lines and curves.
 *
 * Building a path cannot fail: a coordinate that is not finite, or a lack of
 * memory, is reported by the scene that the path is added to.  Drawing with
 * no current point starts a subpath at the first point given.
 */
#pragma once

#include <deckle/dk-matrix.h>

G_BEGIN_DECLS

/** An outline of lines and curves. */
typedef struct DkPath DkPath;

typedef enum
{
  DK_FILL_RULE_NONZERO,
  DK_FILL_RULE_EVEN_ODD,
} DkFillRule;

/** The steps that a path is stored as.  Quadratics and arcs become cubics. */
typedef enum
{
  DK_VERB_MOVE,  /* has one point */
  DK_VERB_LINE,  /* has one point */
  DK_VERB_CUBIC, /* has two control points, and then its end */
  DK_VERB_CLOSE, /* has none */
} DkVerb;

typedef void (*DkPathFunc) (DkVerb verb, const DkPoint *points, gpointer data);

/** An empty path, which the caller frees. */
DK_API DkPath *dk_path_new (void);

/** Frees @path, which may be NULL. */
DK_API void dk_path_free (DkPath *path);

/** Starts a subpath at @to. */
DK_API void dk_path_move_to (DkPath *path, DkPoint to);

/** Adds a straight line from the current point. */
DK_API void dk_path_line_to (DkPath *path, DkPoint to);

/** Adds a quadratic Bézier curve from the current point. */
DK_API void dk_path_quadratic_to (DkPath *path, DkPoint control, DkPoint to);

/** Adds a cubic Bézier curve from the current point, by two control points. */
DK_API void dk_path_cubic_to (DkPath *path, DkPoint first, DkPoint second, DkPoint to);

/** Adds part of an ellipse, joined to an open subpath by a line.  Angles are
 * degrees from the x axis towards the y axis; @sweep is held to one turn.
 */
DK_API void dk_path_arc (DkPath *path, DkPoint center, DkPoint radii, double start, double sweep);

/** Joins the subpath's end to its start. */
DK_API void dk_path_close (DkPath *path);

/** Adds @box with rounded corners, as one closed subpath that runs clockwise on the screen. */
DK_API void dk_path_add_rectangle (DkPath *path, DkBox box, double corner_radius);

/** Adds the ellipse that fills @box, as one closed subpath that runs clockwise on the screen. */
DK_API void dk_path_add_ellipse (DkPath *path, DkBox box);

/** Appends the subpaths of @other, moved by @matrix. */
DK_API void dk_path_add_path (DkPath *path, const DkPath *other, DkMatrix matrix);

/** A copy of @path, moved by @matrix. */
DK_API DkPath *dk_path_new_transformed (const DkPath *path, DkMatrix matrix);

/** A path of few curves and lines that stays within @tolerance of @path, and has its corners.
 * Every subpath is taken as closed. */
DK_API DkPath *dk_path_new_fitted (const DkPath *path, double tolerance, GError **error);

/** A smooth curve through @count @points, which are at least one. */
DK_API void dk_path_add_curve_through (DkPath *path, const DkPoint *points, int count);

/** As in SVG, with only M, L, C and Z, and each number rounded to a multiple of @step.  The caller
 * frees the text. */
DK_API char *dk_path_to_text (const DkPath *path, double step);

/** Reads what dk_path_to_text() writes. */
DK_API DkPath *dk_path_parse (const char *text, GError **error);

/** The box round all points, control points included. */
DK_API DkBox dk_path_get_bounds (const DkPath *path);

/** Calls @visit for each step in turn.  Every subpath starts with a move. */
DK_API void dk_path_foreach (const DkPath *path, DkPathFunc visit, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkPath, dk_path_free)

G_END_DECLS
