; The manual's pictures.  scripts/make-docs runs this from the top of the checkout.

(script-fu-use-v3)

(define landscape "examples/landscape.svg")
(define font (gimp-font-get-by-name "DejaVu Sans Book"))
(define bold (gimp-font-get-by-name "DejaVu Sans Bold"))

(define (add-layer image width height color)
  (let ((layer (gimp-layer-new image "layer" width height RGBA-IMAGE 100 LAYER-MODE-NORMAL)))
    (gimp-image-insert-layer image layer 0 0)
    (gimp-context-set-foreground color)
    (gimp-drawable-fill layer FILL-FOREGROUND)
    layer))

(define (add-text image text face size color x y)
  (let ((layer (gimp-text-layer-new image text face size UNIT-PIXEL)))
    (gimp-image-insert-layer image layer 0 0)
    (gimp-text-layer-set-color layer color)
    (gimp-layer-set-offsets layer x y)
    layer))

(define (run procedure image layer . arguments)
  (eval `(,procedure #:image ,image #:drawables (vector ,layer) ,@arguments)))

(define (add-landscape image layer x y width)
  (run plug-in-deckle-svg image layer '#:file landscape '#:x x '#:y y '#:width width))

; Each cell is a caption and a function that draws on a small image, which is then magnified.
(define (sheet name columns width height magnification cells)
  (let* ((across (+ (* width magnification) 6))
         (down (+ (* height magnification) 24))
         (rows (quotient (+ (length cells) columns -1) columns))
         (image (gimp-image-new (* columns across) (* rows down) RGB)))
    (add-layer image (* columns across) (* rows down) "white")
    (gimp-context-set-interpolation INTERPOLATION-NONE)
    (do ((rest cells (cdr rest)) (index 0 (+ index 1))) ((null? rest))
      (let ((cell (gimp-image-new width height RGB))
            (x (+ 3 (* across (modulo index columns))))
            (y (* down (quotient index columns))))
        ((cadar rest) cell (add-layer cell width height "#e9e2d3"))
        (let ((layer (gimp-layer-new-from-visible cell image "cell")))
          (gimp-image-insert-layer image layer 0 0)
          (gimp-layer-scale layer (* magnification (gimp-image-get-width cell))
                            (* magnification (gimp-image-get-height cell)) FALSE)
          (gimp-layer-set-offsets layer x y))
        (add-text image (caar rest) font 13 "#333" x (+ y down -21))
        (gimp-image-delete cell)))
    (gimp-image-flatten image)
    (gimp-file-save RUN-NONINTERACTIVE image (string-append "docs/pictures/" name ".png"))
    (gimp-image-delete image)))

(define (drawing caption procedure . arguments)
  (list caption (lambda (image layer) (apply run procedure image layer arguments))))

(define (on-landscape caption procedure . arguments)
  (list caption (lambda (image layer)
                  (apply run procedure image (add-landscape image layer 20 15 170) arguments))))

(define (on-small-landscape caption . arguments)
  (list caption (lambda (image layer)
                  (apply run plug-in-deckle-warp image (add-landscape image layer 45 38 120) arguments))))

(define (on-text caption . arguments)
  (list caption (lambda (image layer)
                  (apply run plug-in-deckle-outline image (add-text image "Ink" bold 80 "gold" 32 24) arguments))))

(define (shape caption . arguments)
  (apply drawing caption plug-in-deckle-shape '#:x 50 '#:y 17 '#:width 110 '#:height 110 arguments))

(define paper (on-landscape "Tear" plug-in-deckle-tear '#:style "paper" '#:paper-kind "photo" '#:resolution 100
                            '#:depth 10 '#:pitch 12 '#:seed 7
                            '#:grow-canvas FALSE))
(define sticker '(#:width 10 #:color "white" #:smoothing 25 #:fill-holes TRUE #:shadow TRUE))
(define mug '(#:preset "cylinder" #:bend 90 #:tilt 15 #:shading 60))

(sheet "against-stock" 2 105 60 4
  (list (list "GIMP's SVG import: the sky shows between the facets"
              (lambda (image layer)
                (let* ((stock (file-svg-load #:file landscape #:width 420 #:height 280))
                       (copy (gimp-layer-new-from-visible stock image "stock")))
                  (gimp-image-insert-layer image copy 0 0)
                  (gimp-layer-set-offsets copy -240 -125)
                  (gimp-image-delete stock))))
        (list "Deckle" (lambda (image layer) (add-landscape image layer -240 -125 420)))
        (list "GIMP's Distress Selection"
              (lambda (image layer)
                (let ((picture (add-landscape image layer 0 0 210)))
                  (gimp-image-select-rectangle image CHANNEL-OP-REPLACE 12 12 200 200)
                  (script-fu-use-v2)
                  (script-fu-distress-selection image (vector picture) 0.5 8 4 2 TRUE TRUE)
                  (script-fu-use-v3)
                  (gimp-selection-invert image)
                  (gimp-drawable-edit-clear picture))))
        (list "Deckle's paper"
              (lambda (image layer)
                (run plug-in-deckle-tear image (add-landscape image layer 6 6 210)
                     '#:style "paper" '#:paper-kind "photo" '#:resolution 150 '#:seed 7 '#:grow-canvas FALSE)))))

(sheet "shape" 4 210 144 1
  (list (shape "Text in a star" '#:shape "star" '#:fill-color "gold" '#:inner-radius 60 '#:text "New" '#:text-bold TRUE)
        (drawing "Speech bubble" plug-in-deckle-shape '#:shape "speech" '#:x 40 '#:y 12 '#:width 150 '#:height 84
                 '#:points "30 132" '#:fill-color "white" '#:stroke-width 2 '#:join "round" '#:text "Is this thing on?")
        (drawing "Dashes and markers" plug-in-deckle-shape '#:shape "line" '#:points "24 110 100 44 188 60"
                 '#:stroke-width 4 '#:dashes "10 5" '#:start-marker "dot" '#:end-marker "arrow")
        (shape "Rough and tapered" '#:shape "ellipse" '#:fill FALSE '#:stroke-width 7 '#:stroke-color "firebrick"
               '#:roughness 50 '#:taper 80 '#:taper-both TRUE)))

(define (paper-corner caption kind depth)
  (list caption (lambda (image layer)
                  (gimp-context-set-foreground "#3b4048")
                  (gimp-drawable-fill layer FILL-FOREGROUND)
                  (run plug-in-deckle-tear image (add-landscape image layer 12 14 700) '#:style "paper"
                       '#:paper-kind kind '#:depth depth '#:pitch 26 '#:seed 0 '#:grow-canvas FALSE))))

(sheet "paper" 4 210 144 1
  (list (paper-corner "Glossy photo" "photo" 26) (paper-corner "Newsprint" "newsprint" 26)
        (paper-corner "Kraft" "kraft" 26) (paper-corner "Handmade" "handmade" 14)))

(define (rip caption . arguments)
  (list caption (lambda (image layer)
                  (apply run plug-in-deckle-rip image (add-landscape image layer 25 22 230) '#:style "paper"
                         '#:grow-canvas FALSE '#:resolution 100 '#:depth 8 '#:pitch 12 arguments))))

(sheet "rip" 3 280 196 1
  (list (rip "Along a line" '#:lines "110 20 160 100 140 180" '#:gap 12 '#:turn 3)
        (rip "Nine pieces" '#:pieces 9 '#:gap 9 '#:turn 4 '#:seed 3)
        (rip "A hole" '#:lines "150 50 200 40 230 80 190 120 140 100 150 50" '#:gap 30 '#:turn 4)))

(sheet "tear" 4 210 144 1
  (list (on-landscape "Break line" plug-in-deckle-tear '#:depth 9 '#:pitch 14 '#:line-width 1.5)
        (cons "Paper" (cdr paper))
        (on-landscape "Zigzag, two sides" plug-in-deckle-tear '#:style "zigzag" '#:depth 6 '#:pitch 12
                      '#:line-width 0 '#:left FALSE '#:right FALSE)
        (on-landscape "Scattered ellipse" plug-in-deckle-tear '#:region "ellipse" '#:scatter 1 '#:depth 18
                      '#:pitch 8 '#:line-width 0)))

(sheet "cut-out" 3 210 144 1
  (list (on-landscape "Rows" plug-in-deckle-cut-out '#:start 70 '#:length 16 '#:depth 7 '#:line-width 1.5)
        (on-landscape "Columns, paper" plug-in-deckle-cut-out '#:direction "columns" '#:start 110 '#:length 16
                      '#:style "paper" '#:depth 8)
        (on-landscape "Wave" plug-in-deckle-cut-out '#:start 70 '#:length 16 '#:style "wave" '#:depth 5)))

(sheet "outline" 4 210 144 1
  (list (apply on-text "Sticker" sticker)
        (on-text "Comic lettering" '#:width 3 '#:width-2 5 '#:width-3 3 '#:fill-holes TRUE '#:shadow TRUE
                 '#:shadow-blur 0 '#:shadow-offset 6 '#:shadow-opacity 100)
        (on-text "Mitred" '#:width 8 '#:join "miter")
        (on-text "Hand-inked" '#:width 4 '#:position "center" '#:roughness 70 '#:pitch 20)))

(sheet "surface" 4 210 170 1
  (list (drawing "Lit" plug-in-deckle-surface '#:model "vase")
        (drawing "By height, with wires and net" plug-in-deckle-surface '#:model "sine" '#:shading "height"
                 '#:show-wires TRUE '#:show-net TRUE)
        (drawing "Ink alone" plug-in-deckle-surface '#:model "torus" '#:show-surface FALSE '#:ink-width 2)
        (list "A layer as texture"
              (lambda (image layer)
                (let ((picture (add-landscape image layer 0 0 420)))
                  (gimp-item-set-visible picture FALSE)
                  (run plug-in-deckle-surface image layer '#:model "vase" '#:shading "texture" '#:texture picture))))))

(sheet "warp" 3 210 150 1
  (list (on-small-landscape "Arc" '#:bend 35)
        (on-small-landscape "Bulge" '#:preset "bulge")
        (apply on-small-landscape "Cylinder" mug)
        (on-small-landscape "Flag" '#:preset "flag" '#:waves 2.6 '#:bend 55 '#:shading 75)
        (on-small-landscape "Page curl" '#:preset "page-curl" '#:bend 40 '#:shading 60 '#:scale 140)
        (on-small-landscape "Four corners" '#:preset "custom" '#:net "corners -.1 -.2 1.1 .1 1 .9 0 1.2")))

(define (spokes caption . arguments)
  (apply drawing caption plug-in-deckle-shape '#:shape "star" '#:corners 80 '#:inner-radius 22
         '#:x -48 '#:y -52 '#:width 104 '#:height 104 '#:fill-color "black" arguments))

(sheet "sampling" 4 52 40 4
  (list (spokes "none" '#:sampling "none")
        (spokes "grid, 4 samples" '#:sampling "grid" '#:samples 4)
        (spokes "rgss" '#:sampling "rgss")
        (spokes "quincunx" '#:sampling "quincunx")
        (spokes "stochastic" '#:sampling "stochastic")
        (spokes "csaa" '#:sampling "csaa")
        (spokes "exact")
        (spokes "exact, mitchell" '#:filter "mitchell")))

(sheet "logo" 1 630 300 1
  (list (list "One file at three sizes"
              (lambda (image layer)
                (for-each (lambda (x y width angle)
                            (run plug-in-deckle-svg image layer '#:file "examples/emblem.svg" '#:x x '#:y y
                                 '#:width width '#:frame-angle angle))
                          '(30 330 520) '(20 70 115) '(260 160 70) '(0 -15 0))))))

(load "examples/mark-up.scm")
(deckle-mark-up "examples/settings.svg" "docs/pictures/mark-up.png")
(load "examples/collage.scm")
(deckle-collages "examples" "docs/pictures")
(load "examples/mock-ups.scm")
(deckle-mock-ups "examples" "docs/pictures")

(define (product caption . arguments)
  (list caption (lambda (image layer)
                  (let ((label (run plug-in-deckle-svg image layer '#:file "examples/emblem.svg" '#:fit-layer TRUE)))
                    (gimp-item-set-visible label FALSE)
                    (apply run plug-in-deckle-surface image layer '#:ground-shadow TRUE '#:zoom 0.9 '#:elevation 18
                           '#:shading "texture" '#:texture label '#:label-size 45 arguments)))))

(sheet "products" 4 270 330 1
  (list (product "Glossy mug" '#:model "mug" '#:material "glossy" '#:color "white" '#:mapping "cylindrical"
                 '#:label-size 55 '#:label-turn 15)
        (product "Metal can" '#:model "can" '#:material "metal" '#:color "gainsboro" '#:mapping "cylindrical"
                 '#:label-turn 30)
        (product "Matte box" '#:model "box" '#:material "matte" '#:color "tan" '#:mapping "planar")
        (product "Glass bottle" '#:model "bottle" '#:material "glass" '#:color "#d9861c" '#:cap-color "#e8c268"
                 '#:mapping "cylindrical" '#:label-size 30 '#:label-height 32 '#:label-turn 30)))

(load "examples/mark-up.scm")
(deckle-mark-up "examples/settings.svg" "docs/pictures/mark-up.png")
