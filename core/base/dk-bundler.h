/* Gathers the files that were loaded into a bundle, under names that have no folder. */
#pragma once

#include "base/dk-link-scope.h"

typedef struct DkBundler DkBundler;

/* Returns the @bytes of @file without their metadata, and with each link renamed. */
typedef GBytes *(*DkBundleCleaner) (DkBundler *bundler, GFile *file, GBytes *bytes);

struct DkBundler
{
  const DkLinkScope *scope;
  GHashTable *names; /* for each URI */
  GHashTable *taken; /* those names */
  GQueue pending;    /* of GFile */
};

GVariant *dk_bundle_gather (const DkLinkScope *scope,
                            DkBundleCleaner clean,
                            GCancellable *cancellable,
                            GError **error);

/* The name that a @link to @file gets, which the bundler keeps.  @file is NULL for a link that
 * leads to no local one.  Only a file that was loaded goes into the bundle. */
const char *dk_bundler_rename (DkBundler *bundler, GFile *file, const char *link);

/* What follows the last slash of either kind. */
const char *dk_link_get_name (const char *link);
