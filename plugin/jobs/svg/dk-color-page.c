#include "jobs/svg/dk-color-page.h"

#include "common/dk-refusal.h"
#include "jobs/svg/dk-color-swaps.h"
#include "jobs/svg/dk-svg-engine.h"

enum
{
  COLUMNS = 3,
  SWATCH_WIDTH = 34,
  SWATCH_HEIGHT = 20,
  SPACING = 6,
};

/* A tool, since only tools hear of each picture. */
typedef struct
{
  DkTool tool;
  GtkWidget *grid;
  GArray *colors;     /* of guint32 */
  GPtrArray *buttons; /* one for each */
  GArray *swaps;      /* as the arguments have them */
  bool is_showing;    /* the buttons are being set */
} Page;

static GeglColor *
to_gegl (guint32 code)
{
  GeglColor *color = gegl_color_new (NULL);

  gegl_color_set_pixel (color, babl_format ("R'G'B' u8"),
                        (guint8[]) { (guint8) (code >> 16), (guint8) (code >> 8), (guint8) code });
  return color;
}

static guint32
read_button (GimpColorButton *button)
{
  g_autoptr (DkGeglColor) color = gimp_color_button_get_color (button);
  guint8 bytes[3];

  gegl_color_get_pixel (color, babl_format ("R'G'B' u8"), bytes);
  return (guint32) bytes[0] << 16 | (guint32) bytes[1] << 8 | bytes[2];
}

static void
on_chosen (Page *page)
{
  g_autoptr (GArray) swaps = g_array_new (FALSE, FALSE, sizeof (DkColorSwap));

  if (page->is_showing)
    return;
  for (guint i = 0; i < page->colors->len; i++)
    {
      DkColorSwap swap = { g_array_index (page->colors, guint32, i),
                           read_button (page->buttons->pdata[i]) };

      if (swap.to != swap.from)
        g_array_append_val (swaps, swap);
    }

  g_autofree char *text = dk_color_swaps_to_text (swaps);

  g_object_set (page->tool.toolbox->config, "colors", text, NULL);
}

static void
show_swaps (Page *page)
{
  page->is_showing = true;
  for (guint i = 0; i < page->colors->len; i++)
    {
      guint32 own = g_array_index (page->colors, guint32, i);
      guint32 shown = own;

      for (guint k = page->swaps->len; k-- > 0;)
        if (g_array_index (page->swaps, DkColorSwap, k).from == own)
          shown = g_array_index (page->swaps, DkColorSwap, k).to;

      g_autoptr (DkGeglColor) color = to_gegl (shown);

      if (read_button (page->buttons->pdata[i]) != shown)
        gimp_color_button_set_color (page->buttons->pdata[i], color);
    }
  page->is_showing = false;
}

static GtkWidget *
make_pair (Page *page, guint32 code)
{
  g_autoptr (DkGeglColor) color = to_gegl (code);
  g_autofree char *name = g_strdup_printf ("#%06x", code);
  g_autofree char *tip = g_strdup_printf (_ ("What is drawn in place of %s"), name);
  GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING / 2);
  GtkWidget *own = gimp_color_area_new (color, GIMP_COLOR_AREA_FLAT, 0);
  GtkWidget *button =
    gimp_color_button_new (tip, SWATCH_WIDTH, SWATCH_HEIGHT, color, GIMP_COLOR_AREA_FLAT);

  g_object_set (own, "width-request", SWATCH_HEIGHT, "height-request", SWATCH_HEIGHT, "valign",
                GTK_ALIGN_CENTER, "tooltip-text", name, NULL);
  g_object_set (button, "name", name, "tooltip-text", tip, "continuous-update", TRUE, NULL);
  g_signal_connect_swapped (button, "color-changed", G_CALLBACK (on_chosen), page);
  gtk_container_add (GTK_CONTAINER (pair), own);
  gtk_container_add (GTK_CONTAINER (pair), gtk_label_new ("→"));
  gtk_container_add (GTK_CONTAINER (pair), button);
  g_ptr_array_add (page->buttons, button);
  return pair;
}

static void
follow_call (DkTool *tool, const DkJobCall *call)
{
  Page *page = (Page *) tool;
  const GArray *swaps = dk_svg_engine_get_swaps (call);

  g_array_set_size (page->swaps, 0);
  if (swaps != NULL)
    g_array_append_vals (page->swaps, swaps->data, swaps->len);
  show_swaps (page);
}

static bool
lists_already (const Page *page, const GArray *colors)
{
  return colors->len == page->colors->len
         && (colors->len == 0
             || memcmp (colors->data, page->colors->data, colors->len * sizeof (guint32)) == 0);
}

static void
follow_result (DkTool *tool, const DkPreviewRender *render)
{
  Page *page = (Page *) tool;
  const GArray *colors = render->measurements.colors;

  if (colors == NULL || lists_already (page, colors))
    return;
  for (guint i = 0; i < page->buttons->len; i++)
    gtk_widget_destroy (gtk_widget_get_parent (page->buttons->pdata[i]));
  g_ptr_array_set_size (page->buttons, 0);
  g_array_append_vals (g_array_set_size (page->colors, 0), colors->data, colors->len);
  for (int i = 0; i < (int) colors->len; i++)
    gtk_grid_attach (GTK_GRID (page->grid), make_pair (page, g_array_index (colors, guint32, i)),
                     i % COLUMNS, i / COLUMNS, 1, 1);
  gtk_widget_show_all (page->grid);
  show_swaps (page);
}

static const char *
hit_test (const DkTool *tool, const DkPointer *pointer)
{
  return NULL;
}

static void
clear (DkTool *tool)
{
  Page *page = (Page *) tool;

  g_array_unref (page->colors);
  g_array_unref (page->swaps);
  g_ptr_array_unref (page->buttons);
}

static void
restore_colors (GObject *config)
{
  g_object_set (config, "colors", "", NULL);
}

void
dk_color_page_add (DkEditor *editor)
{
  static const DkToolClass class = { hit_test, .follow_call = follow_call,
                                     .follow_result = follow_result, .clear = clear };
  Page *page = dk_toolbox_add (&editor->canvas->toolbox, &class, sizeof (Page));
  DkForm *form = dk_editor_add_page (editor, N_ ("Colors"));
  GtkWidget *restore = gtk_button_new_with_label (_ ("Use the drawing’s own colors"));

  page->grid =
    g_object_new (GTK_TYPE_GRID, "row-spacing", SPACING, "column-homogeneous", TRUE, NULL);
  page->colors = g_array_new (FALSE, FALSE, sizeof (guint32));
  page->swaps = g_array_new (FALSE, FALSE, sizeof (DkColorSwap));
  page->buttons = g_ptr_array_new ();
  g_signal_connect_swapped (restore, "clicked", G_CALLBACK (restore_colors), editor->config);
  dk_form_add_widget (form, NULL, restore);
  dk_form_add_widget (form, NULL, page->grid);
}
