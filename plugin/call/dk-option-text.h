/* Plain options' values in a key file, for stored results and for users' presets. */
#pragma once

#include "common/dk-section.h"

/* Does nothing for an option that names an object. */
void dk_option_write (const DkOption *option,
                      const void *settings,
                      GKeyFile *file,
                      const char *group);

/* Leaves the value alone if @group lacks it, and returns false if it is wrong.  @strings takes any
 * text. */
bool dk_option_read (const DkOption *option,
                     void *settings,
                     GKeyFile *file,
                     const char *group,
                     GPtrArray *strings);

/* To within the rounding of floats and colours. */
bool dk_option_equal (const DkOption *option, const void *settings, const void *other);

void dk_option_copy (const DkOption *option, const void *from, void *to);

/* Sets a boolean, number or choice to @value, which is as a DkOption's `initial`. */
void dk_option_assign (const DkOption *option, void *settings, double value);
