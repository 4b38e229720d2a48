#include "jobs/dk-torn-look.h"

#include "context/dk-items.h"

#define ORIGIN_PARASITE "deckle-tear-origin"

static double
get_resolution (const DkImageContext *context)
{
  return (float) dk_tear_choose_resolution (context->source_box, context->resolution);
}

void
dk_torn_look_complete (DkTearSettings *settings, const DkImageContext *context)
{
  if (settings->resolution == 0)
    settings->resolution = get_resolution (context);
}

void
dk_torn_look_set_initial_values (GObject *config, const DkImageContext *context)
{
  g_object_set (config, "resolution", get_resolution (context), NULL);
}

void
dk_torn_look_store_origin (const DkImageContext *context, DkKeep keep, DkRect canvas)
{
  g_autofree char *old =
    dk_parasite_to_text (gimp_image_get_parasite (context->image, ORIGIN_PARASITE));
  g_autofree char *text = g_strdup_printf ("%d %d %d", canvas.x, canvas.y, keep);
  GimpParasite *parasite =
    gimp_parasite_new (ORIGIN_PARASITE, GIMP_PARASITE_PERSISTENT | GIMP_PARASITE_UNDOABLE,
                       (guint32) strlen (text), text);

  if (old != NULL || canvas.x != 0 || canvas.y != 0)
    gimp_image_attach_parasite (context->image, parasite);
  gimp_parasite_free (parasite);
}

void
dk_torn_look_restore_origin (DkImageContext *context, GObject *config)
{
  g_autofree char *text =
    dk_parasite_to_text (gimp_image_get_parasite (context->image, ORIGIN_PARASITE));
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", -1);
  gint64 numbers[3];

  for (int i = 0; i < 3; i++)
    if (g_strv_length (words) != 3
        || !g_ascii_string_to_signed (words[i], 10, -GIMP_MAX_IMAGE_SIZE, GIMP_MAX_IMAGE_SIZE,
                                      &numbers[i], NULL))
      return;
  if (config == NULL
      || gimp_procedure_config_get_choice_id (GIMP_PROCEDURE_CONFIG (config), "keep") != numbers[2])
    dk_image_context_shift (context, (int) numbers[0], (int) numbers[1]);
}
