/* GIMP's paths, gradients, patterns and fonts, in the core's terms.  Each
 * function returns a new reference, and takes NULL for what is active. */
#pragma once

#include "image/dk-image-context.h"

/* An array of GimpPath, back to front: @chosen, or the edited result's, or the selected ones. */
GPtrArray *dk_resources_list_paths (const DkImageContext *context, GimpPath *chosen);

/* An array of at most one DkPath: the outlines of a @text layer, moved by @matrix. */
GPtrArray *dk_resources_read_text (GimpLayer *text, DkMatrix matrix);

/* An array of one DkPath: the outlines of the source layer's text.  NULL unless it shows just that.
 */
GPtrArray *dk_resources_get_text_paths (DkImageContext *context);

/* Adds the strokes of @path, which is in the job's coordinates, to @target. */
void dk_resources_write_path (const DkImageContext *context, const DkPath *path, GimpPath *target);

/* Has the stored @text stand for @pattern, until another is chosen. */
void dk_resources_keep_pattern (DkImageContext *context, GimpPattern *pattern, const char *text);

/* For a filter to store. */
char *dk_resources_store_pattern (const DkImageContext *context, GimpPattern *pattern);

/* Changes whenever one of these GimpPath is edited. */
char *dk_resources_checksum_paths (const GPtrArray *sources);

/* Has @stops stand for @gradient, until another is chosen. */
void dk_resources_keep_stops (DkImageContext *context, GimpGradient *gradient, GArray *stops);

/* An array of DkPath, back to front.  If none is selected, all are taken. */
GPtrArray *dk_resources_get_paths (DkImageContext *context, GimpPath *path, GError **error);

/* Lets this process find the fonts in GIMP's own folders. */
void dk_resources_load_font_folders (void);

/* As Pango describes a font, by the name under which this process can find just that one. */
char *dk_resources_describe_font (GimpFont *font, GError **error);

/* An array of DkStop. */
GArray *dk_resources_get_stops (DkImageContext *context, GimpGradient *gradient);

DkTexture *dk_resources_get_pattern (DkImageContext *context, GimpPattern *pattern, GError **error);

/* Whether a filter could store the pattern. */
bool dk_resources_pattern_fits_filter (GimpPattern *pattern);

/* The at most two GimpPath that the arguments "path" and "path-2" of @config come to; and those as
 * DkPath. */
GPtrArray *dk_resources_list_pair (const DkImageContext *context, GObject *config);
GPtrArray *dk_resources_read_pair (const DkImageContext *context, GObject *config);
