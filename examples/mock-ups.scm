; Writes four mock-ups: an emblem on a mug and on cloth, a curled page, and a labelled bottle.
;   (deckle-mock-ups "examples" "mock-ups")
(script-fu-use-v3)

(define (deckle-mock-ups examples folder)
  (define (top image)
    (vector (vector-ref (gimp-image-get-layers image) 0)))

  (define (draw image name x y width)
    (plug-in-deckle-svg #:image image #:fit-layer TRUE #:x x #:y y #:width width
                        #:file (string-append examples DIR-SEPARATOR name)))

  (define (mock-up name backdrop make)
    (let ((image (gimp-image-new 600 600 RGB)))
      (plug-in-deckle-svg #:image image #:file (string-append examples DIR-SEPARATOR backdrop))
      (make image)
      (gimp-image-flatten image)
      (gimp-file-save RUN-NONINTERACTIVE image (string-append folder DIR-SEPARATOR name ".png"))
      (gimp-image-delete image)))

  (mock-up "mug" "studio.svg"
    (lambda (image)
      (plug-in-deckle-surface #:image image #:drawables (top image) #:model "mug" #:material "glossy"
                              #:color '(244 242 238) #:ground-shadow TRUE #:azimuth 12 #:elevation 16
                              #:field-angle 18 #:zoom 1.05 #:light-azimuth -48)
      (draw image "emblem.svg" 100 100 400)
      (plug-in-deckle-warp #:image image #:drawables (top image) #:preset "cylinder" #:bend 56 #:tilt 18
                           #:scale 66 #:offset-x -72 #:offset-y 48 #:relight 100)))

  (mock-up "cloth" "cloth.svg"
    (lambda (image)
      (draw image "emblem.svg" 100 100 400)
      (plug-in-deckle-warp #:image image #:drawables (top image) #:bend 0 #:rotation -6 #:relight 100
                           #:displace 7)))

  (mock-up "page" "studio.svg"
    (lambda (image)
      (draw image "landscape.svg" 45 130 510)
      (plug-in-deckle-warp #:image image #:drawables (top image) #:preset "page-curl" #:bend 40
                           #:curl-radius 10 #:shading 60)))

  (mock-up "bottle" "studio.svg"
    (lambda (image)
      (let ((label (draw image "label.svg" 0 0 480)))
        (gimp-item-set-visible label FALSE)
        (plug-in-deckle-surface #:image image #:drawables (top image) #:model "bottle"
                                #:material "glass" #:color '(124 154 46) #:cap-color '(232 194 104)
                                #:ground-shadow TRUE
                                #:azimuth 0 #:elevation 11 #:field-angle 20 #:zoom 0.9
                                #:shading "texture" #:texture label #:mapping "cylindrical"
                                #:label-size 42 #:label-height 31)))))
