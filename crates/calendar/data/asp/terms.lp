% The words that the other programs share.

team(1..N) :- teams(N).
round(1..K*L) :- legs(K), half(L).
leg(1..K) :- legs(K).
in_leg(R,(R-1)/L+1) :- round(R), half(L).
pair(A,B) :- team(A), team(B), A < B.
odd :- teams(N), N \ 2 = 1.

meet(A,B,R) :- game(A,B,R), A < B.
meet(A,B,R) :- game(B,A,R), A < B.

at(home,T,R) :- home(T,R).
at(away,T,R) :- away(T,R).

% last(V,T,R): the latest game of T up to round R was at venue V. A rest does not interrupt a run.
last(V,T,R) :- at(V,T,R).
last(V,T,R) :- last(V,T,R-1), rest(T,R).

% A break is a game at the same venue as the team's game before.
break(V,T,R) :- at(V,T,R), last(V,T,R-1).
break(T,R) :- break(_,T,R).

#defined phased/0.
#show game/3.
