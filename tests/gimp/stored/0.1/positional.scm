; Each procedure with all of this release's arguments, by position.

(define (positional-shape image layer examples)
  (plug-in-deckle-shape RUN-NONINTERACTIVE image (vector layer)
    "arrow" ; shape
    -1 ; path
    0.0 ; corner-radius
    5 ; corners
    40.0 ; inner-radius
    0.0 ; thickness
    30 ; rotation
    0.0 ; width
    0.0 ; height
    0.0 ; x
    0.0 ; y
    TRUE ; fill
    "color" ; fill-type
    "gold" ; fill-color
    (car (gimp-context-get-gradient)) ; gradient
    (car (gimp-context-get-pattern)) ; pattern
    -1 ; texture
    100.0 ; texture-scale
    "repeat" ; wrap
    0.0 ; fill-angle
    "nonzero" ; fill-rule
    2 ; stroke-width
    '(0 0 0 0) ; stroke-color
    "butt" ; cap
    "miter" ; join
    4.0 ; miter-limit
    "" ; dashes
    0.0 ; dash-offset
    "new-layer" ; output
    "exact" ; sampling
    0 ; samples
    "box" ; filter
    0.0 ; filter-radius
    "linear" ; light
    2.2 ; gamma
    "lanczos" ; window
    "0 1 2 1 0" ; kernel
    "" ; sample-positions
    0 ; seed
    TRUE ; jitter
    TRUE ; depth-weighting
    FALSE ; stagger
    "bresenham" ; line-algorithm
    "bilinear" ; pixel-sampling
    "anisotropic" ; level-sampling
    ))

(define (positional-svg image layer examples)
  (plug-in-deckle-svg RUN-NONINTERACTIVE image (vector layer)
    (string-append examples "/landscape.svg") ; file
    0.0 ; width
    70 ; height
    5 ; x
    0.0 ; y
    "new-layer" ; output
    "exact" ; sampling
    0 ; samples
    "box" ; filter
    0.0 ; filter-radius
    "linear" ; light
    2.2 ; gamma
    "lanczos" ; window
    "0 1 2 1 0" ; kernel
    "" ; sample-positions
    0 ; seed
    TRUE ; jitter
    TRUE ; depth-weighting
    FALSE ; stagger
    "bresenham" ; line-algorithm
    "bilinear" ; pixel-sampling
    "anisotropic" ; level-sampling
    ))

(define (positional-tear image layer examples)
  (plug-in-deckle-tear RUN-NONINTERACTIVE image (vector layer)
    "break-line" ; style
    8 ; depth
    20.0 ; pitch
    0.0 ; scatter
    5 ; seed
    1.0 ; zoom
    2.0 ; line-width
    "navy" ; line-color
    "offset-texture" ; line-method
    8 ; orientations
    0.5 ; line-scaling
    100.0 ; core-width
    '(0 0 0 0) ; core-color
    100.0 ; fibers
    TRUE ; shadow
    3.0 ; shadow-blur
    2.0 ; shadow-offset
    55.0 ; shadow-opacity
    "bounds" ; region
    -1 ; path
    TRUE ; top
    TRUE ; right
    FALSE ; bottom
    TRUE ; left
    "inside" ; keep
    "noise" ; ripples
    -1 ; ripple-layer
    TRUE ; grow-canvas
    0 ; frames
    60.0 ; viewport-size
    100.0 ; travel-x
    0.0 ; travel-y
    1.0 ; travel-zoom
    "layer" ; output
    "exact" ; sampling
    0 ; samples
    "box" ; filter
    0.0 ; filter-radius
    "linear" ; light
    2.2 ; gamma
    "lanczos" ; window
    "0 1 2 1 0" ; kernel
    "" ; sample-positions
    TRUE ; jitter
    TRUE ; depth-weighting
    FALSE ; stagger
    "bresenham" ; line-algorithm
    "bilinear" ; pixel-sampling
    "anisotropic" ; level-sampling
    ))

