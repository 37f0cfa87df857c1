% Stage 1: every team's venues are given, by venue(T,R,home or away). Only opponents are open.

home(T,R) :- venue(T,R,home).
away(T,R) :- venue(T,R,away).

venues_given.
{ game(H,A,R) } :- venue(H,R,home), venue(A,R,away).
