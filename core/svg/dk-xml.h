/* XML as a tree of elements; text is dropped. */
#pragma once

#include <stdbool.h>

#include "base/dk-arena.h"

typedef struct DkElement DkElement;

struct DkElement
{
  const char *name;
  const char **attributes; /* names and values in turn, then NULL */
  DkElement *parent;
  DkElement *first_child;
  DkElement *last_child;
  DkElement *next;
};

/* Starts zeroed. */
typedef struct
{
  DkElement top; /* the root is its child */
  GHashTable *ids;
  DkArena arena;
} DkXml;

bool dk_xml_parse (DkXml *xml, const char *text, gsize length, GError **error);
void dk_xml_clear (DkXml *xml);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DkXml, dk_xml_clear)

/* NULL if it is absent. */
const char *dk_element_get (const DkElement *element, const char *name);

static inline bool
dk_element_is (const DkElement *element, const char *name)
{
  return element != NULL && strcmp (element->name, name) == 0;
}

static inline bool
dk_element_has (const DkElement *element, const char *name, const char *value)
{
  return g_strcmp0 (dk_element_get (element, name), value) == 0;
}

/* The element that the attribute @name refers to, as "#id" or "url(#id)", or NULL. */
const DkElement *dk_xml_follow (const DkXml *xml, const DkElement *element, const char *name);

/* The next element in the order of the text, or NULL. */
static inline const DkElement *
dk_element_walk (const DkElement *element)
{
  if (element->first_child != NULL)
    return element->first_child;
  while (element != NULL && element->next == NULL)
    element = element->parent;
  return element != NULL ? element->next : NULL;
}
