#include "jobs/tear/dk-tear-origin.h"

#include "image/dk-items.h"
#include "options/dk-arguments.h"
#include "output/dk-delivery.h"

/* The parasite's text is the corner's x and y, and the number of the piece that was kept. */
#define PARASITE "deckle-tear-origin"

static int
get_kept_piece (GObject *arguments)
{
  return dk_arguments_is (arguments, "keep", "inside") ? DK_KEEP_INSIDE : DK_KEEP_OUTSIDE;
}

void
dk_tear_origin_store (const DkDelivery *delivery)
{
  const DkJobCall *call = delivery->run.call;
  GimpImage *image = delivery->context->image;
  DkRect canvas = delivery->run.result.canvas;
  g_autofree char *old = dk_parasite_to_text (gimp_image_get_parasite (image, PARASITE));
  g_autofree char *text =
    g_strdup_printf ("%d %d %d", canvas.x, canvas.y, get_kept_piece (call->arguments));

  if (dk_job_call_edits (call) || (old == NULL && canvas.x == 0 && canvas.y == 0))
    return;

  GimpParasite *parasite =
    gimp_parasite_new (PARASITE, GIMP_PARASITE_PERSISTENT | GIMP_PARASITE_UNDOABLE,
                       (guint32) strlen (text), text);

  gimp_image_attach_parasite (image, parasite);
  gimp_parasite_free (parasite);
}

void
dk_tear_origin_restore (DkImageContext *context, GObject *config)
{
  g_autofree char *text = dk_parasite_to_text (gimp_image_get_parasite (context->image, PARASITE));
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", -1);
  gint64 numbers[3];

  if (g_strv_length (words) != G_N_ELEMENTS (numbers))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (!g_ascii_string_to_signed (words[i], 10, -GIMP_MAX_IMAGE_SIZE, GIMP_MAX_IMAGE_SIZE,
                                   &numbers[i], NULL))
      return;
  if (config == NULL || get_kept_piece (config) != numbers[2])
    dk_image_context_shift (context, (int) numbers[0], (int) numbers[1]);
}
