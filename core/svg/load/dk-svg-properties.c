#include "svg/load/dk-svg-properties.h"

#define AT(member) offsetof (DkSvgStyle, member), sizeof (((DkSvgStyle *) NULL)->member)
#define KEYWORDS(member, initial, flags, words)                                                    \
  dk_svg_read_keyword, AT (member), initial, flags, words

#define BASELINES                                                                                  \
  "auto|baseline|no-change|use-script|reset-size alphabetic middle central hanging mathematical "  \
  "text-before-edge|before-edge|text-top text-after-edge|after-edge|text-bottom|ideographic"
#define ALIGNMENTS "start|flex-start|left|normal|stretch|baseline center end|flex-end|right"

/* The rows for one side of a box. */
#define SIDE(name, side)                                                                           \
  { name, dk_svg_read_length, AT (insets[side]), "auto", PLACES, "auto" },                         \
    { "margin-" name, dk_svg_read_length, AT (margin[side]), NULL, PLACES, "auto" },               \
    { "padding-" name, dk_svg_read_size, AT (padding[side]), NULL, FRAMES },                       \
    { "border-" name, dk_svg_read_border, AT (borders[side]), NULL, FRAMES },                      \
    { "border-" name "-width", dk_svg_read_border, AT (borders[side]), NULL, FRAMES },             \
    { "border-" name "-style", dk_svg_read_border, AT (borders[side]), NULL, FRAMES },             \
  {                                                                                                \
    "border-" name "-color", dk_svg_read_border, AT (borders[side]), NULL, CSS                     \
  }

enum
{
  CSS = DK_SVG_CSS_ONLY,
  ATTRIBUTE = DK_SVG_ATTRIBUTE_ONLY,
  EARLY = DK_SVG_EARLY,
  FRAMES = DK_SVG_FRAMES_BOX | CSS,
  PLACES = DK_SVG_PLACES_BOX | CSS,
};

