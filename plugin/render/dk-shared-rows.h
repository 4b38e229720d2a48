/* The options that several jobs have, as rows for a job's own table.  They describe members of the
 * DkJobCall, so that table's section has the offset 0. */
#pragma once

#include "common/dk-refusal.h"
#include "render/dk-job-call.h"

extern const DkChoice dk_output_choices[];

#define DK_RENDER_SECTION { dk_render_get_options, offsetof (DkJobCall, render) }

#define DK_OUTPUT_BIT(name) DK_WHEN_VALUE (DK_OUTPUT_##name)
#define DK_EDGE_OUTPUTS (DK_OUTPUT_BIT (PATH) | DK_OUTPUT_BIT (SELECTION) | DK_OUTPUT_BIT (MASK))

/* clang-format off */

/* @more has a bit for each output that the job has beside the two layers and the update. */
#define DK_OUTPUT_ROW(usual, more) \
  { "output", N_ ("Output"), N_ ("Where the result goes"), .offset = offsetof (DkJobCall, output), \
    DK_ROW_CHOICE (dk_output_choices), .initial = (usual), \
    .omitted_choices = (DK_OUTPUT_BIT (FILTER) | DK_EDGE_OUTPUTS) & ~(guint32) (more) }

/* For a job that reads the selected layer.  As with GIMP's own filters, a script that names no
 * output changes that layer. */
#define DK_SOURCE_ROWS(more_outputs) \
  DK_OUTPUT_ROW (DK_OUTPUT_LAYER, more_outputs), DK_HIDE_SOURCE_ROW
#define DK_HIDE_SOURCE_ROW \
  { "hide-source", N_ ("Hide the original layer"), \
    N_ ("Hides the layer that the new one is made from, so that the result takes its place"), \
    .offset = offsetof (DkJobCall, hide_source), DK_ROW_BOOLEAN (TRUE) }

#define DK_GROW_CANVAS_ROW(usual) \
  { "grow-canvas", N_ ("Enlarge the canvas to fit"), \
    N_ ("Makes room in the image for what reaches past its edge"), \
    .offset = offsetof (DkJobCall, grow_canvas), DK_ROW_BOOLEAN (usual) }

/* For a job that draws in a box. */
#define DK_PLACEMENT_MEMBER(member, least) \
  .offset = offsetof (DkJobCall, placement.member), DK_ROW_PIXELS (0, least, DK_MAX_CANVAS), \
  DK_SLIDER (0, 2000)
#define DK_DRAWING_ROWS(more_outputs) \
  DK_OUTPUT_ROW (DK_OUTPUT_NEW_LAYER, more_outputs), \
  { "width", N_ ("Width"), \
    N_ ("The width of the drawing’s box; 0 takes a document’s own, or else the selection’s or " \
        "the image’s"), \
    DK_PLACEMENT_MEMBER (width, 0) }, \
  { "height", N_ ("Height"), \
    N_ ("The height of the drawing’s box; 0 takes a document’s own, or else the selection’s or " \
        "the image’s"), \
    DK_PLACEMENT_MEMBER (height, 0) }, \
  { "x", N_ ("Left"), N_ ("Where the box starts in the image"), \
    DK_PLACEMENT_MEMBER (x, -DK_MAX_CANVAS), .when = { { "width", DK_WHEN_SET } } }, \
  { "y", N_ ("Top"), N_ ("Where the box starts in the image"), \
    DK_PLACEMENT_MEMBER (y, -DK_MAX_CANVAS), .when = { { "height", DK_WHEN_SET } } }, \
  { "frame-angle", N_ ("Rotation"), \
    N_ ("Turns the whole drawing clockwise, about the middle of its box"), \
    .offset = offsetof (DkJobCall, placement.angle), DK_ROW_DEGREES (0, -360, 360), \
    DK_SLIDER (-180, 180) }, \
  { "fit-layer", N_ ("Fit the layer to the drawing"), \
    N_ ("Makes the new layer as large as the drawing, rather than as the canvas"), \
    .offset = offsetof (DkJobCall, fit_layer), DK_ROW_BOOLEAN (FALSE) }

#define DK_LINK_FOLDER_ROW \
  { "link-folder", N_ ("Folder for links"), \
    N_ ("The file’s links may reach into this folder, as well as into its own. This is never " \
        "stored"), \
    .kind = DK_OPTION_FOLDER }

/* clang-format on */

/* Rows of a dialog's page. */
#define DK_SHADOW_CONTROLS "shadow-blur shadow-offset shadow-angle shadow-opacity+shadow-color"
#define DK_BOX_CONTROLS "width+height x+y frame-angle"

/* The box that the drawing rows give; along an axis with no size, that of @usual. */
DkBox dk_placement_settings_get_box (const DkPlacementSettings *settings, DkBox usual);

/* Sets the arguments of the placement's rows. */
void dk_drawing_set_placement (GObject *config, const DkPlacement *placement);

/* Has a dialog start from the selection or the image, wherever the last drawing was placed. */
void dk_drawing_forget_placement (GObject *config);

/* The start of @text, on one line. */
char *dk_text_to_layer_name (const char *text);
