#include "raster/dk-stack.h"

#include "raster/dk-sheet.h"

static void
shade_panes (const DkCompositor *compositor,
             const DkStackEntry *entries,
             int n_entries,
             const DkPoint *points,
             int count,
             DkRgba *colors)
{
  DkFacetBatch batch;

  batch.textures = &compositor->textures;
  batch.count = 0;
  batch.n_pixels = 0;
  n_entries = MIN (n_entries, DK_BATCH_SIZE);
  for (int i = 0; i < count; i++)
    {
      for (int k = 0; k < n_entries; k++)
        dk_facet_batch_add (&batch, entries[k].facet,
                            dk_point_subtract (points[i], compositor->cell->origin));
      dk_facet_batch_end_pixel (&batch);
      if (i + 1 == count || batch.count + n_entries > DK_BATCH_SIZE)
        colors += dk_facet_batch_shade (&batch, colors);
    }
}

/* How many of the last of @entries are shaded together. */
static int
count_panes (const DkStackEntry *entries, int n_entries)
{
  const DkStackEntry *last = &entries[n_entries - 1];
  int count = 1;

  if (last->facet == NULL || last->facet->mesh->shade_batch == NULL)
    return 1;
  while (count < n_entries && last[-count].layer == last->layer)
    count++;
  return count;
}

/* Shades @n_entries of one layer.  Returns whether the colours are linear, rather than encoded. */
static bool
shade_layer (const DkCompositor *compositor,
             const DkStackEntry *entries,
             int n_entries,
             const DkPoint *points,
             int count,
             DkRgba *colors)
{
  const DkCell *cell = compositor->cell;
  const DkLayer *layer = &cell->layers.items[entries[0].layer];
  const DkFacet *facet = entries[0].facet;

  if (layer->kind == DK_LAYER_SHADED)
    {
      const DkShader *shader = cell->layout->shapes[layer->item].shader;

      dk_shader_run (shader, &compositor->textures, points, count, colors);
      return shader->paint->texture != NULL;
    }
  if (layer->kind == DK_LAYER_SHEET)
    {
      dk_sheet_shade (compositor, layer, points, count, colors);
      return true;
    }
  if (facet != NULL && facet->mesh->shade_batch != NULL)
    {
      shade_panes (compositor, entries, n_entries, points, count, colors);
      return true;
    }
  for (int i = 0; i < count; i++)
    colors[i] = facet == NULL ? layer->color
                              : dk_facet_shade (facet, &compositor->textures,
                                                dk_point_subtract (points[i], cell->origin));
  return layer->kind == DK_LAYER_MESH;
}

typedef struct
{
  DkCompositor *compositor;
  const DkGroup *groups;
  int current;
  bool just_masked; /* the last thing drawn in the current group was a mask */
  int count;
} Nesting;

static void
leave_group (Nesting *nesting)
{
  const DkGroup *group = &nesting->groups[nesting->current];
  const DkRgba *content = nesting->compositor->levels[group->depth];
  DkRgba *behind = nesting->compositor->levels[group->depth - 1];
  float opacity = group->masked && !nesting->just_masked ? 0 : group->opacity;

  for (int i = 0; i < nesting->count; i++)
    behind[i] = group->is_mask ? dk_mask_apply (group->mask_mode, content[i] * opacity, behind[i])
                               : dk_blend (group->blend, content[i] * opacity, behind[i]);
  nesting->just_masked = group->is_mask;
  nesting->current = group->parent;
}

/* Groups are numbered in drawing order, so an ancestor's number is the smaller. */
static void
move_to_group (Nesting *nesting, int target)
{
  int shared = target;

  while (shared != nesting->current)
    {
      if (shared > nesting->current)
        shared = nesting->groups[shared].parent;
      else
        leave_group (nesting);
    }
  for (int depth = nesting->groups[shared].depth + 1; depth <= nesting->groups[target].depth;
       depth++)
    memset (nesting->compositor->levels[depth], 0, (gsize) nesting->count * sizeof (DkRgba));
  nesting->current = target;
  nesting->just_masked = false;
}

