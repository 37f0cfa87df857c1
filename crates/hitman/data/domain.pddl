; Hitman's mission in STRIPS, with action costs. A plan costs what the referee charges for it.
;
; What an action costs depends on who is looking, and STRIPS has no such costs. So each is preceded
; or followed by an audit: steps named audit-*, which go round the four sides of Hitman's cell and
; charge for whoever watches from there. The facts leave an audit no choices.
(define (domain hitman)
  (:requirements :strips :typing :negative-preconditions :action-costs)
  (:types cell side audit state)
  (:constants
    north east south west done - side
    arrival stay witnesses - audit
    ready exposed waived - state)
  (:predicates
    (next ?from - cell ?way - side ?to - cell)
    (clockwise ?way ?turned - side)
    (opposite ?way ?back - side)
    (audited-after ?way ?following - side)
    (ends-in ?audit - audit ?mode - state)
    (may-act ?mode - state)
    (empty ?cell - cell) (open ?cell - cell) (crowded ?cell - cell)
    (guard ?cell - cell ?looks - side) (civilian ?cell - cell ?looks - side)
    (target ?cell - cell) (suit ?cell - cell) (wire ?cell - cell)
    (at ?cell - cell) (facing ?way - side)
    (has-suit) (suit-on) (has-weapon) (target-down)
    (mode ?mode - state) (auditing ?audit - audit ?way - side))
  (:functions (total-cost) - number (guard-price ?audit - audit) - number (civilian-price ?audit - audit) - number)

  (:action move
    :parameters (?from ?to - cell ?way - side)
    :precondition (and (mode ready) (not (suit-on)) (at ?from) (facing ?way) (next ?from ?way ?to) (open ?to))
    :effect (and (not (at ?from)) (at ?to) (not (mode ready)) (auditing arrival north) (increase (total-cost) 1)))
  (:action move-disguised
    :parameters (?from ?to - cell ?way - side)
    :precondition (and (mode ready) (suit-on) (at ?from) (facing ?way) (next ?from ?way ?to) (open ?to))
    :effect (and (not (at ?from)) (at ?to) (increase (total-cost) 1)))
  (:action turn-clockwise
    :parameters (?mode - state ?way ?turned - side)
    :precondition (and (mode ?mode) (may-act ?mode) (facing ?way) (clockwise ?way ?turned))
    :effect (and (not (facing ?way)) (facing ?turned) (not (mode ?mode)) (mode ready) (increase (total-cost) 1)))
  (:action turn-anti-clockwise
    :parameters (?mode - state ?way ?turned - side)
    :precondition (and (mode ?mode) (may-act ?mode) (facing ?way) (clockwise ?turned ?way))
    :effect (and (not (facing ?way)) (facing ?turned) (not (mode ?mode)) (mode ready) (increase (total-cost) 1)))
  (:action take-weapon
    :parameters (?here - cell)
    :precondition (and (mode exposed) (at ?here) (wire ?here))
    :effect (and (not (wire ?here)) (empty ?here) (has-weapon) (not (mode exposed)) (mode ready) (increase (total-cost) 1)))
  (:action take-suit
    :parameters (?here - cell)
    :precondition (and (mode exposed) (at ?here) (suit ?here))
    :effect (and (not (suit ?here)) (empty ?here) (has-suit) (not (mode exposed)) (mode ready) (increase (total-cost) 1)))
  (:action put-on-suit
    :parameters ()
    :precondition (and (mode exposed) (has-suit))
    :effect (and (suit-on) (not (mode exposed)) (auditing witnesses north) (increase (total-cost) 1)))
  (:action kill-target
    :parameters (?mode - state ?here - cell)
    :precondition (and (mode ?mode) (may-act ?mode) (has-weapon) (at ?here) (target ?here))
    :effect (and (not (target ?here)) (empty ?here) (target-down)
                 (not (mode ?mode)) (auditing witnesses north) (increase (total-cost) 1)))
  (:action neutralize-guard
    :parameters (?here ?ahead - cell ?way ?looks - side)
    :precondition (and (mode exposed) (at ?here) (facing ?way) (next ?here ?way ?ahead)
                       (guard ?ahead ?looks) (not (opposite ?way ?looks)))
    :effect (and (not (guard ?ahead ?looks)) (empty ?ahead) (open ?ahead)
                 (not (mode exposed)) (auditing witnesses north) (increase (total-cost) 21)))
  (:action neutralize-civil
    :parameters (?here ?ahead - cell ?way ?looks - side)
    :precondition (and (mode exposed) (at ?here) (facing ?way) (next ?here ?way ?ahead)
                       (civilian ?ahead ?looks) (not (opposite ?way ?looks)))
    :effect (and (not (civilian ?ahead ?looks)) (not (crowded ?ahead)) (empty ?ahead)
                 (not (mode exposed)) (auditing witnesses north) (increase (total-cost) 21)))

  ; Every action but a move pays for its exposure beforehand. The suit waives that for turning and killing.
  (:action audit-begin
    :parameters ()
    :precondition (mode ready)
    :effect (and (not (mode ready)) (auditing stay north)))
  (:action audit-waived
    :parameters ()
    :precondition (and (mode ready) (suit-on))
    :effect (and (not (mode ready)) (mode waived)))
  (:action audit-hidden
    :parameters (?audit - audit ?here - cell)
    :precondition (and (auditing ?audit north) (at ?here) (crowded ?here))
    :effect (and (not (auditing ?audit north)) (auditing ?audit done) (increase (total-cost) (civilian-price ?audit))))
  (:action audit-guard-near
    :parameters (?audit - audit ?way ?back ?following - side ?here ?near - cell)
    :precondition (and (auditing ?audit ?way) (opposite ?way ?back) (audited-after ?way ?following)
                       (at ?here) (not (crowded ?here)) (next ?here ?way ?near) (guard ?near ?back))
    :effect (and (not (auditing ?audit ?way)) (auditing ?audit ?following) (increase (total-cost) (guard-price ?audit))))
  (:action audit-civilian-near
    :parameters (?audit - audit ?way ?back ?following - side ?here ?near - cell)
    :precondition (and (auditing ?audit ?way) (opposite ?way ?back) (audited-after ?way ?following)
                       (at ?here) (not (crowded ?here)) (next ?here ?way ?near) (civilian ?near ?back))
    :effect (and (not (auditing ?audit ?way)) (auditing ?audit ?following) (increase (total-cost) (civilian-price ?audit))))
  (:action audit-nobody-near
    :parameters (?audit - audit ?way ?back ?following - side ?here ?near - cell)
    :precondition (and (auditing ?audit ?way) (opposite ?way ?back) (audited-after ?way ?following)
                       (at ?here) (not (crowded ?here)) (next ?here ?way ?near)
                       (not (empty ?near)) (not (guard ?near ?back)) (not (civilian ?near ?back)))
    :effect (and (not (auditing ?audit ?way)) (auditing ?audit ?following)))
  (:action audit-guard-far
    :parameters (?audit - audit ?way ?back ?following - side ?here ?near ?far - cell)
    :precondition (and (auditing ?audit ?way) (opposite ?way ?back) (audited-after ?way ?following)
                       (at ?here) (not (crowded ?here)) (next ?here ?way ?near) (next ?near ?way ?far)
                       (empty ?near) (guard ?far ?back))
    :effect (and (not (auditing ?audit ?way)) (auditing ?audit ?following) (increase (total-cost) (guard-price ?audit))))
  (:action audit-nobody-far
    :parameters (?audit - audit ?way ?back ?following - side ?here ?near ?far - cell)
    :precondition (and (auditing ?audit ?way) (opposite ?way ?back) (audited-after ?way ?following)
                       (at ?here) (not (crowded ?here)) (next ?here ?way ?near) (next ?near ?way ?far)
                       (empty ?near) (not (guard ?far ?back)))
    :effect (and (not (auditing ?audit ?way)) (auditing ?audit ?following)))
  (:action audit-end
    :parameters (?audit - audit ?mode - state)
    :precondition (and (auditing ?audit done) (ends-in ?audit ?mode))
    :effect (and (not (auditing ?audit done)) (mode ?mode))))
