% Stage 2: good patterns of venues are given, by venue(P,R,home or away). Which team follows which
% pattern is open, and so are opponents.

1 { follows(T,P) : team(P) } 1 :- team(T).
1 { follows(T,P) : team(T) } 1 :- team(P).

:- follows(T,P), venue(P,R,V), not at(V,T,R).

% Implied, and it lets a rule about one round narrow the choice of patterns at once.
:- at(V,T,R), venue(_,R,_), not follows(T,P) : venue(P,R,V).
