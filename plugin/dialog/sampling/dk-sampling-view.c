#include "dialog/sampling/dk-sampling-view.h"

#include "common/dk-refusal.h"
#include "dialog/sampling/dk-test-chart.h"

enum
{
  GAP = 12,
  LINE = 16,
  DIAGRAM_COLUMNS = 1,
  CHART_COLUMNS = 2,
  FILTER_STEPS = 401,
};

/* All that is drawn, worked out on another thread. */
typedef struct
{
  DkJobCall *call;
  GArray *samples[3][3]; /* of one pixel and its neighbours */
  double radius;         /* of the filter, in pixels */
  double weights[FILTER_STEPS];
  DkTestChart chart;
  DkTestChart exact;
} Diagrams;

static void
diagrams_free (gpointer data)
{
  Diagrams *diagrams = data;

  for (int i = 0; i < 9; i++)
    g_clear_pointer (&diagrams->samples[i / 3][i % 3], g_array_unref);
  dk_job_call_free (diagrams->call);
  g_free (diagrams);
}

/* The height that a panel has above its caption. */
static int
get_height (GtkWidget *widget)
{
  return MAX (gtk_widget_get_allocated_height (widget) - LINE - 2, 1);
}

/* The side of the square in which the samples lie. */
static int
get_side (GtkWidget *widget)
{
  return MIN (get_height (widget), gtk_widget_get_allocated_width (widget) * 2 / 5);
}

static void
set_ink (cairo_t *cairo, GtkWidget *widget, double alpha)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget),
                               gtk_widget_get_state_flags (widget), &color);
  cairo_set_source_rgba (cairo, color.red, color.green, color.blue, alpha);
}

static void
set_accent (cairo_t *cairo, double alpha)
{
  cairo_set_source_rgba (cairo, 0.93, 0.5, 0.13, alpha);
}

static void
caption (cairo_t *cairo, GtkWidget *widget, double left, double width, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) small = pango_attr_list_new ();

  pango_attr_list_insert (small, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_layout_set_attributes (layout, small);
  pango_layout_set_width (layout, (int) width * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  set_ink (cairo, widget, 1);
  cairo_move_to (cairo, left, get_height (widget) + 2);
  pango_cairo_show_layout (cairo, layout);
  cairo_new_path (cairo);
}

/* Samples that store no colour are rings. */
static void
draw_pixel_samples (cairo_t *cairo, const GArray *samples, int x, int y, double size)
{
  double radius = fmax (0.6, fmin (3, size / sqrt (MAX (samples->len, 1)) / 6));

  for (guint i = 0; i < samples->len; i++)
    {
      DkSample sample = g_array_index (samples, DkSample, i);

      cairo_arc (cairo, (x + 0.25 + sample.position.x) * size,
                 (y + 0.25 + sample.position.y) * size, radius, 0, 2 * G_PI);
      (sample.has_color ? cairo_fill : cairo_stroke) (cairo);
    }
}

/* One pixel, with a rim of its neighbours. */
static void
draw_samples (cairo_t *cairo, GtkWidget *widget, const Diagrams *diagrams)
{
  int side = get_side (widget);
  double size = round (side / 1.5);
  bool exact = diagrams->call->render.sampling == DK_SAMPLING_EXACT;
  g_autofree char *text = g_strdup_printf (_ ("Samples: %d"), (int) diagrams->samples[1][1]->len);

  caption (cairo, widget, 0, side, exact ? _ ("The whole area") : text);
  cairo_save (cairo);
  cairo_translate (cairo, 0, get_height (widget) - side);
  cairo_rectangle (cairo, 0, 0, side, side);
  cairo_clip (cairo);
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++)
      {
        bool own = x == 0 && y == 0;

        cairo_rectangle (cairo, (x + 0.25) * size + 0.5, (y + 0.25) * size + 0.5, size, size);
        set_accent (cairo, exact && own ? 0.6 : 0);
        cairo_fill_preserve (cairo);
        set_ink (cairo, widget, own ? 0.7 : 0.15);
        cairo_stroke (cairo);
        set_accent (cairo, own ? 1 : 0.4);
        draw_pixel_samples (cairo, diagrams->samples[y + 1][x + 1], x, y, size);
      }
  cairo_restore (cairo);
}

static double
get_weight (const Diagrams *diagrams, double offset)
{
  double step = floor ((offset / diagrams->radius + 1) / 2 * FILTER_STEPS);

  return step >= 0 && step < FILTER_STEPS ? diagrams->weights[(int) step] : 0;
}

/* Ticks mark the pixels' centres. */
static void
draw_kernel (cairo_t *cairo, GtkWidget *widget, const Diagrams *diagrams, double left, double width)
{
  int height = get_height (widget);
  double base = 0.8 * height;
  double unit = width / (2 * fmax (2, ceil (diagrams->radius)) + 1);
  double peak = 0;
  g_autofree char *text = g_strdup_printf (_ ("Filter, radius %.1f px"), diagrams->radius);

  caption (cairo, widget, left, width, text);
  for (int x = 0; x <= (int) width; x++)
    peak = fmax (peak, fabs (get_weight (diagrams, (x - width / 2) / unit)));

  for (int x = 0; x <= (int) width; x++)
    cairo_line_to (cairo, left + x,
                   fmin (height,
                         base
                           - 0.7 * height * get_weight (diagrams, (x - width / 2) / unit) / peak));
  set_accent (cairo, 0.3);
  cairo_fill_preserve (cairo);
  set_accent (cairo, 1);
  cairo_stroke (cairo);

  cairo_rectangle (cairo, left, round (base), width, 1);
  for (int tick = -(int) (width / 2 / unit); tick * unit < width / 2; tick++)
    cairo_rectangle (cairo, round (left + width / 2 + tick * unit), base - 3, 1, 7);
  set_ink (cairo, widget, 0.5);
  cairo_fill (cairo);
}

