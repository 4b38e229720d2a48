#include "result/dk-links.h"

#include "common/dk-refusal.h"
#include "image/dk-items.h"
#include "image/dk-resources.h"
#include "result/kept/dk-kept.h"
#include "result/kept/dk-known-files.h"

static char *
describe_file (GObject *file, const DkImageContext *context)
{
  g_autofree char *name = g_file_get_basename (G_FILE (file));

  return g_filename_display_name (name != NULL ? name : "");
}

static char *
describe_paths (GObject *path, const DkImageContext *context)
{
  g_autoptr (GPtrArray) paths = dk_resources_list_paths (context, GIMP_PATH (path));

  return dk_items_get_lasting_names (paths);
}

static char *
describe_pair (GObject *config, const DkImageContext *context)
{
  g_autoptr (GPtrArray) paths = dk_resources_list_pair (context, config);

  return dk_items_get_lasting_names (paths);
}

static char *
describe_layer (GObject *layer, const DkImageContext *context)
{
  if (layer == NULL)
    return NULL;

  /* A layer of another image is kept instead. */
  return gimp_item_get_image (GIMP_ITEM (layer)) == context->image
           ? dk_item_get_lasting_name (GIMP_ITEM (layer))
           : g_strdup ("");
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

static bool
is_there (GFile *file)
{
  return file != NULL
         && g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

static GFile *
get_former_file (const DkRecord *record)
{
  return g_str_has_prefix (record->links[DK_LINK_FILE], "file:///")
           ? g_file_new_for_uri (record->links[DK_LINK_FILE])
           : NULL;
}

static char *
get_file_name (const DkRecord *record)
{
  g_autoptr (GFile) former = get_former_file (record);

  return former != NULL ? g_file_get_basename (former)
                        : g_path_get_basename (record->links[DK_LINK_FILE]);
}

static GFile *
find_beside (GimpImage *image, const char *name)
{
  g_autoptr (GFile) own = gimp_image_get_xcf_file (image);
  g_autoptr (GFile) folder = own != NULL ? g_file_get_parent (own) : NULL;

  return folder != NULL ? g_file_get_child_for_display_name (folder, name, NULL) : NULL;
}

/* The user's own file comes first, then one that an earlier release names, and then one beside the
 * XCF file. */
GFile *
dk_links_locate_file (const DkRecord *record, GimpImage *image)
{
  if (record->links[DK_LINK_FILE] == NULL)
    return NULL;

  g_autofree char *name = get_file_name (record);
  g_autoptr (GFile) own = dk_known_files_find (record->links[DK_LINK_FILE_ID]);
  g_autoptr (GFile) former = get_former_file (record);
  g_autoptr (GFile) beside = find_beside (image, name);
  GFile *places[] = { own, former, beside };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    if (is_there (places[i]))
      return g_object_ref (places[i]);
  return NULL;
}

/* The kept copy stands in for a file that has gone, and is what the layer was drawn from. */
static GFile *
find_file (const DkRecord *record,
           DkReopenMode mode,
           const DkImageContext *context,
           DkReopenNotes *notes)
{
  g_autofree char *name = get_file_name (record);
  GFile *found = dk_links_locate_file (record, context->image);
  GFile *kept =
    found == NULL || mode == DK_REOPEN_AS_MADE ? dk_kept_open_file (context->layer, name) : NULL;
  g_autofree char *message = g_strdup_printf (
    _ ("“%s”, which this layer was drawn from, is not on this computer, or has been moved."), name);

  if (found == NULL && kept == NULL)
    note_missing (notes, message);
  if (found == NULL || kept != NULL)
    {
      g_clear_object (&found);
      return kept;
    }

  g_autoptr (GFile) own = dk_known_files_find (record->links[DK_LINK_FILE_ID]);
  g_autoptr (GFile) beside = find_beside (context->image, name);

  if (own == NULL || !g_file_equal (found, own))
    g_set_object (&notes->file, found);
  notes->file_is_near = beside != NULL && g_file_equal (found, beside);
  return found;
}

GFile *
dk_links_open_kept_file (const DkRecord *record, GimpLayer *layer)
{
  g_autofree char *name = get_file_name (record);

  return dk_kept_open_file (layer, name);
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
find_layer_or_copy (const char *name,
                    const char *parasite,
                    DkImageContext *context,
                    DkReopenNotes *notes)
{
  GimpItem *item = dk_item_find (context->image, name);

  if (GIMP_IS_LAYER (item))
    return item;

  GimpLayer *kept = dk_kept_open_layer (context->layer, parasite);

  if (kept == NULL && context->design == NULL)
    note_missing (notes, _ ("A layer that this result used is no longer in the image."));
  return kept;
}

static gpointer
find_layer (const char *name, DkImageContext *context, DkReopenNotes *notes)
{
  return find_layer_or_copy (name, DK_KEPT_LAYER_PARASITE, context, notes);
}

static gpointer
find_surroundings (const char *name, DkImageContext *context, DkReopenNotes *notes)
{
  return find_layer_or_copy (name, DK_KEPT_SURROUNDINGS_PARASITE, context, notes);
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
    { DK_OPTION_FILE, DK_LINK_FILE, describe_file },
    { DK_OPTION_PATH, DK_LINK_PATHS, describe_paths, find_paths },
    { DK_OPTION_LAYER, DK_LINK_LAYER, describe_layer, find_layer },
    { DK_OPTION_GRADIENT, DK_LINK_GRADIENT, describe_gradient, find_gradient, true },
    { DK_OPTION_PATTERN, DK_LINK_PATTERN, describe_pattern, find_pattern, true },
    { DK_OPTION_FONT, DK_LINK_FONT, describe_font, find_font, true },
  };
  static const LinkType surroundings = { DK_OPTION_LAYER, DK_LINK_SURROUNDINGS, describe_layer,
                                         find_surroundings };

  if (option->role == DK_ROLE_SURROUNDINGS)
    return &surroundings;
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (types[i].kind == option->kind)
      return &types[i];
  return NULL;
}

/* A kept copy goes on standing for the file that it was made from, which may come back. */
static char *
identify_file (const DkJobCall *call, const DkRecord *earlier)
{
  if (dk_job_call_get_file_source (call).bundle == NULL)
    return dk_known_files_get_id (call->file);
  return earlier != NULL ? g_strdup (earlier->links[DK_LINK_FILE_ID]) : NULL;
}

void
dk_links_store (DkRecord *record,
                const DkRecord *earlier,
                const DkJobCall *call,
                GObject *config,
                const DkImageContext *context)
{
  for (DkOptionIter iter = dk_job_iterate (call->job); dk_option_iter_next (&iter);)
    {
      const LinkType *type = find_type (iter.option);
      g_autoptr (GObject) object = NULL;

      /* Text may be added later. */
      if (type == NULL || !(dk_job_call_uses (call, iter.option) || type->link == DK_LINK_FONT))
        continue;

      bool was_left_out = type->link == DK_LINK_PATHS && call->paths == NULL;

      g_object_get (config, iter.option->name, &object, NULL);
      g_free (record->links[type->link]);
      if (was_left_out)
        record->links[type->link] = g_strdup ("");
      else if (iter.option->role == DK_ROLE_SECOND_PATH)
        record->links[type->link] = describe_pair (config, context);
      else
        record->links[type->link] = type->describe (object, context);
      if (type->link == DK_LINK_FILE)
        record->links[DK_LINK_FILE_ID] = identify_file (call, earlier);
    }
}

void
dk_links_restore (const DkRecord *record,
                  DkReopenMode mode,
                  GObject *config,
                  DkImageContext *context,
                  DkReopenNotes *notes)
{
  g_autoptr (DkJobCall) call = dk_job_call_read (record->job, record->arguments);
  g_auto (DkReopenNotes) unused = { 0 };

  for (DkOptionIter iter = dk_job_iterate (record->job); dk_option_iter_next (&iter);)
    {
      const LinkType *type = find_type (iter.option);
      const char *link = type != NULL ? record->links[type->link] : NULL;
      g_autoptr (GFile) file = link != NULL && type->link == DK_LINK_FILE
                                 ? find_file (record, mode, context, notes)
                                 : NULL;
      gpointer object =
        link != NULL && type->find != NULL
          ? type->find (link, context,
                        dk_job_call_uses (call, iter.option) || type->link != DK_LINK_FONT
                          ? notes
                          : &unused)
          : file;
      bool keeps_present = object == NULL && type != NULL && type->is_resource;

      /* A gradient may follow the foreground colour, which has changed since. */
      if (GIMP_IS_GRADIENT (object) && record->stops != NULL)
        dk_resources_keep_stops (context, object, record->stops);
      if (config != NULL && !dk_option_has_member (iter.option) && !keeps_present)
        g_object_set (config, iter.option->name, object, NULL);
    }
}
