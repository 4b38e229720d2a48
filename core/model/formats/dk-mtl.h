/* The materials of an OBJ file: a colour, an opacity and a picture of each, for each name. */
#pragma once

#include "base/dk-scanner.h"
#include "model/dk-model.h"

typedef struct DkMaterials DkMaterials;

/* A colour with a channel above this runs to 255. */
#define DK_MOST_UNIT_COLOR 2

/* Pictures and warnings go to @model. */
DkMaterials *dk_materials_new (DkModel *model, GCancellable *cancellable);
void dk_materials_free (DkMaterials *materials);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DkMaterials, dk_materials_free)

/* Reads the file or files that an "mtllib" line @names. */
void dk_materials_read (DkMaterials *materials, const char *names);

/* Without @has_places, a face cannot show the material's picture. */
DkFinish dk_materials_find (DkMaterials *materials, const char *name, bool has_places);

/* The file that the link @name in @base means, whether or not it may be read; NULL if there is
 * none. */
GFile *dk_materials_locate (const DkLinkScope *links, GFile *base, const char *name);
