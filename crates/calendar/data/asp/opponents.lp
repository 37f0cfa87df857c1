% A round robin, second part: who meets whom. Chosen: game(Host,Guest,R).

% A search that knows the venues in advance lists the possible games itself.
{ game(H,A,R) } :- team(H), team(A), H != A, round(R), not venues_given.
:- game(H,A,R), not home(H,R).
:- game(H,A,R), not away(A,R).
:- home(H,R), not 1 { game(H,A,R) : team(A) } 1.
:- away(A,R), not 1 { game(H,A,R) : team(H) } 1.

% Each pair meets once a leg, and in a double round robin once at each ground.
:- legs(1), pair(A,B), not 1 { meet(A,B,R) : round(R) } 1.
:- phased, pair(A,B), leg(K), not 1 { meet(A,B,R) : in_leg(R,K) } 1.
:- legs(2), team(H), team(A), H != A, not 1 { game(H,A,R) : round(R) } 1.

#defined venues_given/0.
