/* What the jobs that have a DkStrokeStyle know of it. */
#pragma once

#include "render/dk-job.h"

/* Whether @stroke needs the option @name, though the table's conditions say that it is idle. */
bool dk_stroke_style_uses (const DkStrokeStyle *stroke, const char *name);

/* How far the stroke of something in @box can pass that. */
double dk_stroke_style_get_reach (const DkStrokeStyle *stroke, DkBox box);
