#include "image/dk-seen-files.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"

/* This parasite is on GIMP itself, and is not saved. */
#define PARASITE "deckle-seen-files"

bool
dk_seen_files_contain (GFile *file)
{
  g_autofree char *list = dk_parasite_to_text (gimp_get_parasite (PARASITE));
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *line = g_strconcat ("\n", uri, "\n", NULL);

  return list != NULL && strstr (list, line) != NULL;
}

void
dk_seen_files_add (GFile *file)
{
  if (dk_seen_files_contain (file))
    return;

  g_autofree char *list = dk_parasite_to_text (gimp_get_parasite (PARASITE));
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer = g_strconcat (list != NULL ? list : "\n", uri, "\n", NULL);
  GimpParasite *parasite = gimp_parasite_new (PARASITE, 0, (guint32) strlen (longer), longer);

  gimp_attach_parasite (parasite);
  gimp_parasite_free (parasite);
}

bool
dk_seen_files_ask (GFile *file, DkConfirm confirm)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (!dk_seen_files_contain (file)
      && !confirm (_ ("Read the file that this layer was drawn from?"), name, _ ("_Read it")))
    return false;
  dk_seen_files_add (file);
  return true;
}
