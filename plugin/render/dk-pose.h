/* For a job whose result lies on its source: moving and turning the finished picture, and making a
 * cutting line along its edge. */
#pragma once

#include "render/dk-job-run.h"

/* clang-format off */
#define DK_POSE_ROWS \
  { "offset-x", N_ ("Move right"), N_ ("How far the result is moved to the right"), \
    .offset = offsetof (DkJobCall, pose.offset.x), \
    DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), DK_SLIDER (-1000, 1000) }, \
  { "offset-y", N_ ("Move down"), N_ ("How far the result is moved down"), \
    .offset = offsetof (DkJobCall, pose.offset.y), \
    DK_ROW_PIXELS (0, -DK_MAX_CANVAS, DK_MAX_CANVAS), DK_SLIDER (-1000, 1000) }, \
  { "rotation", N_ ("Rotation"), N_ ("Turns the result clockwise, about its middle"), \
    .offset = offsetof (DkJobCall, pose.rotation), DK_ROW_DEGREES (0, -360, 360), \
    DK_SLIDER (-180, 180) }
#define DK_CUTTING_LINE_ROW \
  { "cutting-line", N_ ("Make a cutting line"), \
    N_ ("Also makes a path along the result’s edge, which is renewed whenever the picture is"), \
    .offset = offsetof (DkJobCall, cutting_line), DK_ROW_BOOLEAN (FALSE) }
/* clang-format on */

/* Rows of a dialog's page. */
#define DK_POSE_CONTROLS "offset-x offset-y rotation"

/* Only a result that has a layer of its own can be posed, or have its line renewed. */
DkOptionUse dk_pose_get_option_use (const DkJobCall *call, const char *name, DkOptionUse usual);

bool dk_job_call_is_posed (const DkJobCall *call);

/* Has a shadow keep its direction, however the result is turned. */
void dk_pose_keep_shadow (const DkJobCall *call, DkShadowStyle *shadow);

/* Gives a run that can be posed its placement, for a result that lies at @home. */
bool dk_pose_place (DkJobRun *run, DkBox home, GError **error);

/* Gives a prepared run its placement, and poses its effect. */
bool dk_pose_apply (DkJobRun *run, GError **error);

/* From the source to the canvas, for such a @placement. */
DkMatrix dk_pose_get_matrix (const DkPlacement *placement);

/* A job's `set_placement`, and the part of its `suit_image` that forgets the last result's pose. */
void dk_pose_set_placement (GObject *config, const DkPlacement *placement);
void dk_pose_forget (GObject *config);
