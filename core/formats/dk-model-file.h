/* Models as text.  docs/surface.md describes the formats. */
#pragma once

#include "surface/dk-model.h"

/* Tells the format from the content.  @source names the text in messages. */
DkModel *dk_model_parse (const char *source, const char *text, GError **error);
