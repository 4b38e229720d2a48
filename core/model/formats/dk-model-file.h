/* Models as text: .bpt, Newell and OBJ.  docs/formats.md describes them. */
#pragma once

#include "base/dk-scanner.h"
#include "model/dk-model.h"

/* The text itself tells which format it is in.  @source names it in messages. */
DkModel *dk_model_parse (const char *source, const char *text, GError **error);
