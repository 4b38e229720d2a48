; Marks up a screenshot for a manual: cuts out its middle, tears its bottom, boxes a button, points
; an arrow at it, and numbers two steps.  The places suit examples/settings.svg.
;   (deckle-mark-up "examples/settings.svg" "marked.png")
(script-fu-use-v3)

(define (deckle-mark-up input output)
  (let* ((image (gimp-image-new 640 560 RGB))
         (red '(224 36 36))
         (top (lambda () (vector (vector-ref (gimp-image-get-layers image) 0)))))
    (plug-in-deckle-svg #:image image #:file input)
    (plug-in-deckle-cut-out #:image image #:drawables (top) #:start 200 #:length 196
                            #:depth 8 #:line-width 1 #:line-color '(130 136 148))
    (plug-in-deckle-tear #:image image #:drawables (top) #:top FALSE #:left FALSE #:right FALSE
                         #:depth 8 #:line-width 1 #:line-color '(130 136 148))
    (plug-in-deckle-shape #:image image #:drawables (top) #:fit-layer TRUE #:shape "rectangle"
                          #:x 518 #:y 286 #:width 120 #:height 52 #:corner-radius 9 #:fill FALSE
                          #:stroke-width 3 #:stroke-color red #:shadow TRUE #:shadow-blur 2)
    (plug-in-deckle-shape #:image image #:drawables (top) #:fit-layer TRUE #:shape "arrow"
                          #:points "400 244 500 248 560 280" #:thickness 9 #:taper -75
                          #:fill-color red #:shadow TRUE #:shadow-blur 2)
    (for-each (lambda (number x y)
                (plug-in-deckle-shape #:image image #:drawables (top) #:fit-layer TRUE #:shape "step"
                                      #:x x #:y y #:width 36 #:height 36 #:fill-color red
                                      #:stroke-width 2 #:stroke-color "white" #:shadow TRUE
                                      #:shadow-blur 2 #:text number #:text-color "white"
                                      #:text-bold TRUE))
              '("1" "2") '(534 358) '(122 228))
    (gimp-file-save RUN-NONINTERACTIVE image output)
    (gimp-image-delete image)))
