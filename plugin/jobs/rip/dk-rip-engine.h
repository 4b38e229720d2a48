/* Rip's options, and the effect that they give. */
#pragma once

#include "render/dk-job-call.h"

extern const DkJobEngine dk_rip_engine;

/* Of DkPointList; NULL if the text of the lines cannot be read. */
const GPtrArray *dk_rip_engine_get_lines (const DkJobCall *call);

/* The text of an array of DkPointList, in a picture that is @factor times as large. */
char *dk_rip_lines_to_text (const GPtrArray *lines, double factor);

/* In whole pixels: how far the call moves a @part, which counts from 1, beyond the gap. */
DkPoint dk_rip_engine_get_shift (const DkJobCall *call, int part, int n_parts);

/* Those of the lines that Deckle chooses.  May be NULL. */
const DkPointList *dk_rip_engine_get_line_shifts (const DkJobCall *call);
