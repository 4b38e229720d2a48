/* A drawing or a model together with all that it links to, so that it can be kept elsewhere.
 *
 * A bundle is a GVariant of DK_BUNDLE_TYPE: a name and the bytes of each file, with the main one
 * first.  Its files have lost their editors' metadata, and their links name no folders.
 */
#pragma once

#include <deckle/dk-error.h>
#include <gio/gio.h>

G_BEGIN_DECLS

/** The type of a bundle's GVariant. */
#define DK_BUNDLE_TYPE G_VARIANT_TYPE ("a(say)")

/** Where a drawing or a model is read from. */
typedef struct
{
  GFile *file;
  GFile *link_folder; /* into which the file's links may also reach; may be NULL */
  GVariant *bundle;   /* if set, nothing else is read, and the file only gives the name */
} DkFileSource;

G_END_DECLS
