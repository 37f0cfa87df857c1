% A round robin as the textbooks write it: choose a round for each host and guest. It is kept as the
% baseline; venues.lp and opponents.lp find a first schedule far sooner.

1 { game(H,A,R) : round(R) } 1 :- legs(2), team(H), team(A), H != A.
1 { game(A,B,R) : round(R); game(B,A,R) : round(R) } 1 :- legs(1), pair(A,B).

% Nobody plays twice in a round.
:- team(T), round(R), 2 { game(T,A,R) : team(A); game(H,T,R) : team(H) }.

% Each pair meets once in each half.
:- phased, pair(A,B), leg(K), not 1 { meet(A,B,R) : in_leg(R,K) } 1.

home(H,R) :- game(H,_,R).
away(A,R) :- game(_,A,R).
rest(T,R) :- odd, team(T), round(R), not home(T,R), not away(T,R).
