#include "dialog/dk-lesson.h"

#include <math.h>

#include "base/dk-failure.h"
#include "figure/dk-chart.h"
#include "sampling/dk-filter.h"
#include "sampling/dk-scheme.h"

enum
{
  PANEL = 96,
  GAP = 12,
  LINE = 16,
  MAGNIFICATION = 4,
};

/* All that is drawn, worked out on another thread. */
typedef struct
{
  DkRenderSettings settings; /* owns its text */
  DkScheme scheme;
  DkFilterShape shape;
  DkChart chart;
  DkChart exact;
} Study;

static void
study_free (gpointer data)
{
  Study *study = data;

  g_free ((char *) study->settings.kernel);
  g_free ((char *) study->settings.sample_positions);
  g_free (study);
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
  cairo_move_to (cairo, left, PANEL + 2);
  pango_cairo_show_layout (cairo, layout);
  cairo_new_path (cairo);
}

/* Samples that store no colour are rings. */
static void
draw_pixel_samples (cairo_t *cairo, const DkScheme *scheme, int x, int y, double size)
{
  double radius = fmax (0.6, fmin (3, size / sqrt (scheme->count) / 6));
  DkSamples room;

  for (int pass = 0; pass < scheme->n_passes; pass++)
    {
      const DkSamples *samples = dk_scheme_get_samples (scheme, x, y, pass, &room);

      for (int i = 0; i < samples->count; i++)
        {
          cairo_arc (cairo, (x + 0.25 + samples->x[i]) * size, (y + 0.25 + samples->y[i]) * size,
                     radius, 0, 2 * G_PI);
          (scheme->resolve == DK_RESOLVE_BY_STORED && i >= DK_STORED_COLORS ? cairo_stroke
                                                                            : cairo_fill) (cairo);
        }
    }
}

/* One pixel, with a rim of its neighbours. */
static void
draw_samples (cairo_t *cairo, GtkWidget *widget, const DkScheme *scheme)
{
  const double size = PANEL / 1.5;
  bool exact = scheme->sampling == DK_SAMPLING_EXACT;
  g_autofree char *text = g_strdup_printf (_ ("Samples: %d"), scheme->count);

  caption (cairo, widget, 0, PANEL, exact ? _ ("The whole area") : text);
  cairo_save (cairo);
  cairo_rectangle (cairo, 0, 0, PANEL, PANEL);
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
        if (!exact)
          draw_pixel_samples (cairo, scheme, x, y, size);
      }
  cairo_restore (cairo);
}

/* Ticks mark the pixels' centres. */
static void
draw_kernel (cairo_t *cairo,
             GtkWidget *widget,
             const DkFilterShape *shape,
             double left,
             double width)
{
  const double base = 0.8 * PANEL;
  double unit = width / (2 * fmax (2, ceil (shape->radius)) + 1);
  double peak = 0;
  g_autofree char *text = g_strdup_printf (_ ("Filter, radius %.1f px"), shape->radius);

  caption (cairo, widget, left, width, text);
  for (int x = 0; x <= (int) width; x++)
    peak = fmax (peak, fabs (dk_filter_shape_evaluate (shape, (x - width / 2) / unit)));

  for (int x = 0; x <= (int) width; x++)
    cairo_line_to (cairo, left + x,
                   fmin (PANEL, base
                                  - 0.7 * PANEL
                                      * dk_filter_shape_evaluate (shape, (x - width / 2) / unit)
                                      / peak));
  set_accent (cairo, 0.3);
  cairo_fill_preserve (cairo);
  set_accent (cairo, 1);
  cairo_stroke (cairo);

  cairo_rectangle (cairo, left, round (base), width, 1);
  for (int tick = -DK_MAX_FILTER_REACH; tick <= DK_MAX_FILTER_REACH; tick++)
    if (fabs (tick * unit) < width / 2)
      cairo_rectangle (cairo, round (left + width / 2 + tick * unit), base - 3, 1, 7);
  set_ink (cairo, widget, 0.5);
  cairo_fill (cairo);
}

static gboolean
on_draw_diagrams (GtkWidget *widget, cairo_t *cairo, GObject *lesson)
{
  const Study *study = g_object_get_data (lesson, "study");

  if (study == NULL)
    return FALSE;

  cairo_set_line_width (cairo, 1);
  draw_samples (cairo, widget, &study->scheme);
  draw_kernel (cairo, widget, &study->shape, PANEL + GAP,
               gtk_widget_get_allocated_width (widget) - PANEL - GAP);
  return FALSE;
}

