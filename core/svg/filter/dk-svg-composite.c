/* feBlend, feComposite and feMerge. */
#include "paint/dk-blend.h"
#include "svg/filter/dk-svg-primitives.h"

/* Each input is scaled by a constant plus a multiple of the other's alpha. */
typedef struct
{
  float front;
  float front_by_alpha;
  float back;
  float back_by_alpha;
  float product;
  float constant;
} Terms;

static const Terms operators[] = {
  { 1, 0, 1, -1 },  /* over */
  { 0, 1, 0, 0 },   /* in */
  { 1, -1, 0, 0 },  /* out */
  { 0, 1, 1, -1 },  /* atop */
  { 1, -1, 1, -1 }, /* xor */
  { 1, 0, 1, 0 },   /* lighter */
};

static DkRgba
blend (const DkSvgPass *pass, int x, int y)
{
  return dk_blend (*(const DkBlend *) pass->settings, dk_svg_pass_read (pass, 0, x, y),
                   dk_svg_pass_read (pass, 1, x, y));
}

int
dk_svg_add_blend (DkSvgFilterBuilder *builder, int front, int back, DkBlend mode)
{
  return dk_svg_add_step (builder,
                          (DkSvgStep) { blend, .inputs = { front, back },
                                        .cost = mode != DK_BLEND_NORMAL ? 2 : 0 },
                          &mode, sizeof mode);
}

int
dk_svg_read_blend (DkSvgFilterBuilder *builder)
{
  return dk_svg_add_blend (builder, builder->inputs[0], builder->inputs[1],
                           (DkBlend) dk_svg_get_keyword (builder->scope->element, "mode",
                                                         DK_SVG_BLEND_MODES));
}

static DkRgba
combine (const DkSvgPass *pass, int x, int y)
{
  const Terms *terms = pass->settings;
  DkRgba front = dk_svg_pass_read (pass, 0, x, y);
  DkRgba back = dk_svg_pass_read (pass, 1, x, y);

  return front * (terms->front + terms->front_by_alpha * back[DK_ALPHA])
         + back * (terms->back + terms->back_by_alpha * front[DK_ALPHA])
         + front * back * terms->product + terms->constant;
}

static float
get_factor (const DkElement *element, const char *name)
{
  return (float) dk_clamp (dk_svg_get_number (element, name, 0), -1e15, 1e15);
}

int
dk_svg_read_composite (DkSvgFilterBuilder *builder)
{
  const DkElement *element = builder->scope->element;
  gsize index =
    (gsize) dk_svg_get_keyword (element, "operator", "over in out atop xor lighter arithmetic");
  Terms terms = index < G_N_ELEMENTS (operators)
                  ? operators[index]
                  : (Terms) { .product = get_factor (element, "k1"),
                              .front = get_factor (element, "k2"),
                              .back = get_factor (element, "k3"),
                              .constant = get_factor (element, "k4") };

  return dk_svg_add_step (builder,
                          (DkSvgStep) { combine,
                                        .inputs = { builder->inputs[0], builder->inputs[1] },
                                        .fills = terms.constant > 0 },
                          &terms, sizeof terms);
}

int
dk_svg_read_merge (DkSvgFilterBuilder *builder)
{
  int result = dk_svg_add_drawing (builder, NULL);

  for (const DkElement *child = builder->scope->element->first_child;
       child != NULL && dk_svg_charge (builder->scope->reader, 0.5); child = child->next)
    if (dk_element_is (child, "feMergeNode"))
      result = dk_svg_add_blend (builder, dk_svg_get_input (builder, child, "in"), result,
                                 DK_BLEND_NORMAL);
  return result;
}
