#include "result/dk-links.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-resources.h"

static char *
describe_file (GObject *file, const DkImageContext *context)
{
  return g_file_get_uri (G_FILE (file));
}

static char *
describe_paths (GObject *path, const DkImageContext *context)
{
  g_autoptr (GPtrArray) paths = dk_resources_list_paths (context, GIMP_PATH (path));

  return dk_items_get_lasting_names (paths);
}

static char *
describe_layer (GObject *layer, const DkImageContext *context)
{
  return dk_item_get_lasting_name (GIMP_ITEM (layer));
}

static char *
name_resource (gpointer chosen, gpointer active)
{
  return gimp_resource_get_name (chosen != NULL ? chosen : active);
}

static char *
describe_gradient (GObject *gradient, const DkImageContext *context)
{
  return name_resource (gradient, gimp_context_get_gradient ());
}

static char *
describe_pattern (GObject *pattern, const DkImageContext *context)
{
  return name_resource (pattern, gimp_context_get_pattern ());
}

static char *
describe_font (GObject *font, const DkImageContext *context)
{
  return name_resource (font, gimp_context_get_font ());
}

/* Only the first thing that is missing is told. */
static void
note_missing (DkReopenNotes *notes, const char *message)
{
  if (notes->missing == NULL)
    notes->missing = g_strdup (message);
}

static gpointer
find_file (const char *uri, DkImageContext *context, DkReopenNotes *notes)
{
  g_clear_object (&notes->file);
  if (g_str_has_prefix (uri, "file:///"))
    notes->file = g_file_new_for_uri (uri);
  else
    note_missing (notes, _ ("The file that this layer was drawn from is not on this computer."));
  return notes->file;
}

/* The argument stays empty, which stands for the context's kept paths. */
static gpointer
find_paths (const char *names, DkImageContext *context, DkReopenNotes *notes)
{
  bool complete = true;

  g_clear_pointer (&context->kept_paths, g_ptr_array_unref);
  context->kept_paths = dk_items_find_paths (context->image, names, &complete);
  if (!complete)
    note_missing (notes, _ ("A path that this result used is no longer in the image."));
  return NULL;
}

static gpointer
find_layer (const char *name, DkImageContext *context, DkReopenNotes *notes)
{
  GimpItem *item = dk_item_find (context->image, name);

  if (GIMP_IS_LAYER (item))
    return item;
  note_missing (notes, _ ("A layer that this result used is no longer in the image."));
  return NULL;
}

/* The record has the gradient's colours, so any gradient can stand for those. */
static gpointer
find_gradient (const char *name, DkImageContext *context, DkReopenNotes *notes)
{
  GimpGradient *gradient = gimp_gradient_get_by_name (name);

  return gradient != NULL ? gradient : gimp_context_get_gradient ();
}

static gpointer
find_pattern (const char *name, DkImageContext *context, DkReopenNotes *notes)
{
  GimpPattern *pattern = gimp_pattern_get_by_name (name);

  if (pattern == NULL)
    note_missing (notes, _ ("The pattern that this result used is not installed."));
  return pattern;
}

static gpointer
find_font (const char *name, DkImageContext *context, DkReopenNotes *notes)
{
  g_autofree char *message =
    g_strdup_printf (_ ("The font “%s”, which this result used, is not installed."), name);
  GimpFont *font = gimp_font_get_by_name (name);

  if (font == NULL)
    note_missing (notes, message);
  return font;
}

typedef struct
{
  DkOptionKind kind;
  DkLinkKind link;
  char *(*describe) (GObject *object, const DkImageContext *context);
  gpointer (*find) (const char *link, DkImageContext *context, DkReopenNotes *notes);
  bool is_resource; /* GIMP's choosers for these cannot show none */
} LinkType;

/* A file to write, and the folder for links, are never stored. */
static const LinkType *
find_type (const DkOption *option)
{
  static const LinkType types[] = {
    { DK_OPTION_FILE, DK_LINK_FILE, describe_file, find_file },
    { DK_OPTION_PATH, DK_LINK_PATHS, describe_paths, find_paths },
    { DK_OPTION_LAYER, DK_LINK_LAYER, describe_layer, find_layer },
    { DK_OPTION_GRADIENT, DK_LINK_GRADIENT, describe_gradient, find_gradient, true },
    { DK_OPTION_PATTERN, DK_LINK_PATTERN, describe_pattern, find_pattern, true },
    { DK_OPTION_FONT, DK_LINK_FONT, describe_font, find_font, true },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (types[i].kind == option->kind)
      return &types[i];
  return NULL;
}

void
dk_links_store (DkRecord *record,
                const DkJobCall *call,
                GObject *config,
                const DkImageContext *context)
{
  for (DkOptionIter iter = dk_job_iterate (call->job); dk_option_iter_next (&iter);)
    {
      const LinkType *type = find_type (iter.option);
      g_autoptr (GObject) object = NULL;

      if (type == NULL || !dk_job_call_uses (call, iter.option))
        continue;

      bool was_left_out = type->link == DK_LINK_PATHS && call->paths == NULL;

      g_object_get (config, iter.option->name, &object, NULL);
      g_free (record->links[type->link]);
      record->links[type->link] = was_left_out ? g_strdup ("") : type->describe (object, context);
    }
}

void
dk_links_restore (const DkRecord *record,
                  GObject *config,
                  DkImageContext *context,
                  DkReopenNotes *notes)
{
  for (DkOptionIter iter = dk_job_iterate (record->job); dk_option_iter_next (&iter);)
    {
      const LinkType *type = find_type (iter.option);
      const char *link = type != NULL ? record->links[type->link] : NULL;
      gpointer object = link != NULL ? type->find (link, context, notes) : NULL;
      bool keeps_present = object == NULL && type != NULL && type->is_resource;

      /* A gradient may follow the foreground colour, which has changed since. */
      if (GIMP_IS_GRADIENT (object) && record->stops != NULL)
        dk_resources_keep_stops (context, object, record->stops);
      if (config != NULL && !dk_option_has_member (iter.option) && !keeps_present)
        g_object_set (config, iter.option->name, object, NULL);
    }
}
