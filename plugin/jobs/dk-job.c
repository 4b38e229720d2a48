#include "jobs/dk-job.h"

#define OUTPUT "output", N_ ("Output"), N_ ("Where the result goes")

static const DkChoice outputs[] = {
  { "new-layer", N_ ("New layer") },
  { "layer", N_ ("Selected layer") },
  { 0 },
};

static const DkChoice all_outputs[] = {
  { "new-layer", N_ ("New layer") },
  { "layer", N_ ("Selected layer") },
  { "filter", N_ ("Editable filter") },
  { 0 },
};

static const DkOptionSpec filter_rows[] = { { OUTPUT, DK_CHOICE (all_outputs),
                                              .initial = DK_OUTPUT_LAYER } };
static const DkOptionSpec drawing_rows[] = { { OUTPUT, DK_CHOICE (outputs) } };
static const DkOptionSpec altering_rows[] = { { OUTPUT, DK_CHOICE (outputs),
                                                .initial = DK_OUTPUT_LAYER } };

const DkOptionTable dk_drawing_output_options = DK_OPTION_TABLE (drawing_rows);
const DkOptionTable dk_altering_output_options = DK_OPTION_TABLE (altering_rows);

const DkOptionTable dk_filter_output_options = DK_OPTION_TABLE (filter_rows);

bool
dk_option_walk_next (DkOptionWalk *walk)
{
  if (walk->section != NULL
      && ++walk->option < walk->section->table->rows + walk->section->table->n_rows)
    return true;

  walk->section = walk->section == NULL ? walk->job->sections : walk->section + 1;
  if (walk->section == walk->job->sections + DK_MAX_SECTIONS || walk->section->table == NULL)
    return false;

  walk->option = walk->section->table->rows;
  return true;
}

bool
dk_option_walk_applies (const DkOptionWalk *walk, const DkOrder *order)
{
  if (order->job->vetoes != NULL && order->job->vetoes (order, walk->option))
    return false;
  return dk_options_apply (walk->section->table, walk->option,
                           G_STRUCT_MEMBER_P (order, walk->section->offset));
}

int
dk_order_count_frames (const DkOrder *order)
{
  return order->job->count_frames != NULL ? order->job->count_frames (order) : 1;
}

bool
dk_option_walk_is_repeat (const DkOptionWalk *walk)
{
  for (const DkSection *section = walk->job->sections; section < walk->section; section++)
    if (dk_options_find (section->table, walk->option->name) != NULL)
      return true;
  return false;
}
