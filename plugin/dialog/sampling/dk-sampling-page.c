#include "dialog/sampling/dk-sampling-page.h"

#include "common/dk-refusal.h"
#include "dialog/form/dk-presets.h"
#include "dialog/form/dk-thumbnail.h"
#include "dialog/sampling/dk-test-chart.h"

enum
{
  SAMPLE_MAGNIFICATION = 3,
  SAMPLE_LEFT = 36, /* in the chart: a part of the ring and of the stripes */
  SAMPLE_TOP = 9,
};

/* A DkLookPainter, which shows a corner of the test chart. */
static cairo_surface_t *
paint_look (GtkWidget *widget, const DkJob *job, GObject *arguments, int width)
{
  g_autoptr (DkJobCall) call = dk_job_call_read (job, arguments);
  g_autofree DkTestChart *chart = g_new0 (DkTestChart, 1);
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, dk_thumbnail_get_height (width));
  cairo_t *cairo = cairo_create (surface);

  cairo_scale (cairo, SAMPLE_MAGNIFICATION, SAMPLE_MAGNIFICATION);
  cairo_translate (cairo, -SAMPLE_LEFT, -SAMPLE_TOP);
  if (dk_test_chart_render (chart, &call->render, NULL))
    dk_test_chart_draw (chart, cairo);
  cairo_destroy (cairo);
  return surface;
}

void
dk_sampling_page_follow (DkSamplingPage *page)
{
  const DkEditor *editor = page->editor;
  bool shows = dk_editor_shows_last_page (editor);
  DkComparison comparison =
    (DkComparison) gtk_combo_box_get_active (GTK_COMBO_BOX (page->comparison));

  gtk_widget_set_visible (page->charts, shows);
  dk_preview_set_comparison (editor->preview, shows ? comparison : DK_COMPARE_NOTHING);
  if (shows)
    dk_sampling_view_show (page->charts, dk_job_call_new (editor->job, editor->config,
                                                          &editor->context->snapshot));
}

static GtkWidget *
make_comparison_menu (DkSamplingPage *page)
{
  static const char *const labels[] = { [DK_COMPARE_NOTHING] = N_ ("The result"),
                                        [DK_COMPARE_BESIDE] = N_ ("Beside the exact one"),
                                        [DK_COMPARE_DIFFERENCE] = N_ ("The difference") };
  GtkWidget *menu = dk_choice_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (menu), _ (labels[i]));
  gtk_combo_box_set_active (GTK_COMBO_BOX (menu), DK_COMPARE_NOTHING);
  gtk_widget_set_name (menu, "comparison");
  gtk_widget_set_tooltip_text (
    menu, _ ("Shows your picture with these settings on the left and with exact antialiasing on "
             "the right, or their difference, four times as strong"));
  g_signal_connect_swapped (menu, "changed", G_CALLBACK (dk_sampling_page_follow), page);
  return menu;
}

void
dk_sampling_page_add (DkSamplingPage *page, DkEditor *editor, GtkWidget *charts)
{
  DkForm *form = dk_editor_add_page (editor, N_ ("Sampling"));
  const DkSection *section = editor->job->engine->sections;

  while (section->get_table != dk_render_get_options)
    section++;
  *page = (DkSamplingPage) { editor, charts };
  page->comparison = make_comparison_menu (page);
  dk_form_add_widget (form, NULL, dk_presets_new (editor->canvas, section, paint_look));
  dk_form_add_widget (form, _ ("Preview"), page->comparison);
  dk_editor_add_rows (editor, form, DK_SAMPLING_ROWS);
  if (editor->job->methods != NULL)
    dk_editor_add_rows (editor, form, editor->job->methods);
  dk_editor_add_rows (editor, form, DK_RARE_SAMPLING_ROWS);
  g_signal_connect_swapped (editor->notebook, "notify::page", G_CALLBACK (dk_sampling_page_follow),
                            page);
}

/* A step that would round back to the last count goes on to the next one. */
void
dk_sampling_page_settle_count (DkSamplingPage *page)
{
  g_autoptr (DkJobCall) call = dk_job_call_read (page->editor->job, page->editor->config);
  DkRenderSettings *render = &call->render;
  int most = (int) dk_options_find (dk_render_get_options (), "samples")->maximum;
  int asked = render->samples;
  int step = asked > page->count ? 1 : -1;
  int count = asked;

  if (asked > 0 && dk_job_call_get_option_use (call, "samples") == DK_OPTION_IN_USE)
    count = dk_render_settings_count_samples (render);
  while (count == page->count && asked != count && render->samples > 1 && render->samples < most)
    {
      render->samples += step;
      count = dk_render_settings_count_samples (render);
    }
  page->count = count;
  if (count != asked && count > 0)
    g_object_set (page->editor->config, "samples", MIN (count, most), NULL);
}