static gboolean
on_draw_diagrams (GtkWidget *widget, cairo_t *cairo, GObject *sampling_view)
{
  const Diagrams *diagrams = g_object_get_data (sampling_view, "diagrams");

  if (diagrams == NULL)
    return FALSE;

  cairo_set_line_width (cairo, 1);
  draw_samples (cairo, widget, diagrams);
  draw_kernel (cairo, widget, diagrams, get_side (widget) + GAP,
               gtk_widget_get_allocated_width (widget) - get_side (widget) - GAP);
  return FALSE;
}

static void
draw_chart (cairo_t *cairo,
            GtkWidget *widget,
            const DkTestChart *chart,
            int left,
            int magnification)
{
  cairo_save (cairo);
  cairo_translate (cairo, left, get_height (widget) - magnification * DK_TEST_CHART_HEIGHT);
  cairo_scale (cairo, magnification, magnification);
  dk_test_chart_draw (chart, cairo);
  cairo_restore (cairo);
}

static gboolean
on_draw_charts (GtkWidget *widget, cairo_t *cairo, GObject *sampling_view)
{
  const Diagrams *diagrams = g_object_get_data (sampling_view, "diagrams");
  int middle = gtk_widget_get_allocated_width (widget) / 2;
  int magnification =
    MAX (1, MIN ((middle - 2) / DK_TEST_CHART_WIDTH, get_height (widget) / DK_TEST_CHART_HEIGHT));
  int width = magnification * DK_TEST_CHART_WIDTH;

  if (diagrams == NULL)
    return FALSE;

  g_autofree char *own =
    g_strdup_printf (_ ("These settings: error %.3f, %.2f ms"),
                     dk_test_chart_compare (&diagrams->chart, &diagrams->exact),
                     diagrams->chart.milliseconds);
  g_autofree char *exact =
    g_strdup_printf (_ ("Exact area: %.2f ms"), diagrams->exact.milliseconds);

  draw_chart (cairo, widget, &diagrams->chart, middle - 2 - width, magnification);
  draw_chart (cairo, widget, &diagrams->exact, middle + 2, magnification);
  caption (cairo, widget, middle - 2 - width, width, own);
  caption (cairo, widget, middle + 2, width, exact);
  return FALSE;
}

/* Bad settings leave the last diagrams up; the preview says what is wrong. */
static void
compute_diagrams (GTask *task, gpointer sampling_view, gpointer data, GCancellable *cancellable)
{
  Diagrams *diagrams = data;
  DkRenderSettings exact = dk_render_settings_default ();

  bool valid = !g_cancellable_is_cancelled (cancellable) && diagrams->call->fault == NULL
               && dk_render_settings_plot_filter (&diagrams->call->render, &diagrams->radius,
                                                  diagrams->weights, FILTER_STEPS, NULL);

  for (int i = 0; valid && i < 9; i++)
    diagrams->samples[i / 3][i % 3] =
      dk_render_settings_list_samples (&diagrams->call->render, i % 3 - 1, i / 3 - 1, NULL);
  g_task_return_boolean (task,
                         valid
                           && dk_test_chart_render (&diagrams->chart, &diagrams->call->render, NULL)
                           && dk_test_chart_render (&diagrams->exact, &exact, NULL));
}

static void
on_computed (GObject *sampling_view, GAsyncResult *result, gpointer diagrams)
{
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    {
      diagrams_free (diagrams);
      return;
    }
  g_object_set_data_full (sampling_view, "diagrams", diagrams, diagrams_free);
  gtk_widget_queue_draw (GTK_WIDGET (sampling_view));
}

static void
cancel_and_unref (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

void
dk_sampling_view_show (GtkWidget *widget, DkJobCall *call)
{
  Diagrams *diagrams = g_new0 (Diagrams, 1);
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (widget, cancellable, on_computed, diagrams);

  diagrams->call = call;
  g_object_set_data_full (G_OBJECT (widget), "cancellable", cancellable, cancel_and_unref);
  g_task_set_task_data (task, diagrams, NULL);
  g_task_run_in_thread (task, compute_diagrams);
}

static void
add_panel (GtkWidget *sampling_view, int column, int n_columns, const char *tip, GCallback draw)
{
  GtkWidget *area = gtk_drawing_area_new ();

  gtk_widget_set_vexpand (area, TRUE);
  gtk_widget_set_tooltip_text (area, tip);
  g_signal_connect (area, "draw", draw, sampling_view);
  gtk_grid_attach (GTK_GRID (sampling_view), area, column, 0, n_columns, 1);
}

GtkWidget *
dk_sampling_view_new (void)
{
  GtkWidget *sampling_view = g_object_new (GTK_TYPE_GRID, "name", "charts", "column-homogeneous",
                                           TRUE, "margin", GAP / 2, NULL);

  add_panel (sampling_view, 0, DIAGRAM_COLUMNS,
             _ ("Left: where one pixel and its neighbors are sampled; rings store no color. Right: "
                "how much a sample counts, by its distance from the pixel’s center"),
             G_CALLBACK (on_draw_diagrams));
  add_panel (sampling_view, DIAGRAM_COLUMNS, CHART_COLUMNS,
             _ ("A test chart, magnified. The error is the root mean square difference from exact "
                "coverage, in linear light"),
             G_CALLBACK (on_draw_charts));
  return sampling_view;
}
