% A round robin. Opponents and venues are chosen separately, and what follows from the format is
% spelt out, because a solver is slow to find it out by itself.
%
% Given:   team(T), round(R), legs(1 or 2), half(L) rounds a leg, and perhaps phased and odd.
% Chosen:  home(T,R), away(T,R), rest(T,R), and game(Host,Guest,R).

% Venues. Each round has as many hosts as games, and one team rests if their number is odd.
1 { home(T,R); away(T,R); rest(T,R) : odd } 1 :- team(T), round(R).
:- round(R), teams(N), not N/2 { home(T,R) : team(T) } N/2.
:- round(R), teams(N), not N/2 { away(T,R) : team(T) } N/2.
:- team(T), legs(2), teams(N), not N-1 { home(T,R) : round(R) } N-1.
:- team(T), odd, legs(K), not K { rest(T,R) : round(R) } K.

% Opponents. A search that knows the venues in advance rules most games out with barred/3.
{ game(H,A,R) } :- team(H), team(A), H != A, round(R), not barred(H,A,R).
:- game(H,A,R), not home(H,R).
:- game(H,A,R), not away(A,R).
:- home(H,R), not 1 { game(H,A,R) : team(A) } 1.
:- away(A,R), not 1 { game(H,A,R) : team(H) } 1.

% Each pair meets once a leg, and in a double round robin once at each ground.
:- legs(1), pair(A,B), not 1 { meet(A,B,R) : round(R) } 1.
:- phased, pair(A,B), leg(K), not 1 { meet(A,B,R) : in_leg(R,K) } 1.
:- legs(2), team(H), team(A), H != A, not 1 { game(H,A,R) : round(R) } 1.

#defined barred/3.
