#include "options/dk-style-rows.h"

const DkChoice dk_fill_type_choices[] = {
  { "color", N_ ("Color") },
  { "linear-gradient", N_ ("Linear gradient") },
  { "radial-gradient", N_ ("Radial gradient") },
  { "pattern", N_ ("Pattern") },
  { "across", N_ ("Gradient across the line") },
  { "layer", N_ ("Layer") },
  { "hatch", N_ ("Hatching") },
  { "cross-hatch", N_ ("Cross-hatching") },
  { 0 },
};

const DkChoice dk_cap_choices[] = {
  { "butt", N_ ("Butt") },
  { "round", N_ ("Round") },
  { "square", N_ ("Square") },
  { 0 },
};

const DkChoice dk_join_choices[] = {
  { "miter", N_ ("Miter") },
  { "round", N_ ("Round") },
  { "bevel", N_ ("Bevel") },
  { 0 },
};

const DkChoice dk_marker_choices[] = {
  { "none", N_ ("None") }, { "arrow", N_ ("Arrowhead") }, { "dot", N_ ("Dot") },
  { "bar", N_ ("Bar") },   { "diamond", N_ ("Diamond") }, { 0 },
};