static void
draw_chart (cairo_t *cairo, const DkChart *chart, int left)
{
  for (int y = 0; y < DK_CHART_HEIGHT; y++)
    for (int x = 0; x < DK_CHART_WIDTH; x++)
      {
        const guint8 *pixel = chart->pixels[y][x];

        cairo_set_source_rgb (cairo, pixel[0] / 255.0, pixel[1] / 255.0, pixel[2] / 255.0);
        cairo_rectangle (cairo, left + x * MAGNIFICATION, y * MAGNIFICATION, MAGNIFICATION,
                         MAGNIFICATION);
        cairo_fill (cairo);
      }
}

static gboolean
on_draw_charts (GtkWidget *widget, cairo_t *cairo, GObject *lesson)
{
  const Study *study = g_object_get_data (lesson, "study");
  const int width = MAGNIFICATION * DK_CHART_WIDTH;
  int middle = gtk_widget_get_allocated_width (widget) / 2;

  if (study == NULL)
    return FALSE;

  g_autofree char *own =
    g_strdup_printf (_ ("These settings: error %.3f, %.2f ms"),
                     dk_chart_compare (&study->chart, &study->exact), study->chart.milliseconds);
  g_autofree char *exact = g_strdup_printf (_ ("Exact area: %.2f ms"), study->exact.milliseconds);

  draw_chart (cairo, &study->chart, middle - 2 - width);
  draw_chart (cairo, &study->exact, middle + 2);
  caption (cairo, widget, middle - 2 - width, width, own);
  caption (cairo, widget, middle + 2, width, exact);
  return FALSE;
}

/* Bad settings leave the last study up; the preview says what is wrong. */
static void
work_out (GTask *task, gpointer lesson, gpointer data, GCancellable *cancellable)
{
  Study *study = data;
  DkRenderSettings exact = dk_render_settings_default ();

  g_task_return_boolean (task, !g_cancellable_is_cancelled (cancellable)
                                 && dk_scheme_init (&study->scheme, &study->settings, NULL)
                                 && dk_filter_shape_init (&study->shape, &study->settings,
                                                          &study->scheme, NULL)
                                 && dk_chart_render (&study->chart, &study->settings, NULL)
                                 && dk_chart_render (&study->exact, &exact, NULL));
}

static void
on_worked_out (GObject *lesson, GAsyncResult *result, gpointer study)
{
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    {
      study_free (study);
      return;
    }
  g_object_set_data_full (lesson, "study", study, study_free);
  gtk_widget_queue_draw (GTK_WIDGET (lesson));
}

static void
cancel_and_unref (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

void
dk_lesson_show (GtkWidget *widget, const DkRenderSettings *settings)
{
  Study *study = g_new0 (Study, 1);
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (widget, cancellable, on_worked_out, study);

  study->settings = *settings;
  study->settings.kernel = g_strdup (settings->kernel);
  study->settings.sample_positions = g_strdup (settings->sample_positions);
  g_object_set_data_full (G_OBJECT (widget), "cancellable", cancellable, cancel_and_unref);
  g_task_set_task_data (task, study, NULL);
  g_task_run_in_thread (task, work_out);
}

static void
add_panel (GtkWidget *lesson, int width, const char *tip, GCallback draw)
{
  GtkWidget *area = gtk_drawing_area_new ();

  gtk_widget_set_size_request (area, width, PANEL + LINE + 2);
  gtk_widget_set_tooltip_text (area, tip);
  g_signal_connect (area, "draw", draw, lesson);
  gtk_box_pack_start (GTK_BOX (lesson), area, TRUE, TRUE, 0);
}

GtkWidget *
dk_lesson_new (void)
{
  GtkWidget *lesson = gtk_box_new (GTK_ORIENTATION_VERTICAL, GAP / 2);

  add_panel (lesson, 3 * PANEL,
             _ ("Left: where one pixel and its neighbors are sampled; rings store no color. Right: "
                "how much a sample counts, by its distance from the pixel’s center"),
             G_CALLBACK (on_draw_diagrams));
  add_panel (lesson, 2 * MAGNIFICATION * DK_CHART_WIDTH + 4,
             _ ("A test chart, magnified. The error is the root mean square difference from exact "
                "coverage, in linear light"),
             G_CALLBACK (on_draw_charts));
  return lesson;
}
