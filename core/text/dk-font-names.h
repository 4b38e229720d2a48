/* The installed fonts by every name that a document may call them: the family's in any language, a
 * face's full or PostScript name, or that of a font which they were drawn to replace. */
#pragma once

#include <pango/pango.h>
#include <stdbool.h>

typedef struct
{
  const char *family; /* NULL if there is no such font */
  int weight;         /* 0 unless the name is that of one face */
  PangoStyle slant;
  PangoStretch stretch;
} DkFontName;

typedef struct DkFontNames DkFontNames;

DkFontNames *dk_font_names_new (void);
void dk_font_names_free (DkFontNames *names);

/* The family lives as long as @names. */
DkFontName dk_font_names_find (DkFontNames *names, const char *name);

/* Whether @name, such as "serif", stands for whichever font the system has for that. */
bool dk_font_name_is_generic (const char *name);

/* Whether the font of this @name is without serifs, or is one that nothing is known of. */
bool dk_font_name_is_sans (const char *name);

static inline double
dk_font_stretch_to_percent (int stretch)
{
  return (double[]) { 50, 62.5, 75, 87.5, 100, 112.5, 125, 150, 200 }[stretch];
}
