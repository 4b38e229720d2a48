/* Documents, and the local files and data URIs that they link to.  A link that cannot be followed
 * gets a warning and is left out, as in a browser. */
#pragma once

#include "svg/load/dk-svg-reader.h"

struct DkSvgDocument
{
  GFile *file; /* that its links start from */
  char *name;
  DkElement *root;
  GHashTable *ids;
  GHashTable *textures; /* its `texture` elements, by their texid */
  DkStyleSheet *sheet;
  DkSvgReader *reader;
};

/* At most one of these is set. */
typedef struct
{
  DkSvgDocument *document;
  DkTexture *texture;
} DkSvgLinked;

/* The reader owns the document.  @name is for messages. */
DkSvgDocument *dk_svg_document_read (DkSvgReader *reader,
                                     GFile *file,
                                     const char *name,
                                     GBytes *bytes);
void dk_svg_document_free (DkSvgDocument *document);

/* The bytes at @url, or NULL.  They are a new reference, as is @file, from which their own links
 * start. */
GBytes *dk_svg_load_link (DkSvgReader *reader, GFile *base, const char *url, GFile **file);

/* The picture or document at @url, which is read once however often it is asked for. */
const DkSvgLinked *dk_svg_follow_link (DkSvgReader *reader, const DkElement *base, const char *url);
void dk_svg_linked_free (DkSvgLinked *linked);

/* The element that a URL names, or NULL. */
const DkElement *dk_svg_find (DkSvgReader *reader, DkSvgLink url);
DkSvgLink dk_svg_get_href (const DkElement *element);

/* Adds the style sheets that @document holds or links to, and their fonts. */
void dk_svg_document_read_sheets (DkSvgReader *reader,
                                  DkSvgDocument *document,
                                  const GPtrArray *instructions,
                                  const GPtrArray *elements);
