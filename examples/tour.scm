; One picture of each of Deckle's jobs.
;
;   (deckle-tour "examples" "demo-output")

(script-fu-use-v3)

(define (tour-picture path width height draw)
  (let* ((image (gimp-image-new width height RGB))
         (layer (gimp-layer-new image "paper" width height RGBA-IMAGE 100 LAYER-MODE-NORMAL)))
    (gimp-image-insert-layer image layer 0 0)
    (draw image (vector layer))
    (gimp-file-save RUN-NONINTERACTIVE image path)
    (gimp-image-delete image)))

(define (deckle-tour examples folder)
  (define landscape (string-append examples "/landscape.svg"))
  (define (picture name draw)
    (tour-picture (string-append folder "/" name ".png") 480 320 draw))
  (define (draw-landscape image layers)
    (vector (plug-in-deckle-svg #:image image #:drawables layers #:file landscape
                                #:x 30 #:y 20 #:width 420)))

  (picture "shape"
    (lambda (image layers)
      (plug-in-deckle-shape #:image image #:drawables layers #:shape "star" #:corners 9
                            #:inner-radius 60 #:x 90 #:y 10 #:width 300 #:height 300
                            #:fill-color "gold" #:stroke-width 6 #:stroke-color "chocolate"
                            #:join "round")))
  (picture "lettering"
    (lambda (image layers)
      (plug-in-deckle-lettering #:image image #:drawables layers #:text "ROUND AND ROUND"
                                #:text-2 "UPRIGHT BELOW" #:text-bold #t #:fill-color "teal")))
  (picture "svg" draw-landscape)
  (picture "tear"
    (lambda (image layers)
      (plug-in-deckle-tear #:image image #:drawables (draw-landscape image layers)
                           #:style "paper" #:seed 7)))
  (picture "rip"
    (lambda (image layers)
      (plug-in-deckle-rip #:image image #:drawables (draw-landscape image layers) #:pieces 4
                          #:style "paper" #:paper-kind "photo" #:resolution 150 #:turn 2)))
  (picture "cut-out"
    (lambda (image layers)
      (plug-in-deckle-cut-out #:image image #:drawables (draw-landscape image layers)
                              #:start 150 #:length 40)))
  (picture "outline"
    (lambda (image layers)
      (plug-in-deckle-shape #:image image #:drawables layers #:output "layer" #:shape "arrow"
                            #:x 60 #:width 360 #:rotation -20 #:fill-color "tomato")
      (plug-in-deckle-outline #:image image #:drawables layers #:width 10 #:roughness 40)))
  (picture "warp"
    (lambda (image layers)
      (plug-in-deckle-warp #:image image #:drawables (draw-landscape image layers)
                           #:preset "flag" #:bend 30 #:shading 60)))
  (picture "extrude"
    (lambda (image layers)
      (plug-in-deckle-shape #:image image #:drawables layers #:output "layer" #:shape "star"
                            #:x 100 #:y 20 #:width 280 #:height 270 #:fill-color "gold")
      (plug-in-deckle-extrude #:image image #:drawables layers #:profile "chisel" #:bevel 80
                              #:depth 90 #:material "metal" #:side-color "goldenrod")))
  (picture "surface"
    (lambda (image layers)
      (plug-in-deckle-surface #:image image #:drawables layers #:model "sine")))
  (picture "line-drawing"
    (lambda (image layers)
      (plug-in-deckle-line-drawing #:image image #:drawables layers #:model "mug"
                                   #:hatching "cross" #:ground-shadow #t #:paper #t))))
