/* The filters in a program that has only GEGL, which unloads a module once it has registered. */
#include <gegl.h>

#include "support/suite.h"
#include "support/sums.h"

enum
{
  SIDE = 120,
};

/* A disc of two ramps. */
static GeglBuffer *
make_source (const GeglRectangle *area, const Babl *format)
{
  static guint8 pixels[SIDE][SIDE][4];
  GeglBuffer *buffer = gegl_buffer_new (area, format);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        bool inside = (x - 60) * (x - 60) + (y - 60) * (y - 60) < 50 * 50;

        memcpy (pixels[y][x],
                (guint8[]) { (guint8) (2 * x), (guint8) (2 * y), 90, inside ? 255 : 0 }, 4);
      }
  gegl_buffer_set (buffer, area, 0, format, pixels, GEGL_AUTO_ROWSTRIDE);
  return buffer;
}

START_TEST (each_filter_loads_and_changes_the_picture)
{
  static const char *const operations[] = { "gegl:nop", "deckle:tear", "deckle:outline",
                                            "deckle:warp" };
  static guint8 pixels[SIDE * SIDE * 4];
  GeglRectangle area = { 0, 0, SIDE, SIDE };
  g_autoptr (GString) sums = g_string_new (NULL);
  g_autofree char *folder = g_build_filename (g_getenv ("DECKLE_BUILD"), "plugin", "module", NULL);

  gegl_init (NULL, NULL);
  gegl_load_module_directory (folder);

  const Babl *format = babl_format ("R'G'B'A u8");
  g_autoptr (GeglBuffer) source = make_source (&area, format);

  for (gsize i = 0; i < G_N_ELEMENTS (operations); i++)
    {
      ck_assert (gegl_has_operation (operations[i]));

      g_autoptr (GeglNode) graph = gegl_node_new ();
      GeglNode *input =
        gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", source, NULL);
      GeglNode *filter = gegl_node_new_child (graph, "operation", operations[i], NULL);

      gegl_node_link (input, filter);
      gegl_node_blit (filter, 1, &area, format, pixels, GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
      sums_add (sums, operations[i], pixels, sizeof pixels);
    }
  sums_save (sums, "module.sums");
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, each_filter_loads_and_changes_the_picture);
}
