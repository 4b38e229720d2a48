/* The filters in a program that has only GEGL, which unloads a module once it has registered. */
#include <gegl.h>

#include "support/suite.h"
#include "support/sums.h"

enum
{
  SIDE = 120,
};

static void
load_module (void)
{
  g_autofree char *folder = g_build_filename (g_getenv ("DECKLE_BUILD"), "plugin", "module", NULL);

  gegl_init (NULL, NULL);
  gegl_load_module_directory (folder);
}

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

  load_module ();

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

/* Returns the topmost of four warps of @source. */
static GeglNode *
stack_warps (GeglNode *graph, GeglBuffer *source)
{
  GeglNode *top =
    gegl_node_new_child (graph, "operation", "gegl:buffer-source", "buffer", source, NULL);

  for (int i = 0; i < 4; i++)
    {
      GeglNode *below = top;

      top = gegl_node_new_child (graph, "operation", "deckle:warp", "bend",
                                 i % 2 == 0 ? 12.0 : -9.0, NULL);
      gegl_node_link (below, top);
    }
  return top;
}

/* Such requests overlap in the lower filters, which then keep their tiles. */
static void
assert_pieces_make_the_whole (GeglNode *top, GeglBuffer *source)
{
  enum
  {
    PIECE = 100,
    WIDE = 8 * PIECE
  };

  static guint8 pieces[WIDE][WIDE][4];
  static guint8 whole[WIDE][WIDE][4];
  const Babl *format = gegl_buffer_get_format (source);
  g_autoptr (GeglNode) graph = gegl_node_new ();

  for (int y = 0; y < WIDE; y += PIECE)
    for (int x = 0; x < WIDE; x += PIECE)
      gegl_node_blit (top, 1, GEGL_RECTANGLE (x, y, PIECE, PIECE), format, pieces[y][x],
                      sizeof pieces[0], GEGL_BLIT_DEFAULT);
  gegl_node_blit (stack_warps (graph, source), 1, GEGL_RECTANGLE (0, 0, WIDE, WIDE), format, whole,
                  GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
  ck_assert_int_eq (whole[WIDE / 2][WIDE / 2][3], 255);
  ck_assert (memcmp (pieces, whole, sizeof whole) == 0);
}

START_TEST (stacked_filters_follow_a_change_of_their_source)
{
  load_module ();

  const Babl *format = babl_format ("R'G'B'A u8");
  g_autoptr (GeglBuffer) source = gegl_buffer_new (GEGL_RECTANGLE (0, 0, 800, 800), format);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *top = stack_warps (graph, source);

  gegl_buffer_set_color_from_pixel (source, NULL, (guint8[]) { 200, 90, 30, 255 }, format);
  assert_pieces_make_the_whole (top, source);
  gegl_buffer_set (source, GEGL_RECTANGLE (383, 255, 1, 1), 0, format,
                   (guint8[]) { 0, 255, 0, 255 }, GEGL_AUTO_ROWSTRIDE);
  assert_pieces_make_the_whole (top, source);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, each_filter_loads_and_changes_the_picture);
  tcase_add_test (tests, stacked_filters_follow_a_change_of_their_source);
}
