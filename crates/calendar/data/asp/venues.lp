% Stage 1: every team's venues are given, by venue(T,R,home or away). Only opponents are open.

home(T,R) :- venue(T,R,home).
away(T,R) :- venue(T,R,away).

barred(H,A,R) :- team(H), team(A), round(R), not venue(H,R,home).
barred(H,A,R) :- venue(H,R,home), team(A), not venue(A,R,away).
