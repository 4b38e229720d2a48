/* Models as text: .bpt, Newell and OBJ.  docs/formats.md describes them. */
#pragma once

#include "base/dk-scanner.h"
#include "surface/dk-model.h"

/* The text itself tells which format it is in.  @source names it in messages. */
DkModel *dk_model_parse (const char *source, const char *text, GError **error);

/* An edited net is a .bpt text whose first line, a comment, keeps the
 * framing of the model that it started from, and a @note on which that was. */
DkModel *dk_model_parse_net (const char *text, GError **error);
char *dk_model_to_net (const DkModel *model, const char *note);

/* With z up, as .bpt files have it. */
char *dk_model_to_bpt (const DkModel *model);
char *dk_shell_to_obj (const DkShell *shell, DkUpAxis up_axis);

bool dk_obj_read (DkScanner *scanner, DkShell *shell, GError **error);
