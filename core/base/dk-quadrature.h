/* Gauss-Legendre quadrature on [0, 1], exact up to degree 7. */
#pragma once

enum
{
  DK_GAUSS_POINTS = 4,
};

/* The same with two points, exact up to degree 3. */
static const double dk_gauss_2_nodes[] = { 0.21132486540518713, 0.78867513459481287 };
static const double dk_gauss_2_weights[] = { 0.5, 0.5 };

static const double dk_gauss_nodes[DK_GAUSS_POINTS] = { 0.06943184420297371, 0.33000947820757187,
                                                        0.66999052179242813, 0.93056815579702629 };
static const double dk_gauss_weights[DK_GAUSS_POINTS] = { 0.17392742256872693, 0.32607257743127307,
                                                          0.32607257743127307,
                                                          0.17392742256872693 };
