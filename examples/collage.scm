; Writes a collage of torn and ripped pictures, and a sticker with its cutting line.
;   (deckle-collages "examples" "collages")
(script-fu-use-v3)

(define (deckle-collages examples folder)
  (define (draw image name x y width angle)
    (plug-in-deckle-svg #:image image #:fit-layer TRUE #:x x #:y y #:width width
                        #:frame-angle angle #:file (string-append examples DIR-SEPARATOR name)))

  (define (write-text image text size color x y)
    (let ((layer (gimp-text-layer-new image text (gimp-font-get-by-name "DejaVu Serif Bold") size UNIT-PIXEL)))
      (gimp-image-insert-layer image layer 0 0)
      (gimp-text-layer-set-color layer color)
      (gimp-layer-set-offsets layer x y)
      layer))

  (define (add-sheet image color x y width height angle)
    (plug-in-deckle-shape #:image image #:shape "rectangle" #:fit-layer TRUE #:x x #:y y
                          #:width width #:height height #:frame-angle angle #:fill-color color))

  (define (tear image layer kind depth seed)
    (plug-in-deckle-tear #:image image #:drawables (vector layer) #:region "alpha" #:style "paper"
                         #:paper-kind kind #:resolution 150 #:depth depth #:pitch 24 #:seed seed
                         #:grow-canvas FALSE))

  (define (make-sticker image layer width)
    (plug-in-deckle-outline #:image image #:drawables (vector layer) #:width width #:color "white"
                            #:smoothing (* 2.5 width) #:fill-holes TRUE #:shadow TRUE #:shadow-blur 4
                            #:grow-canvas FALSE))

  (define (picture name color make)
    (let ((image (gimp-image-new 600 600 RGB)))
      (add-sheet image color 0 0 600 600 0)
      (make image)
      (gimp-image-flatten image)
      (gimp-file-save RUN-NONINTERACTIVE image (string-append folder DIR-SEPARATOR name ".png"))
      (gimp-image-delete image)))

  (picture "collage" '(44 62 74)
    (lambda (image)
      (tear image (add-sheet image '(186 146 98) 30 40 500 440 -5) "kraft" 24 2)
      (tear image (add-sheet image '(226 112 58) 330 330 240 230 7) "handmade" 16 5)
      (plug-in-deckle-rip #:image image #:drawables (vector (draw image "landscape.svg" 66 78 470 0))
                          #:lines "250 60 290 200 262 290 300 410" #:style "paper"
                          #:resolution 150 #:depth 18 #:pitch 24 #:gap 18 #:turn 3 #:seed 4
                          #:grow-canvas FALSE)
      (tear image (add-sheet image '(238 232 216) 36 432 350 124 -3) "newsprint" 16 1)
      (write-text image "Alps, in May" 42 '(40 40 44) 62 468)
      (make-sticker image (draw image "emblem.svg" 410 400 140 12) 6)))

  (picture "sticker" '(112 190 186)
    (lambda (image)
      (let ((words (write-text image "Fresh\nRoast!" 136 '(214 64 50) 62 130)))
        (plug-in-deckle-outline #:image image #:drawables (vector words) #:width 5 #:color '(60 30 26))
        (plug-in-deckle-outline #:image image #:drawables (vector words) #:width 36 #:smoothing 70
                                #:fill-holes TRUE #:output "path")
        (make-sticker image words 20)
        (plug-in-deckle-shape #:image image #:fill FALSE #:stroke-width 2 #:dashes "9 6"
                              #:stroke-color '(60 30 26))))))
