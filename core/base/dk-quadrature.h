/* Gauss-Legendre quadrature on [0, 1], exact up to degree 7. */
#pragma once

enum
{
  DK_GAUSS_POINTS = 4,
};

static const double dk_gauss_nodes[DK_GAUSS_POINTS] = { 0.06943184420297371, 0.33000947820757187,
                                                        0.66999052179242813, 0.93056815579702629 };
static const double dk_gauss_weights[DK_GAUSS_POINTS] = { 0.17392742256872693, 0.32607257743127307,
                                                          0.32607257743127307,
                                                          0.17392742256872693 };
