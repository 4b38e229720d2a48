/* Gives a result another design in the place of its first, or the same one with other pixels. */
#pragma once

#include "image/dk-image-context.h"

/* Whether a result of this @job, with these @arguments, is made from a design that can be swapped.
 */
bool dk_design_can_be_swapped (const DkJob *job, GObject *arguments);

/* Moves the source's pixels and mask so that its box lies at @box. */
void dk_design_place (DkImageContext *context, DkRect box, GeglSamplerType sampler);

/* The same, to the middle of the context's footprint, and as large as fits there. */
void dk_design_fit (DkImageContext *context, const DkJob *job, GeglSamplerType sampler);

/* Has a reopened result made from @design.  @config is NULL if it and the footprint suit that layer
 * already. */
void dk_design_swap (DkImageContext *context, const DkJob *job, GimpLayer *design, GObject *config);

/* Takes the source's pixels from @changed, which is that layer or a copy of it with other words. */
void dk_design_reread (DkImageContext *context, const DkJob *job, GimpLayer *changed);

/* The picture in @file as one layer, in an image of its own that the caller deletes. */
GimpLayer *dk_design_load (GFile *file, GError **error);

/* Copies a @design of another image to just below the context's layer, as a hidden layer. */
GimpLayer *dk_design_bring_in (const DkImageContext *context, GimpLayer *design);
