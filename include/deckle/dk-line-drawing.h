/* A model in pen and ink.  docs/reference.md describes each setting. */
#pragma once

#include <deckle/dk-model.h>
#include <deckle/dk-scene.h>
#include <deckle/dk-shading.h>

G_BEGIN_DECLS

typedef enum
{
  DK_HIDDEN_LINES_NONE,
  DK_HIDDEN_LINES_DASHED,
  DK_HIDDEN_LINES_THIN,
} DkHiddenLines;

/** The colour under the ink. */
typedef enum
{
  DK_COLORING_NONE,
  DK_COLORING_FLAT,
  DK_COLORING_TOON,
} DkColoring;

typedef struct
{
  DkTessellation tessellation;
  DkView view;
  double light_azimuth;   /* degrees, as the eye sees them */
  double light_elevation; /* degrees */

  double line_width;    /* pixels; 0 for no inner lines */
  double outline_width; /* pixels; 0 for no outer ones */
  double shortest_line; /* pixels */
  gboolean rounded_edges;
  DkHiddenLines hidden_lines;
  DkColor ink_color;
  double taper;     /* percent of its width that a line loses towards a free end */
  double roughness; /* percent */
  int seed;         /* any number from 0 */

  DkHatchStyle hatching;
  gboolean ground_shadow;

  DkColoring coloring;
  DkColor color;
  gboolean file_colors;
  gboolean paper;
  DkColor paper_color;

  int threads; /* as in the render settings, for finding the lines */
} DkLineDrawingSettings;

/** The recommended settings, from which to start. */
DK_API DkLineDrawingSettings dk_line_drawing_settings_default (void);

/** Describes the members of a DkLineDrawingSettings. */
DK_API const DkOptionTable *dk_line_drawing_get_options (void);

/** Draws @model within @box, and nothing outside it.  @detail is 1, or less for a preview at that
 * scale, which is quicker. */
DK_API DkScene *dk_line_drawing_to_scene (const DkModel *model,
                                          const DkLineDrawingSettings *settings,
                                          DkBox box,
                                          double detail,
                                          GCancellable *cancellable,
                                          GError **error);

/** The middles of the lines that are seen, hatch lines too, as curves within 0.2 px.  Each stroke
 * is one subpath.  The caller frees the path. */
DK_API DkPath *dk_line_drawing_to_path (const DkModel *model,
                                        const DkLineDrawingSettings *settings,
                                        DkBox box,
                                        GCancellable *cancellable,
                                        GError **error);

/** The text of an SVG file that shows @page, with such curves, moved by @matrix, in the groups
 * "hatch", "hidden", "inner" and "outer".  The caller frees it. */
DK_API char *dk_line_drawing_to_svg (const DkModel *model,
                                     const DkLineDrawingSettings *settings,
                                     DkBox box,
                                     DkMatrix matrix,
                                     DkBox page,
                                     GCancellable *cancellable,
                                     GError **error);

G_END_DECLS
