/* Has GIMP composite what a render could not, in a small image of its own. */
#pragma once

#include <libgimp/gimp.h>

#include "preview/dk-preview-render.h"

/* @spare is that image, which is made when it is first needed, and which the caller deletes. */
void dk_gimp_composite_finish (DkPreviewRender *render, GimpImage **spare);
