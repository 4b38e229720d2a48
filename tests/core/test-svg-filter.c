/* Filters, against closed forms and against shapes that must look the same. */
#include "support/files.h"

#define FILTER                                                                                     \
  "<filter id='f' filterUnits='userSpaceOnUse' x='0' y='0' width='64' height='64' "                \
  "color-interpolation-filters='sRGB'>"
#define SQUARE "<rect x='16' y='16' width='32' height='32' fill='#cc6633' "

static char *
filter_square (const char *primitives)
{
  return g_strconcat (FILTER, primitives, "</filter>" SQUARE "filter='url(#f)'/>", NULL);
}

/* The square's colour is 0.8, 0.4, 0.2. */
static const struct
{
  const char *primitives;
  DkColor color;
} middles[] = {
  { "<feColorMatrix values='0 1 0 0 0  0 0 1 0 0  0 0 0 0 .9  0 0 0 .5 0'/>",
    { 0.4F, 0.2F, 0.9F, 0.5F } },
  { "<feColorMatrix type='saturate' values='0'/>", { 0.4708F, 0.4708F, 0.4708F, 1 } },
  { "<feColorMatrix type='hueRotate' values='180'/>", { 0.1416F, 0.5416F, 0.7416F, 1 } },
  { "<feColorMatrix type='luminanceToAlpha'/>", { 0, 0, 0, 0.4706F } },
  { "<feComponentTransfer><feFuncR type='table' tableValues='0 1 0'/><feFuncG type='discrete' "
    "tableValues='.1 .7 .9'/><feFuncB type='gamma' amplitude='2' exponent='2' "
    "offset='.1'/><feFuncA type='linear' slope='.5'/></feComponentTransfer>",
    { 0.4F, 0.7F, 0.18F, 0.5F } },
  { "<feComponentTransfer color-interpolation-filters='linearRGB'><feFuncR type='linear' slope='0' "
    "intercept='.5'/></feComponentTransfer>",
    { 0.7354F, 0.4F, 0.2F, 1 } },
  { "<feComponentTransfer><feFuncR type='linear' "
    "slope='.0001'/></feComponentTransfer><feComponentTransfer><feFuncR type='linear' "
    "slope='10000'/></feComponentTransfer>",
    { 0.8F, 0.4F, 0.2F, 1 } },
  { "<feFlood flood-color='#808080'/><feBlend in2='SourceGraphic' mode='multiply'/>",
    { 0.4016F, 0.2008F, 0.1004F, 1 } },
  { "<feFlood flood-opacity='.25'/><feComposite in='SourceGraphic' operator='out'/>",
    { 0.8F, 0.4F, 0.2F, 0.75F } },
  { "<feFlood flood-opacity='.25'/><feComposite in2='SourceGraphic' operator='atop'/>",
    { 0.6F, 0.3F, 0.15F, 1 } },
  { "<feComposite operator='arithmetic' k1='1' k2='.25' k4='.1'/>", { 0.94F, 0.36F, 0.19F, 1 } },
  { "<feFlood flood-color='blue' flood-opacity='.5' result='a'/><feMerge><feMergeNode "
    "in='SourceAlpha'/><feMergeNode in='a'/></feMerge>",
    { 0, 0, 0.5F, 1 } },
  { "<feDiffuseLighting lighting-color='red'><feDistantLight elevation='30'/></feDiffuseLighting>",
    { 0.5F, 0, 0, 1 } },
  { "<feSpecularLighting specularExponent='2'><feDistantLight "
    "elevation='30'/></feSpecularLighting>",
    { 1, 1, 1, 0.75F } },
  { "<feDiffuseLighting><fePointLight x='36.5' y='32.5' z='4'/></feDiffuseLighting>",
    { 0.6F, 0.6F, 0.6F, 1 } },
  { "<feDiffuseLighting><feSpotLight x='36.5' y='32.5' z='4' pointsAtX='36.5' "
    "pointsAtY='32.5'/></feDiffuseLighting>",
    { 0.36F, 0.36F, 0.36F, 1 } },
  { "<feTurbulence type='fractalNoise' baseFrequency='2'/>", { 0.5F, 0.5F, 0.5F, 0.5F } },
  { "<feOffset in='FillPaint' dx='20'/>", { 0.8F, 0.4F, 0.2F, 1 } },
};

START_TEST (a_primitive_gives_its_formula_s_colour)
{
  g_autofree char *body = filter_square (middles[_i].primitives);
  g_autoptr (Picture) picture = picture_from_svg (body);

  assert_color (picture, 32, 32, middles[_i].color, 5e-4);
}

END_TEST

static const char *const shapes[][2] = {
  { "<feOffset dx='5' dy='-2.5'/>", SQUARE "transform='translate(5 -2.5)'/>" },
  { "<feOffset width='30'/>", SQUARE "style='width:14px'/>" },
  { "<feMorphology operator='dilate' radius='3'/>", SQUARE "stroke='#cc6633' stroke-width='6'/>" },
  { "<feMorphology radius='4 0'/>", SQUARE "style='x:20px;width:24px'/>" },
  { "<feConvolveMatrix order='3 1' kernelMatrix='0 0 2'/>", SQUARE "transform='translate(1)'/>" },
  { "<feFlood flood-color='red'/><feDisplacementMap in='SourceGraphic' scale='8' "
    "xChannelSelector='R' yChannelSelector='G'/>",
    SQUARE "transform='translate(-4 4)'/>" },
  { "<feOffset x='8' width='16'/><feTile/>", "<path d='M0 16h8v32H0zm16 0h8v32h-8zm16 "
                                             "0h8v32h-8zm16 0h8v32h-8z' fill='#cc6633'/>" },
  { "<feDropShadow dx='4' dy='6' stdDeviation='0' flood-color='blue'/>",
    "<path d='M20 22h32v32H20' fill='blue'/>" SQUARE "/>" },
  { "<feImage href='data:,%3Csvg viewBox=\"0 0 2 2\"%3E%3Crect width=\"1\" "
    "height=\"2\"/%3E%3C/svg%3E'/>",
    "<rect width='32' height='64'/>" },
};

