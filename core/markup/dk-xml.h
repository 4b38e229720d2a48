/* An XML document as a tree of elements.  Nothing outside the given bytes is ever read. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#include "base/dk-arena.h"

typedef enum
{
  DK_NAMESPACE_SVG, /* also for elements that have none */
  DK_NAMESPACE_HTML,
  DK_NAMESPACE_INCLUDE,
  DK_NAMESPACE_OTHER,
} DkNamespace;

/* A name in a known namespace has its usual prefix, whatever the file calls it. */
typedef struct
{
  const char *name;
  const char *value;
} DkAttribute;

typedef struct DkElement DkElement;

struct DkElement
{
  const char *name; /* empty for character data */
  const char *text; /* NULL except for character data */
  DkNamespace space;
  int line;
  DkAttribute *attributes;
  int n_attributes;
  int position;   /* among its parent's elements, from 1 */
  int n_elements; /* among its children */
  DkElement *parent;
  DkElement *first_child;
  DkElement *previous;
  DkElement *next;
  void *notes; /* the caller's own */
};

typedef struct
{
  DkElement *root;
  int n_elements;
  GPtrArray *style_sheets;     /* the content of each xml-stylesheet instruction */
  GPtrArray *skipped_entities; /* the names of external ones */
} DkXml;

/* The elements live in @arena.  @name is the file's, for messages. */
bool dk_xml_parse (DkXml *xml,
                   GBytes *bytes,
                   const char *name,
                   DkArena *arena,
                   GCancellable *cancellable,
                   GError **error);
void dk_xml_clear (DkXml *xml);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkXml, dk_xml_clear)

/* NULL if there is no such attribute. */
const char *dk_element_get (const DkElement *element, const char *name);

/* Whether @element is the SVG element of this @name.  It may be NULL. */
bool dk_element_is (const DkElement *element, const char *name);
bool dk_element_has (const DkElement *element, const char *name, const char *value);

/* The element after @element in the file's order, or NULL at the end of @root. */
DkElement *dk_element_get_following (const DkElement *element, const DkElement *root);