(define (positional-cut-out image layer examples)
  (plug-in-deckle-cut-out RUN-NONINTERACTIVE image (vector layer)
    "rows" ; direction
    40 ; start
    15 ; length
    4 ; gap
    "wave" ; style
    5 ; depth
    20.0 ; pitch
    0.0 ; scatter
    0 ; seed
    1.0 ; zoom
    2.0 ; line-width
    '(0 0 0 0) ; line-color
    "offset-texture" ; line-method
    8 ; orientations
    0.5 ; line-scaling
    100.0 ; core-width
    '(0 0 0 0) ; core-color
    100.0 ; fibers
    TRUE ; shadow
    3.0 ; shadow-blur
    2.0 ; shadow-offset
    55.0 ; shadow-opacity
    "layer" ; output
    "exact" ; sampling
    0 ; samples
    "box" ; filter
    0.0 ; filter-radius
    "linear" ; light
    2.2 ; gamma
    "lanczos" ; window
    "0 1 2 1 0" ; kernel
    "" ; sample-positions
    TRUE ; jitter
    TRUE ; depth-weighting
    FALSE ; stagger
    "bresenham" ; line-algorithm
    "bilinear" ; pixel-sampling
    "anisotropic" ; level-sampling
    ))

(define (positional-outline image layer examples)
  (plug-in-deckle-outline RUN-NONINTERACTIVE image (vector layer)
    5 ; width
    "purple" ; color
    "center" ; position
    "round" ; join
    4.0 ; miter-limit
    "alpha" ; region
    0.0 ; roughness
    40.0 ; pitch
    0 ; seed
    FALSE ; grow-canvas
    "layer" ; output
    "exact" ; sampling
    0 ; samples
    "box" ; filter
    0.0 ; filter-radius
    "linear" ; light
    2.2 ; gamma
    "lanczos" ; window
    "0 1 2 1 0" ; kernel
    "" ; sample-positions
    TRUE ; jitter
    TRUE ; depth-weighting
    FALSE ; stagger
    "bresenham" ; line-algorithm
    "bilinear" ; pixel-sampling
    "anisotropic" ; level-sampling
    ))

(define (positional-surface image layer examples)
  (plug-in-deckle-surface RUN-NONINTERACTIVE image (vector layer)
    "vase" ; model
    "" ; file
    3 ; degree-u
    3 ; degree-v
    TRUE ; show-surface
    "lit" ; shading
    '(0 0 0 0) ; color
    -1 ; texture
    0.0 ; ink-width
    '(0 0 0 0) ; ink-color
    0.0 ; ink-roughness
    TRUE ; show-wires
    '(0 0 0 0) ; wire-color
    '(0 0 0 0) ; back-wire-color
    FALSE ; show-net
    30.0 ; azimuth
    25.0 ; elevation
    1.0 ; zoom
    "perspective" ; projection
    30.0 ; field-angle
    0.0 ; visual-radius
    "auto" ; up-axis
    "depth-buffer" ; hiding
    3 ; divisions-u
    3 ; divisions-v
    "auto" ; tessellator
    "pn" ; curving
    0 ; segments
    "per-edge" ; detail
    85.0 ; crease-angle
    0 ; seed
    "" ; net
    0 ; frames
    "azimuth" ; turn
    "" ; export-net
    "" ; export-mesh
    "new-layer" ; output
    "exact" ; sampling
    0 ; samples
    "box" ; filter
    0.0 ; filter-radius
    "linear" ; light
    2.2 ; gamma
    "lanczos" ; window
    "0 1 2 1 0" ; kernel
    "" ; sample-positions
    TRUE ; jitter
    TRUE ; depth-weighting
    FALSE ; stagger
    "bresenham" ; line-algorithm
    "bilinear" ; pixel-sampling
    "anisotropic" ; level-sampling
    ))

(define (positional-warp image layer examples)
  (plug-in-deckle-warp RUN-NONINTERACTIVE image (vector layer)
    "fish" ; preset
    35 ; bend
    "horizontal" ; orientation
    0.0 ; horizontal-distortion
    0.0 ; vertical-distortion
    180.0 ; wrap-angle
    0.0 ; taper
    0.0 ; tilt
    0.0 ; shading
    "" ; net
    FALSE ; grow-canvas
    "new-layer" ; output
    "rgss" ; sampling
    0 ; samples
    "box" ; filter
    0.0 ; filter-radius
    "linear" ; light
    2.2 ; gamma
    "lanczos" ; window
    "0 1 2 1 0" ; kernel
    "" ; sample-positions
    0 ; seed
    TRUE ; jitter
    TRUE ; depth-weighting
    FALSE ; stagger
    "bresenham" ; line-algorithm
    "bilinear" ; pixel-sampling
    "anisotropic" ; level-sampling
    ))