START_TEST (a_primitive_moves_pixels_as_a_shape_would_be)
{
  g_autofree char *body = filter_square (shapes[_i][0]);

  assert_same_svg (shapes[_i][1], body, 1e-4);
}

END_TEST

static const struct
{
  const char *functions;
  DkColor color;
} functions[] = {
  { "brightness(50%)", { 0.4F, 0.2F, 0.1F, 1 } },
  { "contrast(.5)", { 0.65F, 0.45F, 0.35F, 1 } },
  { "grayscale()", { 0.4708F, 0.4708F, 0.4708F, 1 } },
  { "saturate(0) opacity(.5)", { 0.4708F, 0.4708F, 0.4708F, 0.5F } },
  { "invert(1) brightness(.5)", { 0.1F, 0.3F, 0.4F, 1 } },
  { "sepia(1)", { 0.6598F, 0.5872F, 0.4574F, 1 } },
  { "hue-rotate(.5turn)", { 0.1416F, 0.5416F, 0.7416F, 1 } },
  { "opacity(.5) drop-shadow(blue 1px 1px)", { 0.5333F, 0.2667F, 0.4667F, 0.75F } },
  { "invert(1) blur(-1px)", { 0.8F, 0.4F, 0.2F, 1 } },
};

START_TEST (a_function_gives_its_formula_s_colour)
{
  g_autofree char *body = g_strconcat (SQUARE "filter='", functions[_i].functions, "'/>", NULL);
  g_autoptr (Picture) picture = picture_from_svg (body);

  assert_color (picture, 32, 32, functions[_i].color, 5e-4);
}

END_TEST

/* Each is a blur of this many pixels, of an edge down the middle. */
static const struct
{
  const char *body;
  double deviation;
} blurs[] = {
  { "<rect x='-99' y='-99' width='131' height='300' filter='blur(5px)'/>", 5 },
  { "<rect x='-99' y='-99' width='131' height='300' filter='blur(1.5px)'/>", 1.5 },
  { "<rect x='-9' y='-9' width='13' height='30' filter='blur(1px)' transform='scale(8)'/>", 8 },
  { "<filter id='f'><feGaussianBlur stdDeviation='0 4'/></filter><rect x='-99' width='300' "
    "height='99' filter='url(#f)' transform='translate(32) rotate(90)'/>",
    4 },
};

START_TEST (a_blurred_edge_follows_the_error_function)
{
  g_autoptr (Picture) picture = picture_from_svg (blurs[_i].body);

  for (int x = 0; x < 64; x++)
    assert_near (picture_alpha (picture, x, 30),
                 erfc ((x + 0.5 - 32) / blurs[_i].deviation / G_SQRT2) / 2, 0.005);
}

END_TEST

START_TEST (noise_follows_its_seed_and_stitched_tiles_meet)
{
  const char *const bodies[] = { "<feTurbulence baseFrequency='.07' numOctaves='2' "
                                 "type='fractalNoise'/>",
                                 "<feTurbulence baseFrequency='.07' numOctaves='2' "
                                 "type='fractalNoise' stitchTiles='stitch'/>",
                                 "<feTurbulence baseFrequency='.07' numOctaves='2' "
                                 "type='fractalNoise' seed='5'/>" };
  Picture *pictures[3];
  double jumps[3] = { 0 };

  for (int i = 0; i < 3; i++)
    {
      g_autofree char *body = filter_square (bodies[i]);

      pictures[i] = picture_from_svg (body);
      for (int y = 0; y < 64; y++)
        jumps[i] += fabs (picture_alpha (pictures[i], 0, y) - picture_alpha (pictures[i], 63, y));
    }
  ck_assert_double_lt (jumps[1], jumps[0] / 2);
  ck_assert_double_gt (picture_difference (pictures[0], pictures[2]), 0.2);
  for (int i = 0; i < 3; i++)
    g_free (pictures[i]);
}

END_TEST

START_TEST (a_filter_works_under_a_clip_a_mask_and_another_filter)
{
  assert_same_svg (SQUARE "opacity='.125' style='x:20px;width:12px'/>",
                   "<mask id='m' mask-type='alpha'><rect width='64' height='64' "
                   "filter='opacity(.5)'/></mask>" FILTER "<feOffset dx='4'/></filter><g "
                   "filter='opacity(.5)' mask='url(#m)' "
                   "clip-path='inset(0 50% 0 0) "
                   "view-box'>" SQUARE "filter='url(#f)' "
                   "opacity='.5'/></g>",
                   1e-4);
}

END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, a_primitive_gives_its_formula_s_colour, 0, G_N_ELEMENTS (middles));
  tcase_add_loop_test (tests, a_primitive_moves_pixels_as_a_shape_would_be, 0,
                       G_N_ELEMENTS (shapes));
  tcase_add_loop_test (tests, a_function_gives_its_formula_s_colour, 0, G_N_ELEMENTS (functions));
  tcase_add_loop_test (tests, a_blurred_edge_follows_the_error_function, 0, G_N_ELEMENTS (blurs));
  tcase_add_test (tests, noise_follows_its_seed_and_stitched_tiles_meet);
  tcase_add_test (tests, a_filter_works_under_a_clip_a_mask_and_another_filter);
}