/* Four opaque colours fill three vectors, and need no division. */
static void
decode (DkLightCurve curve, const DkRgba *encoded, int count, DkRgba *colors)
{
  for (int i = 0; i < count;)
    {
      const DkRgba *four = encoded + i;

      if (curve.space != DK_LIGHT_LINEAR || i + 4 > count || four[0][DK_ALPHA] != 1
          || four[1][DK_ALPHA] != 1 || four[2][DK_ALPHA] != 1 || four[3][DK_ALPHA] != 1)
        {
          colors[i] = dk_light_from_encoded (curve, encoded[i]);
          i++;
          continue;
        }

      DkRgba last = four[3];

#pragma GCC unroll 3
      for (int k = 0; k < 3; k++)
        {
          DkRgba linear = dk_light_decode_lanes (dk_rgba_with_alpha (four[k], last[k]));

          last[k] = linear[DK_ALPHA];
          colors[i + k] = dk_rgba_with_alpha (linear, 1);
        }
      colors[i + 3] = last;
      i += 4;
    }
}

void
dk_stack_shade (DkCompositor *compositor,
                const DkStackEntry *entries,
                int n_entries,
                const DkPoint *points,
                int count,
                DkRgba *colors)
{
  const DkCell *cell = compositor->cell;
  Nesting nesting = { compositor, cell->layout->scene->groups.items, DK_ROOT_GROUP, false, count };

  /* With nothing to composite, linear light need not be encoded and decoded. */
  if (n_entries > 0 && count_panes (entries, n_entries) == n_entries
      && cell->layers.items[entries[0].layer].group == DK_ROOT_GROUP)
    {
      bool linear = shade_layer (compositor, entries, n_entries, points, count, colors);

      for (int i = 0; linear && i < count; i++)
        colors[i] = dk_light_from_linear (compositor->curve, colors[i]);
      if (!linear)
        decode (compositor->curve, colors, count, colors);
      return;
    }

  memset (compositor->levels[0], 0, (gsize) count * sizeof (DkRgba));
  for (int end = n_entries, entry = 0; end > 0; end = entry)
    {
      entry = end - count_panes (entries, end);

      int group = cell->layers.items[entries[entry].layer].group;
      DkRgba *behind = compositor->levels[nesting.groups[group].depth];
      bool linear = shade_layer (compositor, entries + entry, end - entry, points, count, colors);

      move_to_group (&nesting, group);
      for (int i = 0; i < count; i++)
        behind[i] = dk_rgba_over (linear ? dk_light_encode (colors[i]) : colors[i], behind[i]);
    }
  move_to_group (&nesting, DK_ROOT_GROUP);
  decode (compositor->curve, compositor->levels[0], count, colors);
}

bool
dk_stack_is_sharp (const DkCell *cell, const DkStackEntry *entries, int n_entries)
{
  for (int i = 0; i < n_entries; i++)
    {
      const DkLayer *layer = &cell->layers.items[entries[i].layer];

      if (layer->kind == DK_LAYER_SHADED && cell->layout->shapes[layer->item].shader->sharp)
        return true;
    }
  return false;
}

bool
dk_stack_get_ramps (const DkCompositor *compositor,
                    const DkStackEntry *entries,
                    int n_entries,
                    DkRamp *ramps)
{
  const DkCell *cell = compositor->cell;

  for (int i = 0; i < n_entries; i++)
    {
      const DkLayer *layer = &cell->layers.items[entries[i].layer];
      bool is_ramp = layer->kind == DK_LAYER_SOLID && cell->layout->scene->brightest <= 1;

      ramps[i] = (DkRamp) { .color = layer->color };
      if (layer->kind == DK_LAYER_SHADED)
        is_ramp =
          dk_shader_get_ramp (cell->layout->shapes[layer->item].shader, cell->tile, &ramps[i]);
      if (!is_ramp || layer->group != DK_ROOT_GROUP)
        return false;
    }
  return compositor->curve.space == DK_LIGHT_LINEAR;
}