const DkSvgProperty dk_svg_properties[] = {
  /* Painting. */
  { "color", dk_svg_read_current_color, AT (color), "black", EARLY },
  { "fill", dk_svg_read_paint, AT (paints[DK_SVG_FILL]), "black" },
  { "fill-opacity", dk_svg_read_opacity, AT (paint_opacities[DK_SVG_FILL]), "1" },
  { "fill-rule", KEYWORDS (fill_rule, NULL, 0, "nonzero evenodd") },
  { "stroke", dk_svg_read_paint, AT (paints[DK_SVG_STROKE]) },
  { "stroke-opacity", dk_svg_read_opacity, AT (paint_opacities[DK_SVG_STROKE]), "1" },
  { "stroke-width", dk_svg_read_size, AT (stroke_width), "1" },
  { "stroke-linecap", KEYWORDS (cap, NULL, 0, "butt round square") },
  { "stroke-linejoin", KEYWORDS (join, NULL, 0, "miter round bevel") },
  { "stroke-miterlimit", dk_svg_read_miter_limit, AT (miter_limit), "4" },
  { "stroke-dasharray", dk_svg_read_dashes, AT (dashes) },
  { "stroke-dashoffset", dk_svg_read_length, AT (dash_offset) },
  { "vector-effect", KEYWORDS (non_scaling_stroke, NULL, 0, "none non-scaling-stroke") },
  { "marker", dk_svg_read_markers, AT (markers), NULL, CSS },
  { "marker-start", dk_svg_read_link, AT (markers[0]) },
  { "marker-mid", dk_svg_read_link, AT (markers[1]) },
  { "marker-end", dk_svg_read_link, AT (markers[2]) },
  { "paint-order", dk_svg_read_paint_order, AT (paint_order), "normal" },
  { "stop-color", dk_svg_read_color, AT (stop_color), "black" },
  { "stop-opacity", dk_svg_read_opacity, AT (stop_opacity), "1" },
  { "color-interpolation", KEYWORDS (linear_colors, NULL, 0, "auto|sRGB linearRGB") },
  { "image-rendering", KEYWORDS (pixelated,
                                 NULL,
                                 0,
                                 "auto|smooth|high-quality|optimizeQuality "
                                 "pixelated|crisp-edges|optimizeSpeed") },

  /* What is shown, and where. */
  { "display", KEYWORDS (display,
                         NULL,
                         0,
                         "inline|contents none block|flow-root|table-row|table-row-group "
                         "inline-block table|table-cell|inline-table flex|inline-flex list-item") },
  { "visibility", KEYWORDS (invisible, NULL, 0, "visible hidden|collapse") },
  { "overflow", KEYWORDS (clips_overflow, NULL, 0, "visible|auto hidden|scroll|clip") },
  { "transform", dk_svg_read_transform, AT (transform), "none" },
  { "translate", dk_svg_read_move, AT (moves[0]), NULL, CSS },
  { "rotate", dk_svg_read_move, AT (moves[1]), NULL, CSS },
  { "scale", dk_svg_read_move, AT (moves[2]), NULL, CSS },
  { "transform-origin", dk_svg_read_position, AT (transform_origin) },
  { "transform-box",
    KEYWORDS (transform_box, NULL, CSS, "view-box fill-box|content-box stroke-box|border-box") },
  { "x", dk_svg_read_length, AT (x) },
  { "y", dk_svg_read_length, AT (y) },
  { "cx", dk_svg_read_length, AT (cx) },
  { "cy", dk_svg_read_length, AT (cy) },
  { "r", dk_svg_read_size, AT (r) },
  { "rx", dk_svg_read_size, AT (rx), "auto", 0, "auto" },
  { "ry", dk_svg_read_size, AT (ry), "auto", 0, "auto" },
  { "width", dk_svg_read_size, AT (width), "auto", 0, "auto" },
  { "height", dk_svg_read_size, AT (height), "auto", 0, "auto" },
  { "d", dk_svg_read_path_data, AT (path_data), NULL, CSS },

  /* Animations.  Their timing does not change how they end. */
  { "animation", dk_svg_read_animation, AT (animation), NULL, CSS },
  { "animation-name", dk_svg_read_animation, AT (animation[DK_SVG_ANIMATION_NAME]), NULL, CSS },
  { "animation-iteration-count", dk_svg_read_animation, AT (animation[DK_SVG_ANIMATION_COUNT]),
    NULL, CSS },
  { "animation-direction", dk_svg_read_animation, AT (animation[DK_SVG_ANIMATION_DIRECTION]), NULL,
    CSS },
  { "animation-fill-mode", dk_svg_read_animation, AT (animation[DK_SVG_ANIMATION_FILL]), NULL,
    CSS },

  /* Compositing. */
  { "opacity", dk_svg_read_opacity, AT (opacity), "1" },
  { "mix-blend-mode", KEYWORDS (blend, NULL, CSS, DK_SVG_BLEND_MODES) },
  { "isolation", KEYWORDS (isolated, NULL, CSS, "auto isolate") },
  { "clip-path", dk_svg_read_effects, AT (clip_path) },
  { "clip-rule", KEYWORDS (clip_rule, NULL, 0, "nonzero evenodd") },
  { "mask", dk_svg_read_link, AT (mask) },
  { "mask-image", dk_svg_read_link, AT (mask), NULL, CSS },
  { "mask-type", KEYWORDS (mask_type, "luminance", 0, "alpha luminance") },
  { "mask-mode", KEYWORDS (mask_mode, "match-source", CSS, "alpha luminance match-source") },
  { "filter", dk_svg_read_effects, AT (filter) },
  { "color-interpolation-filters",
    KEYWORDS (linear_filters, "linearRGB", 0, "auto|sRGB linearRGB") },
  { "flood-color", dk_svg_read_color, AT (flood_color), "black" },
  { "flood-opacity", dk_svg_read_opacity, AT (flood_opacity), "1" },
  { "lighting-color", dk_svg_read_color, AT (lighting_color), "white" },

  /* Fonts. */
  { "font", dk_svg_read_font, AT (font), "medium 'Times New Roman', serif", EARLY | CSS },
  { "font-size", dk_svg_read_font_size, AT (font.size), NULL, EARLY },
  { "font-family", dk_svg_read_font_families, AT (font.families), NULL, EARLY },
  { "face", dk_svg_read_font_families, AT (font.families), NULL, EARLY | ATTRIBUTE },
  { "font-weight", dk_svg_read_font_weight, AT (font.weight), NULL, EARLY },
  { "font-style", dk_svg_read_font_slant, AT (font.slant), NULL, EARLY },
  { "font-stretch", dk_svg_read_font_stretch, AT (font.stretch), NULL, EARLY },
  { "font-variant", KEYWORDS (font.small_caps, NULL, EARLY, "normal small-caps") },
  { "font-variant-caps", KEYWORDS (font.small_caps, NULL, EARLY | CSS, "normal small-caps") },
  { "line-height", dk_svg_read_line_height, AT (font.line_height), NULL, EARLY | CSS },
  { "font-kerning", KEYWORDS (no_kerning, NULL, CSS, "auto|normal none") },
  { "font-variant-ligatures",
    KEYWORDS (no_ligatures, NULL, CSS, "normal|common-ligatures none|no-common-ligatures") },
  { "font-feature-settings", dk_svg_read_text, AT (font_features), "normal", CSS, "normal" },
  { "font-variation-settings", dk_svg_read_text, AT (font_variations), "normal", CSS, "normal" },
  { "font-optical-sizing", KEYWORDS (no_optical_size, NULL, CSS, "auto none") },
  { "lang", dk_svg_read_text, AT (language), "", ATTRIBUTE },
  { "xml:lang", dk_svg_read_text, AT (language), NULL, ATTRIBUTE },

  /* Text. */
  { "letter-spacing", dk_svg_read_spacing, AT (letter_spacing) },
  { "word-spacing", dk_svg_read_spacing, AT (word_spacing) },
  { "text-anchor", KEYWORDS (anchor, NULL, 0, "start middle end") },
  { "text-decoration", dk_svg_read_decorations, AT (decorations) },
  { "text-decoration-line", dk_svg_read_decorations, AT (decorations), NULL, CSS },
  { "text-transform", KEYWORDS (text_case, NULL, CSS, "none uppercase lowercase capitalize") },
  { "direction", KEYWORDS (right_to_left, NULL, 0, "ltr rtl") },
  { "dir", KEYWORDS (right_to_left, NULL, ATTRIBUTE, "ltr rtl") },
  { "unicode-bidi",
    KEYWORDS (bidi, NULL, 0, "normal embed|isolate|plaintext bidi-override|isolate-override") },
  { "writing-mode", KEYWORDS (vertical,
                              NULL,
                              0,
                              "horizontal-tb|lr|lr-tb|rl|rl-tb vertical-rl|vertical-lr|tb|tb-rl") },
  { "text-orientation", KEYWORDS (orientation, "mixed", CSS, "sideways mixed upright") },
  { "white-space",
    KEYWORDS (white_space, NULL, CSS, "normal nowrap pre-line pre pre-wrap|break-spaces") },
  { "xml:space", KEYWORDS (white_space, NULL, ATTRIBUTE, "default - - - preserve") },
  { "dominant-baseline", KEYWORDS (dominant_baseline, NULL, 0, BASELINES) },
  { "alignment-baseline", KEYWORDS (alignment_baseline, NULL, 0, BASELINES) },
  { "baseline-shift", dk_svg_read_baseline_shift, AT (baseline_shift) },
  { "vertical-align", dk_svg_read_baseline_shift, AT (baseline_shift), NULL, CSS },

  /* Boxes of wrapped text. */
  { "text-align",
    KEYWORDS (text_align, NULL, CSS, "start|justify center|-webkit-center end left right") },
  { "align", KEYWORDS (text_align, NULL, ATTRIBUTE, "justify center - left right") },
  { "overflow-wrap", KEYWORDS (break_words, NULL, CSS, "normal break-word|anywhere") },
  { "word-wrap", KEYWORDS (break_words, NULL, CSS, "normal break-word|anywhere") },
  { "word-break", KEYWORDS (break_words, NULL, CSS, "normal break-word|break-all") },
  { "list-style-type", KEYWORDS (list_style, NULL, CSS, "disc|circle|square decimal none") },
  { "list-style", KEYWORDS (list_style, NULL, CSS, "disc|circle|square decimal none") },
  { "background", dk_svg_read_background, AT (background), NULL, CSS },
  { "background-color", dk_svg_read_color, AT (background.color), NULL, CSS },
  { "background-image", dk_svg_read_layers, AT (background.layers), NULL, CSS },
  { "min-width", dk_svg_read_size, AT (min_size[0]), NULL, CSS, "auto" },
  { "min-height", dk_svg_read_size, AT (min_size[1]), NULL, CSS, "auto" },
  { "max-width", dk_svg_read_size, AT (max_size[0]), "none", CSS, "none" },
  { "max-height", dk_svg_read_size, AT (max_size[1]), "none", CSS, "none" },
  { "aspect-ratio", dk_svg_read_ratio, AT (aspect_ratio), NULL, CSS },
  { "position", KEYWORDS (position, NULL, CSS, "static relative|sticky absolute|fixed") },
  { "inset", dk_svg_read_sides, AT (insets), NULL, PLACES, "auto" },
  { "margin", dk_svg_read_sides, AT (margin), NULL, PLACES, "auto" },
  { "padding", dk_svg_read_sides, AT (padding), NULL, FRAMES },
  { "border", dk_svg_read_border, AT (borders), "none", FRAMES },
  { "border-width", dk_svg_read_border, AT (borders), NULL, FRAMES },
  { "border-style", dk_svg_read_border, AT (borders), NULL, FRAMES },
  { "border-color", dk_svg_read_border, AT (borders), NULL, CSS },
  SIDE ("top", DK_SVG_TOP_SIDE),
  SIDE ("right", DK_SVG_RIGHT_SIDE),
  SIDE ("bottom", DK_SVG_BOTTOM_SIDE),
  SIDE ("left", DK_SVG_LEFT_SIDE),
  { "border-radius", dk_svg_read_radii, AT (radii), NULL, FRAMES },
  { "border-top-left-radius", dk_svg_read_pair, AT (radii[0]), NULL, FRAMES },
  { "border-top-right-radius", dk_svg_read_pair, AT (radii[1]), NULL, FRAMES },
  { "border-bottom-right-radius", dk_svg_read_pair, AT (radii[2]), NULL, FRAMES },
  { "border-bottom-left-radius", dk_svg_read_pair, AT (radii[3]), NULL, FRAMES },
  { "gap", dk_svg_read_pair, AT (gaps), NULL, CSS },
  { "row-gap", dk_svg_read_size, AT (gaps[0]), NULL, CSS },
  { "column-gap", dk_svg_read_size, AT (gaps[1]), NULL, CSS },
  { "align-items", KEYWORDS (align_items, NULL, CSS, ALIGNMENTS) },
  { "justify-content",
    KEYWORDS (justify_content, NULL, CSS, ALIGNMENTS " space-between space-around space-evenly") },
  { "flex-direction", KEYWORDS (flex_column, NULL, CSS, "row column") },
  { "box-sizing", KEYWORDS (border_box, NULL, CSS, "content-box border-box") },
  { NULL },
};
