/* Rewrites a document before librsvg sees it.  Linked local files are put
 * inline, so that librsvg opens nothing itself.  What it cannot draw becomes a
 * stand-in: a gradient that the reader recognises, so that order, transforms,
 * clips and CSS colours are still resolved for us. */
#pragma once

#include <gio/gio.h>
#include <libxml/tree.h>

#include "scene/dk-mesh-gradient.h"
#include "scene/dk-scene-private.h"

/* A stand-in's first stop has this colour; its second spells its index. */
#define DK_STAND_IN_MARK 0xdec71e

typedef struct
{
  DkCorner corners[3];
  DkTexture *texture;
  DkMeshGradient *mesh; /* NULL for a triangle */
} DkStandIn;

typedef struct
{
  GArray *stand_ins;
  GPtrArray *warnings; /* about what could not be drawn */
  GHashTable *textures;
  GPtrArray *open_files; /* each is linked from the one before */
  gsize inlined;
  GCancellable *cancellable;
} DkSvgSource;

void dk_svg_source_init (DkSvgSource *source);
void dk_svg_source_clear (DkSvgSource *source);

/* Returns @bytes themselves if they need no change. */
GBytes *dk_svg_source_rewrite (DkSvgSource *source, GFile *file, GBytes *bytes, GError **error);

/* The two kinds of change.  Each leaves other nodes alone. */
bool dk_svg_source_inline_links (DkSvgSource *source, GFile *file, xmlNode *node, GError **error);
bool dk_svg_source_add_stand_in (DkSvgSource *source, GFile *file, xmlNode *node, GError **error);

/* NULL if @link, in @file, is not local. */
GFile *dk_svg_source_resolve (GFile *file, const char *link);

/* Never NULL. */
char *dk_node_get (const xmlNode *node, const char *name);

static inline bool
dk_node_is (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE
         && g_ascii_strcasecmp ((const char *) node->name, name) == 0;
}
